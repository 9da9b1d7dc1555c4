title: The pity timer
difficulty: medium
par: 52
order: 90
tags: [loot, expectation]
statement: |
  Players who go fifty kills without a drop write angry posts, so the designers add a mercy rule: if nothing
  has dropped before kill number `pity`, that kill always drops. Now they need to know how much they have
  given away.

  Write `ExpectedKills(p, pity)`: the mean number of kills up to and including the first drop. Each kill
  before number `pity` drops independently with chance `p`.

  - `pity` is from 1 to 1,000. `p` is 0, or from 0.0001 to 1.
  - With `p = 0` the answer is `pity`. With `p = 1` or `pity = 1` it is 1.
  - An answer within one part in $10^9$ of the true mean is close enough.

  `ExpectedKills(0.2, 10)` is 4.463129088, down from 5 without the rule.
hints:
  - >-
    The first drop comes on kill $k$ with chance $(1-p)^{k-1} p$, except on the last kill, which takes all the
    chance that is left.
  - >-
    There is a shorter way. You make kill $k$ exactly when the first $k - 1$ missed, and the mean is the sum
    of those chances.
signature: func ExpectedKills(p float64, pity int) float64
tests:
  - name: the hammer, with mercy
    args: [0.2, 10]
    want: 4.463129088
  - args: [0.5, 2]
    want: 1.5
  - args: [0, 90]
    want: 90
hidden:
  - args: [0, 1]
  - args: [0, 1000]
  - args: [1, 1]
  - args: [1, 1000]
  - args: [0.3, 1]
  - args: [0.0001, 1000]
  - args: [0.0001, 2]
  - args: [0.006, 90]
  - args: [0.9, 1000]
  - args: [0.0001, 1]
  - args: [0.001, 999]
  - args: [0.02, 1000]
  - args: [0.5, 28]
  - args: [0.99999999, 2]
  - args: [0.9999, 1000]
valid:
  - edge.In(pity, 1, 1000) && edge.In(p, 0, 1)
  - p == 0 || p >= 0.0001
cover:
  only pity drops, as late as can be: p == 0 && pity == 1000
  the rarest drop and the latest pity: p == 0.0001 && pity == 1000
  a certain drop before pity: p == 1 && pity > 1
  a drop that is all but certain: p > 1-1e-7 && p < 1 && pity > 1
  pity that only just counts: edge.In(math.Pow(1-p, float64(pity)), 1.5e-9, 1e-8)
generate: |
  func Generate(r *rand.Rand) (p float64, pity int) {
    p = edge.Pick(r, math.Pow(0.0001, r.Float64()), edge.Float(r, 0.0001, 1))
    return max(p, 0.0001), int(math.Pow(1000, r.Float64()))
  }
cases: 70
reference: loot.ExpectedKills
solutions:
  accepted:
    - why: Weighs each kill by the chance that it is the first to drop.
      code: |
        func ExpectedKills(p float64, pity int) (mean float64) {
          dry := 1.0
          for kill := 1; kill < pity; kill++ {
            mean += float64(kill) * dry * p
            dry *= 1 - p
          }
          return mean + float64(pity)*dry
        }
    - why: The closed form.
      code: |
        func ExpectedKills(p float64, pity int) float64 {
          if p == 0 {
            return float64(pity)
          }
          return (1 - math.Pow(1-p, float64(pity))) / p
        }
  rejected:
    - why: Forgets the kill that always drops.
      verdict: wrong_answer
      code: |
        func ExpectedKills(p float64, pity int) (mean float64) {
          dry := 1.0
          for kill := 1; kill < pity; kill++ {
            mean += float64(kill) * dry * p
            dry *= 1 - p
          }
          return mean
        }
    - why: Divides by zero when only pity drops.
      verdict: wrong_answer
      code: |
        func ExpectedKills(p float64, pity int) float64 {
          return (1 - math.Pow(1-p, float64(pity))) / p
        }
    - why: Caps the mean rather than each run.
      verdict: wrong_answer
      code: |
        func ExpectedKills(p float64, pity int) float64 { return min(1/p, float64(pity)) }
    - why: Stops once a dry run is as rare as one in a million.
      verdict: wrong_answer
      code: |
        func ExpectedKills(p float64, pity int) (mean float64) {
          for dry := 1.0; pity > 0 && dry > 1e-6; pity-- {
            mean += dry
            dry *= 1 - p
          }
          return mean
        }
