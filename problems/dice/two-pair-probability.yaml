title: The chance of two pair
difficulty: easy
par: 37
order: 70
tags: [dice, probability]
statement: |
  A stranger offers you three to one that your next five dice will not show two pair. That is a good bet for
  you only if two pair comes up more than a quarter of the time. Does it?

  Write `TwoPairProbability(sides)`: the chance that five fair dice show one value exactly twice, another
  exactly twice, and a third once.

  - Each die has `sides` faces, from 1 to 1,000. With fewer than three the answer is 0.
  - Your answer must be right to about nine significant digits, so a simulation will not do.

  `TwoPairProbability(6)` is $25/108$, about 0.2315. Keep your money.
hints:
  - When all rolls are equally likely, a chance is the rolls that you want divided by all the rolls.
  - You counted both in earlier problems. Convert them to `float64` before you divide.
signature: func TwoPairProbability(sides int) float64
tests:
  - name: ordinary dice
    args: [6]
    want: 25/108
  - args: [3]
    want: 10/27
  - args: [2]
    want: 0
hidden:
  - args: [1]
  - args: [4]
  - args: [20]
  - args: [1000]
  - args: [5]
  - args: [999]
valid:
  - edge.In(sides, 1, 1000)
cover:
  too few sides: sides == 2
  just enough sides: sides == 3
  as many sides as dice: sides == 5
  the two-pair rolls are beyond 32 bits: 15*sides*(sides-1)*(sides-2) > 1<<32
generate: |
  func Generate(r *rand.Rand) int { return edge.Pick(r, edge.Int(r, 1, 1000), edge.Uniform(r, 1, 1000)) }
cases: 90
reference: dice.TwoPairProbability
solutions:
  accepted:
    - |
      func TwoPairProbability(sides int) float64 {
        s := float64(sides)
        return 15 * (s - 1) * (s - 2) / math.Pow(s, 4)
      }
    - why: Fifteen patterns, each a product of five chances.
      code: |
        func TwoPairProbability(sides int) float64 {
          if sides < 3 {
            return 0
          }
          match := 1 / float64(sides)
          return 15 * match * (1 - match) * match * (1 - 2*match)
        }
  rejected:
    - why: Integer division gives 0.
      verdict: wrong_answer
      code: |
        func TwoPairProbability(s int) float64 { return float64(15 * (s - 1) * (s - 2) / (s * s * s * s)) }
    - why: The famous answer, whatever the dice.
      verdict: wrong_answer
      code: |
        func TwoPairProbability(int) float64 { return 25.0 / 108 }
