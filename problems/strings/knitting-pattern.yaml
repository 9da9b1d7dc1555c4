title: The knitting pattern
difficulty: easy
par: 89
order: 40
tags: [strings, runes]
statement: |
  No knitter wants to read "knit, knit, knit, knit, purl, purl, knit". Patterns count the repeats.

  Write `Shorten(row)`, which replaces every run of two or more equal characters with its length followed by
  the character. A character on its own stays as it is.

  `row` is valid UTF-8 of at most 200 characters (runes), has no digits, and may be empty. Capitals differ from
  small letters, and white space counts like anything else.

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
  - args: [kkkkkkkkkppppppppppkkkkkkkkkkk]
  - args: ["\0\0k\0"]
  - args: ["\0"]
  - args: ["k\0\0"]
  - args: ["\uFFFD\uFFFDk\uFFFD"]
  - args: ["\uFFFD"]
  - args: ["  \t\t\r\n\n\n"]
  - args: ["%%d\\\\$$..--"]
  - args: ["e\u0301e\u0301\u0301"]
  - args: ["aš\U00010061🎲🎲🎳"]
valid:
  - edge.In(edge.Chars(row), 0, 200)
  - "!strings.ContainsFunc(row, unicode.IsDigit)"
cover:
  a run of 200 of four bytes each: len(row) == 800 && longestRun(row) == 200
  a run of 200 ASCII characters: len(row) == 200 && longestRun(row) == 200
  a run of 99 among others: longestRun(row) == 99 && edge.Chars(row) > 99
  a run of 100 among others: longestRun(row) == 100 && edge.Chars(row) > 100
  a run whose length has a zero in the middle: edge.In(longestRun(row), 101, 109)
  a run beyond 127 among others: edge.In(longestRun(row), 128, 199) && edge.Chars(row) == 200
  200 wide characters and no run: len(row) == 800 && longestRun(row) == 1
  100 pairs: edge.Chars(row) == 200 && longestRun(row) == 2
generate: |
  func Generate(r *rand.Rand) string {
    k, p := edge.Pick(r, "k", "🧶"), edge.Pick(r, "♥", "🐑")
    switch r.IntN(16) {
    case 0, 1:
      n := edge.Pick(r, 99, 100, 105, 200, 200, edge.Uniform(r, 128, 199))
      return strings.Repeat(p, (200-n)/2) + strings.Repeat(k, n) + strings.Repeat("p", (201-n)/2)
    case 2:
      return edge.Pick(r, strings.Repeat("🧶🐑", 100), strings.Repeat(k+k+p+p, 50))
    }
    return strings.ReplaceAll(edge.Text(r, edge.Size(r, 0, 60), "kpKé♥ ", edge.Awkward), "\u0663", k)
  }

  func longestRun(row string) (longest int) {
    previous, run := rune(-1), 0
    for _, c := range row {
      if c != previous {
        previous, run = c, 0
      }
      run++
      longest = max(longest, run)
    }
    return longest
  }
cases: 60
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
