title: The sushi belt
difficulty: easy
order: 20
tags: [slices]
statement: |
  The plates go round and round. Each time the belt moves one place, the first plate disappears into the
  kitchen and comes out again at the end.

  Write `Rotate(plates, k)`, which moves the belt `k` places. It returns nothing: it must change the caller's
  slice **in place**.

  There are 0 to 50 plates. `k` is from $-10^{12}$ to $10^{12}$, and a negative `k` runs the belt backwards.

  After `Rotate(plates, 2)`, `[1 2 3 4 5]` has become `[3 4 5 1 2]`.
hints:
  - >-
    A slice argument shares its elements with the caller, but assigning to `plates` itself changes only your
    copy of the slice.
  - Only `k` modulo the length matters. Watch out for negative `k`, and for no plates.
  - >-
    Build the answer elsewhere and `copy` it back. Or use no extra memory: reverse each part, then the whole.
signature: func Rotate(plates []int, k int)
driver: |
  func afterRotate(plates []int, k int) []int {
    Rotate(plates, k)
    return plates
  }
tests:
  - args: [[1, 2, 3, 4, 5], 2]
    want: [3, 4, 5, 1, 2]
  - args: [[1, 2, 3], -1]
    want: [3, 1, 2]
  - args: [[1, 2, 3], 7]
    want: [2, 3, 1]
hidden:
  - args: [[], 3]
  - args: [[], 0]
  - args: [[9], -4]
  - args: [[1, 2, 3], 0]
  - args: [[1, 2, 3], 3]
  - args: [[1, 2, 3], -7]
  - args: [[1, 2, 3, 4, 5, 6, 7], 1000000000000]
  - args: [[1, 2, 3, 4, 5, 6, 7], -1000000000000]
generate: |
  func Generate(r *rand.Rand) ([]int, int) { return r.Perm(r.IntN(12)), r.IntN(61) - 30 }
reference: |
  func Rotate(plates []int, k int) {
    n := len(plates)
    for i, plate := range slices.Clone(plates) {
      plates[((i-k)%n+n)%n] = plate
    }
  }
solutions:
  accepted:
    - |
      func Rotate(plates []int, k int) {
        if len(plates) == 0 {
          return
        }
        k %= len(plates)
        if k < 0 {
          k += len(plates)
        }
        copy(plates, append(plates[k:], plates[:k]...))
      }
  rejected:
    - why: Assigns to its own copy of the slice.
      verdict: wrong_answer
      code: |
        func Rotate(plates []int, k int) {
          if len(plates) == 0 {
            return
          }
          k %= len(plates)
          if k < 0 {
            k += len(plates)
          }
          plates = append(plates[k:], plates[:k]...)
        }
    - why: Divides by zero on an empty belt.
      verdict: runtime_error
      code: |
        func Rotate(plates []int, k int) {
          k %= len(plates)
          if k < 0 {
            k += len(plates)
          }
          copy(plates, append(plates[k:], plates[:k]...))
        }
