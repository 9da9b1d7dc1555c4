title: An error with an address
difficulty: medium
par: 150
order: 30
tags: [errors, methods, stacks]
statement: |
  "Syntax error" is not much help. An error of your own type can carry the position, for an editor to jump to.

  Write `CheckBrackets(s)`. It returns `nil` if every `(`, `[` and `{` is closed by its own kind, properly
  nested. Other characters are ignored, even quotes and `<`, and `s` is ASCII of at most 100 bytes. Otherwise it
  returns a new `*BracketError` whose `Offset` is:

  - the index of the first closing bracket that does not match the latest bracket still open, or that comes
    when none is open;
  - or `len(s)`, if there is no such bracket but some are still open at the end.

  Also write the `Error` method. For `"(a]"`, whose offset is 2, the message is `unbalanced at offset 2`.
hints:
  - Keep a stack of the closing brackets that you are waiting for.
  - Return a plain `nil` for success. A nil `*BracketError` stored in an `error` is not equal to `nil`.
signature: |
  func CheckBrackets(s string) error
  func (e *BracketError) Error() string
provided: |
  type BracketError struct{ Offset int }
helpers: |
  // twoErrors reads the first error only after the second has been made.
  func twoErrors() (first, second string) {
    a, b := CheckBrackets("(("), CheckBrackets("]")
    return fmt.Sprint(a), fmt.Sprint(b)
  }

  // allButBrackets has the other ASCII characters from first to last.
  func allButBrackets(first, last rune) (s string) {
    for c := first; c <= last; c++ {
      if !strings.ContainsRune("()[]{}", c) {
        s += string(c)
      }
    }
    return s
  }
driver: |
  func diagnose(s string) (offset int, message string) {
    err := CheckBrackets(s)
    if err == nil {
      return -1, "balanced"
    }
    if e, ok := err.(*BracketError); ok && e != nil {
      return e.Offset, e.Error()
    }
    return -1, "an error that is not nil, and holds no BracketError"
  }
tests:
  - args: ["f(a[0], {})"]
    want: [-1, balanced]
  - args: ["(a]"]
    want: [2, unbalanced at offset 2]
  - args: ["{()"]
    want: [3, unbalanced at offset 3]
hidden:
  - args: [""]
  - args: [")"]
  - args: ["("]
  - args: ["([)]"]
  - args: ["())("]
  - args: ["<]"]
  - args: ["{[()]}[]"]
  - args: ["(]]"]
  - args: ["[}"]
  - args: ["{)"]
  - args: ["(()"]
  - args: ["  (a \t\n"]
  - args: ["\"(\""]
  - args: ["']'"]
  - args: ["\\(\\]"]
  - args: ["(<)> // ]"]
  - args: ["\0(\0)\0)"]
  - name: other characters are ignored, from NUL to ?
    expr: fmt.Sprint(CheckBrackets("(" + allButBrackets(0, '?') + ")]"))
  - name: other characters are ignored, from @ to DEL
    expr: fmt.Sprint(CheckBrackets("[" + allButBrackets('@', 127) + "]}"))
  - name: an earlier error keeps its offset
    expr: twoErrors()
    want: [unbalanced at offset 2, unbalanced at offset 0]
  - name: the message of an error that CheckBrackets did not make
    expr: "(&BracketError{Offset: 100}).Error()"
    want: unbalanced at offset 100
valid:
  - edge.In(len(s), 0, 100)
  - edge.All([]byte(s), func(c byte) bool { return c < 128 })
cover:
  100 brackets are open: len(s) == 100 && strings.Trim(s, "([{") == ""
  50 deep, and balanced: deep(s) && CheckBrackets(s) == nil
  50 deep, and only the last bracket is wrong: deep(s) && strings.HasSuffix(fmt.Sprint(CheckBrackets(s)), " 99")
generate: |
  func Generate(r *rand.Rand) string {
    if r.IntN(16) == 0 {
      return longest(r)
    }
    s := ""
    for range r.IntN(8) {
      at := r.IntN(len(s) + 1)
      s = s[:at] + edge.Pick(r, "()", "[]", "{}", edge.Text(r, 1, "x", edge.ASCII)) + s[at:]
    }
    if at := r.IntN(len(s) + 1); r.IntN(3) > 0 {
      return s[:at] + string("()[]{}"[r.IntN(6)]) + s[at:]
    }
    return s
  }

  // longest has 100 brackets: all open, or nested 50 deep with the last one right or wrong.
  func longest(r *rand.Rand) string {
    opening, closing := "", ""
    for range 50 {
      kind := r.IntN(3)
      opening, closing = opening+string("([{"[kind]), string(")]}"[kind])+closing
    }
    return opening + edge.Pick(r, opening, closing, closing[:49]+edge.Pick(r, ")", "]", "}"))
  }

  func deep(s string) bool { return len(s) == 100 && strings.Trim(s[:50], "([{") == "" }
cases: 25
reference: |
  func CheckBrackets(s string) error {
    open := ""
    for i := range len(s) {
      if strings.IndexByte("([{", s[i]) >= 0 {
        open += s[i : i+1]
      } else if kind := strings.IndexByte(")]}", s[i]); kind >= 0 {
        if !strings.HasSuffix(open, "([{"[kind:kind+1]) {
          return &BracketError{i}
        }
        open = open[:len(open)-1]
      }
    }
    if open != "" {
      return &BracketError{len(s)}
    }
    return nil
  }

  func (e *BracketError) Error() string { return "unbalanced at offset " + strconv.Itoa(e.Offset) }
solutions:
  accepted:
    - |
      func CheckBrackets(s string) error {
        closers := map[rune]rune{'(': ')', '[': ']', '{': '}'}
        var awaited []rune
        for i, c := range s {
          switch c {
          case '(', '[', '{':
            awaited = append(awaited, closers[c])
          case ')', ']', '}':
            top := len(awaited) - 1
            if top < 0 || awaited[top] != c {
              return &BracketError{Offset: i}
            }
            awaited = awaited[:top]
          }
        }
        if len(awaited) > 0 {
          return &BracketError{Offset: len(s)}
        }
        return nil
      }

      func (e *BracketError) Error() string { return fmt.Sprintf("unbalanced at offset %d", e.Offset) }
  rejected:
    - why: A nil pointer in an interface is not a nil error.
      verdict: wrong_answer
      code: |
        func CheckBrackets(s string) error {
          closers := map[rune]rune{'(': ')', '[': ']', '{': '}'}
          var awaited []rune
          for i, c := range s {
            switch c {
            case '(', '[', '{':
              awaited = append(awaited, closers[c])
            case ')', ']', '}':
              top := len(awaited) - 1
              if top < 0 || awaited[top] != c {
                return &BracketError{Offset: i}
              }
              awaited = awaited[:top]
            }
          }
          if len(awaited) > 0 {
            return &BracketError{Offset: len(s)}
          }
          var none *BracketError
          return none
        }

        func (e *BracketError) Error() string { return fmt.Sprintf("unbalanced at offset %d", e.Offset) }
    - why: Lets any bracket close any other.
      verdict: wrong_answer
      code: |
        func CheckBrackets(s string) error {
          closers := map[rune]rune{'(': ')', '[': ']', '{': '}'}
          var awaited []rune
          for i, c := range s {
            switch c {
            case '(', '[', '{':
              awaited = append(awaited, closers[c])
            case ')', ']', '}':
              top := len(awaited) - 1
              if top < 0 {
                return &BracketError{Offset: i}
              }
              awaited = awaited[:top]
            }
          }
          if len(awaited) > 0 {
            return &BracketError{Offset: len(s)}
          }
          return nil
        }

        func (e *BracketError) Error() string { return fmt.Sprintf("unbalanced at offset %d", e.Offset) }
    - why: Has room for 50 open brackets, since 100 bytes hold no more pairs.
      code: |
        func CheckBrackets(s string) error {
          var awaited [50]byte
          n := 0
          for i := range len(s) {
            if kind := strings.IndexByte("([{", s[i]); kind >= 0 {
              awaited[n] = ")]}"[kind]
              n++
            } else if strings.IndexByte(")]}", s[i]) >= 0 {
              if n--; n < 0 || awaited[n] != s[i] {
                return &BracketError{i}
              }
            }
          }
          if n > 0 {
            return &BracketError{len(s)}
          }
          return nil
        }

        func (e *BracketError) Error() string { return fmt.Sprint("unbalanced at offset ", e.Offset) }
