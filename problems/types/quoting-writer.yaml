title: A writer that quotes
difficulty: medium
par: 129
order: 60
tags: [interfaces, io]
statement: |
  Your mail program quotes a message by putting `> ` before each line. Make that an `io.Writer`, and it will
  work with files, sockets and `fmt.Fprintf` alike.

  Write `Quote(w)`, which returns a writer that passes everything on to `w`, with `"> "` before the first byte
  of every line.

  - A line ends with `'\n'`, and every other byte is passed on as it is. Empty lines are quoted too, but after a
    final newline nothing is written until another byte comes.
  - Up to 70,000 bytes arrive in any pieces: a `Write` may hold many lines, part of a line or of a character,
    or nothing. Pass it all on before returning.
  - `Write(p)` returns `len(p)` and `nil`. The marks do not count, and `w` never fails. Like any writer, it must
    not change `p`.

  Writing `"he"` and then `"llo\nbye\n"` produces `"> hello\n> bye\n"`.
hints:
  - >-
    An `io.Writer` is any value with the method `Write(p []byte) (int, error)`. Its results are the number of
    bytes taken and what went wrong, which is `nil` if nothing did.
  - Declare a struct that holds `w`, give it a `Write` method, and return one from `Quote`.
  - >-
    It must remember between calls whether it is in the middle of a line, so `Write` needs a pointer receiver.
signature: func Quote(w io.Writer) io.Writer
helpers: |
  func quoteTwice(text string) string {
    var out strings.Builder
    Quote(Quote(&out)).Write([]byte(text))
    return out.String()
  }

  // stepByStep writes a text from one buffer, size bytes at a time. It notes what has arrived at the start and
  // after each write, and what the buffer holds at the end.
  func stepByStep(text string, size int) (arrived []string, buffer string) {
    var out strings.Builder
    quoted, data := Quote(&out), []byte(text)
    arrived = append(arrived, out.String())
    for i := 0; i < len(data); i += size {
      quoted.Write(data[i:min(i+size, len(data))])
      quoted.Write(nil)
      arrived = append(arrived, out.String())
    }
    return arrived, string(data)
  }

  func twoLetters() (first, second string) {
    var a, b strings.Builder
    toA := Quote(&a)
    toA.Write([]byte("one"))
    toB := Quote(&b)
    toB.Write([]byte("two\n"))
    toA.Write([]byte(" more\n"))
    toB.Write([]byte("three"))
    toA.Write([]byte("four"))
    return a.String(), b.String()
  }
driver: |
  func writeQuoted(pieces []string) (text string, counts []int) {
    var out strings.Builder
    quoted := Quote(&out)
    for _, piece := range pieces {
      n, err := quoted.Write([]byte(piece))
      if err != nil {
        n = -1
      }
      counts = append(counts, n)
    }
    return out.String(), counts
  }
tests:
  - args: [["he", "llo\nbye\n"]]
    want: ["> hello\n> bye\n", [2, 8]]
  - args: [["a\n\nb"]]
    want: ["> a\n> \n> b", [4]]
  - args: [[""]]
    want: ["", [0]]
hidden:
  - args: [[]]
  - args: [["\n"]]
  - args: [["a\n", "", "b"]]
  - args: [["a", "", "\n", "\n", "é"]]
  - name: one quoting writer writes to another
    expr: quoteTwice("a\nb")
    want: "> > a\n> > b"
  - args: [["a\r\nb\r", "\nc\rd\r", "e\r\n\r\n"]]
  - args: [["> a\n>b\n", "> ", "> \n \t\n  "]]
  - args: [["100%\n%d %s%%", "\0", "a\0b\n\0", "\n"]]
  - args: [["", "\n\n\n", "", "\n\n"]]
  - args: [["\uFEFFa\uFFFD\u0085b\u2028c\vd\fe\u010Af"]]
  - name: each byte arrives at once, even within a character
    expr: stepByStep("é\r\n\n世\xff😀\n", 1)
  - name: the caller's buffer is left alone
    expr: stepByStep("ab\ncd\n\nefgh\ni\xc3\n\x80jklm", 6)
  - name: two writers at once
    expr: twoLetters()
    want: ["> one more\n> four", "> two\n> three"]
valid:
  - edge.In(len(strings.Join(pieces, "")), 0, 70_000)
cover:
  a character is split between writes: edge.Any(pieces, func(p string) bool { return edge.Chars(p) < 0 })
  an empty write after a newline: len(pieces) > 1 && strings.HasSuffix(pieces[0], "\n") && pieces[1] == ""
  a carriage return: strings.Contains(strings.Join(pieces, ""), "\r\n")
large:
  one long line: '[]string{strings.Repeat("x", 69_997) + "\ny", "z"}'
  nothing but newlines: '[]string{strings.Repeat("\n", 20_000)}'
  many writes: slices.Repeat([]string{"a\nbc"}, 10_000)
generate: |
  func Generate(r *rand.Rand) []string {
    text := edge.Text(r, r.IntN(14), "abé >\n\n", "\n", edge.Awkward)
    return edge.Chunks(r, text)
  }
cases: 25
reference: |
  type quoter struct {
    w    io.Writer
    last byte
  }

  func Quote(w io.Writer) io.Writer { return &quoter{w, '\n'} }

  func (q *quoter) Write(p []byte) (int, error) {
    var out []byte
    for _, b := range p {
      if q.last == '\n' {
        out = append(out, "> "...)
      }
      out = append(out, b)
      q.last = b
    }
    _, err := q.w.Write(out)
    return len(p), err
  }
solutions:
  accepted:
    - |
      type quoter struct {
        w       io.Writer
        midLine bool
      }

      func Quote(w io.Writer) io.Writer { return &quoter{w: w} }

      func (q *quoter) Write(p []byte) (int, error) {
        for _, line := range strings.SplitAfter(string(p), "\n") {
          if line == "" {
            continue
          }
          if !q.midLine {
            line = "> " + line
          }
          if _, err := io.WriteString(q.w, line); err != nil {
            return 0, err
          }
          q.midLine = !strings.HasSuffix(line, "\n")
        }
        return len(p), nil
      }
  rejected:
    - why: A value receiver forgets where the last piece ended.
      verdict: wrong_answer
      code: |
        type quoter struct {
          w       io.Writer
          midLine bool
        }

        func Quote(w io.Writer) io.Writer { return &quoter{w: w} }

        func (q quoter) Write(p []byte) (int, error) {
          for _, line := range strings.SplitAfter(string(p), "\n") {
            if line == "" {
              continue
            }
            if !q.midLine {
              line = "> " + line
            }
            if _, err := io.WriteString(q.w, line); err != nil {
              return 0, err
            }
            q.midLine = !strings.HasSuffix(line, "\n")
          }
          return len(p), nil
        }
    - why: Counts the marks as written.
      verdict: wrong_answer
      code: |
        type quoter struct {
          w    io.Writer
          last byte
        }

        func Quote(w io.Writer) io.Writer { return &quoter{w, '\n'} }

        func (q *quoter) Write(p []byte) (int, error) {
          var out []byte
          for _, b := range p {
            if q.last == '\n' {
              out = append(out, "> "...)
            }
            out = append(out, b)
            q.last = b
          }
          _, err := q.w.Write(out)
          return len(out), err
        }
    - why: All writers share one note of where the line stands.
      verdict: wrong_answer
      code: |
        type quoter struct{ w io.Writer }

        var midLine bool

        func Quote(w io.Writer) io.Writer {
          midLine = false
          return quoter{w}
        }

        func (q quoter) Write(p []byte) (int, error) {
          var out []byte
          for _, b := range p {
            if !midLine {
              out = append(out, "> "...)
            }
            out, midLine = append(out, b), b != '\n'
          }
          _, err := q.w.Write(out)
          return len(p), err
        }
    - why: Reads each piece as characters, which spoils one that is split between writes.
      verdict: wrong_answer
      code: |
        type quoter struct {
          w       io.Writer
          midLine bool
        }

        func Quote(w io.Writer) io.Writer { return &quoter{w: w} }

        func (q *quoter) Write(p []byte) (int, error) {
          for _, c := range string(p) {
            if !q.midLine {
              io.WriteString(q.w, "> ")
            }
            io.WriteString(q.w, string(c))
            q.midLine = c != '\n'
          }
          return len(p), nil
        }
