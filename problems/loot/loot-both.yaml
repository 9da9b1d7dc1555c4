title: Both at once
difficulty: trivial
order: 20
tags: [loot, independence]
statement: |
  The dragon rolls for its helmet, and then rolls separately for its shield. You have promised yourself that
  you will go to bed when one kill drops both.

  Write `Both(p, q)`: the chance that two **independent** events both happen, when their chances are `p` and
  `q`.

  Each is from 0 to 1, both included. An answer within $10^{-9}$ is close enough.

  `Both(0.1, 0.1)` is 0.01. It will be a late night.
hints:
  - Out of all kills, a share `p` drop the helmet. Out of those, a share `q` also drop the shield.
signature: func Both(p, q float64) float64
tests:
  - name: helmet and shield
    args: [0.1, 0.1]
    want: 0.01
  - args: [0.5, 0.3]
    want: 0.15
  - args: [1, 0.25]
    want: 0.25
hidden:
  - args: [0, 0]
  - args: [0, 1]
  - args: [0.7, 0]
  - args: [1, 1]
generate: |
  func Generate(r *rand.Rand) (p, q float64) { return r.Float64(), r.Float64() }
compare: {absolute: 1e-9}
reference: loot.Both
solutions:
  accepted:
    - |
      func Both(p, q float64) float64 { return p * q }
    - why: By way of the complements.
      code: |
        func Both(p, q float64) float64 { return p + q - (1 - (1-p)*(1-q)) }
  rejected:
    - why: Adds the chances.
      verdict: wrong_answer
      code: |
        func Both(p, q float64) float64 { return p + q }
    - why: Takes the rarer event, as if it implied the other.
      verdict: wrong_answer
      code: |
        func Both(p, q float64) float64 { return min(p, q) }
