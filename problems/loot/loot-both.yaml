title: Both at once
difficulty: trivial
par: 14
order: 20
tags: [loot, independence]
statement: |
  The dragon rolls for its helmet, and then rolls separately for its shield. You have promised yourself that
  you will go to bed when one kill drops both.

  Write `Both(p, q)`: the chance that two **independent** events both happen, when their chances are `p` and
  `q`.

  Each is from 0 to 1, both included.
  An answer within $10^{-9}$ is close enough, so only a chance below that may come out as 0.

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
  - args: [2e-9, 1]
  - args: [1, 2e-9]
  - args: [0.00005, 0.00004]
  - args: [0.999999998, 0.5]
  - args: [0.9, 0.999999998]
  - args: [0.999999998, 0.999999998]
  - args: [1e-200, 1e-200]
valid: edge.In(p, 0, 1) && edge.In(q, 0, 1)
cover:
  a tiny answer that still counts: p*q > 1e-9 && p*q < 1e-8
  both all but certain: min(p, q) > 1-1e-8 && max(p, q) < 1
  equal chances: p == q && p > 0 && p < 1
  a product that underflows: min(p, q) > 0 && p*q == 0
generate: |
  func Generate(r *rand.Rand) (p, q float64) { return edge.Float(r, 0, 1), edge.Float(r, 0, 1) }
cases: 90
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
    - why: Takes a chance of under one in a million for none.
      verdict: wrong_answer
      code: |
        func Both(p, q float64) float64 {
          if p < 1e-6 || q < 1e-6 {
            return 0
          }
          return p * q
        }
