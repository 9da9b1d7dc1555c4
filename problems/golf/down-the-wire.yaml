title: What came down the wire
difficulty: easy
par: 45
order: 30
added: 2026-12-31
tags: [golf, formatting, bytes]
statement: |
  The label printer has stopped answering in words, and its makers want to see exactly which bytes it sends.

  Write `Dump(data)`, which writes each byte as two hexadecimal digits, with capital letters. One space goes between a
  byte and the next, and none at either end. It is all one line, however long.

  `data` has 0 to 10,000 bytes, of any value. With none, the answer is `""`. Leave `data` as it is.

  `Dump([]byte{202, 254, 0, 10})` is `"CA FE 00 0A"`.

  You are not the first to need this.
hints:
  - You probably called `fmt.Sprintf` for each byte. What else will that verb take?
  - >-
    `%X` takes a whole `[]byte`, and gives two digits for each byte. Only the spaces are missing.
  - A flag goes between the `%` and the verb. `0`, `+`, `-` and `#` are four of the five, and the fifth is hard to see.
signature: func Dump(data []byte) string
tests:
  - args: [[202, 254, 0, 10]]
    want: CA FE 00 0A
  - args: [[71, 111]]
    want: 47 6F
  - args: [[]]
    want: ""
hidden:
  - args: [[0]]
  - args: [[255]]
  - args: [[32]]
  - args: [[0, 0, 1, 0, 0]]
  - args: [[9, 10, 15, 16, 127, 128, 159, 160]]
  - args: [[32, 37, 91, 93, 13, 10]]
  - args: ["é🦭\uFFFD"]
  - args: [[7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7]]
  - name: every byte
    expr: Dump(everyByte())
  - name: the front of a longer slice
    expr: Dump([]byte{1, 2, 3}[:2])
    want: 01 02
helpers: |
  func everyByte() (data []byte) {
    for b := range 256 {
      data = append(data, byte(b))
    }
    return data
  }
unchanged: [data]
valid: edge.In(len(data), 0, 10_000)
large:
  noise: edge.Of(10_000, func(int) byte { return byte(r.IntN(256)) })
  silence: make([]byte, 4097)
generate: |
  func Generate(r *rand.Rand) []byte {
    top := edge.Pick(r, 17, 256, 256)
    return edge.Of(edge.Size(r, 0, 70), func(int) byte { return byte(r.IntN(top)) })
  }
cases: 50
reference: |
  func Dump(data []byte) string {
    const digits = "0123456789ABCDEF"
    var line []byte
    for _, b := range data {
      line = append(line, ' ', digits[b>>4], digits[b&15])
    }
    return strings.TrimPrefix(string(line), " ")
  }
solutions:
  accepted:
    - |
      func Dump(data []byte) string {
        var pairs []string
        for _, b := range data {
          pairs = append(pairs, fmt.Sprintf("%02X", b))
        }
        return strings.Join(pairs, " ")
      }
    - |
      func Dump(data []byte) string { return fmt.Sprintf("% X", data) }
  rejected:
    - why: Has small letters.
      verdict: wrong_answer
      code: |
        func Dump(data []byte) string { return fmt.Sprintf("% x", data) }
    - why: Leaves a space at the end.
      verdict: wrong_answer
      code: |
        func Dump(data []byte) (line string) {
          for _, b := range data {
            line += fmt.Sprintf("%02X ", b)
          }
          return
        }
    - why: Writes a small byte with one digit.
      verdict: wrong_answer
      code: |
        func Dump(data []byte) (line string) {
          for _, b := range data {
            line += fmt.Sprintf(" %X", b)
          }
          return strings.TrimSpace(line)
        }
