title: Cut it to fit
difficulty: medium
order: 50
tags: [strings, bytes, unicode]
statement: |
  The label printer takes a fixed number of **bytes**. Cut a name in the middle of a character, and the parcel
  goes out addressed to "Caf�".

  Write `Fit(s, limit)`, which returns the longest prefix of `s` that is at most `limit` bytes long and does
  not split a character (a rune).

  `s` is valid UTF-8 of at most 100 characters, and `limit` is from 0 to 1,000.

  The é of `"café"` takes two bytes, so `Fit("café", 4)` is `"caf"` and `Fit("café", 5)` is `"café"`.
hints:
  - >-
    `len(s)` counts bytes, and `s[:n]` cuts after `n` of them, wherever that falls.
  - >-
    `for i := range s` visits only the offsets where a character starts. `utf8.RuneStart` tells the same from
    one byte.
signature: func Fit(s string, limit int) string
tests:
  - args: [café, 4]
    want: caf
  - args: [café, 5]
    want: café
  - args: ["日本語", 7]
    want: "日本"
  - args: [tea, 10]
    want: tea
hidden:
  - args: ["", 0]
  - args: [abc, 0]
  - args: [abc, 2]
  - args: [abc, 3]
  - args: ["🎲", 3]
  - args: ["🎲🎲", 4]
  - args: ["a🎲b", 4]
  - args: ["a\uFFFDb", 4]
generate: |
  func Generate(r *rand.Rand) (string, int) {
    s := text(r, "ab é語🎲", 10)
    return s, r.IntN(len(s) + 3)
  }

  func text(r *rand.Rand, alphabet string, most int) string {
    letters := []rune(alphabet)
    picked := make([]rune, r.IntN(most+1))
    for i := range picked {
      picked[i] = letters[r.IntN(len(letters))]
    }
    return string(picked)
  }
reference: |
  func Fit(s string, limit int) string {
    for len(s) > limit {
      _, size := utf8.DecodeLastRuneInString(s)
      s = s[:len(s)-size]
    }
    return s
  }
solutions:
  accepted:
    - |
      func Fit(s string, limit int) string {
        if len(s) <= limit {
          return s
        }
        for !utf8.RuneStart(s[limit]) {
          limit--
        }
        return s[:limit]
      }
  rejected:
    - why: Steps back one byte at most.
      verdict: wrong_answer
      code: |
        func Fit(s string, limit int) string {
          if len(s) <= limit {
            return s
          }
          if !utf8.RuneStart(s[limit]) {
            limit--
          }
          return s[:limit]
        }
    - why: Counts characters rather than bytes.
      verdict: wrong_answer
      code: |
        func Fit(s string, limit int) string {
          runes := []rune(s)
          return string(runes[:min(limit, len(runes))])
        }
