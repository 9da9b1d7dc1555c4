title: Number the poem
kind: program
difficulty: easy
par: 58
order: 30
added: 2026-12-31
tags: [input, strings]
statement: |
  The poetry club is tired of saying "the bit after the daffodils". It wants line numbers.

  `fmt.Scan` throws spaces and newlines away, and here they matter. A `bufio.Scanner` reads whole lines instead:

  ```go
  lines := bufio.NewScanner(os.Stdin)
  for lines.Scan() {
  	line := lines.Text() // without its newline
  }
  ```

  Print each line of the input, followed by a newline.

  - An empty line stays empty, and is not counted.
  - Every other line gets its number, counting from 1, a colon and a space in front. The line itself stays exactly as it
    is. A line of nothing but spaces or tabs is not empty.
  - A newline ends a line, and does not start another. The last line, unless it is empty, may lack its newline.

  There are 0 to 500 lines, each of at most 100 characters. They are valid UTF-8, with no control characters but tabs.
  For no input, print nothing.

  ```text
  The fog came in                     1: The fog came in
    and sat down.          gives      2:   and sat down.

  So did we.                          3: So did we.
  ```
hints:
  - Keep a counter outside the loop, and add to it only when `line != ""`.
  - The scanner already gives you a last line that has no newline, and invents none after a last line that has one.
  - Pass the line to `fmt.Printf` as an argument for `%s`, never as part of the format. Poems can have a `%` in them.
compare: {output: exact}
helpers: |
  func poemLines(input string) []string {
    if input == "" {
      return nil
    }
    return strings.Split(strings.TrimSuffix(input, "\n"), "\n")
  }

  func lineLengths(input string) (lengths []int) {
    for _, line := range poemLines(input) {
      lengths = append(lengths, utf8.RuneCountInString(line))
    }
    return lengths
  }
tests:
  - stdin: "The fog came in\n  and sat down.\n\nSo did we.\n"
    stdout: "1: The fog came in\n2:   and sat down.\n\n3: So did we.\n"
  - {name: no last newline, stdin: "Roses are red\nand so on", stdout: "1: Roses are red\n2: and so on\n"}
hidden:
  - {name: no input, stdin: ""}
  - {name: one empty line, stdin: "\n"}
  - {name: one character, stdin: "O"}
  - {name: empty lines all round, stdin: "\n\nla\n\n\n\nla\nla\n\n\n"}
  - {name: white space, stdin: " \n\t\n\ta  b\t \n\u00a0\n\u3000c\u2028d\n\n  "}
  - {name: awkward text, stdin: "\uFEFF100% %d %s%\n1: \\n \"so\" <&>\n# é語🌼 \uFFFD e\u0301\nEOF\n.\n0\nà"}
valid:
  - utf8.ValidString(input) && !strings.ContainsFunc(input, func(c rune) bool { return unicode.IsControl(c) && c != '\n' && c != '\t' })
  - edge.In(len(poemLines(input)), 0, 500) && edge.AllIn(lineLengths(input), 0, 100)
large:
  the longest poem: strings.Repeat(strings.Repeat("🌼", 100)+"\n", 500)
  many verses: strings.Join(edge.Of(499, func(i int) string { return edge.Text(r, min(i%7, 1)*r.IntN(101), "abc %é") }), "\n") + "\nend"
generate: |
  func Generate(r *rand.Rand) (input string) {
    for range 1 + r.IntN(18) {
      input += edge.Text(r, edge.Pick(r, 0, 1, 5, 12, 30), "abcdeXY   ", " \t%:1é語") + "\n"
    }
    return input + edge.Pick(r, "", "", "the end")
  }
cases: 6
reference: |
  func main() {
    input, _ := io.ReadAll(os.Stdin)
    number, printed := 0, ""
    for line := range strings.Lines(string(input)) {
      if line != "\n" {
        number++
        printed = strconv.Itoa(number) + ": " + strings.TrimSuffix(line, "\n")
      } else {
        printed = ""
      }
      os.Stdout.WriteString(printed + "\n")
    }
  }
solutions:
  accepted:
    - |
      func main() {
        lines := bufio.NewScanner(os.Stdin)
        number := 0
        for lines.Scan() {
          line := lines.Text()
          if line == "" {
            fmt.Println()
            continue
          }
          number++
          fmt.Printf("%d: %s\n", number, line)
        }
      }
  rejected:
    - why: Loses a last line that has no newline.
      verdict: wrong_answer
      code: |
        func main() {
          in, number := bufio.NewReader(os.Stdin), 0
          for line, err := in.ReadString('\n'); err == nil; line, err = in.ReadString('\n') {
            if line != "\n" {
              number++
              fmt.Print(number, ": ")
            }
            fmt.Print(line)
          }
        }
    - why: Takes a line of spaces for an empty one.
      verdict: wrong_answer
      code: |
        func main() {
          lines, number := bufio.NewScanner(os.Stdin), 0
          for lines.Scan() {
            if strings.TrimSpace(lines.Text()) != "" {
              number++
              fmt.Print(number, ": ")
            }
            fmt.Println(lines.Text())
          }
        }
    - why: Uses the line as a format.
      verdict: wrong_answer
      code: |
        func main() {
          lines, number := bufio.NewScanner(os.Stdin), 0
          for lines.Scan() {
            if lines.Text() == "" {
              fmt.Println()
              continue
            }
            number++
            fmt.Printf("%d: "+lines.Text()+"\n", number)
          }
        }
