title: Exactly that many
difficulty: medium
par: 75
order: 50
tags: [loot, binomial, overflow]
statement: |
  You do not really care which kills drop the hammers, only how many you carry home. Ten kills at one in five
  "should" give two. How often do they?

  Write `Exactly(kills, drops, p)`: the chance of exactly `drops` drops, on any of the kills. Each of the
  `kills` kills drops the item independently with chance `p`.

  - `kills` is from 0 to 1,000, `drops` from 0 to 1,001, and `p` from 0 to 1, both included.
  - With more drops than kills the answer is 0. No kills give no drops for certain; so does `p = 0`. With
    `p = 1` every kill drops.
  - An answer within $10^{-9}$ is close enough, so only a chance below that may come out as 0.
  - Mind the size of things: $171!$ overflows a `float64`, and $\binom{67}{33}$ an `int`.

  `Exactly(10, 2, 0.2)` is 0.301989888: less than a third of the time.
hints:
  - >-
    Every order of those drops and misses is as likely as the one in the last problem. How many orders are
    there?
  - >-
    $\binom{1000}{500}$ is about $2.7 \times 10^{299}$, which just fits in a `float64` if you build it up one
    ratio at a time.
  - >-
    Logarithms work too (`math.Lgamma`), but treat `p = 0` and `p = 1` apart: zero times minus infinity is
    NaN.
signature: func Exactly(kills, drops int, p float64) float64
tests:
  - name: two hammers in ten kills
    args: [10, 2, 0.2]
    want: 0.301989888
  - args: [4, 2, 0.5]
    want: 0.375
  - args: [5, 0, 0]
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
  - args: [1000, 0, 9e-12]
valid: edge.In(kills, 0, 1000) && edge.In(drops, 0, 1001) && edge.In(p, 0, 1)
cover:
  no kills and no drops, at a chance of 0: kills == 0 && drops == 0 && p == 0
  too many drops of a certain item: drops > kills && p == 1
  too many drops of an impossible item: drops > kills && p == 0
  a chance that counts only over many kills: p < 1e-11 && float64(kills)*p > 2e-9 && drops <= 1
  a miss that counts only over many kills: 1-p < 1e-11 && float64(kills)*(1-p) > 2e-9 && drops == kills
  the most orders: kills == 1000 && drops == 500 && p == 0.5
  a dry run is too rare for a float: math.Pow(1-p, float64(kills)) == 0 && p < 1 && math.Abs(float64(drops)-float64(kills)*p) < 2
  a perfect run is too rare for a float: math.Pow(p, float64(kills)) == 0 && p > 0.01 && math.Abs(float64(drops)-float64(kills)*p) < 2
large:
  far below the mean: 1000, 410, 0.5
  far above the mean: 1000, 590, 0.5
  a dry run keeps hardly a digit: 1000, 524, 0.524
  rare misses: 1000, 999, 0.999999999991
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
reference: loot.Exactly
solutions:
  accepted:
    - |
      func Exactly(kills, drops int, p float64) float64 {
        if drops > kills {
          return 0
        }
        orders := 1.0
        for i := range drops {
          orders = orders * float64(kills-i) / float64(i+1)
        }
        return orders * math.Pow(p, float64(drops)) * math.Pow(1-p, float64(kills-drops))
      }
    - why: Logarithms, summed by hand.
      code: |
        func Exactly(kills, drops int, p float64) float64 {
          if drops > kills {
            return 0
          }
          if p == 0 && drops == 0 || p == 1 && drops == kills {
            return 1
          }
          sum := float64(drops)*math.Log(p) + float64(kills-drops)*math.Log(1-p)
          for i := range drops {
            sum += math.Log(float64(kills-i)) - math.Log(float64(i+1))
          }
          return math.Exp(sum)
        }
  rejected:
    - why: Counts the orders in an int, which overflows.
      verdict: wrong_answer
      code: |
        func Exactly(kills, drops int, p float64) float64 {
          if drops > kills {
            return 0
          }
          orders := 1
          for i := range drops {
            orders = orders * (kills - i) / (i + 1)
          }
          return float64(orders) * math.Pow(p, float64(drops)) * math.Pow(1-p, float64(kills-drops))
        }
    - why: Logarithms give NaN when p is 0 or 1.
      verdict: wrong_answer
      code: |
        func Exactly(kills, drops int, p float64) float64 {
          if drops > kills {
            return 0
          }
          sum := float64(drops)*math.Log(p) + float64(kills-drops)*math.Log(1-p)
          for i := range drops {
            sum += math.Log(float64(kills-i)) - math.Log(float64(i+1))
          }
          return math.Exp(sum)
        }
    - why: Factorials overflow.
      verdict: wrong_answer
      code: |
        func Exactly(kills, drops int, p float64) float64 {
          if drops > kills {
            return 0
          }
          n, k := float64(kills), float64(drops)
          return math.Gamma(n+1) / math.Gamma(k+1) / math.Gamma(n-k+1) * math.Pow(p, k) * math.Pow(1-p, n-k)
        }
