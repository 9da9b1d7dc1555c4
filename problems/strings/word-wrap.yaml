title: Wrap the text
difficulty: medium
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

  `text` has at most 200 characters, and `width` is from 1 to 80. `Wrap("leaves on the line", 9)` gives
  `"leaves on"` and `"the line"`.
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
generate: |
  func Generate(r *rand.Rand) (string, int) { return text(r, "abcdeéж語   ", 50), 1 + r.IntN(16) }

  func text(r *rand.Rand, alphabet string, most int) string {
    letters := []rune(alphabet)
    picked := make([]rune, r.IntN(most+1))
    for i := range picked {
      picked[i] = letters[r.IntN(len(letters))]
    }
    return string(picked)
  }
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
