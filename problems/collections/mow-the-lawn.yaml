title: Mow the lawn
difficulty: medium
par: 191
order: 70
tags: [slices, grids]
statement: |
  There is one right way to mow a lawn: along the top, down the right side, back along the bottom, up the
  left, and round again until you are standing in the middle.

  Write `Spiral(lawn)`, which returns the numbers of a grid in that order, clockwise from the top left.

  The grid has 0 to 10 rows, all of the same length, from 1 to 10. It need not be square, and its numbers
  may be any `int`.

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
helpers: |
  // mowStrips mows a lawn whose rows are cut from one slice.
  func mowStrips() []int {
    turf := []int{1, 2, 3, 4, 5, 6, 7, 8, 9}
    return Spiral([][]int{turf[:3], turf[3:6], turf[6:]})
  }

  func mowTwo() (first, second []int) {
    return Spiral([][]int{{1, 2}, {3, 4}}), Spiral([][]int{{5, 6}, {7, 8}})
  }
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
  - args: [[[1, 2], [3, 4]]]
  - args: [[[0, 0, 0], [0, 1, 0], [0, 0, 0]]]
  - args: [[[7, 7, 7], [7, 7, 7]]]
  - args: [[[1, -1, 0], [-1, -2, 101], [-101, 1000, -999]]]
  - args: [[[1, 9223372036854775807, -9223372036854775808], [2147483647, -2147483648, 9007199254740993]]]
  - {name: rows that share one array, expr: mowStrips(), want: [1, 2, 3, 6, 9, 8, 7, 4, 5]}
  - {name: two lawns, expr: mowTwo(), want: [[1, 2, 4, 3], [5, 6, 8, 7]]}
valid:
  - edge.In(len(lawn), 0, 10) && edge.AllIn(edge.Of(len(lawn), func(i int) int { return len(lawn[i]) }), 1, 10)
  - edge.All(lawn, func(row []int) bool { return len(row) == len(lawn[0]) })
cover:
  the largest lawn: shaped(lawn, 10, 10)
  the largest with one middle: shaped(lawn, 9, 9)
  a row is left in the middle: shaped(lawn, 9, 10)
  a column is left in the middle: shaped(lawn, 10, 9)
  the longest row: shaped(lawn, 1, 10)
  the longest column: shaped(lawn, 10, 1)
  two long rows: shaped(lawn, 2, 10)
  two long columns: shaped(lawn, 10, 2)
  a long row inside one lap: shaped(lawn, 3, 10)
  a long column inside one lap: shaped(lawn, 10, 3)
generate: |
  func Generate(r *rand.Rand) [][]int {
    height, width := 1+r.IntN(7), 1+r.IntN(7)
    if r.IntN(3) == 0 {
      height, width = edge.Pick(r, 1, 2, 3, 9, 10), edge.Pick(r, 9, 10, 10)
    }
    if r.IntN(2) == 0 {
      height, width = width, height
    }
    numbers := r.Perm(height * width)
    if len(numbers) < 18 && min(height, width) > 1 && r.IntN(2) == 0 {
      numbers = edge.Ints(r, len(numbers), math.MinInt, math.MaxInt)
    }
    return edge.Of(height, func(y int) []int { return numbers[y*width:][:width] })
  }

  func shaped(lawn [][]int, height, width int) bool { return len(lawn) == height && len(lawn[0]) == width }
cases: 25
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
        top, bottom, left, right := 0, len(lawn)-1, 0, len(lawn[0])-1
        for top <= bottom && left <= right {
          mown = append(mown, lawn[top][left:right+1]...)
          for y := top + 1; y <= bottom; y++ {
            mown = append(mown, lawn[y][right])
          }
          if top == bottom || left == right {
            break
          }
          for x := right - 1; x >= left; x-- {
            mown = append(mown, lawn[bottom][x])
          }
          for y := bottom - 1; y > top; y-- {
            mown = append(mown, lawn[y][left])
          }
          top, bottom, left, right = top+1, bottom-1, left+1, right-1
        }
        return mown
      }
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
