title: The harbour weather board
kind: program
difficulty: easy
par: 136
order: 40
added: 2026-12-31
tags: [input, formatting, runes]
statement: |
  The harbour master pins up the weather every morning, and will not pin up anything crooked.

  The first line of the input has the number of harbours, from 1 to 50. Each then has a line of four values, with one space
  between them:

  - its name, of 1 to 30 letters from any alphabet, in UTF-8;
  - the temperature, from -99.9 to 99.9, with one decimal or none, and never `-0` or `-0.0`;
  - the wind's speed, a whole number from 0 to 200;
  - the wind's direction, a whole number from 0 to 359.

  Numbers have no plus sign and no needless leading zeros, and every line ends in a newline.

  ```text
  3
  Tromsø -12.5 40 5
  Cork 9 7 270
  Hull 0.0 112 45
  ```

  Print the harbours in the same order, in a table exactly like this one, with a newline after every line:

  ```text
  +--------+-------+-----+-----+
  | Tromsø | -12.5 |  40 | 005 |
  | Cork   |  +9.0 |   7 | 270 |
  | Hull   |  +0.0 | 112 | 045 |
  +--------+-------+-----+-----+
  ```

  Leaving aside the space next to each `|`, the columns are:

  | Column | Width | Written |
  |---|---|---|
  | Name | That of the longest name, in characters (runes) | On the left |
  | Temperature | Always 5 | On the right, with a sign and one decimal |
  | Speed | Always 3 | On the right |
  | Direction | Always 3 | With zeros in front |

  `fmt.Printf` can do all the padding. In `%8d` the 8 is a width, and `%8.2f` also has two decimals. Before the width, a `-`
  puts the value on the left, a `+` always shows the sign, and a `0` pads with zeros.
hints:
  - You cannot print the first line until you have seen the last name, so read everything into slices first.
  - >-
    A `*` takes the width from the arguments: `fmt.Printf("%-*s", width, name)`. `strings.Repeat` makes the dashes.
  - "`Printf` counts a width in runes, but `len` counts bytes. The other columns are `%+5.1f`, `%3d` and `%03d`."
compare: {output: exact}
helpers: |
  // isReport says whether the input is a count and that many harbours, all within their ranges.
  func isReport(input string) bool {
    lines := strings.Split(input, "\n")
    n := len(lines) - 2
    if n < 0 || lines[0] != strconv.Itoa(n) || lines[n+1] != "" {
      return false
    }
    numbers := regexp.MustCompile(`^(-?[1-9]?\d(?:\.\d)?) (0|[1-9]\d?\d?) (0|[1-9]\d?\d?)$`)
    for _, line := range lines[1 : n+1] {
      name, rest, _ := strings.Cut(line, " ")
      m := numbers.FindStringSubmatch(rest)
      if m == nil || m[1] == "-0" || m[1] == "-0.0" || name == "" || utf8.RuneCountInString(name) > 30 {
        return false
      }
      speed, _ := strconv.Atoi(m[2])
      direction, _ := strconv.Atoi(m[3])
      if speed > 200 || direction > 359 || strings.TrimFunc(name, unicode.IsLetter) != "" {
        return false
      }
    }
    return true
  }
tests:
  - stdin: "3\nTromsø -12.5 40 5\nCork 9 7 270\nHull 0.0 112 45\n"
    stdout: |
      +--------+-------+-----+-----+
      | Tromsø | -12.5 |  40 | 005 |
      | Cork   |  +9.0 |   7 | 270 |
      | Hull   |  +0.0 | 112 | 045 |
      +--------+-------+-----+-----+
  - stdin: "1\nRye 21.3 0 90\n"
    stdout: |
      +-----+-------+-----+-----+
      | Rye | +21.3 |   0 | 090 |
      +-----+-------+-----+-----+
hidden:
  - {name: the narrowest, stdin: "1\nÅ 0 0 0\n"}
  - {name: the extremes, stdin: "4\nA -99.9 200 359\nb 99.9 100 100\nC -99 99 99\nabcdefghijklmnopqrstuvwxyzABCD 99 10 10\n"}
  - {name: around zero, stdin: "7\nWick -0.1 9 9\nWick 0.1 128 256\nWick -0.9 1 1\nAyr -1 127 255\nAyr -1 127 255\nNaN -10.0 0 0\nBude 10 8 8\n"}
  - {name: most bytes is not most letters, stdin: "4\n横浜港 2.3 3 3\nDover -8.7 4 180\nΒόλος 57.3 5 4\n𠮷𠮷à -4.1 6 60\n"}
  - {name: each name is longer, stdin: "3\nЯя 1.1 1 1\nOban 2.2 2 2\nBrest 3.3 3 3\n"}
valid:
  - isReport(input)
  - edge.In(strings.Count(input, "\n")-1, 1, 50)
large:
  fifty of the longest names: '"50\n" + strings.Repeat(strings.Repeat("𠮷", 30)+" -99.9 200 359\n", 50)'
  the longest name is the fiftieth: '"50\n" + strings.Join(edge.Of(50, func(i int) string { return harbour(r, 1+i%9+i/49*24) }), "")'
generate: |
  func Generate(r *rand.Rand) string {
    n, longest := 1+r.IntN(9), 1+r.IntN(30)
    return fmt.Sprintln(n) + strings.Join(edge.Of(n, func(int) string { return harbour(r, 1+r.IntN(longest)) }), "")
  }

  func harbour(r *rand.Rand, letters int) string {
    temperature := strconv.FormatFloat(float64(edge.Uniform(r, -999, 999)/edge.Pick(r, 1, 1, 10))/10, 'f', edge.Pick(r, 1, -1), 64)
    return fmt.Sprintln(edge.Text(r, letters, "abcdeKLM", "øéЖ港"), temperature, edge.Int(r, 0, 200), edge.Int(r, 0, 359))
  }
cases: 7
reference: |
  func main() {
    input, _ := io.ReadAll(os.Stdin)
    words, width := strings.Fields(string(input))[1:], 0
    for row := range slices.Chunk(words, 4) {
      width = max(width, len([]rune(row[0])))
    }
    fill := func(with, text string, width int) string { return strings.Repeat(with, width-len([]rune(text))) }
    rule := "+-" + fill("-", "", width) + "-+-------+-----+-----+\n"
    table := rule
    for row := range slices.Chunk(words, 4) {
      degrees := row[1]
      if degrees[0] != '-' {
        degrees = "+" + degrees
      }
      if !strings.Contains(degrees, ".") {
        degrees += ".0"
      }
      table += "| " + row[0] + fill(" ", row[0], width) + " | " + fill(" ", degrees, 5) + degrees
      table += " | " + fill(" ", row[2], 3) + row[2] + " | " + fill("0", row[3], 3) + row[3] + " |\n"
    }
    fmt.Print(table + rule)
  }
solutions:
  accepted:
    - |
      func main() {
        var n, width int
        fmt.Scan(&n)
        var names, weather []string
        for range n {
          var name string
          var temperature float64
          var speed, direction int
          fmt.Scan(&name, &temperature, &speed, &direction)
          width = max(width, utf8.RuneCountInString(name))
          names = append(names, name)
          weather = append(weather, fmt.Sprintf("%+5.1f | %3d | %03d", temperature, speed, direction))
        }
        rule := "+-" + strings.Repeat("-", width) + "-+-------+-----+-----+"
        fmt.Println(rule)
        for i, name := range names {
          fmt.Printf("| %-*s | %s |\n", width, name, weather[i])
        }
        fmt.Println(rule)
      }
  rejected:
    - why: Measures the names in bytes.
      verdict: wrong_answer
      code: |
        func main() {
          var n, width, speed, direction int
          var degrees float64
          fmt.Scan(&n)
          names, weather := make([]string, n), make([]string, n)
          for i := range n {
            fmt.Scan(&names[i], &degrees, &speed, &direction)
            width = max(width, len(names[i]))
            weather[i] = fmt.Sprintf("%+5.1f | %3d | %03d", degrees, speed, direction)
          }
          rule := "+-" + strings.Repeat("-", width) + "-+-------+-----+-----+"
          fmt.Println(rule)
          for i, name := range names {
            fmt.Printf("| %-*s | %s |\n", width, name, weather[i])
          }
          fmt.Println(rule)
        }
    - why: The width of a float counts its sign and decimals too, so 3 is not enough.
      verdict: wrong_answer
      code: |
        func main() {
          var n, width, speed, direction int
          var degrees float64
          fmt.Scan(&n)
          names, weather := make([]string, n), make([]string, n)
          for i := range n {
            fmt.Scan(&names[i], &degrees, &speed, &direction)
            width = max(width, len([]rune(names[i])))
            weather[i] = fmt.Sprintf("%+3.1f | %3d | %03d", degrees, speed, direction)
          }
          rule := "+-" + strings.Repeat("-", width) + "-+-------+-----+-----+"
          fmt.Println(rule)
          for i, name := range names {
            fmt.Printf("| %-*s | %s |\n", width, name, weather[i])
          }
          fmt.Println(rule)
        }
    - why: Pads each name before it has seen the later ones.
      verdict: wrong_answer
      code: |
        func main() {
          var n, width, speed, direction int
          var degrees float64
          var name, rows string
          fmt.Scan(&n)
          for range n {
            fmt.Scan(&name, &degrees, &speed, &direction)
            width = max(width, len([]rune(name)))
            rows += fmt.Sprintf("| %-*s | %+5.1f | %3d | %03d |\n", width, name, degrees, speed, direction)
          }
          rule := "+-" + strings.Repeat("-", width) + "-+-------+-----+-----+\n"
          fmt.Print(rule, rows, rule)
        }
