title: The pity timer
difficulty: medium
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
  - An answer within $10^{-9}$ is close enough.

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
generate: |
  func Generate(r *rand.Rand) (p float64, pity int) {
    return math.Pow(0.001, r.Float64()), int(math.Pow(1000, r.Float64()))
  }
compare: {absolute: 1e-9}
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
