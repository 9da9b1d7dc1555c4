title: The path that changed by itself
difficulty: medium
par: 33
order: 40
tags: [slices, aliasing]
statement: |
  Your hiking app extends one path in two directions with `append(path, left)` and `append(path, right)`. Most
  days that works. Some days both hikers end up going right.

  Write `Extend(path, step)`, which returns `path` with `step` added at the end, in memory of its own:

  - Nothing that is later done to the result may change `path` or another result, nor the other way round.
  - `path` may be the front part of a longer slice, and the rest of that slice must stay as it is.

  The driver cuts a path from the first `n` steps of a trail, extends it twice, and scribbles on the second
  result. There are 0 to 20 steps, which may be any `int`.
hints:
  - >-
    `append` reuses the slice's array when there is room beyond its length, and somebody else may be using
    that room.
  - >-
    Make a new slice and `copy` into it. Or use `path[:n:n]`, which has no spare room, so that `append` must
    move.
signature: func Extend(path []int, step int) []int
helpers: |
  func numbered(steps int) []int {
    trail := make([]int, steps)
    for i := range trail {
      trail[i] = i + 1
    }
    return trail
  }

  func changePathAfterwards(n, room int) []int {
    trail := numbered(n + room)
    result := Extend(trail[:n], 77)
    clear(trail)
    return result
  }

  func sameStepTwice(n int) (first, second []int) {
    path := numbered(n + 1)[:n]
    first, second = Extend(path, 77), Extend(path, 77)
    second[n] = -1
    return first, second
  }

  func appendToResults(n int) (left, right, trail []int) {
    trail = numbered(n + 5)
    left, right = Extend(trail[:n], 77), Extend(trail[:n], 88)
    return append(left, -1), append(right, -2), trail
  }

  // walk extends each result twice, and scribbles on one of the two.
  func walk(steps int) (paths [][]int) {
    var path []int
    for step := range steps {
      next, aside := Extend(path, step+1), Extend(path, -step)
      aside[0] = -1
      paths, path = append(paths, next, aside), next
    }
    return paths
  }
driver: |
  func fork(trail []int, n, a, b int) (left, right, trailAfter []int) {
    left = Extend(trail[:n], a)
    right = Extend(trail[:n], b)
    if len(right) > 1 {
      right[0] = -1
    }
    return left, right, trail
  }
tests:
  - args: [[1, 2, 3], 2, 8, 9]
    want: [[1, 2, 8], [-1, 2, 9], [1, 2, 3]]
  - args: [[], 0, 4, 5]
    want: [[4], [5], []]
hidden:
  - args: [[1, 2, 3], 3, 8, 9]
  - args: [[1, 2, 3], 0, 8, 9]
  - args: [[1, 2, 3], 1, 0, 0]
  - args: [[5, 0, 0, 0], 2, 0, 7]
  - args: [[5, 6, 7], 2, 7, 7]
  - args: [[4, 4, 4], 3, 4, -4]
  - args: [[-9223372036854775808, 9007199254740993, -1, 0], 3, 9223372036854775807, -9223372036854775808]
  - {name: the path changes afterwards, expr: "changePathAfterwards(3, 2)"}
  - {name: a path with no room changes afterwards, expr: "changePathAfterwards(4, 0)"}
  - {name: the trail behind an empty path changes afterwards, expr: "changePathAfterwards(0, 1)"}
  - {name: the same step twice, expr: sameStepTwice(2)}
  - {name: the same step twice from an empty path, expr: sameStepTwice(0)}
  - {name: both results are appended to, expr: appendToResults(2)}
  - {name: results are extended in turn, expr: walk(20)}
valid: edge.In(len(trail), 0, 20) && edge.In(n, 0, len(trail))
cover:
  the longest path: n == 20
  a long path with room for one step: n == 19 && len(trail) == 20
  a short path with much room: edge.In(n, 1, 3) && len(trail) == 20
  an empty path with much room: n == 0 && len(trail) == 20
generate: |
  func Generate(r *rand.Rand) (trail []int, n, a, b int) {
    size := edge.Pick(r, 20, r.IntN(21), r.IntN(6), r.IntN(6))
    trail = edge.Pick(r, r.Perm(size), edge.Ints(r, size, math.MinInt, math.MaxInt))
    n = edge.Pick(r, edge.Int(r, 0, size), max(0, size-1))
    return trail, n, edge.Int(r, math.MinInt, math.MaxInt), r.IntN(90)
  }
cases: 50
reference: |
  func Extend(path []int, step int) []int {
    longer := make([]int, len(path)+1)
    longer[copy(longer, path)] = step
    return longer
  }
solutions:
  accepted:
    - |
      func Extend(path []int, step int) []int { return append(path[:len(path):len(path)], step) }
  rejected:
    - why: Shares the trail's array.
      verdict: wrong_answer
      code: |
        func Extend(path []int, step int) []int { return append(path, step) }
    - why: Copies only after the damage is done.
      verdict: wrong_answer
      code: |
        func Extend(path []int, step int) []int { return append([]int{}, append(path, step)...) }
    - why: Cuts every result from one array, with room to grow into the next.
      verdict: wrong_answer
      code: |
        var free = make([]int, 1<<16)

        func Extend(path []int, step int) []int {
          longer := append(append(free[:0], path...), step)
          free = free[len(longer):]
          return longer
        }
