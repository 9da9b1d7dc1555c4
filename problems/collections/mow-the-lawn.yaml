title: Mow the lawn
difficulty: medium
order: 70
tags: [slices, grids]
statement: |
  There is one right way to mow a lawn: along the top, down the right side, back along the bottom, up the
  left, and round again until you are standing in the middle.

  Write `Spiral(lawn)`, which returns the numbers of a grid in that order, clockwise from the top left.

  The grid has 0 to 10 rows, all of the same length, from 1 to 10. It need not be square.

  ```text
  1 2 3
  4 5 6    gives    1 2 3 6 9 8 7 4 5
  7 8 9
  ```
hints:
  - Keep four bounds, and move one inwards after each side.
  - When a single row or column is left, take care not to mow it twice.
  - >-
    Another way: take the top row, turn what is left a quarter turn anticlockwise, and repeat.
signature: func Spiral(lawn [][]int) []int
tests:
  - args: [[[1, 2, 3], [4, 5, 6], [7, 8, 9]]]
    want: [1, 2, 3, 6, 9, 8, 7, 4, 5]
  - args: [[[1, 2, 3], [4, 5, 6]]]
    want: [1, 2, 3, 6, 5, 4]
  - args: [[]]
    want: []
hidden:
  - args: [[[0]]]
  - args: [[[1, 2, 3]]]
  - args: [[[1], [2], [3]]]
  - args: [[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]]]
  - args: [[[1, 2, 3], [4, 5, 6], [7, 8, 9], [10, 11, 12], [13, 14, 15]]]
generate: |
  func Generate(r *rand.Rand) [][]int {
    lawn, width := make([][]int, 1+r.IntN(7)), 1+r.IntN(7)
    for i := range lawn {
      for range width {
        lawn[i] = append(lawn[i], r.IntN(100))
      }
    }
    return lawn
  }
cases: 50
reference: |
  func Spiral(lawn [][]int) (mown []int) {
    for len(lawn) > 0 {
      mown = append(mown, lawn[0]...)
      turned := make([][]int, len(lawn[0]))
      for _, row := range lawn[1:] {
        for i := range turned {
          turned[i] = append(turned[i], row[len(row)-1-i])
        }
      }
      lawn = turned
    }
    return mown
  }
solutions:
  accepted:
    - |
      func Spiral(lawn [][]int) (mown []int) {
        if len(lawn) == 0 {
          return nil
        }
        x, y, dx, dy := -1, 0, 1, 0
        for run, next := len(lawn[0]), len(lawn)-1; run > 0; run, next = next, run-1 {
          for range run {
            x, y = x+dx, y+dy
            mown = append(mown, lawn[y][x])
          }
          dx, dy = -dy, dx
        }
        return mown
      }
  rejected:
    - why: Takes the lawn for a square.
      verdict: wrong_answer
      code: |
        func Spiral(lawn [][]int) (mown []int) {
          if len(lawn) == 0 {
            return nil
          }
          x, y, dx, dy := -1, 0, 1, 0
          for run, next := min(len(lawn), len(lawn[0])), min(len(lawn), len(lawn[0]))-1; run > 0; run, next = next, run-1 {
            for range run {
              x, y = x+dx, y+dy
              mown = append(mown, lawn[y][x])
            }
            dx, dy = -dy, dx
          }
          return mown
        }
    - why: Stops before the middle.
      verdict: wrong_answer
      code: |
        func Spiral(lawn [][]int) (mown []int) {
          if len(lawn) == 0 {
            return nil
          }
          x, y, dx, dy := -1, 0, 1, 0
          for run, next := len(lawn[0]), len(lawn)-1; run > 1; run, next = next, run-1 {
            for range run {
              x, y = x+dx, y+dy
              mown = append(mown, lawn[y][x])
            }
            dx, dy = -dy, dx
          }
          return mown
        }
