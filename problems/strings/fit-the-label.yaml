title: Cut it to fit
difficulty: medium
par: 43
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
  - args: ["", 1000]
  - args: ["é", 0]
  - args: ["é", 1]
  - args: ["🎲a", 1]
  - args: ["a\uFFFDb", 3]
  - args: ["\uFFFD\uFFFD\uFFFD", 7]
  - args: ["\uFFFD", 3]
  - args: ["ae\u0301b", 3]
  - args: ["ae\u0301b", 2]
  - args: [" a \t\nb", 5]
  - args: ["a\0b\0c", 4]
  - args: ["\u007F\u0080", 2]
  - args: ["\u007F\u0080\u00BF", 4]
  - args: ["\u07FF\u0800a", 4]
  - args: ["\u07FF\u0800a", 2]
  - args: ["\uFFFF\U00010000", 3]
  - args: ["\uFFFF\U00010000", 6]
  - args: ["\U0010FFFFa", 3]
  - args: ["a🎲🎲", 256]
valid: edge.In(edge.Chars(s), 0, 100) && edge.In(limit, 0, 1000)
cover:
  the longest text fits: len(s) == 400 && limit >= 400
  the longest text loses its last character: len(s) == 400 && edge.In(limit, 396, 399)
  a character is split beyond byte 256: limit > 256 && limit < len(s) && !utf8.RuneStart(s[limit])
  a cut between characters beyond byte 256: limit > 256 && limit < len(s) && utf8.RuneStart(s[limit])
  a long text is cut short: len(s) > 256 && limit < 100
  a long ASCII text is cut late: len(s) == edge.Chars(s) && limit > 64 && limit < len(s)
  U+FFFD is the last to fit: limit < len(s) && strings.HasSuffix(s[:limit], "\uFFFD")
generate: |
  func Generate(r *rand.Rand) (string, int) {
    s := edge.Text(r, edge.Size(r, 0, 100), "aÀÿ語🎲", edge.Awkward)
    if r.IntN(8) == 0 {
      s = edge.Text(r, 100, edge.Pick(r, "🎲😀🀄", "🎲😀🀄", "🎲😀語", edge.Letters))
    }
    return s, edge.Pick(r, r.IntN(len(s)+3), r.IntN(len(s)+3), max(0, len(s)-r.IntN(5)), edge.Int(r, 0, 1000))
  }
cases: 70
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
    - why: Takes a real U+FFFD for half a character.
      verdict: wrong_answer
      code: |
        func Fit(s string, limit int) string {
          return strings.TrimRight(s[:min(limit, len(s))], "\uFFFD")
        }
