title: Refused for no reason
difficulty: medium
par: 119
order: 50
tags: [debugging, interfaces, errors, pointers]
added: 2026-12-31
statement: |
  > **Bug report.** The inn has been empty all week. Bad bookings are refused, with the right reason. Good ones are
  > refused too, and the log says `refused: <nil>`.

  The code in the editor has one bug. Step through a test that fails to find it, and then mend or rewrite the code.

  `Validate(b)` checks the fields of a booking in this order:

  | Field | Must be |
  |---|---|
  | `name` | 1 to 20 characters long. Every Unicode code point counts as one, even a space. |
  | `nights` | From 1 to 28 |
  | `adults` | From 1 to 6 |
  | `children` | At least 0, and no more than make 6 guests with the adults |

  For the first that is wrong, it returns a new `*FieldError`, not wrapped, whose `Field` is that word. If none is
  wrong, it returns `nil`.

  `Name` is valid UTF-8 of 0 to 100 characters, and the numbers may be any `int`s.

  The driver reports what the front desk logs, and whether the error is a `*FieldError`. Two nights for 4 adults
  and 3 children give `refused: bad children`.
hints:
  - >-
    Step through the good booking, to the last `return`. What type does `within` return, and what type does
    `Validate`? Notice also what the driver says of the error's type.
  - >-
    An interface value holds a type and a value, and equals `nil` only if it has neither. A nil `*FieldError` that
    is stored in an `error` has a type.
  - >-
    Let `within` return `error`, so that its `return nil` means no error at all. That is why Go functions return
    `error`, and not their own error types.
provided: |
  type Booking struct {
    Name                     string
    Nights, Adults, Children int
  }

  type FieldError struct {
    Field string
  }

  func (e *FieldError) Error() string { return "bad " + e.Field }
signature: func Validate(b Booking) error
starter: &starter |
  func Validate(b Booking) error {
  	if err := within("name", utf8.RuneCountInString(b.Name), 1, 20); err != nil {
  		return err
  	}
  	if err := within("nights", b.Nights, 1, 28); err != nil {
  		return err
  	}
  	if err := within("adults", b.Adults, 1, 6); err != nil {
  		return err
  	}
  	return within("children", b.Children, 0, 6-b.Adults)
  }

  func within(field string, value, low, high int) *FieldError {
  	if value < low || value > high {
  		return &FieldError{Field: field}
  	}
  	return nil
  }
helpers: |
  // morningPost validates all the bookings before it looks at any error.
  func morningPost() (logged []string) {
    errs := []error{
      Validate(Booking{"", 1, 1, 0}), Validate(Booking{"a", 0, 1, 0}), Validate(Booking{"a", 1, 1, 0}),
      Validate(Booking{"a", 1, 0, 0}), Validate(Booking{"a", 1, 1, 6}),
    }
    for _, err := range errs {
      logged = append(logged, fmt.Sprint(err == nil, err))
    }
    return logged
  }

  // scribbled changes the error that it got, and then validates the same booking again.
  func scribbled() (again []string) {
    for _, b := range []Booking{{"", 1, 1, 0}, {"a", 0, 1, 0}, {"a", 1, 0, 0}, {"a", 1, 1, 6}} {
      if err, ok := Validate(b).(*FieldError); ok && err != nil {
        err.Field = "luck"
      }
      again = append(again, fmt.Sprint(Validate(b)))
    }
    return again
  }
driver: |
  func frontDesk(b Booking) (logged string, isFieldError bool) {
    err := Validate(b)
    _, isFieldError = err.(*FieldError)
    if err != nil {
      return fmt.Sprint("refused: ", err), isFieldError
    }
    return "welcome", isFieldError
  }
tests:
  - name: too many guests
    args: [{Name: The choir, Nights: 2, Adults: 4, Children: 3}]
    want: ["refused: bad children", true]
  - name: no nights and no adults
    args: [{Name: A ghost}]
    want: ["refused: bad nights", true]
  - name: a good booking
    args: [{Name: Two hikers, Nights: 3, Adults: 2}]
    want: [welcome, false]
hidden:
  - args: [["", 0, 0, -1]]
  - args: [["", 1, 1, 0]]
  - args: [[" ", 1, 1, 0]]
  - args: [[abcdefghijklmnopqrst, 28, 6, 0]]
  - args: [["abcdefghijklmnopqrst ", 28, 6, 0]]
  - args: [["😀😀😀😀😀😀😀😀😀😀世世世世世ééé\uFFFD\0", 1, 1, 5]]
  - args: [["abcdefghijklmnopqrse\u0301", 1, 1, 0]]
  - args: [[a, 29, 7, 0]]
  - args: [[a, -1, 1, 0]]
  - args: [[a, 1, 7, -1]]
  - args: [[a, 1, 7, 0]]
  - args: [[a, 1, 0, 2]]
  - args: [[a, 1, 6, 1]]
  - args: [[a, 1, 1, 6]]
  - args: [[a, 1, 3, 3]]
  - args: [[a, 1, 3, -1]]
  - args: [[a, 1, 2, 9223372036854775807]]
  - args: [[a, 1, 2, -9223372036854775808]]
  - args: [[a, 4294967297, 1, 0]]
  - args: [[a, 1, 4294967297, 0]]
  - args: [[a, 1, 1, 4294967296]]
  - name: a later booking leaves an earlier error alone
    expr: morningPost()
  - name: each error is a new one
    expr: scribbled()
valid: edge.In(edge.Chars(b.Name), 0, 100)
cover:
  the longest name: edge.Chars(b.Name) == 100
generate: |
  func Generate(r *rand.Rand) Booking {
    number := func(low, high int) int {
      if r.IntN(6) == 0 {
        return edge.Int(r, math.MinInt, math.MaxInt)
      }
      return edge.Uniform(r, low, high)
    }
    letters := edge.Pick(r, 1+r.IntN(20), 1+r.IntN(20), r.IntN(23), edge.Int(r, 0, 100))
    return Booking{edge.Text(r, letters), number(1, 29), number(1, 6), number(0, 4)}
  }
cases: 60
reference: |
  func Validate(b Booking) error {
    switch {
    case b.Name == "" || len([]rune(b.Name)) > 20:
      return &FieldError{"name"}
    case b.Nights <= 0 || b.Nights >= 29:
      return &FieldError{"nights"}
    case b.Adults <= 0 || b.Adults >= 7:
      return &FieldError{"adults"}
    case b.Children < 0 || b.Children > 5 || b.Adults+b.Children > 6:
      return &FieldError{"children"}
    }
    return nil
  }
solutions:
  accepted:
    - |
      func Validate(b Booking) error {
        if err := within("name", utf8.RuneCountInString(b.Name), 1, 20); err != nil {
          return err
        }
        if err := within("nights", b.Nights, 1, 28); err != nil {
          return err
        }
        if err := within("adults", b.Adults, 1, 6); err != nil {
          return err
        }
        return within("children", b.Children, 0, 6-b.Adults)
      }

      func within(field string, value, low, high int) error {
        if value < low || value > high {
          return &FieldError{Field: field}
        }
        return nil
      }
  rejected:
    - why: The starter, which returns a nil pointer inside an error that is not nil.
      verdict: wrong_answer
      code: *starter
    - why: Returns nil at the end, and drops the last check.
      verdict: wrong_answer
      code: |
        func Validate(b Booking) error {
          if err := within("name", utf8.RuneCountInString(b.Name), 1, 20); err != nil {
            return err
          }
          if err := within("nights", b.Nights, 1, 28); err != nil {
            return err
          }
          if err := within("adults", b.Adults, 1, 6); err != nil {
            return err
          }
          return nil
        }

        func within(field string, value, low, high int) *FieldError {
          if value < low || value > high {
            return &FieldError{Field: field}
          }
          return nil
        }
    - why: Gets rid of the pointer, and of the error type with it.
      verdict: wrong_answer
      code: |
        func Validate(b Booking) error {
          if err := within("name", utf8.RuneCountInString(b.Name), 1, 20); err != nil {
            return err
          }
          if err := within("nights", b.Nights, 1, 28); err != nil {
            return err
          }
          if err := within("adults", b.Adults, 1, 6); err != nil {
            return err
          }
          return within("children", b.Children, 0, 6-b.Adults)
        }

        func within(field string, value, low, high int) error {
          if value < low || value > high {
            return errors.New("bad " + field)
          }
          return nil
        }
