title: The raffle printer
kind: program
difficulty: medium
par: 80
order: 50
added: 2026-12-31
tags: [input, buffering]
statement: |
  The village raffle has got out of hand. Tickets are ordered by the strip, and the printer wants them one at a time.

  The first line of the input has the number of strips, from 0 to 100,000. Each then has a line with the numbers of its first
  and last ticket, and one space between them. Tickets are numbered from 0 to 9,999,999, with no leading zeros, and the first is
  never above the last. A strip has at most 400,000 tickets, and there are at most 1,000,000 in all. Every line ends in a newline.

  For each strip in turn, print the number of every ticket from its first to its last, each followed by a newline. Strips may
  overlap or repeat, and are still printed in full.

  ```text
  2                   8
  8 10      gives     9
  3 3                 10
                      3
  ```

  The loop is easy, but you have only one second. `fmt.Scan` asks the operating system for every single byte, and
  `fmt.Println` goes to it with every line. A *buffer* makes one trip for thousands of bytes:

  ```go
  in := bufio.NewReader(os.Stdin)   // read with fmt.Fscan(in, ...)
  out := bufio.NewWriter(os.Stdout) // print with fmt.Fprintln(out, ...)
  ```

  What is still in `out` when the program ends is lost, unless you call `out.Flush()`.
hints:
  - Make the reader and the writer once, at the top of `main`, and do all your reading and printing through them.
  - Flush once, after the last strip. Flushing after every line is as slow as having no buffer.
  - For more speed still, a `bufio.Scanner` with `Split(bufio.ScanWords)` and `strconv.Atoi` beat `fmt.Fscan` several times over.
compare: {output: exact}
limits: {cpu: 1s}
helpers: |
  // order gives the numbers of strips and tickets, or -1 for both if the input breaks any other rule.
  func order(input string) (strips, tickets int) {
    plain := func(word string) int {
      n, err := strconv.Atoi(word)
      if err != nil || n > 9_999_999 || word[0] < '0' || word[0] == '0' && len(word) > 1 {
        return -1
      }
      return n
    }
    count, rest, ended := strings.Cut(input, "\n")
    for line := range strings.Lines(rest) {
      a, b, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
      first, last := plain(a), plain(b)
      if first < 0 || last < first || last-first >= 400_000 {
        return -1, -1
      }
      strips++
      tickets += last - first + 1
    }
    if !ended || !strings.HasSuffix(input, "\n") || plain(count) != strips {
      return -1, -1
    }
    return strips, tickets
  }
tests:
  - {stdin: "2\n8 10\n3 3\n", stdout: "8\n9\n10\n3\n"}
  - {name: strips that overlap, stdin: "2\n0 2\n1 2\n", stdout: "0\n1\n2\n1\n2\n"}
hidden:
  - {name: no strips, stdin: "0\n"}
  - {name: ticket zero, stdin: "3\n0 0\n0 0\n0 1\n"}
  - {name: the last tickets, stdin: "3\n9999997 9999999\n9999999 9999999\n9999999 9999999\n"}
  - {name: one more digit, stdin: "6\n999999 1000001\n99999 100000\n65535 65537\n9999 10000\n999 1000\n99 101\n"}
  - {name: more than a buffer holds, stdin: "1\n1000000 1000600\n"}
valid:
  - |
    strips, tickets := order(input)
    return edge.In(strips, 0, 100_000) && tickets <= 1_000_000
# Code with buffers takes about a tenth of the limit on each of these. Short numbers are cheaper for it, and not for code without.
large:
  the most strips: '"100000\n" + strings.Join(edge.Of(100_000, func(i int) string { return strip(1e6+r.IntN(8e6), 1+i%10/9) }), "")'
  the longest strip: '"1\n9600000 9999999\n"'
  the most tickets: '"10000\n" + strings.Repeat("0 99\n", 10_000)'
generate: |
  func Generate(r *rand.Rand) string {
    n, highest := 1+r.IntN(12), edge.Pick(r, 10, 1000, 9_999_990)
    return fmt.Sprintln(n) + strings.Join(edge.Of(n, func(int) string { return strip(edge.Int(r, 0, highest), 1+r.IntN(10)) }), "")
  }

  func strip(first, tickets int) string { return strconv.Itoa(first) + " " + strconv.Itoa(first+tickets-1) + "\n" }
cases: 6
reference: |
  func main() {
    input, _ := io.ReadAll(os.Stdin)
    var printed []byte
    for strip := range slices.Chunk(strings.Fields(string(input))[1:], 2) {
      first, _ := strconv.ParseInt(strip[0], 10, 64)
      last, _ := strconv.ParseInt(strip[1], 10, 64)
      for i := range last - first + 1 {
        printed = append(strconv.AppendInt(printed, first+i, 10), '\n')
      }
    }
    os.Stdout.Write(printed)
  }
solutions:
  accepted:
    - |
      func main() {
        in := bufio.NewReader(os.Stdin)
        out := bufio.NewWriter(os.Stdout)
        var strips int
        fmt.Fscan(in, &strips)
        for range strips {
          var first, last int
          fmt.Fscan(in, &first, &last)
          for ticket := first; ticket <= last; ticket++ {
            fmt.Fprintln(out, ticket)
          }
        }
        out.Flush()
      }
  rejected:
    - why: Never flushes.
      verdict: wrong_answer
      code: |
        func main() {
          in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
          var strips, first, last int
          fmt.Fscan(in, &strips)
          for range strips {
            fmt.Fscan(in, &first, &last)
            for ticket := first; ticket <= last; ticket++ {
              fmt.Fprintln(out, ticket)
            }
          }
        }
    - why: Makes a new reader for each strip, and loses what the one before had read ahead.
      verdict: wrong_answer
      code: |
        func main() {
          out := bufio.NewWriter(os.Stdout)
          var strips, first, last int
          fmt.Scan(&strips)
          for range strips {
            fmt.Fscan(bufio.NewReader(os.Stdin), &first, &last)
            for ticket := first; ticket <= last; ticket++ {
              fmt.Fprintln(out, ticket)
            }
          }
          out.Flush()
        }
    - why: Uses no buffers.
      verdict: time_limit
      code: |
        func main() {
          var strips, first, last int
          fmt.Scan(&strips)
          for range strips {
            fmt.Scan(&first, &last)
            for ticket := first; ticket <= last; ticket++ {
              fmt.Println(ticket)
            }
          }
        }
