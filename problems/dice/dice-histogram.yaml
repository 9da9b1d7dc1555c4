title: Tally the faces
difficulty: easy
par: 45
order: 30
tags: [dice, slices]
statement: |
  A hand of dice is easier to judge once you stop caring which die is which. Three fours are three fours,
  wherever they landed.

  Write `Histogram(dice, sides)`: a new slice of length `sides` that says how many dice show 1, how many show
  2, and so on up to `sides`. Leave `dice` as it is.

  - `sides` is from 1 to 20.
  - There are 0 to 50 dice, each from 1 to `sides`. With no dice, every count is 0.

  `Histogram([]int{4, 1, 4, 6, 4}, 6)` is `[1 0 0 3 0 1]`.
hints:
  - >-
    `make([]int, sides)` starts every count at zero.
  - Faces start at 1, but indexes start at 0.
signature: func Histogram(dice []int, sides int) []int
unchanged: [dice]
helpers: |
  // tallyTwice spoils one tally before it asks for the next, and keeps both.
  func tallyTwice(dice []int, sides int) (spoiled, fresh []int) {
    spoiled = Histogram(dice, sides)
    for i := range spoiled {
      spoiled[i] = -1
    }
    return spoiled, Histogram(dice, sides)
  }
tests:
  - args: [[4, 1, 4, 6, 4], 6]
    want: [1, 0, 0, 3, 0, 1]
  - args: [[2, 2], 4]
    want: [0, 2, 0, 0]
  - args: [[], 3]
    want: [0, 0, 0]
hidden:
  - args: [[1, 1, 1], 1]
  - args: [[], 1]
  - args: [[20, 1, 20], 20]
  - args: [[1], 20]
  - args: [[], 20]
  - args: [[1], 1]
  - args: [[20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1], 20]
  - args: [[20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20,
      20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20], 20]
  - name: each tally is a new slice
    expr: tallyTwice([]int{3, 1, 3}, 3)
    want: [[-1, -1, -1], [1, 0, 2]]
  - name: so is a tally of no dice
    expr: tallyTwice(nil, 2)
    want: [[-1, -1], [0, 0]]
valid:
  - edge.In(sides, 1, 20) && edge.In(len(dice), 0, 50)
  - edge.AllIn(dice, 1, sides)
cover:
  fifty dice of one side: len(dice) == 50 && sides == 1
  fifty twenties: len(dice) == 50 && slices.Min(dice) == 20
  every face of twenty shows: edge.Distinct(dice) == 20
  the highest face does not show: len(dice) > 1 && slices.Max(dice) < sides
  the lowest face does not show: len(dice) > 1 && slices.Min(dice) > 1
  as many dice as sides: sides > 2 && len(dice) == sides
generate: |
  func Generate(r *rand.Rand) (dice []int, sides int) {
    sides = edge.Int(r, 1, 20)
    n := edge.Pick(r, edge.Size(r, 0, 50), r.IntN(51), sides, 50)
    dice = edge.Of(n, func(int) int { return edge.Uniform(r, 1, sides) })
    if r.IntN(2) == 0 {
      dice = edge.Order(r, dice)
    }
    return dice, sides
  }
cases: 70
reference: dice.Histogram
solutions:
  accepted:
    - |
      func Histogram(dice []int, sides int) []int {
        counts := make([]int, sides+1)
        for _, face := range dice {
          counts[face]++
        }
        return counts[1:]
      }
  rejected:
    - why: Keeps a count for a face 0.
      verdict: wrong_answer
      code: |
        func Histogram(dice []int, sides int) []int {
          counts := make([]int, sides+1)
          for _, face := range dice {
            counts[face]++
          }
          return counts
        }
    - why: Notes which faces show, but not how often.
      verdict: wrong_answer
      code: |
        func Histogram(dice []int, sides int) []int {
          counts := make([]int, sides+1)
          for _, face := range dice {
            counts[face] = 1
          }
          return counts[1:]
        }
