title: Every possible roll
difficulty: trivial
par: 23
order: 20
tags: [counting, dice]
statement: |
  Roll five dice, one after another, and write down what you see. How many different lines could you write?
  Every dice probability has this number below the line.

  Write `Sequences(dice, sides)`: the number of different rolls of `dice` dice that have `sides` faces each.
  Order matters, so 1 then 2 differs from 2 then 1.

  - `dice` is from 0 to 14, and `sides` from 1 to 20. The answer fits in an `int`, and must be exact.
  - No dice make exactly one roll: the empty one.

  `Sequences(5, 6)` is 7776.
hints:
  - One die has `sides` outcomes. Each further die multiplies the count by how much?
  - >-
    Go has no power operator: `^` is exclusive or. `math.Pow` rounds above $2^{53}$, so use a loop.
signature: func Sequences(dice, sides int) int
tests:
  - name: five ordinary dice
    args: [5, 6]
    want: 7776
  - args: [3, 2]
    want: 8
  - args: [0, 6]
    want: 1
hidden:
  - args: [0, 1]
  - args: [14, 1]
  - args: [1, 20]
  - args: [14, 20]
  - args: [14, 19]
  - args: [13, 17]
  - args: [0, 20]
  - args: [1, 1]
  - args: [13, 19]
  - args: [14, 15]
  - args: [14, 17]
  - args: [14, 18]
valid:
  - edge.In(dice, 0, 14) && edge.In(sides, 1, 20)
cover:
  no dice of one side: dice == 0 && sides == 1
  the largest answer: dice == 14 && sides == 20
  an odd answer beyond 53 bits: sides%2 == 1 && math.Pow(float64(sides), float64(dice)) > 1<<53
generate: |
  func Generate(r *rand.Rand) (dice, sides int) { return r.IntN(15), 1 + r.IntN(20) }
cases: 90
reference: dice.Sequences
solutions:
  accepted:
    - |
      func Sequences(dice, sides int) int {
        rolls := 1
        for range dice {
          rolls *= sides
        }
        return rolls
      }
    - |
      func Sequences(dice, sides int) int {
        if dice == 0 {
          return 1
        }
        return sides * Sequences(dice-1, sides)
      }
  rejected:
    - why: A float64 rounds the largest answers.
      verdict: wrong_answer
      code: |
        func Sequences(dice, sides int) int { return int(math.Pow(float64(sides), float64(dice))) }
    - why: The caret is exclusive or.
      verdict: wrong_answer
      code: |
        func Sequences(dice, sides int) int { return sides ^ dice }
