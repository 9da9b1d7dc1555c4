title: Is that a number?
difficulty: medium
par: 136
order: 10
tags: [errors, strings, overflow]
statement: |
  The order form has a box marked "quantity", and people have typed all sorts of things in it. A function that
  can fail says so with a second result.

  Write `ParseInt(s)`, which returns the number that `s` spells, or an error.

  - A number is an optional `+` or `-`, then one or more of the digits `0` to `9`. Leading zeros are fine.
    Nothing else is allowed, not even a space.
  - It must be from -2,147,483,648 to 2,147,483,647. `s` has at most 40 characters.
  - Any error will do, and the number beside it is ignored.

  Do the parsing yourself: `strconv`, `math/big`, `encoding/json`, `fmt`'s scanning functions and all else in
  the library that reads numbers from text, such as `time.ParseDuration`, are forbidden. `ParseInt("-042")` is
  `-42, nil`, and `ParseInt("a dozen")` is an error.
hints:
  - >-
    `errors.New` or `fmt.Errorf` makes an error, and `nil` means that all went well.
  - For each digit, multiply what you have by ten and add `c - '0'`.
  - >-
    Check the range inside the loop: forty digits overflow even an `int`, and may wrap round to something
    small.
signature: func ParseInt(s string) (int, error)
forbid: [parsing, strconv]
tests:
  - args: ["-042"]
    want: [-42, null]
  - args: ["+7"]
    want: [7, null]
  - args: ["a dozen"]
    want: [0, not a number]
  - args: ["2147483648"]
    want: [0, out of range]
hidden:
  - args: [""]
  - args: ["-"]
  - args: ["+"]
  - args: ["-0"]
  - args: ["+-1"]
  - args: ["1-"]
  - args: [" 1"]
  - args: ["1_000"]
  - args: ["1/"]
  - args: ["9:"]
  - args: ["٣"]
  - args: ["2147483647"]
  - args: ["-2147483648"]
  - args: ["-2147483649"]
  - args: ["18446744073709551617"]
  - args: ["0000000000000000000000000000012"]
  - args: ["0"]
  - args: ["+000"]
  - args: ["--1"]
  - args: ["-+1"]
  - args: ["++1"]
  - args: ["0-1"]
  - args: ["00+1"]
  - args: ["- 1"]
  - args: ["1 "]
  - args: ["1 2"]
  - args: ["1\n"]
  - args: ["\t1"]
  - args: ["1\0"]
  - args: ["\uFFFD7"]
  - args: ["1,000"]
  - args: ["1.0"]
  - args: ["1e3"]
  - args: ["0x10"]
  - args: ["089"]
  - name: a wide digit
    args: ["1\uFF12"]
  - name: a letter whose low byte is a digit
    args: ["1\u0131"]
  - name: a typographic minus sign
    args: ["\u22121"]
  - args: ["+2147483647"]
  - args: ["+2147483648"]
  - args: ["-2147483647"]
  - args: ["2147483650"]
  - args: ["1999999999"]
  - args: ["21474836470"]
  - args: ["-21474836480"]
  - args: ["2147483647x"]
  - args: ["4294967296"]
  - args: ["5000000000"]
  - args: ["9223372036854775808"]
  - args: ["-18446744073709551616"]
  - args: ["18446744073709551615"]
  - args: ["0000000000000000000000000000000000000000"]
  - args: ["-000000000000000000000000000002147483648"]
  - args: ["+000000000000000000000000000002147483648"]
  - args: ["000000000000000000000000000000000000001x"]
  - args: ["9999999999999999999999999999999999999999"]
valid:
  - edge.In(edge.Chars(s), 0, 40)
cover:
  the longest text is a number: len(s) == 40 && spells(s)
  a sign and leading zeros: strings.HasPrefix(s, "+0") && spells(s)
  too large, but within 32 bits if unsigned: len(s) == 10 && strings.Trim(s, "0123456789") == "" && edge.In(s, "2147483649", "4294967295")
  a character beyond ASCII: edge.Chars(s) < len(s)
generate: |
  func Generate(r *rand.Rand) string {
    n := edge.Pick(r, edge.Int(r, 0, math.MaxInt32), edge.Int(r, 0, 1<<34), math.MaxInt32-10+r.IntN(21))
    s := edge.Pick(r, "", "+", "-") + strings.Repeat("0", edge.Pick(r, 0, 0, 0, 1, 12)) + strconv.Itoa(n)
    if at := r.IntN(len(s) + 1); r.IntN(3) == 0 {
      return s[:at] + edge.Text(r, 1, "+-", "._ex/:", edge.Awkward) + s[at:]
    }
    return s
  }

  func spells(s string) bool {
    _, err := strconv.ParseInt(s, 10, 32)
    return err == nil
  }
cases: 50
reference: |
  func ParseInt(s string) (int, error) {
    n, err := strconv.ParseInt(s, 10, 32)
    return int(n), err
  }
solutions:
  accepted:
    - |
      func ParseInt(s string) (int, error) {
        sign, limit := 1, math.MaxInt32
        if strings.HasPrefix(s, "-") {
          sign, limit, s = -1, limit+1, s[1:]
        } else {
          s = strings.TrimPrefix(s, "+")
        }
        if s == "" {
          return 0, errors.New("no digits")
        }
        n := 0
        for _, c := range s {
          if c < '0' || c > '9' {
            return 0, fmt.Errorf("%q is not a digit", c)
          }
          n = 10*n + int(c-'0')
          if n > limit {
            return 0, errors.New("out of range")
          }
        }
        return sign * n, nil
      }
  rejected:
    - why: Checks the range only after it has wrapped round.
      verdict: wrong_answer
      code: |
        func ParseInt(s string) (int, error) {
          sign, limit := 1, math.MaxInt32
          if strings.HasPrefix(s, "-") {
            sign, limit, s = -1, limit+1, s[1:]
          } else {
            s = strings.TrimPrefix(s, "+")
          }
          if s == "" {
            return 0, errors.New("no digits")
          }
          n := 0
          for _, c := range s {
            if c < '0' || c > '9' {
              return 0, fmt.Errorf("%q is not a digit", c)
            }
            n = 10*n + int(c-'0')
          }
          if n > limit {
            return 0, errors.New("out of range")
          }
          return sign * n, nil
        }
    - why: Takes a lone sign for 0.
      verdict: wrong_answer
      code: |
        func ParseInt(s string) (int, error) {
          sign, limit := 1, math.MaxInt32
          if strings.HasPrefix(s, "-") {
            sign, limit, s = -1, limit+1, s[1:]
          } else {
            s = strings.TrimPrefix(s, "+")
          }
          n := 0
          for _, c := range s {
            if c < '0' || c > '9' {
              return 0, fmt.Errorf("%q is not a digit", c)
            }
            n = 10*n + int(c-'0')
            if n > limit {
              return 0, errors.New("out of range")
            }
          }
          return sign * n, nil
        }
    - why: Calls the library.
      verdict: forbidden
      code: |
        func ParseInt(s string) (int, error) {
          n, err := strconv.ParseInt(s, 10, 32)
          return int(n), err
        }
