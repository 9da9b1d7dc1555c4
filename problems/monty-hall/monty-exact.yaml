title: Should you switch?
difficulty: easy
par: 30
order: 50
tags: [monty-hall, probability]
statement: |
  If three doors do not convince you, try a hundred. You pick one, and the host opens 98 others, all goats,
  carefully walking past door 73. Still want to stay?

  Write `SwitchWins(doors, opened)`: the exact chance that switching wins the car.

  - One of `doors` doors, each equally likely, hides the car. You pick one. `doors` is from 3 to 1,000.
  - The host knows where the car is. He opens `opened` doors, from 0 to `doors - 2`, never yours and never the
    car's.
  - You then move to one of the other closed doors, chosen at random.

  `SwitchWins(3, 1)` is $2/3$, and `SwitchWins(100, 98)` is 0.99. Your answer must be right to about nine
  significant digits.
hints:
  - Nothing that the host does changes the chance that your first pick was right.
  - So the rest of the chance is shared equally among the other closed doors. How many are there?
signature: func SwitchWins(doors, opened int) float64
tests:
  - name: the classic game
    args: [3, 1]
    want: 2/3
  - args: [100, 98]
    want: 0.99
  - args: [4, 1]
    want: 0.375
hidden:
  - args: [3, 0]
  - args: [4, 2]
  - args: [1000, 0]
  - args: [1000, 1]
  - args: [1000, 998]
  - args: [4, 0]
  - args: [999, 499]
  - args: [1000, 997]
valid:
  - edge.In(doors, 3, 1000) && edge.In(opened, 0, doors-2)
cover:
  the fewest doors, and none opened: doors == 3 && opened == 0
  the most doors, and none opened: doors == 1000 && opened == 0
  the most doors, and one left to move to: doors == 1000 && opened == 998
  several opened, and two left to move to: opened > 1 && opened == doors-3
generate: |
  func Generate(r *rand.Rand) (doors, opened int) {
    doors = edge.Pick(r, edge.Int(r, 3, 1000), edge.Uniform(r, 3, 1000))
    return doors, edge.Pick(r, edge.Int(r, 0, doors-2), edge.Uniform(r, 0, doors-2))
  }
cases: 90
reference: montyhall.SwitchWins
solutions:
  accepted:
    - |
      func SwitchWins(doors, opened int) float64 { return (1 - 1/float64(doors)) / float64(doors-opened-1) }
  rejected:
    - why: Thinks that all the closed doors are alike.
      verdict: wrong_answer
      code: |
        func SwitchWins(doors, opened int) float64 { return 1 / float64(doors-opened) }
    - why: Right only when one other door is left.
      verdict: wrong_answer
      code: |
        func SwitchWins(doors, opened int) float64 { return 1 - 1/float64(doors) }
    - why: A lookup table of the visible tests.
      verdict: wrong_answer
      code: |
        func SwitchWins(doors, opened int) float64 {
          return map[int]float64{3: 2.0 / 3, 100: 0.99, 4: 0.375}[doors]
        }
