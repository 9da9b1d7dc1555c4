title: Two cakes on one day
difficulty: easy
par: 45
order: 20
added: 2026-12-31
tags: [probability, complement]
statement: |
  With only 23 people in an office, it is more likely than not that two of them share a birthday. The same
  surprise awaits anyone who hands out six-digit codes at random and hopes that no two will match.

  Write `SharedBirthday(people, days)`: the chance that at least two of the people have the same birthday, in a
  year of `days` days. Each birthday is equally likely to be any day, independently of the others.

  - `people` is from 0 to 5,000, and `days` from 1 to 1,000,000.
  - With fewer than two people the answer is 0. With more people than days it is 1.
  - An answer within $10^{-7}$ is close enough. The well-known estimate $1 - e^{-n^2/2d}$ is not.

  `SharedBirthday(23, 365)` is about 0.5073.
hints:
  - There are many ways to share a birthday, and only one way not to. Find the chance that all are different.
  - >-
    Let the people come in one at a time. If the first $k$ all differ, the next must miss $k$ days. Multiply
    those chances as you go, since the counts of ways are far too big for a `float64`.
signature: func SharedBirthday(people, days int) float64
compare: {absolute: 1e-7}
tests:
  - name: the office
    args: [23, 365]
    want: 0.5072972343
  - name: three people, and the days of the week
    args: [3, 7]
    want: 19/49
  - name: more people than days
    args: [13, 12]
    want: 1
hidden:
  - args: [0, 1]
  - args: [1, 1]
  - args: [2, 1]
  - args: [0, 1_000_000]
  - args: [1, 365]
  - args: [2, 2]
  - args: [3, 2]
  - args: [7, 7]
  - args: [17, 17]
  - args: [2, 1_000_000]
  - args: [100, 365]
  - args: [365, 365]
  - args: [366, 365]
  - args: [367, 100_000]
  - args: [1178, 1_000_000]
  - args: [5000, 1]
  - args: [5000, 1_000_000]
valid: edge.In(people, 0, 5000) && edge.In(days, 1, 1_000_000)
large:
  as many days as the most people: 5000, 5000
  a match that is all but certain: 5000, 810_000
generate: |
  func Generate(r *rand.Rand) (people, days int) {
    days = int(math.Pow(1e6, r.Float64()))
    return r.IntN(min(400, 2+int(4*math.Sqrt(float64(days))))), days
  }
cases: 50
reference: |
  // Adds the chances that each newcomer makes the first match.
  func SharedBirthday(people, days int) (chance float64) {
    for taken := 1; taken < people && taken <= days; taken++ {
      chance += (1 - chance) * float64(taken) / float64(days)
    }
    return chance
  }
solutions:
  accepted:
    - why: Multiplies the chances that each newcomer misses the days that are taken.
      code: |
        func SharedBirthday(people, days int) float64 {
          if people > days {
            return 1
          }
          allDifferent := 1.0
          for taken := range people {
            allDifferent *= float64(days-taken) / float64(days)
          }
          return 1 - allDifferent
        }
    - why: Takes the logarithms of the factorials.
      code: |
        func SharedBirthday(people, days int) float64 {
          if people > days {
            return 1
          }
          all, _ := math.Lgamma(float64(days + 1))
          free, _ := math.Lgamma(float64(days - people + 1))
          return 1 - math.Exp(all-free-float64(people)*math.Log(float64(days)))
        }
  rejected:
    - why: Asks only whether someone shares the first person's birthday.
      verdict: wrong_answer
      code: |
        func SharedBirthday(people, days int) float64 {
          if people > days {
            return 1
          }
          allDifferent := 1.0
          for taken := range people {
            allDifferent *= float64(days-min(taken, 1)) / float64(days)
          }
          return 1 - allDifferent
        }
    - why: Takes the pairs of people for independent.
      verdict: wrong_answer
      code: |
        func SharedBirthday(people, days int) float64 {
          if people > days {
            return 1
          }
          allDifferent := 1.0
          for taken := range people {
            allDifferent *= math.Pow(1-1/float64(days), float64(taken))
          }
          return 1 - allDifferent
        }
    - why: Is sure of a match when there are just enough days to go round.
      verdict: wrong_answer
      code: |
        func SharedBirthday(people, days int) float64 {
          if people >= days {
            return 1
          }
          allDifferent := 1.0
          for taken := range people {
            allDifferent *= float64(days-taken) / float64(days)
          }
          return 1 - allDifferent
        }
    - why: The counts of ways overflow.
      verdict: wrong_answer
      code: |
        func SharedBirthday(people, days int) float64 {
          if people > days {
            return 1
          }
          allDifferent := 1.0
          for taken := range people {
            allDifferent *= float64(days - taken)
          }
          return 1 - allDifferent/math.Pow(float64(days), float64(people))
        }
