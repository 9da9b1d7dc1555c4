title: The old teleprinter
difficulty: hard
par: 165
order: 100
tags: [io, interfaces, bytes]
added: 2026-12-31
statement: |
  The museum's teleprinter prints a live news feed. It needs a carriage return before every newline, or each line
  starts where the last one ended.

  Write `WithReturns(r)`, which returns an `io.Reader` that gives the bytes of `r`, with a `'\r'` put before every
  `'\n'` that does not already have one just before it. All other bytes pass as they are.

  `Read(p)` puts up to `len(p)` bytes at the start of `p`, and returns how many. `r` and your reader follow the same
  rules:

  - `p` may have any length, even 1 or 0, and is the caller's again once the call returns.
  - A call may give fewer bytes than would fit, and now and then none, with a nil error. That is not the end.
  - The end is an error: `io.EOF`, or another if something broke. It may come together with the last bytes, or after them.

  Your reader has three more duties:

  - Give all of the text, and then the very error that `r` gave. Every later call returns 0 and that error.
  - Never read from `r` again once it has returned an error.
  - News is slow, and a read from `r` may wait for hours. Never start one while you hold bytes that your caller has
    not yet got, even if they would not fill `p`.

  Within those rules, a call with an empty `p` may read from `r`, but need not.

  The feed has up to 70,000 bytes. If it brings `"a\nb\r"` and then `"\n\n"`, your reader gives `"a\r\nb\r\n\r\n"`.

  In the driver, the feed arrives in up to 1,000 `pieces`, of which at most 50 are empty. It ends with `EOF` or a `cut`
  line, and reports that with the last piece if it is `hasty`. The lengths of `p` go round `sizes`. The driver returns
  the text, the error, and the first rule that was broken.
hints:
  - >-
    What you make of one read may not fit in `p`. Keep it in your struct, with the error from `r` and the last byte
    that you saw.
  - Read from `r` only when you have nothing in hand and no error yet, and only once. Use its `n` bytes before you look at its error.
  - A `bytes.Buffer` makes a good queue. Hand over from it while it has anything, and return the stored error only when it is empty.
signature: func WithReturns(r io.Reader) io.Reader
helpers: |
  var errCut = errors.New("the line was cut")

  // feed is the source, and keeps count of what the reader over it owes its caller.
  type feed struct {
    pieces       []string
    end          error
    hasty, ended bool
    last         byte
    owed         int
    broken       string
  }

  func newFeed(pieces []string, ending string, hasty bool) *feed {
    f := &feed{pieces: slices.Clone(pieces), end: io.EOF, hasty: hasty}
    if ending == "cut" {
      f.end = errCut
    }
    return f
  }

  func (f *feed) complain(rule string) {
    if f.broken == "" {
      f.broken = rule
    }
  }

  func (f *feed) Read(p []byte) (n int, err error) {
    if f.ended {
      f.complain("read from r after its error")
      return 0, f.end
    }
    if f.owed > 0 {
      f.complain("read from r while holding bytes")
    }
    if len(f.pieces) > 0 {
      n = copy(p, f.pieces[0])
      if n > 0 {
        text := string(rune(f.last)) + f.pieces[0][:n]
        f.owed += n + strings.Count(f.pieces[0][:n], "\n") - strings.Count(text, "\r\n")
        f.last = p[n-1]
      }
      if f.pieces[0] = f.pieces[0][n:]; f.pieces[0] == "" {
        f.pieces = f.pieces[1:]
      }
      if len(f.pieces) > 0 || !f.hasty {
        return n, nil
      }
    }
    f.ended = true
    return n, f.end
  }

  // drain reads to the end, and then a little more. It writes over p between calls.
  func (f *feed) drain(r io.Reader, sizes []int) (text, failure string) {
    var out []byte
    room := make([]byte, slices.Max(sizes)+2)
    for turn, idle := 0, 0; idle < 2000; turn++ {
      p := room[:sizes[turn%len(sizes)]]
      room[len(p)] = '~'
      n, err := r.Read(p)
      if n < 0 || n > len(p) || room[len(p)] != '~' {
        f.complain("went outside p")
        return string(out), ""
      }
      out = append(out, p[:n]...)
      clear(p[:min(len(p), n+1000)])
      if f.owed -= n; f.owed < -100 {
        f.complain("gave more bytes than there are")
        return string(out), ""
      }
      if idle++; n > 0 {
        idle = 0
      }
      if err == nil {
        continue
      }
      for _, size := range []int{2, 0, 1} {
        if n, again := r.Read(room[:size]); n != 0 || again != err {
          f.complain("did not go on returning 0 and the error")
        }
      }
      switch err {
      case io.EOF:
        return string(out), "io.EOF"
      case errCut:
        return string(out), "cut"
      }
      return string(out), "another error: " + err.Error()
    }
    f.complain("gave nothing in 2,000 calls")
    return string(out), ""
  }

  // twoPrinters reads from two readers in turn, a byte at a time.
  func twoPrinters(a, b string) (texts [2]string) {
    readers := []io.Reader{WithReturns(strings.NewReader(a)), WithReturns(strings.NewReader(b))}
    for turn := range 80 {
      p := make([]byte, 1)
      n, _ := readers[turn%2].Read(p)
      texts[turn%2] += string(p[:n])
    }
    return texts
  }

  func readTwiceOver(text string) (string, error) {
    all, err := io.ReadAll(WithReturns(WithReturns(strings.NewReader(text))))
    return string(all), err
  }
driver: |
  func printNews(pieces []string, sizes []int, ending string, hasty bool) (text, failure, broken string) {
    f := newFeed(pieces, ending, hasty)
    text, failure = f.drain(WithReturns(f), sizes)
    return text, failure, f.broken
  }
tests:
  - args: [["a\nb\r", "\n\n"], [100], EOF, false]
    want: ["a\r\nb\r\n\r\n", io.EOF, ""]
  - name: room for one byte
    args: [["a\nb\n"], [1], EOF, false]
    want: ["a\r\nb\r\n", io.EOF, ""]
  - name: the error comes with the last bytes
    args: [["stop", "", " press\n"], [4], cut, true]
    want: ["stop press\r\n", cut, ""]
hidden:
  - args: [[], [1], EOF, false]
  - args: [[], [0, 5], cut, false]
  - args: [[""], [5], EOF, true]
  - args: [["\n"], [1], EOF, true]
  - args: [["\n"], [1, 0], cut, true]
  - args: [["\n"], [0, 0, 0, 0, 0, 0, 0, 0, 0, 1], EOF, false]
  - args: [["\n\n\n\n"], [4, 0, 3], EOF, true]
  - args: [["\n\n", "\n"], [1, 100], cut, false]
  - args: [["a\n", "b"], [2, 100], EOF, true]
  - args: [["a\r"], [100], EOF, false]
  - args: [["a\r"], [2], cut, true]
  - args: [["\r", "", "", "\n", "", "\n"], [3, 0], EOF, false]
  - args: [["\r", "a", "\n", "\r", "\r", "\n\r"], [8], EOF, false]
  - args: [["\r\r\n\n\r\ra\n\r\n"], [1], EOF, false]
  - args: [["\r\0\n\0", "\uFEFFé\u010A\u010D\n\uFFFD\u2028\u0085😀"], [3], EOF, true]
  - args: [["a", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "\n"], [2], EOF, false]
  - name: two readers at once
    expr: twoPrinters("a\r\n\n\xff\n", "\n\nb\r")
  - name: one reader reads from another
    expr: readTwiceOver("a\n\r\nb")
    want: ["a\r\n\r\nb", null]
valid:
  - edge.In(len(pieces), 0, 1000) && edge.In(len(strings.Join(pieces, "")), 0, 70_000)
  - len(slices.DeleteFunc(slices.Clone(pieces), func(p string) bool { return p != "" })) <= 50
  - edge.In(len(sizes), 1, 10) && edge.AllIn(sizes, 0, 100_000) && slices.Max(sizes) > 0
  - ending == "EOF" || ending == "cut"
cover:
  a character is split between pieces: edge.Any(pieces, func(p string) bool { return edge.Chars(p) < 0 })
large:
  one long line: '[]string{strings.Repeat("x", 69_998) + "\ny"}, []int{100_000}, "EOF", true'
  nothing but newlines: '[]string{strings.Repeat("\n", 70_000)}, []int{70_000, 1, 0, 4096}, "cut", true'
  returns at every place in a buffer: '[]string{strings.Repeat("a\r\n", 23_000)}, []int{1, 512}, "EOF", false'
  many pieces: 'slices.Repeat([]string{"\nab\n\r"}, 1000), []int{1}, "EOF", false'
generate: |
  func Generate(r *rand.Rand) (pieces []string, sizes []int, ending string, hasty bool) {
    pieces = edge.Chunks(r, edge.Text(r, r.IntN(10), "abé\r\n\n", "\r\n", edge.Awkward))
    sizes = append(edge.Of(r.IntN(3), func(int) int { return r.IntN(4) }), edge.Pick(r, 1, 2, 5, 64))
    return pieces, sizes, edge.Pick(r, "EOF", "cut"), r.IntN(2) == 0
  }
cases: 20
reference: |
  type reader func(p []byte) (int, error)

  func (read reader) Read(p []byte) (int, error) { return read(p) }

  func WithReturns(r io.Reader) io.Reader {
    var (
      store   [512]byte
      raw     []byte
      end     error
      afterCR bool
    )
    return reader(func(p []byte) (n int, err error) {
      if len(raw) == 0 && end == nil {
        var count int
        count, end = r.Read(store[:])
        raw = store[:count]
      }
      for ; n < len(p) && len(raw) > 0; n++ {
        if raw[0] == '\n' && !afterCR {
          p[n] = '\r'
        } else {
          p[n], raw = raw[0], raw[1:]
        }
        afterCR = p[n] == '\r'
      }
      if len(raw) == 0 {
        err = end
      }
      return n, err
    })
  }
solutions:
  accepted:
    - |
      type returner struct {
        r     io.Reader
        ready bytes.Buffer
        last  byte
        err   error
      }

      func WithReturns(r io.Reader) io.Reader { return &returner{r: r} }

      func (t *returner) Read(p []byte) (int, error) {
        if t.ready.Len() == 0 && t.err == nil {
          var n int
          n, t.err = t.r.Read(p)
          for _, b := range p[:n] {
            if b == '\n' && t.last != '\r' {
              t.ready.WriteByte('\r')
            }
            t.ready.WriteByte(b)
            t.last = b
          }
        }
        if t.ready.Len() == 0 {
          return 0, t.err
        }
        return t.ready.Read(p)
      }
  rejected:
    - why: Returns the error while bytes are still waiting.
      verdict: wrong_answer
      code: |
        type returner struct {
          r     io.Reader
          ready bytes.Buffer
          last  byte
          err   error
        }

        func WithReturns(r io.Reader) io.Reader { return &returner{r: r} }

        func (t *returner) Read(p []byte) (int, error) {
          if t.ready.Len() == 0 && t.err == nil {
            var n int
            n, t.err = t.r.Read(p)
            for _, b := range p[:n] {
              if b == '\n' && t.last != '\r' {
                t.ready.WriteByte('\r')
              }
              t.ready.WriteByte(b)
              t.last = b
            }
          }
          if t.ready.Len() == 0 {
            return 0, t.err
          }
          n, _ := t.ready.Read(p)
          return n, t.err
        }
    - why: Takes an empty read for the end, as an empty `bytes.Buffer` does.
      verdict: wrong_answer
      code: |
        type returner struct {
          r     io.Reader
          ready bytes.Buffer
          last  byte
          err   error
        }

        func WithReturns(r io.Reader) io.Reader { return &returner{r: r} }

        func (t *returner) Read(p []byte) (int, error) {
          if t.ready.Len() == 0 && t.err == nil {
            var n int
            n, t.err = t.r.Read(p)
            for _, b := range p[:n] {
              if b == '\n' && t.last != '\r' {
                t.ready.WriteByte('\r')
              }
              t.ready.WriteByte(b)
              t.last = b
            }
          }
          if t.ready.Len() == 0 && t.err != nil {
            return 0, t.err
          }
          return t.ready.Read(p)
        }
    - why: Forgets a carriage return that ended the last read.
      verdict: wrong_answer
      code: |
        type returner struct {
          r     io.Reader
          ready bytes.Buffer
          last  byte
          err   error
        }

        func WithReturns(r io.Reader) io.Reader { return &returner{r: r} }

        func (t *returner) Read(p []byte) (int, error) {
          if t.ready.Len() == 0 && t.err == nil {
            var n int
            t.last = 0
            n, t.err = t.r.Read(p)
            for _, b := range p[:n] {
              if b == '\n' && t.last != '\r' {
                t.ready.WriteByte('\r')
              }
              t.ready.WriteByte(b)
              t.last = b
            }
          }
          if t.ready.Len() == 0 {
            return 0, t.err
          }
          return t.ready.Read(p)
        }
    - why: Waits for more news whenever there is room in `p`.
      verdict: wrong_answer
      code: |
        type returner struct {
          r     io.Reader
          ready bytes.Buffer
          last  byte
          err   error
        }

        func WithReturns(r io.Reader) io.Reader { return &returner{r: r} }

        func (t *returner) Read(p []byte) (int, error) {
          if t.ready.Len() < len(p) && t.err == nil {
            var n int
            n, t.err = t.r.Read(p)
            for _, b := range p[:n] {
              if b == '\n' && t.last != '\r' {
                t.ready.WriteByte('\r')
              }
              t.ready.WriteByte(b)
              t.last = b
            }
          }
          if t.ready.Len() == 0 {
            return 0, t.err
          }
          return t.ready.Read(p)
        }
