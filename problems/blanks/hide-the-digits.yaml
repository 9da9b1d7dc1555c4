title: Hide the digits
difficulty: easy
par: 24
order: 50
tags: [blanks, functions, runes]
statement: |
  A support ticket is about to be made public, and the customer has helpfully included their card number. In
  Go a function is a value like any other, so a gap can hold a whole one.

  `strings.Map` calls a `func(rune) rune` on each character of a text, and builds a new text from the results.
  A `rune` is one character, and is written in single quotes.

  Fill the gap with a function that turns the digits `'0'` to `'9'` into `'#'` and leaves every other
  character alone, even the digits of other scripts.

  `"PIN 2049!"` becomes `"PIN ####!"`.
hints:
  - >-
    A function literal is a function without a name: `func(c rune) rune { return c }`.
  - Runes are numbers, and the digits are next to each other, so you can compare with `>=` and `<=`.
driver: |
  func redact(text string) string {
    return strings.Map(__, text)
  }
tests:
  - args: ["PIN 2049!"]
    want: "PIN ####!"
  - args: ["no secrets"]
    want: no secrets
hidden:
  - args: [""]
  - args: ["/0123456789:"]
  - args: ["café 5½"]
  - args: ["٣ is 3"]
  - args: ["4929 1234 5678 9012 3456 7890 1234 5678 9012 3456"]
  - args: [" !\"#$%&'()*+,-./:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~"]
  - args: ["\0\u0001\u0005\t\n\r\u0010\u0019\u007F\u0080\u00A0"]
  - {args: ["°±²³¹İıĹ〰\U00010030\U00010039"], name: characters that end like a digit}
  - {args: ["０９०९۵𝟎𝟗①Ⅷ五"], name: digits and numbers of other scripts}
  - args: ["\uFFFD1🎲\uFEFF2\uFE0F\u20E3\U0010FFFF"]
valid: utf8.ValidString(text)
cover:
  every digit: strings.Contains(text, "0123456789")
  a digit of another script: strings.ContainsFunc(text, func(c rune) bool { return c > '9' && unicode.IsDigit(c) })
  U+FFFD: strings.Contains(text, "\uFFFD")
generate: |
  func Generate(r *rand.Rand) string { return edge.Text(r, r.IntN(20), "0123456789/:", edge.Letters, edge.Awkward) }
cases: 70
reference: |
  func(c rune) rune {
    if strings.ContainsRune("0123456789", c) {
      return '#'
    }
    return c
  }
solutions:
  accepted:
    - |
      func(c rune) rune {
        if c >= '0' && c <= '9' {
          c = '#'
        }
        return c
      }
  rejected:
    - why: Lets the nines through.
      verdict: wrong_answer
      code: |
        func(c rune) rune {
          if c >= '0' && c < '9' {
            c = '#'
          }
          return c
        }
    - why: Compares with numbers rather than with characters.
      verdict: wrong_answer
      code: |
        func(c rune) rune {
          if c >= 0 && c <= 9 {
            c = '#'
          }
          return c
        }
    - why: Also hides the digits of other scripts.
      verdict: wrong_answer
      code: |
        func(c rune) rune {
          if unicode.IsDigit(c) {
            c = '#'
          }
          return c
        }
