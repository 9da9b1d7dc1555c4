title: Mirror writing
difficulty: easy
order: 10
tags: [strings, runes]
statement: |
  You keep your notebook backwards, to slow down anyone who reads over your shoulder. Your first attempt
  worked until you wrote "café", and the é came out in two pieces.

  Write `Mirror(s)`, which returns the characters (runes) of `s` in reverse order. `s` is valid UTF-8 of at
  most 100 characters, and may be empty. `slices.Reverse`, `slices.Backward` and the library's sorting are forbidden.

  `Mirror("café")` is `"éfac"`.
hints:
  - >-
    `s[i]` is a byte, and one character can take up to four of them.
  - >-
    `for _, c := range s` and `[]rune(s)` both give whole characters.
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
generate: |
  func Generate(r *rand.Rand) string { return text(r, "abcdeXYZ !éßж語🎲", 15) }

  func text(r *rand.Rand, alphabet string, most int) string {
    letters := []rune(alphabet)
    picked := make([]rune, r.IntN(most+1))
    for i := range picked {
      picked[i] = letters[r.IntN(len(letters))]
    }
    return string(picked)
  }
reference: |
  func Mirror(s string) string {
    runes := []rune(s)
    slices.Reverse(runes)
    return string(runes)
  }
solutions:
  accepted:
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
