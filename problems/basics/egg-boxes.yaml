title: Egg boxes
difficulty: trivial
par: 21
order: 10
tags: [numbers, functions]
statement: |
  The hens have been busy. You need to know how many boxes you can fill, and how many eggs are left for
  breakfast. A Go function can give both answers at once.

  Write `Pack(eggs, size)`, which returns the number of full boxes of `size` eggs, and the number of eggs left
  over. `eggs` is from 0 to 1,000,000 and `size` from 1 to 100.

  `Pack(20, 6)` is `3, 2`.
hints:
  - Dividing one `int` by another drops the fraction, and `%` gives the remainder.
  - >-
    Separate the results with a comma: `return a, b`.
signature: func Pack(eggs, size int) (boxes, left int)
tests:
  - args: [20, 6]
    want: [3, 2]
  - args: [24, 12]
    want: [2, 0]
  - args: [5, 6]
    want: [0, 5]
hidden:
  - args: [0, 1]
  - args: [7, 1]
  - args: [1000000, 100]
  - args: [0, 100]
  - args: [1, 1]
  - args: [99, 100]
  - args: [100, 100]
  - args: [49, 49]
  - args: [1000000, 1]
  - args: [999999, 100]
  - args: [1000000, 7]
valid: edge.In(eggs, 0, 1_000_000) && edge.In(size, 1, 100)
cover:
  exactly one box: eggs == size && size > 1
  the most boxes: eggs/size == 1_000_000
  the most left over, of many eggs: eggs%size == 99 && eggs > 1<<16
  a float's reciprocal falls short: int(float64(eggs)*(1/float64(size))) != eggs/size
generate: |
  func Generate(r *rand.Rand) (eggs, size int) {
    return edge.Pick(r, r.IntN(1000), edge.Int(r, 0, 1_000_000)), edge.Pick(r, 1+r.IntN(100), edge.Int(r, 1, 100))
  }
cases: 80
reference: |
  func Pack(eggs, size int) (boxes, left int) { return eggs / size, eggs % size }
solutions:
  accepted:
    - |
      func Pack(eggs, size int) (boxes, left int) {
        boxes = eggs / size
        return boxes, eggs - boxes*size
      }
  rejected:
    - why: Counts the box that is not full.
      verdict: wrong_answer
      code: |
        func Pack(eggs, size int) (boxes, left int) { return (eggs + size - 1) / size, eggs % size }
    - why: Counts boxes in 16 bits.
      verdict: wrong_answer
      code: |
        func Pack(eggs, size int) (boxes, left int) { return int(uint16(eggs / size)), eggs % size }
