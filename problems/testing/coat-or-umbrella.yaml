title: Coat or umbrella?
kind: write-tests
difficulty: trivial
par: 78
order: 10
added: 2026-12-31
tags: [testing, booleans]
statement: |
  A gadget by the front door tells you what to take with you. Several people have written its function, `Advice`, and
  not all of them got it right. It should return exactly these words:

  | `raining` | `cold` | `Advice(raining, cold)` |
  |---|---|---|
  | `false` | `false` | `"nothing"` |
  | `false` | `true` | `"coat"` |
  | `true` | `false` | `"umbrella"` |
  | `true` | `true` | `"coat and umbrella"` |

  You do not write `Advice`. You write its *tests*. A test is a function whose name starts with `Test` and that takes a
  `*testing.T`. It calls the code, and complains through `t` if the result is wrong. A test that does not complain passes.

  ```go
  func TestFineDay(t *testing.T) {
  	if got := Advice(false, false); got != "nothing" {
  		t.Errorf("Advice(false, false) = %q, want %q", got, "nothing")
  	}
  }
  ```

  Write as many tests as you like. They are run on each version of `Advice` in turn. On a correct version all of them must
  pass, and on each faulty one at least one must fail.
hints:
  - A test can only find a bug in a call that it makes. How many different calls are there?
  - Check each of the four rows, and compare the whole result with `!=`.
signature: func Advice(raining, cold bool) string
starter: |
  func TestFineDay(t *testing.T) {
  	if got := Advice(false, false); got != "nothing" {
  		t.Errorf("Advice(false, false) = %q, want %q", got, "nothing")
  	}
  }
correct:
  - |
    func Advice(raining, cold bool) string {
      switch {
      case raining && cold:
        return "coat and umbrella"
      case raining:
        return "umbrella"
      case cold:
        return "coat"
      }
      return "nothing"
    }
bugs:
  - {why: Has no word for a fine day., replace: '"nothing"', with: '""'}
  - {why: Sends you out into the cold with nothing., replace: 'case cold:', with: 'case false:'}
  - {why: Notices rain only when it is cold., replace: 'case raining:', with: 'case false:'}
  - {why: Forgets the coat when it also rains., replace: 'case raining && cold:', with: 'case false:'}
hidden:
  - {why: Adds an umbrella on a dry and cold day., replace: 'case raining && cold:', with: 'case cold:'}
  - {why: Adds a coat on a wet and warm day., replace: 'case raining && cold:', with: 'case raining:'}
  - {why: Joins two things with the wrong word., replace: 'coat and umbrella', with: 'coat or umbrella'}
  - {why: Starts one answer with a capital., replace: '"nothing"', with: '"Nothing"'}
  - {why: Leaves a space after one answer., replace: '"coat"', with: '"coat "'}
reference: |
  func ExampleAdvice() {
    fmt.Printf("%q\n", []string{Advice(false, false), Advice(false, true), Advice(true, false), Advice(true, true)})
    // Output: ["nothing" "coat" "umbrella" "coat and umbrella"]
  }
solutions:
  accepted:
    - |
      func TestAdvice(t *testing.T) {
        check := func(raining, cold bool, want string) {
          if got := Advice(raining, cold); got != want {
            t.Errorf("Advice(%v, %v) = %q, want %q", raining, cold, got, want)
          }
        }
        check(false, false, "nothing")
        check(false, true, "coat")
        check(true, false, "umbrella")
        check(true, true, "coat and umbrella")
      }
  rejected:
    - why: Tries rain and cold, but never together.
      code: |
        func TestAdvice(t *testing.T) {
          if Advice(false, false) != "nothing" || Advice(false, true) != "coat" || Advice(true, false) != "umbrella" {
            t.Error("wrong advice")
          }
        }
    - why: Prints its complaint, which does not fail the test.
      code: |
        func TestAdvice(t *testing.T) {
          if Advice(false, false) != "nothing" || Advice(false, true) != "coat" ||
            Advice(true, false) != "umbrella" || Advice(true, true) != "coat and umbrella" {
            fmt.Println("wrong advice")
          }
        }
