title: Low bridge ahead
difficulty: trivial
par: 17
order: 50
added: 2026-12-31
tags: [booleans, comparisons]
statement: |
  A giraffe is moving to a new zoo, standing on a trailer. There is a bridge ahead, and the driver would like a
  plain yes or no.

  In Go, yes and no are `true` and `false`, and their type is `bool`. Comparing two numbers gives a `bool`, which
  you can return like any other value:

  ```go
  func CanAfford(money, price int) bool {
  	return money >= price
  }
  ```

  | Comparison | Is true when `a` is |
  |---|---|
  | `a < b` | less than `b` |
  | `a <= b` | less than `b`, or equal to it |
  | `a > b` | greater than `b` |
  | `a >= b` | greater than `b`, or equal to it |
  | `a == b` | equal to `b` |
  | `a != b` | not equal to `b` |

  Finish `Fits(trailer, giraffe, bridge)`, which says whether the trailer and the giraffe together are lower than
  the bridge. Exactly as high is a bump on the head, so that does not fit. The giraffe will not duck.

  The three heights are in centimetres, each from 1 to 1,000.

  `Fits(50, 400, 500)` is `true`, and `Fits(100, 400, 500)` is `false`.
hints:
  - The top of the giraffe's head is at `trailer + giraffe`.
  - Compare that sum with `bridge`. Choose between `<` and `<=` by what should happen when they are equal.
signature: func Fits(trailer, giraffe, bridge int) bool
starter: |
  func Fits(trailer, giraffe, bridge int) bool {
  	// Replace the false on the next line with a comparison.
  	return false
  }
tests:
  - args: [50, 400, 500]
    want: true
  - args: [100, 400, 500]
    want: false
  - args: [80, 450, 500]
    want: false
hidden:
  - args: [1, 1, 1]
  - args: [1, 1, 2]
  - args: [1, 1, 3]
  - args: [1, 1, 1000]
  - args: [99, 400, 500]
  - args: [101, 400, 500]
  - args: [1, 998, 1000]
  - args: [998, 1, 1000]
  - args: [1, 999, 1000]
  - args: [999, 1, 1000]
  - args: [1000, 1, 1000]
  - args: [1, 1000, 1000]
  - args: [500, 500, 1000]
  - args: [600, 10, 500]
  - args: [10, 600, 500]
  - args: [1000, 1000, 1]
  - args: [1000, 1000, 1000]
valid: edge.In(trailer, 1, 1000) && edge.In(giraffe, 1, 1000) && edge.In(bridge, 1, 1000)
cover:
  in metres, a tie would seem to fit: trailer+giraffe == bridge && float64(trailer)/100+float64(giraffe)/100 < float64(bridge)/100
generate: |
  func Generate(r *rand.Rand) (trailer, giraffe, bridge int) {
    trailer, giraffe = edge.Uniform(r, 1, 400), edge.Uniform(r, 1, 599)
    return trailer, giraffe, edge.Pick(r, trailer+giraffe, trailer+giraffe+1, edge.Uniform(r, 1, 1000))
  }
cases: 60
reference: |
  func Fits(trailer, giraffe, bridge int) bool { return bridge-trailer-giraffe >= 1 }
solutions:
  accepted:
    - |
      func Fits(trailer, giraffe, bridge int) bool {
        return trailer+giraffe < bridge
      }
  rejected:
    - why: Allows a bump on the head.
      verdict: wrong_answer
      code: |
        func Fits(trailer, giraffe, bridge int) bool { return trailer+giraffe <= bridge }
    - why: Forgets the trailer.
      verdict: wrong_answer
      code: |
        func Fits(trailer, giraffe, bridge int) bool { return giraffe < bridge }
    - why: Compares the wrong way round.
      verdict: wrong_answer
      code: |
        func Fits(trailer, giraffe, bridge int) bool { return trailer+giraffe > bridge }
