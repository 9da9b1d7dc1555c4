title: The knitting pattern
difficulty: easy
order: 40
tags: [strings, runes]
statement: |
  No knitter wants to read "knit, knit, knit, knit, purl, purl, knit". Patterns count the repeats.

  Write `Shorten(row)`, which replaces every run of two or more equal characters with its length followed by
  the character. A character on its own stays as it is.

  `row` is valid UTF-8 of at most 200 characters, has no digits, and may be empty. Capitals differ from small
  letters.

  `Shorten("kkkkppk")` is `"4k2pk"`.
hints:
  - Convert to `[]rune`. From the start of a run, look ahead for its end, then jump there.
  - >-
    If you write a run out only when the next one begins, remember the last. A `strings.Builder` collects the
    pieces.
signature: func Shorten(row string) string
tests:
  - args: [kkkkppk]
    want: 4k2pk
  - args: [kpk]
    want: kpk
  - args: ["♥♥♥ ♥"]
    want: "3♥ ♥"
hidden:
  - args: [""]
  - args: [k]
  - args: [kk]
  - args: [kKKk]
  - args: [kkkkkkkkkkkkpp]
  - args: ["éèè  "]
generate: |
  func Generate(r *rand.Rand) (row string) {
    for _, c := range text(r, "kpKé♥ ", 7) {
      row += strings.Repeat(string(c), 1+r.IntN(1+r.IntN(14)))
    }
    return row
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
  func Shorten(row string) (short string) {
    for row != "" {
      c, _ := utf8.DecodeRuneInString(row)
      rest := strings.TrimLeft(row, string(c))
      if n := (len(row) - len(rest)) / utf8.RuneLen(c); n > 1 {
        short += strconv.Itoa(n)
      }
      short, row = short+string(c), rest
    }
    return short
  }
solutions:
  accepted:
    - |
      func Shorten(row string) string {
        var short strings.Builder
        stitches, run := []rune(row), 0
        for i, c := range stitches {
          run++
          if i+1 < len(stitches) && stitches[i+1] == c {
            continue
          }
          if run > 1 {
            short.WriteString(strconv.Itoa(run))
          }
          short.WriteRune(c)
          run = 0
        }
        return short.String()
      }
  rejected:
    - why: Runs of ten or more need two digits.
      verdict: wrong_answer
      code: |
        func Shorten(row string) string {
          var short strings.Builder
          stitches, run := []rune(row), 0
          for i, c := range stitches {
            run++
            if i+1 < len(stitches) && stitches[i+1] == c {
              continue
            }
            if run > 1 {
              short.WriteRune(rune('0' + run))
            }
            short.WriteRune(c)
            run = 0
          }
          return short.String()
        }
    - why: Counts lone characters too.
      verdict: wrong_answer
      code: |
        func Shorten(row string) string {
          var short strings.Builder
          stitches, run := []rune(row), 0
          for i, c := range stitches {
            run++
            if i+1 < len(stitches) && stitches[i+1] == c {
              continue
            }
            if run > 0 {
              short.WriteString(strconv.Itoa(run))
            }
            short.WriteRune(c)
            run = 0
          }
          return short.String()
        }
