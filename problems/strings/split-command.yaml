title: Split a command line
difficulty: medium
par: 87
order: 60
tags: [strings, state-machine]
statement: |
  You are writing a tiny shell. Splitting at spaces worked well until someone had a file called
  `holiday photos`.

  Write `SplitCommand(line)`, which returns the line's arguments.

  - One or more spaces separate arguments. Spaces at either end mean nothing.
  - A double quote turns quoting on, and the next turns it off. While it is on, spaces are ordinary
    characters. The quotes themselves are dropped.
  - Quoting may start or stop inside an argument: `a"b c"d` is the one argument `ab cd`. And `""` on its own
    is an empty argument.
  - A quote that is never closed runs to the end of the line. No other character is special, not even a tab, a
    newline or a backslash.

  `line` is valid UTF-8 of at most 100 characters. `cp "holiday photos" backup` gives three arguments.
hints:
  - Go through the characters once, remembering whether you are inside quotes.
  - >-
    An empty argument and no argument look alike in a buffer. Keep a second flag for "an argument has
    started".
signature: func SplitCommand(line string) []string
tests:
  - args: ['cp "holiday photos" backup']
    want: [cp, holiday photos, backup]
  - args: ['  a"b c"d  e ']
    want: [ab cd, e]
  - args: ['echo "" "oh no']
    want: [echo, "", oh no]
  - args: [""]
    want: []
hidden:
  - args: ["   "]
  - args: ['"']
  - args: ['""""']
  - args: ['"" ""']
  - args: ['" "']
  - args: ['a" ']
  - args: ["a\tb c"]
  - args: ['a\" b" é']
  - args: ["\ta b\t"]
  - args: ["\t"]
  - args: ["a \t \n b"]
  - args: ["\na\r\nb\r\n"]
  - args: ["\u00A0a\u2003b\u3000 \v\f\u0085"]
  - args: ["\0 a\0b \"\0 \u0001\""]
  - args: ["\uFFFD a\uFFFDb \"\uFFFD\""]
  - args: ["\"a\nb \tc\" \"d\n e"]
  - args: ["'a b' `c d` “e f” #g $h;i|j %s"]
  - {args: ["àĠĢ† \U00010020\U00010022"], name: characters that end like a space or a quote}
  - args: ['a ""']
  - args: ['a "']
  - args: ['""a b"" "c""d"']
  - args: ['"  a  b  " "  ']
  - args: ['a\ b c\\ d\']
  - name: one result is kept while another is made
    expr: '[][]string{SplitCommand("go vet"), SplitCommand("ls -l")}'
valid: edge.In(edge.Chars(line), 0, 100)
cover:
  50 arguments: len(strings.Fields(line)) == 50 && !strings.Contains(line, `"`)
  34 empty arguments: strings.Count(line, `"" `) == 33 && strings.HasSuffix(line, ` "`)
  one argument of 400 bytes: len(line) == 400
  a long quote that is never closed: edge.Chars(line) == 100 && strings.LastIndex(line, `"`) == 0 && strings.Contains(line, "  ")
  other white space at the start: strings.HasPrefix(line, "\t")
  other white space at the end: strings.HasSuffix(line, "\n")
generate: |
  func Generate(r *rand.Rand) string {
    if r.IntN(16) == 0 {
      return edge.Pick(r, strings.Repeat("a é ", 25), strings.Repeat(`"" `, 33)+`"`,
        edge.Text(r, 100, "🐚🐌"), `"`+edge.Text(r, 99, "ab語 "))
    }
    return edge.Text(r, edge.Size(r, 3, 100), `abcé\   ""`, `a "`, edge.Awkward)
  }
cases: 70
reference: |
  func SplitCommand(line string) (args []string) {
    for _, arg := range regexp.MustCompile(`(?:[^ "]|"[^"]*"?)+`).FindAllString(line, -1) {
      args = append(args, strings.ReplaceAll(arg, `"`, ""))
    }
    return args
  }
solutions:
  accepted:
    - |
      func SplitCommand(line string) (args []string) {
        quoted, started := false, false
        for _, c := range line {
          if c == ' ' && !quoted {
            started = false
            continue
          }
          if !started {
            args = append(args, "")
            started = true
          }
          if c == '"' {
            quoted = !quoted
          } else {
            args[len(args)-1] += string(c)
          }
        }
        return args
      }
  rejected:
    - why: Loses empty arguments.
      verdict: wrong_answer
      code: |
        func SplitCommand(line string) (args []string) {
          quoted, started := false, false
          for _, c := range line {
            if c == ' ' && !quoted {
              started = false
              continue
            }
            if !started && c != '"' {
              args = append(args, "")
              started = true
            }
            if c == '"' {
              quoted = !quoted
            } else {
              args[len(args)-1] += string(c)
            }
          }
          return args
        }
    - why: Splits at tabs too.
      verdict: wrong_answer
      code: |
        func SplitCommand(line string) (args []string) {
          quoted, started := false, false
          for _, c := range line {
            if unicode.IsSpace(c) && !quoted {
              started = false
              continue
            }
            if !started {
              args = append(args, "")
              started = true
            }
            if c == '"' {
              quoted = !quoted
            } else {
              args[len(args)-1] += string(c)
            }
          }
          return args
        }
    - why: Trims white space of every kind from the ends.
      verdict: wrong_answer
      code: |
        func SplitCommand(line string) (args []string) {
          for _, arg := range regexp.MustCompile(`(?:[^ "]|"[^"]*"?)+`).FindAllString(strings.TrimSpace(line), -1) {
            args = append(args, strings.ReplaceAll(arg, `"`, ""))
          }
          return args
        }
