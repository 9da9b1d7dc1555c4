title: Split a command line
difficulty: medium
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
  - A quote that is never closed runs to the end of the line. No other character is special, not even a tab or
    a backslash.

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
generate: |
  func Generate(r *rand.Rand) string { return text(r, `abcé\   ""`, 16) }

  func text(r *rand.Rand, alphabet string, most int) string {
    letters := []rune(alphabet)
    picked := make([]rune, r.IntN(most+1))
    for i := range picked {
      picked[i] = letters[r.IntN(len(letters))]
    }
    return string(picked)
  }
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
