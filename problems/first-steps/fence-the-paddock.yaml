title: Fence the paddock
difficulty: trivial
par: 31
order: 30
added: 2026-12-31
tags: [variables, numbers]
statement: |
  The goats have eaten the neighbour's roses again. It is time to price a fence.

  A whole number in Go is an `int`. You can add with `+`, subtract with `-` and multiply with `*`. Multiplying
  comes first, unless brackets say otherwise. To work in steps, keep each result in a *variable*, which `:=`
  makes and names:

  ```go
  animals := goats + sheep
  legs := 4 * animals
  return legs
  ```

  Go insists that you use every variable that you make. Until you do, it says "declared and not used".

  Finish `FenceCost(length, width, price)`, which returns the cost of fencing a rectangular paddock. In the editor,
  `length, width, price int` says that there are three parameters, and that each is an `int`.

  - The fence goes round all four sides, except for one gap of 3 metres for the gate.
  - Each metre of fence costs `price`.
  - The gate costs 50.

  `length` and `width` are each from 3 to 100,000 metres, and `price` is from 0 to 100,000.

  A paddock of 10 by 5 is 30 metres round, so it needs 27 metres of fence. At 2 a metre that is 54, and with the
  gate, `FenceCost(10, 5, 2)` is 104.
hints:
  - The code already has the distance round the paddock. Make a second variable, for the metres of fence.
  - After `fence := around - 3`, return the cost of that many metres, plus the gate.
signature: func FenceCost(length, width, price int) int
starter: |
  func FenceCost(length, width, price int) int {
  	around := 2 * (length + width)
  	// Make a variable here for the metres of fence.
  	// Then change the next line, so that it returns the cost.
  	return around
  }
tests:
  - args: [10, 5, 2]
    want: 104
  - args: [3, 3, 1]
    want: 59
  - args: [20, 30, 10]
    want: 1020
hidden:
  - args: [3, 3, 0]
  - args: [10, 5, 0]
  - args: [100000, 100000, 0]
  - args: [3, 3, 100000]
  - args: [3, 100000, 1]
  - args: [100000, 3, 17]
  - args: [100000, 100000, 100000]
  - args: [99999, 99998, 99999]
  - args: [50, 50, 50]
valid: edge.In(length, 3, 100_000) && edge.In(width, 3, 100_000) && edge.In(price, 0, 100_000)
generate: |
  func Generate(r *rand.Rand) (length, width, price int) {
    return edge.Int(r, 3, 100_000), edge.Int(r, 3, 100_000), edge.Int(r, 0, 100_000)
  }
cases: 50
reference: |
  func FenceCost(length, width, price int) int {
    cost := 50
    for _, side := range []int{length, width, length, width - 3} {
      cost += side * price
    }
    return cost
  }
solutions:
  accepted:
    - |
      func FenceCost(length, width, price int) int {
        around := 2 * (length + width)
        fence := around - 3
        return fence*price + 50
      }
  rejected:
    - why: Leaves no gap for the gate.
      verdict: wrong_answer
      code: |
        func FenceCost(length, width, price int) int { return 2*(length+width)*price + 50 }
    - why: Without brackets, only the 3 is multiplied by the price.
      verdict: wrong_answer
      code: |
        func FenceCost(length, width, price int) int {
          around := 2 * (length + width)
          return around - 3*price + 50
        }
    - why: Forgets to pay for the gate.
      verdict: wrong_answer
      code: |
        func FenceCost(length, width, price int) int { return (2*(length+width) - 3) * price }
