title: Hailstones
difficulty: easy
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
generate: |
  func Generate(r *rand.Rand) int { return 1 + r.IntN(2000) }
cases: 50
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
