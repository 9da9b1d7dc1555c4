title: Press Submit until it is green
difficulty: easy
par: 34
order: 110
tags: [complement, independence]
statement: |
  Here is a way to solve any yes-or-no problem: return a coin flip, and keep pressing Submit. Against a judge
  with three tests it works alarmingly well. Find out why this one uses a hundred.

  Write `LuckyPass(tests, submits)`: the chance that at least one of `submits` submissions passes all of
  `tests` tests. Every submission passes each test independently with chance $1/2$.

  - `tests` is from 0 to 100, and `submits` from 0 to 1,000.
  - With no submissions the answer is 0. Otherwise, with no tests it is 1.
  - An answer within $10^{-9}$ is close enough, so only a chance below that may come out as 0.

  `LuckyPass(3, 10)` is about 0.737.
hints:
  - First find the chance that one submission passes every test.
  - >-
    Now a submission is a kill, and passing is a drop. You want at least one. Beware that `1 << 100` does not
    fit in an `int`.
signature: func LuckyPass(tests, submits int) float64
tests:
  - name: three tests, ten tries
    args: [3, 10]
    want: 0.7369244238361716
  - args: [1, 2]
    want: 0.75
  - args: [5, 0]
    want: 0
hidden:
  - args: [0, 0]
  - args: [0, 1]
  - args: [0, 1000]
  - args: [1, 1]
  - args: [10, 1000]
  - args: [25, 1000]
  - args: [63, 1000]
  - args: [64, 1]
  - args: [100, 1000]
  - args: [100, 0]
  - args: [1, 1000]
  - args: [1, 28]
  - args: [6, 1000]
  - args: [29, 1]
  - args: [31, 1000]
  - args: [32, 1000]
  - args: [33, 1000]
  - args: [39, 1000]
  - args: [53, 1000]
  - args: [64, 1000]
valid: edge.In(tests, 0, 100) && edge.In(submits, 0, 1000)
cover:
  no tests and no submissions: tests == 0 && submits == 0
  a chance beyond 32 bits that still counts: tests > 32 && math.Ldexp(float64(submits), -tests) > 1e-9
  more tests than an int has bits: tests > 64 && submits > 0
  all but certain: tests == 1 && edge.In(submits, 25, 29)
generate: |
  func Generate(r *rand.Rand) (tests, submits int) {
    // From 40 tests on, the answer is too near 0 to tell formulas apart.
    return edge.Uniform(r, 0, edge.Pick(r, 15, 15, 39, 100)), int(math.Pow(1000, r.Float64()))
  }
cases: 40
compare: {absolute: 1e-9}
reference: loot.LuckyPass
solutions:
  accepted:
    - |
      func LuckyPass(tests, submits int) float64 {
        return 1 - math.Pow(1-math.Pow(0.5, float64(tests)), float64(submits))
      }
    - why: One submission at a time.
      code: |
        func LuckyPass(tests, submits int) (chance float64) {
          for range submits {
            chance += (1 - chance) / math.Exp2(float64(tests))
          }
          return chance
        }
  rejected:
    - why: Adds the submissions' chances.
      verdict: wrong_answer
      code: |
        func LuckyPass(tests, submits int) float64 { return min(1, float64(submits)/math.Exp2(float64(tests))) }
    - why: The shift overflows from 64 tests on.
      verdict: wrong_answer
      code: |
        func LuckyPass(tests, submits int) float64 {
          return 1 - math.Pow(1-1/float64(uint64(1)<<tests), float64(submits))
        }
    - why: Takes more than 32 tests for hopeless.
      verdict: wrong_answer
      code: |
        func LuckyPass(tests, submits int) float64 {
          if tests > 32 {
            return 0
          }
          return 1 - math.Pow(1-math.Pow(0.5, float64(tests)), float64(submits))
        }
