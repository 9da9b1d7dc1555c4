title: A random function
difficulty: easy
statement: Roll a die.
signature: func Roll(sides int) int
helpers: |
  func secretFaces(sides int) (all []int) {
    for i := range sides { all = append(all, i+1) }
    return all
  }
tests:
  - args: [2]
random:
  sets: [{args: [6]}]
  checks:
    - always: got >= 1 && got <= sides
      says: A roll is a face of the die
    - value: got
      uniform: secretFaces(sides)
      says: came up
solutions:
  accepted: ["func Roll(sides int) int { return 1 + rand.IntN(sides) }"]
  rejected: ["func Roll(sides int) int { return rand.IntN(sides) }"]
