title: Wrap the text
difficulty: medium
par: 80
order: 70
tags: [strings, runes]
statement: |
  The departure board has a fixed number of columns, and the station would like its apologies to fit.

  Write `Wrap(text, width)`, which breaks the text into lines.

  - Words are separated by one or more spaces, the only white space that occurs. On a line, join them with one
    space.
  - Fill each line with as many words as fit in `width` characters (runes, not bytes) before you start the
    next.
  - Never split a word: one that is longer than `width` gets a line to itself.
  - No words give no lines.

  `text` is valid UTF-8 of at most 200 characters, and `width` is from 1 to 80. `Wrap("leaves on the line", 9)`
  gives `"leaves on"` and `"the line"`.
hints:
  - >-
    `strings.Fields` finds the words, and `utf8.RuneCountInString` measures them.
  - >-
    For each word, either add it to the last line or start a new one. The joining space takes a column too.
signature: func Wrap(text string, width int) []string
tests:
  - args: ["leaves on the line", 9]
    want: [leaves on, the line]
  - args: ["an  unforeseeable cow ", 5]
    want: [an, unforeseeable, cow]
  - args: ["café fermé", 10]
    want: [café fermé]
  - args: ["", 5]
    want: []
hidden:
  - args: ["   ", 1]
  - args: ["a b c", 1]
  - args: ["a b c", 2]
  - args: ["a b c", 3]
  - args: ["enormous a b", 3]
  - args: [" é é é é", 5]
  - args: ["a b", 80]
  - args: ["enormous gigantic", 3]
  - args: ["abc def g", 3]
  - args: ["a     b    c", 3]
  - args: ["a a a a a", 3]
  - args: ["aaa bb cc ddddd", 6]
  - args: ["a b 🎲🎲 語語 é é", 5]
  - args: ["e\u0301 a b", 3]
  - args: ["\uFFFD a\uFFFD \0 %s\u200B\uFEFF", 4]
  - args: ["à Å †Ġ voilà", 4]
  - args: ["a well-known, so-so. b", 7]
  - name: one result is kept while another is made
    expr: '[][]string{Wrap("go vet", 3), Wrap("ls -l", 3)}'
valid:
  - edge.In(edge.Chars(text), 0, 200) && edge.In(width, 1, 80)
  - "!strings.ContainsFunc(text, func(c rune) bool { return c != ' ' && unicode.IsSpace(c) })"
cover:
  100 lines: len(strings.Fields(text)) == 100 && width < 3
  100 words on the widest lines: len(strings.Fields(text)) == 100 && width == 80
  one word of 800 bytes: len(text) == 800
  a word beyond 127 characters among others: len(strings.Fields(text)) > 2 && edge.Chars(strings.Fields(text)[1]) > 127
  the widest line is filled exactly, with over 256 bytes: width == 80 && firstTwo(text) == 80 && len(text) > 300
  the widest line is missed by one: width == 80 && firstTwo(text) == 81
generate: |
  func Generate(r *rand.Rand) (string, int) {
    word := func(n int) string { return edge.Text(r, n, "🚂🚃") }
    switch r.IntN(40) {
    case 0, 1:
      return strings.Repeat("a 語 ", 50), edge.Pick(r, 1, 2, 80, 80)
    case 2:
      return edge.Pick(r, word(200), "a "+word(150)+" b c"), edge.Int(r, 1, 80)
    case 3, 4:
      return word(40) + " " + word(39+r.IntN(2)) + " " + word(78) + " a b", 80
    case 5, 6:
      return edge.Text(r, 200, "abcdeé語 "), edge.Uniform(r, 17, 80)
    }
    return edge.Text(r, r.IntN(40), "abcdeéж語   ", "ab ", edge.Unicode+"-.,%\u0000     "), 1 + r.IntN(16)
  }

  // firstTwo is the width of the first two words on one line.
  func firstTwo(text string) int {
    words := strings.Fields(text)
    return edge.Chars(strings.Join(words[:min(2, len(words))], " "))
  }
cases: 70
reference: |
  func Wrap(text string, width int) (lines []string) {
    for words := strings.Fields(text); len(words) > 0; {
      n := 1
      for n < len(words) && len([]rune(strings.Join(words[:n+1], " "))) <= width {
        n++
      }
      lines = append(lines, strings.Join(words[:n], " "))
      words = words[n:]
    }
    return lines
  }
solutions:
  accepted:
    - |
      func Wrap(text string, width int) (lines []string) {
        for _, word := range strings.Fields(text) {
          last := len(lines) - 1
          if last >= 0 && utf8.RuneCountInString(lines[last]+" "+word) <= width {
            lines[last] += " " + word
          } else {
            lines = append(lines, word)
          }
        }
        return lines
      }
  rejected:
    - why: Measures bytes.
      verdict: wrong_answer
      code: |
        func Wrap(text string, width int) (lines []string) {
          for _, word := range strings.Fields(text) {
            last := len(lines) - 1
            if last >= 0 && len(lines[last]+" "+word) <= width {
              lines[last] += " " + word
            } else {
              lines = append(lines, word)
            }
          }
          return lines
        }
    - why: Forgets the joining space.
      verdict: wrong_answer
      code: |
        func Wrap(text string, width int) (lines []string) {
          for _, word := range strings.Fields(text) {
            last := len(lines) - 1
            if last >= 0 && utf8.RuneCountInString(lines[last]+word) <= width {
              lines[last] += " " + word
            } else {
              lines = append(lines, word)
            }
          }
          return lines
        }
