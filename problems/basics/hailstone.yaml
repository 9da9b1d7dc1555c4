title: Hailstones
difficulty: easy
par: 56
order: 30
tags: [loops, numbers]
statement: |
  Take a number. If it is even, halve it. If it is odd, triple it and add one. Repeat, and it bounces up and
  down like hail in a cloud until it falls to 1. Nobody has proved that it always does, but it will for the
  numbers here.

  Write `Hailstone(n)`, which returns how many steps `n` takes to first reach 1, and the highest number on the
  way, counting `n` itself. `n` is from 1 to 1,000,000.

  6 goes 3, 10, 5, 16, 8, 4, 2, 1, so `Hailstone(6)` is `8, 16`. `Hailstone(1)` is `0, 1`.
hints:
  - >-
    Go has no `while`. A `for` with only a condition does that job: `for n != 1 { ... }`.
  - Start the peak at `n`, and update it with the builtin `max` after every step.
signature: func Hailstone(n int) (steps, peak int)
tests:
  - args: [6]
    want: [8, 16]
  - args: [1]
    want: [0, 1]
  - args: [27]
    want: [111, 9232]
hidden:
  - args: [2]
  - args: [1024]
  - args: [704511]
  - args: [837799]
  - args: [1000000]
  - args: [3]
  - args: [113383]
  - args: [159487]
  - args: [524288]
  - args: [999999]
valid: edge.In(n, 1, 1_000_000)
cover:
  the start is the peak: n > 1 && n&(n-1) == 0
  the first peak beyond 31 bits: n == 113_383
  the first peak beyond 32 bits: n == 159_487
  the highest peak: n == 704_511
  the most steps: n == 837_799
generate: |
  func Generate(r *rand.Rand) int { return edge.Pick(r, 1+r.IntN(100), 1+r.IntN(2000), edge.Int(r, 1, 1_000_000)) }
cases: 40
reference: |
  func Hailstone(n int) (steps, peak int) {
    if n == 1 {
      return 0, 1
    }
    next := n / 2
    if n%2 == 1 {
      next = 3*n + 1
    }
    steps, peak = Hailstone(next)
    return steps + 1, max(peak, n)
  }
solutions:
  accepted:
    - |
      func Hailstone(n int) (steps, peak int) {
        for peak = n; n != 1; steps++ {
          if n%2 == 0 {
            n /= 2
          } else {
            n = 3*n + 1
          }
          peak = max(peak, n)
        }
        return steps, peak
      }
  rejected:
    - why: Forgets that the start may be the peak.
      verdict: wrong_answer
      code: |
        func Hailstone(n int) (steps, peak int) {
          for peak = 1; n != 1; steps++ {
            if n%2 == 0 {
              n /= 2
            } else {
              n = 3*n + 1
            }
            peak = max(peak, n)
          }
          return steps, peak
        }
    - why: The start fits in 32 bits, but the peak does not.
      verdict: wrong_answer
      code: |
        func Hailstone(n int) (steps, peak int) {
          for stone := uint32(n); ; steps++ {
            if peak = max(peak, int(stone)); stone == 1 {
              return steps, peak
            }
            if stone%2 == 0 {
              stone /= 2
            } else {
              stone = 3*stone + 1
            }
          }
        }
