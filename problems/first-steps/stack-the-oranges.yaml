title: Stack the oranges
difficulty: trivial
par: 30
order: 70
added: 2026-12-31
tags: [loops, variables]
statement: |
  The greengrocer stacks oranges in a pyramid. The top layer is 1 orange, the next is a square of 2 by 2, the next
  3 by 3, and so on down.

  A `for` *loop* repeats the lines between its braces. This one adds up 1 + 2 + 3 + 4:

  ```go
  sum := 0
  for i := 1; i <= 4; i++ {
  	sum = sum + i
  }
  ```

  Its first line has three parts: start `i` at 1, keep going while `i <= 4`, and add one to `i` after each turn,
  which is what `i++` means. Note the plain `=`. Where `:=` makes a new variable, `=` changes one that you
  already have.

  Finish `Oranges(layers)`, which returns the number of oranges in a pyramid of 0 to 10,000 layers. A pyramid of no
  layers has none.

  `Oranges(3)` is 1 + 4 + 9, which is 14. To watch your loop go round, press **Step through** beside a test.
hints:
  - Count `i` from 1 up to `layers`. Layer `i` has `i * i` oranges.
  - Inside the loop, write `total = total + i*i`, or `total += i * i` for short.
signature: func Oranges(layers int) int
starter: |
  func Oranges(layers int) int {
  	total := 0
  	// Write a loop here that adds each layer's oranges to total.

  	return total
  }
tests:
  - args: [3]
    want: 14
  - args: [1]
    want: 1
  - args: [10]
    want: 385
  - args: [0]
    want: 0
hidden:
  - args: [2]
  - args: [4]
  - args: [5]
  - args: [256]
  - args: [1025]
  - args: [1861]
  - args: [9999]
  - args: [10000]
valid: edge.In(layers, 0, 10_000)
generate: |
  func Generate(r *rand.Rand) int { return r.IntN(edge.Pick(r, 30, 30, 300, 3000)) }
cases: 40
reference: |
  func Oranges(layers int) int { return layers * (layers + 1) * (2*layers + 1) / 6 }
solutions:
  accepted:
    - |
      func Oranges(layers int) int {
        total := 0
        for i := 1; i <= layers; i++ {
          total += i * i
        }
        return total
      }
  rejected:
    - why: Stops before the bottom layer.
      verdict: wrong_answer
      code: |
        func Oranges(layers int) int {
          total := 0
          for i := 1; i < layers; i++ {
            total += i * i
          }
          return total
        }
    - why: Replaces the total instead of adding to it.
      verdict: wrong_answer
      code: |
        func Oranges(layers int) int {
          total := 0
          for i := 1; i <= layers; i++ {
            total = i * i
          }
          return total
        }
    - why: Counts a top orange even when there are no layers.
      verdict: wrong_answer
      code: |
        func Oranges(layers int) int {
          total := 1
          for i := 2; i <= layers; i++ {
            total += i * i
          }
          return total
        }
