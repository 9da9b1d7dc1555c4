title: Mirror writing
difficulty: easy
par: 64
order: 10
tags: [strings, runes]
statement: |
  You keep your notebook backwards, to slow down anyone who reads over your shoulder. Your first attempt
  worked until you wrote "café", and the é came out in two pieces.

  Write `Mirror(s)`, which returns the characters (runes) of `s` in reverse order. `s` is valid UTF-8 of at
  most 100 characters, and may be empty. Every rune counts as a character, even a combining accent.
  `slices.Reverse`, `slices.Backward` and the library's sorting are forbidden.

  `Mirror("café")` is `"éfac"`.
hints:
  - >-
    `s[i]` is a byte, and one character can take up to four of them.
  - >-
    `for _, c := range s` and `[]rune(s)` both give whole characters.
  - >-
    `string(c)` turns a rune back into a string, and `string(runes)` does so for a whole slice of them.
signature: func Mirror(s string) string
forbid: [slices.Reverse, slices.Backward, sorting]
tests:
  - args: [stressed]
    want: desserts
  - args: [café]
    want: éfac
  - args: [""]
    want: ""
hidden:
  - args: [x]
  - args: [ab]
  - args: ["日本語"]
  - args: [" a🎲b"]
  - args: ["a\uFFFDb\uFFFD"]
  - args: ["e\u0301a\u200D\uFE0F"]
  - args: ["\ta\r\nb\0c "]
  - args: ["\0\u007F\u0080\u00FF\u07FF\u0800\uFFFF\U00010000\U0010FFFF"]
  - args: ["\uFEFF(%d)\\"]
  - args: [abca]
  - args: [Aa]
valid: edge.In(edge.Chars(s), 0, 100)
cover:
  100 ASCII characters, of many kinds: len(s) == 100 && edge.Chars(s) == 100 && edge.Distinct([]rune(s)) > 20
  100 different characters of four bytes: len(s) == 400 && edge.Distinct([]rune(s)) == 100
  100 characters of mixed widths: edge.Chars(s) == 100 && edge.In(len(s), 120, 300)
  U+FFFD: strings.Contains(s, "\uFFFD")
  a combining mark: strings.Contains(s, "e\u0301")
  white space at an end: strings.TrimSpace(s) != s
generate: |
  func Generate(r *rand.Rand) string {
    switch r.IntN(40) {
    case 0:
      return string(edge.Of(100, func(int) rune { return ' ' + r.Int32N(95) }))
    case 1:
      return string(edge.Of(100, func(i int) rune { return '🌀' + rune(i) }))
    }
    return edge.Text(r, edge.Size(r, 0, 100), edge.Letters, edge.Unicode, edge.Awkward)
  }
cases: 60
reference: |
  func Mirror(s string) string {
    runes := []rune(s)
    slices.Reverse(runes)
    return string(runes)
  }
solutions:
  accepted:
    - |
      func Mirror(s string) string {
        runes := []rune(s)
        for i, j := 0, len(runes)-1; i < j; i, j = i+1, j-1 {
          runes[i], runes[j] = runes[j], runes[i]
        }
        return string(runes)
      }
    - |
      func Mirror(s string) (mirrored string) {
        for _, c := range s {
          mirrored = string(c) + mirrored
        }
        return mirrored
      }
  rejected:
    - why: Reverses bytes.
      verdict: wrong_answer
      code: |
        func Mirror(s string) (mirrored string) {
          for i := range len(s) {
            mirrored = s[i:i+1] + mirrored
          }
          return mirrored
        }
    - why: Calls the library.
      verdict: forbidden
      code: |
        func Mirror(s string) string {
          runes := []rune(s)
          slices.Reverse(runes)
          return string(runes)
        }
    - why: Takes a real U+FFFD for a decoding error.
      verdict: wrong_answer
      code: |
        func Mirror(s string) string {
          c, size := utf8.DecodeRuneInString(s)
          if c == utf8.RuneError {
            return ""
          }
          return Mirror(s[size:]) + string(c)
        }
