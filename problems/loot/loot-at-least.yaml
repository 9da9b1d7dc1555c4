title: A hammer each
difficulty: medium
order: 80
tags: [loot, binomial, complement]
statement: |
  You and a friend have time for ten kills, and the hammer drops one time in five. On average that is one
  each. Should you promise your friend that you will both have one tonight?

  Write `AtLeast(kills, drops, p)`: the chance of `drops` drops **or more**. Each of the `kills` kills drops
  the item independently with chance `p`.

  - `kills` is from 0 to 1,000, `drops` from 0 to 1,001, and `p` from 0 to 1, both included.
  - With `drops = 0` the answer is 1. With more drops than kills it is 0.
  - An answer within $10^{-9}$ is close enough. Mind the size of things: $171!$ overflows a `float64`, and
    $0.1^{1000}$ rounds to 0.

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
  - args: [1000, 900, 0.1]
  - args: [1000, 1000, 0.999]
  - args: [1000, 1000, 1]
  - args: [1000, 1001, 0.5]
generate: |
  func Generate(r *rand.Rand) (kills, drops int, p float64) {
    kills, p = r.IntN(30), float64(1+r.IntN(999))/1000
    if r.IntN(10) == 0 {
      kills = r.IntN(1001)
    }
    // Far from the mean, the answer is too near 0 or 1 to tell formulas apart.
    mean := float64(kills) * p
    drops = int(math.Round(mean + r.NormFloat64()*(1+math.Sqrt(mean*(1-p)))))
    return kills, max(0, min(drops, kills+1)), p
  }
cases: 60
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
