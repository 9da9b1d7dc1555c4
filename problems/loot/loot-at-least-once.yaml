title: Surely by now
difficulty: easy
order: 70
tags: [loot, complement]
statement: |
  "It drops one time in ten, so five kills give me fifty percent, and ten make it certain." Every player has
  thought so, some of them on their thirtieth kill.

  Write `AtLeastOnce(kills, p)`: the chance of one drop or more. Each of the `kills` kills drops the item
  independently with chance `p`.

  - `kills` is from 0 to 1,000, and `p` from 0 to 1, both included.
  - With no kills the answer is 0, even when `p` is 1.
  - An answer within $10^{-9}$ is close enough.

  `AtLeastOnce(5, 0.1)` is 0.40951.
hints:
  - There are many ways to get at least one drop, but only one way not to.
  - Find the chance that every kill misses, and take it from 1.
signature: func AtLeastOnce(kills int, p float64) float64
tests:
  - name: not fifty percent
    args: [5, 0.1]
    want: 0.40951
  - args: [2, 0.5]
    want: 0.75
  - args: [0, 0.3]
    want: 0
hidden:
  - args: [0, 0]
  - args: [0, 1]
  - args: [1, 1]
  - args: [1, 0.25]
  - args: [1000, 0]
  - args: [1000, 1]
  - args: [1000, 0.001]
  - args: [1000, 1e-12]
generate: |
  func Generate(r *rand.Rand) (kills int, p float64) {
    // A drop chance near 1/kills keeps the answer away from 1.
    kills = int(math.Pow(1000, r.Float64()))
    return kills, r.Float64() * min(1, 4/float64(kills))
  }
compare: {absolute: 1e-9}
reference: loot.AtLeastOnce
solutions:
  accepted:
    - |
      func AtLeastOnce(kills int, p float64) float64 { return 1 - math.Pow(1-p, float64(kills)) }
    - why: Each kill wins a share of the chance that is left.
      code: |
        func AtLeastOnce(kills int, p float64) (chance float64) {
          for range kills {
            chance += (1 - chance) * p
          }
          return chance
        }
  rejected:
    - why: Adds the chances.
      verdict: wrong_answer
      code: |
        func AtLeastOnce(kills int, p float64) float64 { return min(1, float64(kills)*p) }
    - why: Gives the chance of exactly one drop.
      verdict: wrong_answer
      code: |
        func AtLeastOnce(kills int, p float64) float64 {
          return float64(kills) * p * math.Pow(1-p, float64(kills-1))
        }
