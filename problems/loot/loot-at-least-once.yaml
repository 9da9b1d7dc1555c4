title: Surely by now
difficulty: easy
par: 26
order: 70
tags: [loot, complement]
statement: |
  "It drops one time in ten, so five kills give me fifty percent, and ten make it certain." Every player has
  thought so, some of them on their thirtieth kill.

  Write `AtLeastOnce(kills, p)`: the chance of one drop or more. Each of the `kills` kills drops the item
  independently with chance `p`.

  - `kills` is from 0 to 1,000, and `p` from 0 to 1, both included.
  - With no kills the answer is 0, even when `p` is 1.
  - An answer within $10^{-9}$ is close enough, so only a chance below that may come out as 0.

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
  # A shortcut for rare drops is furthest out just below where it sets in.
  - args: [1000, 9e-5]
  - args: [1000, 9e-6]
  - args: [1000, 9e-7]
  - args: [1000, 9e-8]
  - args: [1000, 9e-10]
  - args: [1000, 9e-12]
  - args: [1, 2e-9]
  - args: [1, 0.999999998]
  - args: [2, 0.9999]
  - args: [28, 0.5]
  - args: [1000, 0.019]
  - args: [1000, 0.9]
  - args: [1000, 1e-300]
valid: edge.In(kills, 0, 1000) && edge.In(p, 0, 1)
cover:
  no kills of a certain drop: kills == 0 && p == 1
  a chance that counts only over many kills: p < 1e-11 && float64(kills)*p > 2e-9
  a drop that is all but certain: kills == 1 && 1-p > 1e-9 && 1-p < 1e-8
  a long run that is all but certain: kills == 1000 && edge.In(math.Pow(1-p, 1000), 2e-9, 1e-8)
generate: |
  func Generate(r *rand.Rand) (kills int, p float64) {
    kills = int(math.Pow(1000, r.Float64()))
    if r.IntN(3) == 0 {
      return kills, edge.Float(r, 0, 1)
    }
    // A drop chance near 1/kills keeps the answer away from 1.
    return kills, r.Float64() * min(1, 4/float64(kills))
  }
cases: 35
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
    - why: Takes a tiny chance for none, though a thousand kills add it up.
      verdict: wrong_answer
      code: |
        func AtLeastOnce(kills int, p float64) float64 {
          if p < 1e-9 {
            return 0
          }
          return 1 - math.Pow(1-p, float64(kills))
        }
