title: The path that changed by itself
difficulty: medium
order: 40
tags: [slices, aliasing]
statement: |
  Your hiking app extends one path in two directions with `append(path, left)` and `append(path, right)`. Most
  days that works. Some days both hikers end up going right.

  Write `Extend(path, step)`, which returns `path` with `step` added at the end, in memory of its own:

  - Nothing that is later done to the result may change `path` or another result, nor the other way round.
  - `path` may be the front part of a longer slice, and the rest of that slice must stay as it is.

  The driver cuts a path from the first `n` steps of a trail, extends it twice, and scribbles on the second
  result. There are 0 to 20 steps.
hints:
  - >-
    `append` reuses the slice's array when there is room beyond its length, and somebody else may be using
    that room.
  - >-
    Make a new slice and `copy` into it. Or use `path[:n:n]`, which has no spare room, so that `append` must
    move.
signature: func Extend(path []int, step int) []int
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
generate: |
  func Generate(r *rand.Rand) (trail []int, n, a, b int) {
    trail = r.Perm(r.IntN(10))
    return trail, r.IntN(len(trail) + 1), 10 + r.IntN(40), 50 + r.IntN(40)
  }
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
