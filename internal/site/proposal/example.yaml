title: Count the sixes
difficulty: easy # trivial, easy, medium or hard
tags: [dice]
statement: |
  Return how many of the `dice` show a six.

  Of $n$ fair dice, expect $n/6$.
hints:
  - A `range` loop visits every die.
signature: func CountSixes(dice []int) int

# Solvers see these.
tests:
  - args: [[6, 1, 6]]
    want: 2
  - args: [[]]
    want: 0

# Each call gives the arguments of one hidden case.
generate: |
  func Generate(r *rand.Rand) []int {
    dice := make([]int, r.IntN(10))
    for i := range dice {
      dice[i] = 1 + r.IntN(6)
    }
    return dice
  }

# This gives the hidden cases' answers.
reference: |
  func CountSixes(dice []int) (sixes int) {
    for _, die := range dice {
      if die == 6 {
        sixes++
      }
    }
    return sixes
  }

# The check proves that each of these gets its verdict.
solutions:
  accepted:
    - |
      func CountSixes(dice []int) int {
        others := slices.DeleteFunc(dice, func(die int) bool { return die == 6 })
        return len(dice) - len(others)
      }
  rejected:
    - func CountSixes(dice []int) int { return len(dice) * 2 / 3 }
