title: The test came back positive
difficulty: easy
par: 39
order: 10
added: 2026-12-31
tags: [probability, bayes]
statement: |
  One person in a thousand has a certain illness. The test for it finds 99% of those who do, and raises a false
  alarm for only 5% of those who do not. Yours has come back positive. Most people now put their chance of being
  ill at about 95%. It is under 2%.

  Write `ChanceIll(share, detects, falseAlarm)`: the chance that someone picked at random, whose test is
  positive, is ill.

  - `share` is the share of all people who are ill. `detects` is the chance that an ill person tests positive,
    and `falseAlarm` the chance that a well person does.
  - Each is 0, or from 0.000001 to 1. The test may be a very poor one.
  - If nobody could ever test positive, return 0.
  - An answer within $10^{-9}$ is close enough.

  `ChanceIll(0.001, 0.99, 0.05)` is about 0.0194.
hints:
  - >-
    Picture a town of 100,000 people. How many are ill and test positive? How many are well and test positive?
  - >-
    You are one of those two groups, and the answer is the first one's share of both. That is Bayes' rule. Take
    care when both are empty.
signature: func ChanceIll(share, detects, falseAlarm float64) float64
compare: {absolute: 1e-9}
tests:
  - name: a rare illness
    args: [0.001, 0.99, 0.05]
    want: 11/566
  - name: a common one
    args: [0.5, 0.9, 0.1]
    want: 0.9
  - name: nobody tests positive
    args: [0.2, 0, 0]
    want: 0
hidden:
  - args: [0, 0, 0]
  - args: [0, 0, 1]
  - args: [0, 1, 0]
  - args: [0, 1, 1]
  - args: [1, 0, 0]
  - args: [1, 0, 1]
  - args: [1, 1, 0]
  - args: [1, 1, 1]
  - args: [0, 0.9, 0]
  - args: [1, 0, 0.3]
  - args: [1, 0.000001, 1]
  - args: [0.3, 0, 0.2]
  - args: [0.3, 1, 0.2]
  - args: [0.3, 0.2, 1]
  - args: [0.3, 0.2, 0]
  - args: [0.3, 0.4, 0.4]
  - args: [0.3, 0.1, 0.8]
  - args: [0.000001, 0.000001, 0]
  - args: [0.000001, 0.000001, 0.000001]
  - args: [0.000001, 0.000001, 1]
  - args: [0.000001, 0.002, 1]
  - args: [0.000001, 1, 0.000001]
  - args: [0.998, 1, 0.000001]
  - args: [0.999999, 0.000001, 1]
  - args: [0.999999999999, 0.000001, 1]
valid:
  - edge.In(share, 0, 1) && edge.In(detects, 0, 1) && edge.In(falseAlarm, 0, 1)
  - edge.All([]float64{share, detects, falseAlarm}, func(p float64) bool { return p == 0 || p >= 0.000001 })
cover:
  a positive test is as rare as can be: share == 0.000001 && detects == 0.000001 && falseAlarm == 0
  everyone is ill, and the test misses them all: share == 1 && detects == 0 && falseAlarm > 0
  the test is worse than a guess: detects > 0 && detects < falseAlarm && share > 0 && share < 1
generate: |
  func Generate(r *rand.Rand) (share, detects, falseAlarm float64) {
    chance := func() float64 {
      return max(0.000001, edge.Pick(r, r.Float64(), math.Pow(0.000001, r.Float64()), edge.Float(r, 0.000001, 1)))
    }
    return chance(), chance(), chance()
  }
reference: |
  // The odds against illness, times how much more often the well test positive.
  func ChanceIll(share, detects, falseAlarm float64) float64 {
    if share == 0 || detects == 0 {
      return 0
    }
    return 1 / (1 + (1-share)/share*(falseAlarm/detects))
  }
solutions:
  accepted:
    - why: Compares the true alarms with all alarms.
      code: |
        func ChanceIll(share, detects, falseAlarm float64) float64 {
          ill := share * detects
          positive := ill + (1-share)*falseAlarm
          if positive == 0 {
            return 0
          }
          return ill / positive
        }
  rejected:
    - why: Ignores how rare the illness is.
      verdict: wrong_answer
      code: |
        func ChanceIll(share, detects, falseAlarm float64) float64 {
          if detects == 0 {
            return 0
          }
          return detects / (detects + falseAlarm)
        }
    - why: Lets the ill raise false alarms too.
      verdict: wrong_answer
      code: |
        func ChanceIll(share, detects, falseAlarm float64) float64 {
          ill := share * detects
          positive := ill + falseAlarm
          if positive == 0 {
            return 0
          }
          return ill / positive
        }
    - why: Divides by zero when everyone is ill and the test finds nobody.
      verdict: wrong_answer
      code: |
        func ChanceIll(share, detects, falseAlarm float64) float64 {
          ill := share * detects
          positive := ill + (1-share)*falseAlarm
          if share == 0 || detects+falseAlarm == 0 {
            return 0
          }
          return ill / positive
        }
    - why: Takes a very rare positive for an impossible one.
      verdict: wrong_answer
      code: |
        func ChanceIll(share, detects, falseAlarm float64) float64 {
          ill := share * detects
          positive := ill + (1-share)*falseAlarm
          if positive < 1e-9 {
            return 0
          }
          return ill / positive
        }
