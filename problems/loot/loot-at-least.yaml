title: A hammer each
difficulty: medium
par: 80
order: 80
tags: [loot, binomial, complement]
statement: |
  You and a friend have time for ten kills, and the hammer drops one time in five. On average that is one
  each. Should you promise your friend that you will both have one tonight?

  Write `AtLeast(kills, drops, p)`: the chance of `drops` drops **or more**. Each of the `kills` kills drops
  the item independently with chance `p`.

  - `kills` is from 0 to 1,000, `drops` from 0 to 1,001, and `p` from 0 to 1, both included.
  - With `drops = 0` the answer is 1. With more drops than kills it is 0.
  - An answer within $10^{-9}$ is close enough, so only a chance below that may come out as 0.
  - Mind the size of things: $171!$ overflows a `float64`, and $0.1^{1000}$ rounds to 0.

  `AtLeast(10, 2, 0.2)` is 0.6241903616. Better not promise.
hints:
  - You either get at least that many, or you get fewer.
  - Take your `FewerThan` from 1, or add up `Exactly` from `drops` to `kills`.
signature: func AtLeast(kills, drops int, p float64) float64
tests:
  - name: two friends, ten kills
    args: [10, 2, 0.2]
    want: 0.6241903616
  - args: [3, 3, 0.5]
    want: 0.125
  - args: [5, 0, 0.3]
    want: 1
  - args: [2, 3, 0.5]
    want: 0
hidden:
  - args: [0, 0, 0.3]
  - args: [0, 1, 0.3]
  - args: [0, 0, 1]
  - args: [7, 0, 0]
  - args: [7, 1, 0]
  - args: [7, 7, 0]
  - args: [7, 0, 1]
  - args: [7, 6, 1]
  - args: [7, 7, 1]
  - args: [7, 8, 1]
  - args: [7, 7, 0.9]
  - args: [3, 1001, 0.5]
  - args: [70, 35, 0.5]
  - args: [200, 40, 0.2]
  - args: [1000, 0, 0.001]
  - args: [1000, 1, 0.001]
  - args: [1000, 500, 0.5]
  - args: [1000, 900, 0.9]
  - args: [1000, 11, 0.001]
  - args: [1000, 900, 0.1]
  - args: [1000, 1000, 0.999]
  - args: [1000, 1000, 1]
  - args: [1000, 1001, 0.5]
  - args: [0, 0, 0]
  - args: [0, 1, 1]
  - args: [0, 1001, 0]
  - args: [7, 8, 0]
  - args: [7, 9, 1]
  - args: [1, 1, 2e-9]
  - args: [1, 1, 0.999999998]
  - args: [29, 29, 0.5]
  - args: [29, 1, 0.5]
  - args: [3, 1, 5e-324]
  - args: [21, 10, 0.5]
  - args: [171, 2, 0.01]
  - args: [1000, 1, 9e-12]
  - args: [1000, 1, 9e-6]
  - args: [1000, 100, 0.1]
  - args: [1000, 1000, 0.999999999991]
  - args: [1000, 2, 0.9]
valid: edge.In(kills, 0, 1000) && edge.In(drops, 0, 1001) && edge.In(p, 0, 1)
cover:
  no kills and no drops, at a chance of 0: kills == 0 && drops == 0 && p == 0
  too many drops of a certain item: drops > kills && p == 1
  too many drops of an impossible item: drops > kills && p == 0
  a chance that counts only over many kills: p < 1e-11 && float64(kills)*p > 2e-9 && drops <= 1
  a miss that counts only over many kills: 1-p < 1e-11 && float64(kills)*(1-p) > 2e-9 && drops == kills
  the first terms are nothing beside the later ones: drops > 1 && float64(drops) < float64(kills)*p-500 && p < 1
  the most orders: kills == 1000 && drops == 500 && p == 0.5
  a dry run is too rare for a float: math.Pow(1-p, float64(kills)) == 0 && p < 1 && math.Abs(float64(drops)-float64(kills)*p) < 2
  a perfect run is too rare for a float: math.Pow(p, float64(kills)) == 0 && p > 0.01 && math.Abs(float64(drops)-float64(kills)*p) < 2
large:
  far below the mean: 1000, 409, 0.5
  far above the mean: 1000, 592, 0.5
  a dry run keeps hardly a digit: 1000, 524, 0.524
  rare misses: 1000, 990, 0.999
generate: |
  func Generate(r *rand.Rand) (kills, drops int, p float64) {
    kills, p = r.IntN(30), edge.Pick(r, r.Float64(), edge.Float(r, 0, 1))
    if r.IntN(16) == 0 {
      kills = r.IntN(1001)
    }
    // Far from the mean, the answer is too near 0 or 1 to tell formulas apart.
    mean := float64(kills) * p
    drops = int(math.Round(mean + r.NormFloat64()*(1+math.Sqrt(mean*(1-p)))))
    return kills, max(0, min(drops, kills+1)), p
  }
cases: 30
compare: {absolute: 1e-9}
reference: loot.AtLeast
solutions:
  accepted:
    - why: One minus the chance of fewer.
      code: |
        func AtLeast(kills, drops int, p float64) float64 {
          fewer, orders := 0.0, 1.0
          for k := 0; k < drops && k <= kills; k++ {
            fewer += orders * math.Pow(p, float64(k)) * math.Pow(1-p, float64(kills-k))
            orders *= float64(kills-k) / float64(k+1)
          }
          return 1 - fewer
        }
    - why: Sums the upper tail, from logarithms.
      code: |
        func AtLeast(kills, drops int, p float64) (chance float64) {
          for k := drops; k <= kills; k++ {
            chance += exactly(kills, k, p)
          }
          return chance
        }

        func exactly(kills, drops int, p float64) float64 {
          if drops > kills {
            return 0
          }
          if p == 0 && drops == 0 || p == 1 && drops == kills {
            return 1
          }
          n, k := float64(kills), float64(drops)
          all, _ := math.Lgamma(n + 1)
          hits, _ := math.Lgamma(k + 1)
          misses, _ := math.Lgamma(n - k + 1)
          return math.Exp(all - hits - misses + k*math.Log(p) + (n-k)*math.Log(1-p))
        }
  rejected:
    - why: Gives the chance of strictly more.
      verdict: wrong_answer
      code: |
        func AtLeast(kills, drops int, p float64) float64 {
          fewer, orders := 0.0, 1.0
          for k := 0; k <= drops && k <= kills; k++ {
            fewer += orders * math.Pow(p, float64(k)) * math.Pow(1-p, float64(kills-k))
            orders *= float64(kills-k) / float64(k+1)
          }
          return 1 - fewer
        }
    - why: Counts the orders in an int, which overflows.
      verdict: wrong_answer
      code: |
        func AtLeast(kills, drops int, p float64) float64 {
          fewer, orders := 0.0, 1
          for k := 0; k < drops && k <= kills; k++ {
            fewer += float64(orders) * math.Pow(p, float64(k)) * math.Pow(1-p, float64(kills-k))
            orders = orders * (kills - k) / (k + 1)
          }
          return 1 - fewer
        }
    - why: Logarithms give NaN when p is 0 or 1.
      verdict: wrong_answer
      code: |
        func AtLeast(kills, drops int, p float64) (chance float64) {
          for k := drops; k <= kills; k++ {
            chance += exactly(kills, k, p)
          }
          return chance
        }

        func exactly(kills, drops int, p float64) float64 {
          if drops > kills {
            return 0
          }
          n, k := float64(kills), float64(drops)
          all, _ := math.Lgamma(n + 1)
          hits, _ := math.Lgamma(k + 1)
          misses, _ := math.Lgamma(n - k + 1)
          return math.Exp(all - hits - misses + k*math.Log(p) + (n-k)*math.Log(1-p))
        }
    - why: Multiplies the chances of one drop, as if each friend had all the kills.
      verdict: wrong_answer
      code: |
        func AtLeast(kills, drops int, p float64) float64 {
          return math.Pow(1-math.Pow(1-p, float64(kills)), float64(drops))
        }
