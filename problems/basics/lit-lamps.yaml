title: Count the lit lamps
difficulty: easy
par: 27
order: 60
tags: [bits, loops]
statement: |
  A control panel has 64 lamps, and reports them as one `uint64`: a bit is 1 where a lamp is lit. The
  electricity bill depends on how many.

  Write `Lit(panel)`, which returns the number of 1 bits. Any `uint64` may come. `math/bits`, `math/big`, `fmt`,
  `log` and `strconv` are forbidden.

  13 is `1101` in binary, so `Lit(13)` is 3.
hints:
  - >-
    `panel & 1` is the lowest bit, and `panel >> 1` moves the others down one place.
  - For fewer steps, see what `panel & (panel - 1)` does to the lowest 1.
signature: func Lit(panel uint64) int
forbid: [math/bits, math/big, fmt, log, strconv]
tests:
  - args: [13]
    want: 3
  - args: [0]
    want: 0
  - args: [255]
    want: 8
hidden:
  - args: [1]
  - args: [0x100000000]
  - args: [0x8000000000000000]
  - args: [0xffffffffffffffff]
  - args: [0xffffffff]
  - args: [0x20000000000001]
  - args: [0x7fffffffffffffff]
  - args: [0x8000000000000001]
  - args: [0xaaaaaaaaaaaaaaaa]
  - args: [0x5555555555555555]
  - args: [0xff00ff0000ff00ff]
valid: edge.In(panel, 0, math.MaxUint64)
cover:
  all dark: panel == 0
  all lit: panel == math.MaxUint64
  all but one lit: bits.OnesCount64(panel) == 63
  only the top lamp: panel == 1<<63
  a float would lose the lowest lamp: panel > 1<<53 && panel%2 == 1 && bits.OnesCount64(panel) == 2
generate: |
  func Generate(r *rand.Rand) uint64 {
    lamp := uint64(1) << r.IntN(64)
    return edge.Pick(r, r.Uint64(), r.Uint64()>>r.IntN(64), r.Uint64()<<r.IntN(64), lamp, lamp-1, ^lamp)
  }
cases: 60
reference: |
  func Lit(panel uint64) int { return bits.OnesCount64(panel) }
solutions:
  accepted:
    - |
      func Lit(panel uint64) (lamps int) {
        for ; panel != 0; panel &= panel - 1 {
          lamps++
        }
        return lamps
      }
  rejected:
    - why: As an int, a panel with its top lamp lit is negative.
      verdict: wrong_answer
      code: |
        func Lit(panel uint64) (lamps int) {
          for n := int(panel); n > 0; n /= 2 {
            lamps += n % 2
          }
          return lamps
        }
    - why: An alias does not hide the library.
      verdict: forbidden
      code: |
        import b "math/bits"

        func Lit(panel uint64) int { return b.OnesCount64(panel) }
    - why: Has a library write out the binary digits.
      verdict: forbidden
      code: |
        func Lit(panel uint64) int { return strings.Count(new(big.Int).SetUint64(panel).Text(2), "1") }
