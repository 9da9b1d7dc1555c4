title: Parcels on the wire
difficulty: medium
par: 85
order: 90
tags: [io, bytes, errors]
added: 2026-12-31
statement: |
  A network connection is one long stream of bytes, with no gaps between messages. So each message travels as a
  *frame*: its length in four bytes, most significant first, and then that many bytes of any value.

  Write `ReadFrame(r)`, which reads one frame and returns its message, in a slice that the caller may keep. Take
  no byte from `r` beyond the frame: what follows may be for someone else.

  A call of `r.Read(p)` may fill less of `p` than you hoped, now and then none of it, and may return its last bytes together
  with an error. That error is `io.EOF` if the stream simply ends. Whichever error it is, every later call returns it again.

  | If | The error is |
  |---|---|
  | The four bytes arrive, and say more than 100,000 | `ErrTooLong`, and you read no further |
  | The whole frame arrives, even with an error beside its last byte | `nil` |
  | The stream ends before the frame's first byte | `io.EOF` |
  | It ends anywhere later in the frame | `io.ErrUnexpectedEOF` |
  | `r` fails in another way before the frame is whole | That error |

  The first row that fits counts. Return errors as they are, not wrapped.
  A message may be empty, and a stream has up to 250,000 bytes.

  The bytes `0 0 0 2 104 105 0 0 0 0` hold the messages `hi` and an empty one. A third call gets `io.EOF`.

  The driver reads frames until an error, and notes how many bytes of the `wire` had been `taken` after each call. Its
  reader hands over at most `steps[0]` bytes, then `steps[1]`, and so on round. It ends with `EOF` or a `cut` line, and
  reports that with the last bytes if it is `hasty`.
hints:
  - One `Read` is not enough, even for four bytes, and a `bufio.Reader` takes too much. `io.ReadFull` reads until a slice is full.
  - '`binary.BigEndian.Uint32` turns the four bytes into a number. Check it before you make a slice of that length.'
  - >-
    `io.ReadFull` returns `io.EOF` if it got no bytes at all. That is right for the length, but not for the message
    that the length promised.
signature: func ReadFrame(r io.Reader) ([]byte, error)
provided: |
  var ErrTooLong = errors.New("the frame is too long")
helpers: |
  var errCut = errors.New("the line was cut")

  type connection struct {
    wire        []byte
    steps       []int
    end         error
    hasty       bool
    taken, turn int
  }

  func connect(wire []byte, steps []int, ending string, hasty bool) *connection {
    c := &connection{wire: wire, steps: steps, end: io.EOF, hasty: hasty}
    if ending == "cut" {
      c.end = errCut
    }
    return c
  }

  func (c *connection) Read(p []byte) (int, error) {
    if c.taken == len(c.wire) {
      return 0, c.end
    }
    n := copy(p[:min(len(p), c.steps[c.turn%len(c.steps)])], c.wire[c.taken:])
    c.turn++
    c.taken += n
    if c.hasty && c.taken == len(c.wire) {
      return n, c.end
    }
    return n, nil
  }

  func nameOf(err error) string {
    switch err {
    case nil:
      return "nil"
    case io.EOF:
      return "io.EOF"
    case io.ErrUnexpectedEOF:
      return "io.ErrUnexpectedEOF"
    case ErrTooLong:
      return "ErrTooLong"
    case errCut:
      return "cut"
    }
    return "another error: " + err.Error()
  }

  func frame(length int, text string) []byte {
    return append(binary.BigEndian.AppendUint32(nil, uint32(length)), strings.Repeat(text, length)[:length]...)
  }
driver: |
  func receive(wire []byte, steps []int, ending string, hasty bool) (messages [][]byte, taken []int, failure string) {
    c := connect(wire, steps, ending, hasty)
    for range len(wire)/4 + 1 {
      message, err := ReadFrame(c)
      taken = append(taken, c.taken)
      if err != nil {
        return messages, taken, nameOf(err)
      }
      messages = append(messages, message)
    }
    return messages, taken, nameOf(nil)
  }
tests:
  - args: [[0, 0, 0, 2, 104, 105, 0, 0, 0, 0], [100], EOF, false]
    want: [[hi, ""], [6, 10, 10], io.EOF]
  - name: a byte at a time
    args: [[0, 0, 0, 2, 104, 105], [1], EOF, true]
    want: [[hi], [6, 6], io.EOF]
  - name: half a message
    args: [[0, 0, 0, 2, 104], [3], EOF, false]
    want: [[], [5], io.ErrUnexpectedEOF]
  - args: [[0, 2, 0, 0, 104, 105], [100], EOF, false]
    want: [[], [4], ErrTooLong]
hidden:
  - args: [[], [3], EOF, false]
  - args: [[], [3], cut, false]
  - args: [[0], [3], EOF, false]
  - args: [[0], [3], EOF, true]
  - args: [[0], [3], cut, false]
  - args: [[0], [3], cut, true]
  - args: [[0, 0, 0, 0], [3], EOF, false]
  - args: [[0, 0, 0, 0], [3], EOF, true]
  - args: [[0, 0, 0, 0], [3], cut, false]
  - args: [[0, 0, 0, 0], [3], cut, true]
  - args: [[0, 0, 0, 2], [3], EOF, false]
  - args: [[0, 0, 0, 2], [3], EOF, true]
  - args: [[0, 0, 0, 2], [3], cut, false]
  - args: [[0, 0, 0, 2], [3], cut, true]
  - args: [[0, 0, 0, 2, 7], [3], EOF, false]
  - args: [[0, 0, 0, 2, 7], [3], EOF, true]
  - args: [[0, 0, 0, 2, 7], [3], cut, false]
  - args: [[0, 0, 0, 2, 7], [3], cut, true]
  - args: [[0, 0, 0, 2, 7, 8], [3], EOF, false]
  - args: [[0, 0, 0, 2, 7, 8], [3], EOF, true]
  - args: [[0, 0, 0, 2, 7, 8], [3], cut, false]
  - args: [[0, 0, 0, 2, 7, 8], [3], cut, true]
  - args: [[0, 1, 134, 161], [3], EOF, false]
  - args: [[0, 1, 134, 161], [3], EOF, true]
  - args: [[0, 1, 134, 161], [3], cut, false]
  - args: [[0, 1, 134, 161], [3], cut, true]
  - args: [[0, 0, 0, 3, 1, 2, 3, 0, 0, 0, 3, 4, 5, 6, 0, 0, 0, 1, 7], [250000], EOF, true]
  - args: [[0, 0, 0, 0, 0, 0, 0, 6, 0, 255, 10, 13, 195, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 1], EOF, false]
  - args: [[0, 1, 134, 160, 1], [9], EOF, false]
  - args: [[0, 0, 0, 1, 7, 0, 1, 134, 161, 0, 0, 0, 0], [9], EOF, false]
  - args: [[1, 0, 0, 1, 7], [9], EOF, false]
  - args: [[128, 0, 0, 0, 7], [9], EOF, false]
  - args: [[255, 255, 255, 255, 7], [2], cut, false]
  - args: [[255, 255, 255], [2], EOF, false]
valid:
  - edge.In(len(wire), 0, 250_000)
  - edge.In(len(steps), 1, 10) && edge.AllIn(steps, 0, 250_000) && slices.Max(steps) > 0
  - ending == "EOF" || ending == "cut"
cover:
  a length that needs two bytes: len(wire) > 260 && wire[0] == 0 && wire[1] == 0 && wire[2] == 1 && len(wire) >= 260+int(wire[3])
large:
  the longest frames: slices.Concat(frame(100_000, "abc"), frame(100_000, "vwxyz"), frame(49_988, "\x00\xff")), []int{1500, 0, 70_000}, "EOF", true
  a frame just too long: slices.Concat(frame(65_536, "abc"), frame(4096, "de"), frame(100_001, "f")), []int{250_000}, "EOF", false
  a trickle: slices.Concat(frame(33_000, "abc"), frame(9000, "de")[:4+8192]), []int{1, 0}, "EOF", false
  many frames: bytes.Repeat(frame(1, "a"), 3000), []int{7}, "cut", true
generate: |
  func Generate(r *rand.Rand) (wire []byte, steps []int, ending string, hasty bool) {
    for range r.IntN(4) {
      length := r.IntN(7)
      if r.IntN(20) == 0 {
        length = 256 + r.IntN(200)
      }
      wire = append(wire, frame(length, edge.Text(r, 5))...)
    }
    if r.IntN(2) == 0 {
      wire = wire[:max(0, len(wire)-r.IntN(8))]
    }
    steps = append(edge.Of(r.IntN(3), func(int) int { return r.IntN(4) }), edge.Pick(r, 1, 2, 5, 1000))
    return wire, steps, edge.Pick(r, "EOF", "EOF", "cut"), r.IntN(2) == 0
  }
cases: 40
reference: |
  func ReadFrame(r io.Reader) ([]byte, error) {
    var got []byte
    var one [1]byte
    for need := 4; len(got) < need; {
      n, err := r.Read(one[:])
      got = append(got, one[:n]...)
      if n == 1 && len(got) == 4 {
        need += int(got[0])<<24 + int(got[1])<<16 + int(got[2])<<8 + int(got[3])
      }
      switch {
      case need > 100_004:
        return nil, ErrTooLong
      case err == nil || len(got) == need:
      case err == io.EOF && len(got) > 0:
        return nil, io.ErrUnexpectedEOF
      default:
        return nil, err
      }
    }
    return got[4:], nil
  }
solutions:
  accepted:
    - |
      func ReadFrame(r io.Reader) ([]byte, error) {
        var length uint32
        if err := binary.Read(r, binary.BigEndian, &length); err != nil {
          return nil, err
        }
        if length > 100_000 {
          return nil, ErrTooLong
        }
        message := make([]byte, length)
        _, err := io.ReadFull(r, message)
        if err == io.EOF {
          err = io.ErrUnexpectedEOF
        }
        return message, err
      }
  rejected:
    - why: Trusts one `Read` to fill the slice.
      verdict: wrong_answer
      code: |
        func ReadFrame(r io.Reader) ([]byte, error) {
          var length uint32
          if err := binary.Read(r, binary.BigEndian, &length); err != nil {
            return nil, err
          }
          if length > 100_000 {
            return nil, ErrTooLong
          }
          message := make([]byte, length)
          _, err := r.Read(message)
          if err == io.EOF {
            err = io.ErrUnexpectedEOF
          }
          return message, err
        }
    - why: Reads through a buffer, which swallows the next frame.
      verdict: wrong_answer
      code: |
        func ReadFrame(r io.Reader) ([]byte, error) {
          r = bufio.NewReader(r)
          var length uint32
          if err := binary.Read(r, binary.BigEndian, &length); err != nil {
            return nil, err
          }
          if length > 100_000 {
            return nil, ErrTooLong
          }
          message := make([]byte, length)
          _, err := io.ReadFull(r, message)
          if err == io.EOF {
            err = io.ErrUnexpectedEOF
          }
          return message, err
        }
    - why: Reports a clean end when the length came and the message did not.
      verdict: wrong_answer
      code: |
        func ReadFrame(r io.Reader) ([]byte, error) {
          var length uint32
          if err := binary.Read(r, binary.BigEndian, &length); err != nil {
            return nil, err
          }
          if length > 100_000 {
            return nil, ErrTooLong
          }
          message := make([]byte, length)
          _, err := io.ReadFull(r, message)
          return message, err
        }
    - why: Takes every failure within a message for an early end.
      verdict: wrong_answer
      code: |
        func ReadFrame(r io.Reader) ([]byte, error) {
          var length uint32
          if err := binary.Read(r, binary.BigEndian, &length); err != nil {
            return nil, err
          }
          if length > 100_000 {
            return nil, ErrTooLong
          }
          message := make([]byte, length)
          _, err := io.ReadFull(r, message)
          if err != nil {
            err = io.ErrUnexpectedEOF
          }
          return message, err
        }
    - why: Refuses a message of exactly 100,000 bytes.
      verdict: wrong_answer
      code: |
        func ReadFrame(r io.Reader) ([]byte, error) {
          var length uint32
          if err := binary.Read(r, binary.BigEndian, &length); err != nil {
            return nil, err
          }
          if length >= 100_000 {
            return nil, ErrTooLong
          }
          message := make([]byte, length)
          _, err := io.ReadFull(r, message)
          if err == io.EOF {
            err = io.ErrUnexpectedEOF
          }
          return message, err
        }
