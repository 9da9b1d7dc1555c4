title: The sushi belt
difficulty: easy
par: 55
order: 20
tags: [slices]
statement: |
  The plates go round and round. Each time the belt moves one place, the first plate disappears into the
  kitchen and comes out again at the end.

  Write `Rotate(plates, k)`, which moves the belt `k` places. It returns nothing: it must change the caller's
  slice **in place**.

  There are 0 to 50 plates, which may be any `int`. `k` is from $-10^{12}$ to $10^{12}$, and a negative `k` runs
  the belt backwards.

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
  - args: [[], -1000000000000]
  - args: [[1, 2], 1]
  - args: [[1, 2, 3], -3]
  - args: [[1, 2, 3], -6]
  - args: [[1, 2, 3, 4, 5, 6], 4]
  - args: [[1, 2, 3, 4, 5, 6], -3]
  - args: [[0, 0, -1, 5, 0, -1, 5, 5], 3]
  - args: [[1, 2, 3, 4, 5, 6, 7], 4294967296]
  - args: [[1, 2, 3, 4, 5, 6, 7], -2147483649]
  - args: [[9223372036854775807, -9223372036854775808, 9007199254740993, 0, -1], 2]
valid: edge.In(len(plates), 0, 50) && edge.In(k, -1e12, 1e12)
cover:
  a full belt moves one place: edge.Distinct(plates) == 50 && k%50 == 1
  a full belt moves one place back: edge.Distinct(plates) == 50 && k%50 == -1
  a full belt moves in several cycles: edge.Distinct(plates) == 50 && k%10 == 0 && k%50 != 0
  a full belt runs far backwards: edge.Distinct(plates) == 50 && k < -1e11 && k%50 != 0
  a full belt runs far forwards: edge.Distinct(plates) == 50 && k > 1e11 && k%50 != 0
  equal plates: edge.In(edge.Distinct(plates), 2, len(plates)-2) && k%len(plates) != 0
generate: |
  func Generate(r *rand.Rand) ([]int, int) {
    if r.IntN(6) == 0 {
      return r.Perm(50), edge.Pick(r, 1, -1, 20, 999_999_999_999, -999_999_999_987)
    }
    n := edge.Size(r, 2, 49)
    plates := edge.Pick(r, r.Perm(n), edge.Ints(r, n, math.MinInt, math.MaxInt))
    return plates, edge.Pick(r, r.IntN(61)-30, edge.Int(r, -1e12, 1e12))
  }
cases: 60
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
        n := len(plates)
        if n == 0 {
          return
        }
        k = (k%n + n) % n
        copy(plates, slices.Concat(plates[k:], plates[:k]))
      }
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
    - why: Follows one cycle of plates, where there may be several.
      verdict: wrong_answer
      code: |
        func Rotate(plates []int, k int) {
          n := len(plates)
          for i := 0; n > 0 && (i+k)%n != 0; {
            next := ((i+k)%n + n) % n
            plates[i], plates[next], i = plates[next], plates[i], next
          }
        }
