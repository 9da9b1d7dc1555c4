title: Saving the best for last
difficulty: easy
par: 46
order: 40
tags: [loot, independence]
statement: |
  Eight kills with nothing, and then two hammers in a row, just as you were giving up. What were the chances
  of exactly that evening?

  Write `LastKills(kills, drops, p)`: the chance that each of the last `drops` kills drops the item, and none
  of the earlier kills does. Each of the `kills` kills drops the item independently with chance `p`.

  - `kills` is from 0 to 1,000, `drops` from 0 to 1,001, and `p` from 0 to 1, both included.
  - With more drops than kills the answer is 0. With `drops = 0` it is the chance that nothing drops, which is
    1 if there are no kills.
  - An answer within $10^{-9}$ is close enough, so only a chance below that may come out as 0.

  `LastKills(10, 2, 0.2)` is 0.0067108864.
hints:
  - The kills are independent, so multiply one chance for each of them.
  - >-
    `drops` of the factors are $p$, and the rest are $1 - p$. `math.Pow(0, 0)` is 1, which is what you want.
signature: func LastKills(kills, drops int, p float64) float64
tests:
  - name: eight misses, then two hammers
    args: [10, 2, 0.2]
    want: 0.0067108864
  - args: [3, 0, 0.5]
    want: 0.125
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
  - args: [0, 0, 0]
  - args: [0, 1, 1]
  - args: [0, 1001, 0]
  - args: [7, 8, 0]
  - args: [7, 9, 1]
  - args: [1, 1, 2e-9]
  - args: [1, 1, 0.999999998]
  - args: [29, 14, 0.5]
  - args: [2, 2, 0.00005]
  - args: [3, 0, 5e-324]
  - args: [1000, 0, 9e-12]
  - args: [1000, 0, 9e-6]
  - args: [1000, 0, 0.019]
  - args: [1000, 1, 2e-9]
  - args: [1000, 999, 0.999999998]
  - args: [1000, 1000, 0.999999999991]
valid: edge.In(kills, 0, 1000) && edge.In(drops, 0, 1001) && edge.In(p, 0, 1)
cover:
  no kills and no drops, at a chance of 0: kills == 0 && drops == 0 && p == 0
  too many drops of a certain item: drops > kills && p == 1
  too many drops of an impossible item: drops > kills && p == 0
  a chance that counts only over many kills: p < 1e-11 && float64(kills)*p > 2e-9 && drops <= 1
  a miss that counts only over many kills: 1-p < 1e-11 && float64(kills)*(1-p) > 2e-9 && drops == kills
  a tiny answer that still counts: kills == 29 && drops <= kills && p == 0.5
generate: |
  func Generate(r *rand.Rand) (kills, drops int, p float64) {
    // One given order of a long run is likely enough to test only when p is near 0 or 1.
    kills = 10 + r.IntN(991)
    switch rare := edge.Float(r, 0, 1) / float64(kills); r.IntN(4) {
    case 0:
      return kills, r.IntN(2), rare
    case 1:
      return kills, kills - r.IntN(2), 1 - rare
    }
    kills = r.IntN(13)
    return kills, r.IntN(kills + 2), edge.Float(r, 0, 1)
  }
cases: 80
compare: {absolute: 1e-9}
reference: loot.LastKills
solutions:
  accepted:
    - |
      func LastKills(kills, drops int, p float64) float64 {
        if drops > kills {
          return 0
        }
        return math.Pow(p, float64(drops)) * math.Pow(1-p, float64(kills-drops))
      }
    - why: One kill at a time.
      code: |
        func LastKills(kills, drops int, p float64) float64 {
          if drops > kills {
            return 0
          }
          chance := 1.0
          for i := range kills {
            if i < drops {
              chance *= p
            } else {
              chance *= 1 - p
            }
          }
          return chance
        }
  rejected:
    - why: Forgets that the earlier kills must miss.
      verdict: wrong_answer
      code: |
        func LastKills(kills, drops int, p float64) float64 {
          if drops > kills {
            return 0
          }
          return math.Pow(p, float64(drops))
        }
    - why: Allows more drops than kills.
      verdict: wrong_answer
      code: |
        func LastKills(kills, drops int, p float64) float64 {
          return math.Pow(p, float64(drops)) * math.Pow(1-p, float64(kills-drops))
        }
    - why: Logarithms give NaN when p is 0 or 1.
      verdict: wrong_answer
      code: |
        func LastKills(kills, drops int, p float64) float64 {
          if drops > kills {
            return 0
          }
          return math.Exp(float64(drops)*math.Log(p) + float64(kills-drops)*math.Log(1-p))
        }
    - why: Takes a chance of under one in a billion for none, though a thousand kills add it up.
      verdict: wrong_answer
      code: |
        func LastKills(kills, drops int, p float64) float64 {
          if drops > kills {
            return 0
          }
          if p < 1e-9 {
            p = 0
          }
          return math.Pow(p, float64(drops)) * math.Pow(1-p, float64(kills-drops))
        }
