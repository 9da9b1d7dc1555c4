title: One or the other
difficulty: trivial
par: 14
order: 30
tags: [loot, probability]
statement: |
  A chest holds exactly one item. It might be the sword, it might be the axe, and you would be glad of either.

  Write `Either(p, q)`: the chance that one of two **mutually exclusive** events happens, when their chances
  are `p` and `q`. They can never happen together.

  Each is from 0 to 1, both included, and together they come to at most 1.
  An answer within $10^{-9}$ is close enough, so only a chance below that may come out as 0.

  `Either(0.1, 0.2)` is 0.3.
hints:
  - >-
    Picture a hundred chests: ten swords, twenty axes, and no chest with both. How many please you?
signature: func Either(p, q float64) float64
tests:
  - name: sword or axe
    args: [0.1, 0.2]
    want: 0.3
  - args: [0.5, 0.5]
    want: 1
  - args: [0, 0.25]
    want: 0.25
hidden:
  - args: [0, 0]
  - args: [1, 0]
  - args: [0, 1]
  - args: [2e-9, 0]
  - args: [0.5, 2e-9]
  - args: [9e-10, 9e-10]
  - args: [0.999999998, 0]
  - args: [0.5, 0.499999998]
  - args: [0.25, 0.25]
  - args: [0.9, 0.1]
valid:
  - edge.In(p, 0, 1) && edge.In(q, 0, 1)
  - p+q <= 1
cover:
  tiny chances that count only together: max(p, q) < 1e-9 && p+q > 1e-9
  together all but certain: 1-p-q > 1e-9 && 1-p-q < 1e-8
  equal chances that come to less than 1: p == q && p > 0.1 && p < 0.5
generate: |
  func Generate(r *rand.Rand) (p, q float64) {
    p = edge.Float(r, 0, 1)
    q = (1 - p) * edge.Float(r, 0, 1)
    if r.IntN(2) == 0 {
      return q, p
    }
    return p, q
  }
cases: 90
compare: {absolute: 1e-9}
reference: loot.Either
solutions:
  accepted:
    - |
      func Either(p, q float64) float64 { return p + q }
  rejected:
    - why: Treats the events as independent.
      verdict: wrong_answer
      code: |
        func Either(p, q float64) float64 { return p + q - p*q }
    - why: Takes the likelier event alone.
      verdict: wrong_answer
      code: |
        func Either(p, q float64) float64 { return max(p, q) }
