title: Shout "Fore!"
difficulty: trivial
par: 9
order: 10
added: 2026-12-31
tags: [functions, strings]
statement: |
  When a ball is flying toward someone, golfers shout a warning. Your first Go code will do the shouting.

  **In the editor, type `Fore!` between the two quotes, and press Run.** The line should read:

  ```go
  return "Fore!"
  ```

  That is all. Here is what you will have done:

  - The code is a *function*, a small job with a name. This one is called `Shout`, and `return` gives its answer.
  - Text between double quotes is a *string*. Every character counts, even the capital `F`.
  - A line that starts with `//` is a *comment*, a note for people. Go skips it.
  - A *test* uses your function, and compares its answer with the one that is wanted. **Run** tries the tests on
    this page. Press it as often as you like: you cannot break anything.
  - **Submit** also tries any hidden tests, and marks the problem as solved. It needs an account.
hints:
  - Click between the two quotes after `return`, and type there. Leave the rest as it is.
  - >-
    Use a capital `F`, an exclamation mark and no spaces: `return "Fore!"`.
signature: func Shout() string
starter: |
  func Shout() string {
  	// Type Fore! between the two quotes on the next line.
  	return ""
  }
tests:
  - want: "Fore!"
hidden:
  - {name: a second shout, expr: Shout() + Shout(), want: "Fore!Fore!"}
fixed_answer: true
reference: |
  func Shout() string { return "Fore" + "!" }
solutions:
  accepted:
    - |
      func Shout() string {
        return "Fore!"
      }
  rejected:
    - why: Has a small f.
      verdict: wrong_answer
      code: |
        func Shout() string { return "fore!" }
    - why: Leaves out the exclamation mark.
      verdict: wrong_answer
      code: |
        func Shout() string { return "Fore" }
    - why: Prints the warning instead of returning it.
      verdict: wrong_answer
      code: |
        func Shout() string {
          fmt.Println("Fore!")
          return ""
        }
