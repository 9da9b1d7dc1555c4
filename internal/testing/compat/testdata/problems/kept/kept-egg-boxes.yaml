title: Egg boxes
difficulty: trivial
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
generate: |
  func Generate(r *rand.Rand) (eggs, size int) { return r.IntN(1000), 1 + r.IntN(100) }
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
