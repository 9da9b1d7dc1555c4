title: The delivery note
kind: program
difficulty: trivial
par: 33
order: 10
added: 2026-12-31
tags: [input, numbers]
statement: |
  A lorry has arrived at the jam factory, and someone has to say what is in it.

  This time you write a whole program. It starts at `func main`, which has no arguments and no results: it reads
  from *standard input*, as if someone were typing, and prints its answer. `fmt.Scan` does the reading. It skips
  spaces and newlines, and stores each value that it finds in the next variable. The `&` lets it change the variable.

  ```go
  var day string
  var hour int
  fmt.Scan(&day, &hour)
  ```

  The input has three values, in this order:

  - the fruit, a word of 1 to 20 letters from `a` to `z`;
  - the number of crates, from 0 to 1,000,000,000;
  - the number of fruit in each crate, in the same range.

  Numbers are plain digits, with no leading zeros. Spaces and newlines separate the values, and may also come before
  and after them. The whole input has at most 200 bytes.

  Print how many there are in all, one space, the fruit just as it was given, and a newline. For `plums 12 100`, print
  `1200 plums`.
hints:
  - Declare a `string` and two `int`s, and pass all three to `fmt.Scan`, each with its `&`.
  - "`fmt.Println` puts a space between its arguments, and a newline after the last."
starter: |
  func main() {
  	var fruit string
  	fmt.Scan(&fruit)
  	fmt.Println(fruit)
  }
compare: {output: exact}
helpers: |
  // note parses the input. The numbers are -1 if it is not a delivery note.
  func note(input string) (fruit string, crates, each int) {
    m := regexp.MustCompile(`^[ \n]*([a-z]+)[ \n]+(0|[1-9]\d{0,9})[ \n]+(0|[1-9]\d{0,9})[ \n]*$`).FindStringSubmatch(input)
    if m == nil {
      return "", -1, -1
    }
    crates, _ = strconv.Atoi(m[2])
    each, _ = strconv.Atoi(m[3])
    return m[1], crates, each
  }
tests:
  - {stdin: "plums 12 100\n", stdout: "1200 plums\n"}
  - {name: on three lines, stdin: "figs\n3\n7\n", stdout: "21 figs\n"}
hidden:
  - {name: no crates, stdin: "pears 0 5\n"}
  - {name: empty crates, stdin: "x 5 0"}
  - {name: nothing at all, stdin: "kiwis 0 0\n"}
  - {name: just one, stdin: "apples 1 1\n"}
  - {name: the most, stdin: "abcdefghijklmnopqrst 1000000000 1000000000\n"}
  - {name: too exact for a float, stdin: "\n\n  uvwxyz   999999999 \n\n 999999997  \n\n"}
  - {name: two lines, stdin: "inf 65536\n65536"}
valid:
  - len(input) <= 200
  - |
    fruit, crates, each := note(input)
    return edge.In(len(fruit), 1, 20) && edge.In(crates, 0, 1e9) && edge.In(each, 0, 1e9)
cover:
  the last value ends at byte 200: len(input) == 200 && input[199] > ' '
generate: |
  func Generate(r *rand.Rand) string {
    gap := func() string { return edge.Pick(r, " ", " ", "\n", "  ", " \n") }
    fruit := edge.Text(r, edge.Uniform(r, 1, 20), "abcdefghijklmnopqrstuvwxyz")
    input := fruit + gap() + strconv.Itoa(edge.Int(r, 0, 1e9)) + gap() + strconv.Itoa(edge.Int(r, 0, 1e9))
    if r.IntN(8) == 0 {
      return fmt.Sprintf("%200s", input)
    }
    return input + edge.Pick(r, "\n", "\n", "")
  }
cases: 5
reference: |
  func main() {
    input, _ := io.ReadAll(os.Stdin)
    words := strings.Fields(string(input))
    crates, _ := strconv.Atoi(words[1])
    each, _ := strconv.Atoi(words[2])
    fmt.Printf("%d %s\n", crates*each, words[0])
  }
solutions:
  accepted:
    - |
      func main() {
        var fruit string
        var crates, each int
        fmt.Scan(&fruit, &crates, &each)
        fmt.Println(crates*each, fruit)
      }
  rejected:
    - why: Scanln stops at the end of the first line.
      verdict: wrong_answer
      code: |
        func main() {
          var fruit string
          var crates, each int
          fmt.Scanln(&fruit, &crates, &each)
          fmt.Println(crates*each, fruit)
        }
    - why: Prints a question, which becomes part of the answer.
      verdict: wrong_answer
      code: |
        func main() {
          var fruit string
          var crates, each int
          fmt.Println("What is in the lorry?")
          fmt.Scan(&fruit, &crates, &each)
          fmt.Println(crates*each, fruit)
        }
    - why: Each number fits in 32 bits, but their product does not.
      verdict: wrong_answer
      code: |
        func main() {
          var fruit string
          var crates, each int32
          fmt.Scan(&fruit, &crates, &each)
          fmt.Println(crates*each, fruit)
        }
