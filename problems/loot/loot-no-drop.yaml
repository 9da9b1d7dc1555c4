title: Nothing again
difficulty: trivial
par: 13
order: 10
tags: [loot, complement]
statement: |
  The cave troll drops its famous hammer one kill in five. You will spend most of your evening looking at the
  other four.

  Write `NoDrop(p)`: the chance that one kill does **not** drop an item whose drop chance is `p`.

  `p` is from 0 to 1, both included.
  An answer within $10^{-9}$ is close enough, so only a chance below that may come out as 0.

  `NoDrop(0.2)` is 0.8.
hints:
  - The item drops or it does not, and the two chances add up to 1.
signature: func NoDrop(p float64) float64
tests:
  - name: the hammer
    args: [0.2]
    want: 0.8
  - args: [0.5]
    want: 0.5
  - args: [1]
    want: 0
hidden:
  - args: [0]
  - args: [0.0001]
  - args: [0.9999]
  - args: [2e-9]
  - args: [0.999999998]
  - args: [1e-300]
valid: edge.In(p, 0, 1)
cover:
  a tiny chance that still counts: p > 1e-9 && p < 1e-8
  all but certain: 1-p > 1e-9 && 1-p < 1e-8
generate: |
  func Generate(r *rand.Rand) float64 { return edge.Float(r, 0, 1) }
cases: 90
compare: {absolute: 1e-9}
reference: loot.NoDrop
solutions:
  accepted:
    - |
      func NoDrop(p float64) float64 { return 1 - p }
  rejected:
    - why: Works in percent.
      verdict: wrong_answer
      code: |
        func NoDrop(p float64) float64 { return 100 - p }
    - why: Rounds to a whole percent.
      verdict: wrong_answer
      code: |
        func NoDrop(p float64) float64 { return math.Round(100-100*p) / 100 }
