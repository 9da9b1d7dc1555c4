title: A writer that quotes
difficulty: medium
order: 60
tags: [interfaces, io]
statement: |
  Your mail program quotes a message by putting `> ` before each line. Make that an `io.Writer`, and it will
  work with files, sockets and `fmt.Fprintf` alike.

  Write `Quote(w)`, which returns a writer that passes everything on to `w`, with `"> "` before the first byte
  of every line.

  - A line ends with `'\n'`. Empty lines are quoted too, but after a final newline nothing is written until
    another byte comes.
  - Text arrives in any pieces: a `Write` may hold many lines, part of one, or nothing. Pass it all on before
    returning.
  - `Write(p)` returns `len(p)` and `nil`. The marks do not count, and `w` never fails.

  Writing `"he"` and then `"llo\nbye\n"` produces `"> hello\n> bye\n"`.
hints:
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
generate: |
  func Generate(r *rand.Rand) (pieces []string) {
    for range r.IntN(5) {
      pieces = append(pieces, text(r, "abé >\n\n", 6))
    }
    return pieces
  }

  func text(r *rand.Rand, alphabet string, most int) string {
    letters := []rune(alphabet)
    picked := make([]rune, r.IntN(most+1))
    for i := range picked {
      picked[i] = letters[r.IntN(len(letters))]
    }
    return string(picked)
  }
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
