title: Uphill all the way
kind: program
difficulty: easy
par: 72
order: 20
added: 2026-12-31
tags: [input, loops]
statement: |
  Your hiking watch notes your height every minute, until its battery runs out. It does not say beforehand how long
  that will be.

  Read heights until the input ends. `fmt.Scan` returns two results: how many values it has read, and an error, which is
  `nil` if all went well. When nothing is left to read, the count is 0 and the error is not `nil`.

  There are 0 to 1,000 heights, in millimetres, each from -1,000,000,000 to 1,000,000,000. They are whole numbers with
  no leading zeros, and a sign only if negative. Any spaces and newlines may come before, between and after them, and
  the input may end right after a digit. It has at most 20,000 bytes.

  Print two lines, each ending in a newline: how many heights there were, and how far you climbed. That is the sum of all the
  rises from one height to the next. Going down takes nothing off, and with fewer than two heights you climbed 0.

  For `100 130 120 125`, print:

  ```text
  heights: 4
  climbed: 35
  ```
hints:
  - Use a `for` with no condition, and `break` when `fmt.Scan` gives an error.
  - A `Scan` that fails leaves its variable as it was, so look at the error before you count the height.
  - Remember the height before. The first has none, and 0 or -1 could be a real height, so let your count tell you which is the first.
compare: {output: exact}
helpers: |
  // heights parses the input. Anything but a plainly written number becomes a height out of range.
  func heights(input string) (all []int) {
    for _, word := range strings.FieldsFunc(input, func(c rune) bool { return c == ' ' || c == '\n' }) {
      height, err := strconv.Atoi(word)
      if err != nil || strconv.Itoa(height) != word {
        height = math.MaxInt
      }
      all = append(all, height)
    }
    return all
  }
tests:
  - {stdin: "100 130 120 125\n", stdout: "heights: 4\nclimbed: 35\n"}
  - {name: below the sea, stdin: "-20\n0\n\n15 5", stdout: "heights: 4\nclimbed: 35\n"}
  - {name: a flat battery, stdin: "", stdout: "heights: 0\nclimbed: 0\n"}
hidden:
  - {name: only white space, stdin: " \n\n "}
  - {name: one height, stdin: "7"}
  - {name: a lone zero, stdin: "0\n"}
  - {name: only down, stdin: "-3\n-4\n-90\n"}
  - {name: heights that look like markers, stdin: "\n  -1 4 -1 0 0 3 3 3 0 1 -1 999 9999 -999 2  \n\n\n"}
  - {name: the extremes, stdin: "-1000000000 1000000000 -1000000000 999999999\n-999999999 1000000000 0 16777217"}
valid:
  - len(input) <= 20_000
  - edge.In(len(heights(input)), 0, 1000) && edge.AllIn(heights(input), -1e9, 1e9)
large:
  a zigzag on one line: fmt.Sprintf("%20000s", strings.Repeat(" -1000000000 1000000000", 500))
  a height on each line: strings.Join(edge.Of(1000, func(i int) string { return fmt.Sprintln(i*1000 + r.IntN(1500)) }), "")
generate: |
  func Generate(r *rand.Rand) (input string) {
    limit := edge.Pick(r, 3, 1000, 1e9)
    for _, height := range edge.Ints(r, 2+r.IntN(20), -int(limit), int(limit)) {
      input += edge.Pick(r, " ", " ", "\n", "\n", "  ", " \n\n") + strconv.Itoa(height)
    }
    return input[1:] + edge.Pick(r, "", "\n", " \n")
  }
cases: 6
reference: |
  func main() {
    input, _ := io.ReadAll(os.Stdin)
    words, climbed := strings.Fields(string(input)), 0
    for i := 1; i < len(words); i++ {
      from, _ := strconv.Atoi(words[i-1])
      to, _ := strconv.Atoi(words[i])
      climbed += max(0, to-from)
    }
    fmt.Printf("heights: %d\nclimbed: %d\n", len(words), climbed)
  }
solutions:
  accepted:
    - |
      func main() {
        var count, climbed, previous int
        for {
          var height int
          if _, err := fmt.Scan(&height); err != nil {
            break
          }
          if count > 0 {
            climbed += max(0, height-previous)
          }
          previous = height
          count++
        }
        fmt.Println("heights:", count)
        fmt.Println("climbed:", climbed)
      }
  rejected:
    - why: Takes a height of 0 for the end of the input.
      verdict: wrong_answer
      code: |
        func main() {
          var count, climbed, previous int
          for {
            var height int
            if fmt.Scan(&height); height == 0 {
              break
            }
            if count > 0 && height > previous {
              climbed += height - previous
            }
            previous = height
            count++
          }
          fmt.Printf("heights: %d\nclimbed: %d\n", count, climbed)
        }
    - why: Takes it for granted that there is a first height.
      verdict: wrong_answer
      code: |
        func main() {
          var climbed, previous, height int
          fmt.Scan(&previous)
          count := 1
          for n, _ := fmt.Scan(&height); n == 1; n, _ = fmt.Scan(&height) {
            climbed += max(0, height-previous)
            previous = height
            count++
          }
          fmt.Printf("heights: %d\nclimbed: %d\n", count, climbed)
        }
    - why: Uses -1 for "no height yet", though it is a height like any other.
      verdict: wrong_answer
      code: |
        func main() {
          var count, climbed, height int
          previous := -1
          for n, _ := fmt.Scan(&height); n == 1; n, _ = fmt.Scan(&height) {
            if previous != -1 {
              climbed += max(0, height-previous)
            }
            previous = height
            count++
          }
          fmt.Printf("heights: %d\nclimbed: %d\n", count, climbed)
        }
