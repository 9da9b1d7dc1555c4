title: Two queues, one door
difficulty: easy
par: 96
order: 30
tags: [slices, sorting]
statement: |
  Two queues have formed outside the concert, each in order of ticket number. There is one door, and you are
  on it.

  Write `Merge(a, b)`, which returns all the numbers of two ascending slices in one ascending slice, repeats
  included. Each has 0 to 100 numbers, which may be any `int`.

  You never need to look beyond the front of each queue, so the `slices` package and the library's
  sorting are forbidden.

  `Merge([]int{1, 4, 9}, []int{2, 4})` is `[1 2 4 4 9]`.
hints:
  - While both queues have someone in them, let in the smaller of the two at the front.
  - When one runs out, `append(merged, rest...)` lets in all of the other.
signature: func Merge(a, b []int) []int
forbid: [sorting, slices]
unchanged: [a, b]
tests:
  - args: [[1, 4, 9], [2, 4]]
    want: [1, 2, 4, 4, 9]
  - args: [[], [3, 5]]
    want: [3, 5]
hidden:
  - args: [[], []]
  - args: [[1, 2], []]
  - args: [[5, 5], [5, 5]]
  - args: [[7, 8], [-2, 0]]
  - args: [[-2, 0], [7, 8]]
  - {args: [[9007199254740993], [9007199254740992]], name: neighbours beyond a float's digits}
  - args: [[-9223372036854775807, 9223372036854775806], [-9223372036854775808, 9223372036854775807]]
  - args: [[-9223372036854775808, 9223372036854775807], [-9223372036854775807, 9223372036854775806]]
  - name: one result is kept while another is made
    expr: '[][]int{Merge([]int{1}, []int{2}), Merge([]int{3}, []int{4})}'
valid:
  - edge.In(len(a), 0, 100) && edge.In(len(b), 0, 100)
  - slices.IsSorted(a) && slices.IsSorted(b)
cover:
  both queues full: len(a)+len(b) == 200
  the largest int in both: slices.Contains(a, math.MaxInt) && slices.Contains(b, math.MaxInt)
  the least int in both: slices.Contains(a, math.MinInt) && slices.Contains(b, math.MinInt)
  a queue runs out before a ticket beyond 32 bits: len(a) > 0 && len(b) > 0 && a[len(a)-1] < b[len(b)-1] && b[len(b)-1] > 1<<32
  a queue runs out before the largest int: len(a) == 0 && slices.Contains(b, math.MaxInt)
  a repeat within a queue: edge.Distinct(a) < len(a)
generate: |
  func Generate(r *rand.Rand) (a, b []int) {
    n, m := edge.Size(r, 0, 100), edge.Size(r, 0, 100)
    if r.IntN(4) == 0 {
      m = n
    }
    return queue(r, n), queue(r, m)
  }

  func queue(r *rand.Rand, n int) []int {
    if r.IntN(2) == 0 {
      return edge.Sorted(edge.Ints(r, n, -9, 30))
    }
    return edge.Sorted(edge.Ints(r, n, math.MinInt, math.MaxInt))
  }
reference: |
  func Merge(a, b []int) []int {
    all := append(a, b...)
    sort.Ints(all)
    return all
  }
solutions:
  accepted:
    - |
      func Merge(a, b []int) (merged []int) {
        for len(a) > 0 && len(b) > 0 {
          if a[0] <= b[0] {
            merged, a = append(merged, a[0]), a[1:]
          } else {
            merged, b = append(merged, b[0]), b[1:]
          }
        }
        merged = append(merged, a...)
        return append(merged, b...)
      }
    - |
      func Merge(a, b []int) (merged []int) {
        for len(a) > 0 && len(b) > 0 {
          if b[0] < a[0] {
            a, b = b, a
          }
          merged = append(merged, a[0])
          a = a[1:]
        }
        return append(append(merged, a...), b...)
      }
  rejected:
    - why: Leaves the rest of a queue outside.
      verdict: wrong_answer
      code: |
        func Merge(a, b []int) (merged []int) {
          for len(a) > 0 && len(b) > 0 {
            if b[0] < a[0] {
              a, b = b, a
            }
            merged = append(merged, a[0])
            a = a[1:]
          }
          return append(merged, a...)
        }
    - why: Sorts.
      verdict: forbidden
      code: |
        func Merge(a, b []int) []int {
          all := append(a, b...)
          sort.Ints(all)
          return all
        }
    - why: Takes 2³¹ - 1 for a ticket that nobody has.
      verdict: wrong_answer
      code: |
        func Merge(a, b []int) (merged []int) {
          front := func(queue []int) int {
            if len(queue) == 0 {
              return math.MaxInt32
            }
            return queue[0]
          }
          for len(a)+len(b) > 0 {
            if len(a) == 0 || front(b) < front(a) {
              a, b = b, a
            }
            if merged = append(merged, front(a)); len(a) == 0 {
              break
            }
            a = a[1:]
          }
          return merged
        }
