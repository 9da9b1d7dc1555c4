title: Tally the faces
difficulty: easy
order: 30
tags: [dice, slices]
statement: |
  A hand of dice is easier to judge once you stop caring which die is which. Three fours are three fours,
  wherever they landed.

  Write `Histogram(dice, sides)`: a slice of length `sides` that says how many dice show 1, how many show 2,
  and so on up to `sides`.

  - `sides` is from 1 to 20.
  - There are 0 to 50 dice, each from 1 to `sides`. With no dice, every count is 0.

  `Histogram([]int{4, 1, 4, 6, 4}, 6)` is `[1 0 0 3 0 1]`.
hints:
  - >-
    `make([]int, sides)` starts every count at zero.
  - Faces start at 1, but indexes start at 0.
signature: func Histogram(dice []int, sides int) []int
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
generate: |
  func Generate(r *rand.Rand) (dice []int, sides int) {
    sides = 1 + r.IntN(20)
    for range r.IntN(51) {
      dice = append(dice, 1+r.IntN(sides))
    }
    return dice, sides
  }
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
