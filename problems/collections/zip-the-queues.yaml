title: Two queues, one door
difficulty: easy
order: 30
tags: [slices, sorting]
statement: |
  Two queues have formed outside the concert, each in order of ticket number. There is one door, and you are
  on it.

  Write `Merge(a, b)`, which returns all the numbers of two ascending slices in one ascending slice, repeats
  included. Each has 0 to 100 numbers, which may be negative.

  You never need to look beyond the front of each queue, so `slices` and the library's sorting are forbidden.

  `Merge([]int{1, 4, 9}, []int{2, 4})` is `[1 2 4 4 9]`.
hints:
  - While both queues have someone in them, let in the smaller of the two at the front.
  - When one runs out, `append(merged, rest...)` lets in all of the other.
signature: func Merge(a, b []int) []int
forbid: [sorting, slices]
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
generate: |
  func Generate(r *rand.Rand) (a, b []int) {
    a, b = ints(r, 10, -9, 30), ints(r, 10, -9, 30)
    sort.Ints(a)
    sort.Ints(b)
    return a, b
  }

  func ints(r *rand.Rand, most, low, high int) (xs []int) {
    for range r.IntN(most + 1) {
      xs = append(xs, low+r.IntN(high-low+1))
    }
    return xs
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
