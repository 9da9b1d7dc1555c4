title: Count the sixes
difficulty: easy # trivial, easy, medium or hard
tags: [dice]
statement: |
  Return how many of the `dice` show a six. There are at most 20.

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

# The check proves that hidden cases stay within these bounds, and reach each.
valid:
  - edge.In(len(dice), 0, 20)
  - edge.AllIn(dice, 1, 6)

# Each call gives the arguments of one hidden case.
generate: |
  func Generate(r *rand.Rand) []int {
    return edge.Ints(r, edge.Size(r, 0, 20), 1, 6)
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
