title: The world's longest scarf
kind: program
difficulty: medium
par: 98
order: 60
added: 2026-12-31
tags: [input, buffering, strings]
statement: |
  The entries for the world's longest scarf are in. Each is written on one line, with a letter from `a` to `z` for the colour
  of each row of stitches. A *stripe* is a run of rows of one colour.

  For each scarf, print its number of rows, the colour of its widest stripe, and the rows in that stripe, with one space
  between them and a newline after. Of equally wide stripes, take the first.

  ```text
  rrgggbrr     gives     8 g 3
  yybb                   4 y 2
  ```

  There are 0 to 100 scarves, each of 1 to 3,000,000 rows, and at most 4,000,000 rows in all. The last line may lack its
  newline.

  Those are long lines. Left to itself, a `bufio.Scanner` gives up at a line of 64 KiB: `Scan` returns `false`, just as if the input had
  ended, and only its `Err` method knows better. Its `Buffer` method raises the limit. A `bufio.Reader` has no limit when you
  call `ReadString('\n')`. Plain `fmt.Scan`, which has no buffer, is too slow for this much input.
hints:
  - Before the first `Scan`, call `Buffer(nil, limit)`. The limit must leave room for the newline too.
  - If you use `ReadString`, it keeps the newline, and returns a last line that has none together with an error.
  - Count the rows of the stripe that you are in, starting again when the colour changes. Compare with the widest at every row, and the last stripe needs no special care.
compare: {output: exact}
helpers: |
  // rows gives the length of each line.
  func rows(input string) (lengths []int) {
    for line := range strings.Lines(input) {
      lengths = append(lengths, len(strings.TrimSuffix(line, "\n")))
    }
    return lengths
  }
tests:
  - {stdin: "rrgggbrr\nyybb\n", stdout: "8 g 3\n4 y 2\n"}
  - {name: no last newline, stdin: "w\nabbccc", stdout: "1 w 1\n6 c 3\n"}
hidden:
  - {name: no scarves, stdin: ""}
  - {name: one row, stdin: "z"}
  - {name: scarves are not sewn together, stdin: "aaaa\naab\nbbb\nbbb\nb\n"}
  - {name: ties, stdin: "zyx\nabc\nmzzaam\nbaabbaa\nabababcc\nabbccc\n"}
valid:
  - strings.Trim(input, "abcdefghijklmnopqrstuvwxyz\n") == ""
  - edge.In(len(rows(input)), 0, 100) && edge.AllIn(rows(input), 1, 3_000_000)
  - len(input)-strings.Count(input, "\n") <= 4_000_000
large:
  the widest stripe, between others: '"ab\n" + strings.Repeat("z", 3_000_000) + "\n" + strings.Repeat("q", 499_999) + strings.Repeat("a", 499_999) + "\n"'
  won at the very end, with no newline: 'strings.Repeat("c", 999_999) + "d\n" + strings.Repeat("ab", 1_499_999) + "kk"'
  a hundred, some as long as a buffer: 'strings.Repeat("rgggb\n", 94) + stripes(r, 4095) + "\n" + stripes(r, 4096) + "\n" + stripes(r, 65_535) + "\n" + stripes(r, 65_536) + "\n" + stripes(r, 65_537) + "\n" + stripes(r, 1<<20)'
generate: |
  func Generate(r *rand.Rand) string {
    scarves := edge.Of(1+r.IntN(8), func(int) string { return stripes(r, 1+r.IntN(40)) })
    return strings.Join(scarves, "\n") + edge.Pick(r, "\n", "")
  }

  func stripes(r *rand.Rand, n int) string {
    var scarf strings.Builder
    for scarf.Len() < n {
      scarf.WriteString(strings.Repeat(string(rune('a'+r.IntN(26))), 1+r.IntN(2+n/8)))
    }
    return scarf.String()[:n]
  }
cases: 7
reference: |
  func main() {
    input, _ := io.ReadAll(os.Stdin)
    for _, scarf := range strings.Fields(string(input)) {
      widest := ""
      for rest := scarf; rest != ""; {
        after := strings.TrimLeft(rest, rest[:1])
        if n := len(rest) - len(after); n > len(widest) {
          widest = rest[:n]
        }
        rest = after
      }
      fmt.Println(len(scarf), widest[:1], len(widest))
    }
  }
solutions:
  accepted:
    - |
      func main() {
        lines := bufio.NewScanner(os.Stdin)
        lines.Buffer(nil, math.MaxInt)
        for lines.Scan() {
          scarf := lines.Text()
          var previous, colour rune
          var run, widest int
          for _, row := range scarf {
            if row != previous {
              previous, run = row, 0
            }
            run++
            if run > widest {
              colour, widest = row, run
            }
          }
          fmt.Printf("%d %c %d\n", len(scarf), colour, widest)
        }
      }
  rejected:
    - why: The scanner's limit leaves no room for the newline.
      verdict: wrong_answer
      code: |
        func main() {
          lines := bufio.NewScanner(os.Stdin)
          lines.Buffer(nil, 3_000_000)
          for lines.Scan() {
            scarf, start, at, widest := lines.Text(), 0, 0, 0
            for i := range len(scarf) {
              if scarf[i] != scarf[start] {
                start = i
              }
              if i-start+1 > widest {
                at, widest = start, i-start+1
              }
            }
            fmt.Printf("%d %c %d\n", len(scarf), scarf[at], widest)
          }
        }
    - why: ReadLine gives a long line in pieces, and each is taken for a scarf.
      verdict: wrong_answer
      code: |
        func main() {
          in := bufio.NewReader(os.Stdin)
          for scarf, _, err := in.ReadLine(); err == nil; scarf, _, err = in.ReadLine() {
            start, at, widest := 0, 0, 0
            for i := range scarf {
              if scarf[i] != scarf[start] {
                start = i
              }
              if i-start+1 > widest {
                at, widest = start, i-start+1
              }
            }
            fmt.Printf("%d %c %d\n", len(scarf), scarf[at], widest)
          }
        }
    - why: Throws away the last line when ReadString returns it with an error.
      verdict: wrong_answer
      code: |
        func main() {
          in := bufio.NewReader(os.Stdin)
          for scarf, err := in.ReadString('\n'); err == nil; scarf, err = in.ReadString('\n') {
            start, at, widest := 0, 0, 0
            for i := range len(scarf) - 1 {
              if scarf[i] != scarf[start] {
                start = i
              }
              if i-start+1 > widest {
                at, widest = start, i-start+1
              }
            }
            fmt.Printf("%d %c %d\n", len(scarf)-1, scarf[at], widest)
          }
        }
