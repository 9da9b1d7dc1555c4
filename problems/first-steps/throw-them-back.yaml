title: Throw the small ones back
difficulty: trivial
par: 46
order: 90
added: 2026-12-31
tags: [slices, loops]
statement: |
  The lake has one rule: a fish that is too short goes back in the water.

  To build a slice, start with an empty one and `append` to it:

  ```go
  scores := []int{}
  scores = append(scores, 7) // 7
  scores = append(scores, 3) // 7, 3
  ```

  `append` gives back the slice with one more value at its end. The `scores =` in front keeps that longer slice.

  Finish `Keepers(fish, shortest)`. `fish` holds the length of each fish that you caught. Return the lengths that are
  `shortest` or more, in the order in which they were caught, repeats included. If there are none, return an empty slice.
  Leave `fish` itself as it is.

  There are 0 to 1,000 fish. Each length, and `shortest`, is from 1 to 1,000.

  `Keepers([]int{42, 12, 30, 29}, 30)` is `[]int{42, 30}`.
hints:
  - Visit each length with `for _, length := range fish`, and test it with an `if`.
  - When `length >= shortest`, write `kept = append(kept, length)`.
signature: func Keepers(fish []int, shortest int) []int
starter: |
  func Keepers(fish []int, shortest int) []int {
  	kept := []int{}
  	// Write a loop here that appends to kept each fish that is long enough.

  	return kept
  }
tests:
  - args: [[42, 12, 30, 29], 30]
    want: [42, 30]
  - args: [[25, 25, 8, 60], 20]
    want: [25, 25, 60]
  - args: [[5, 9], 10]
    want: []
hidden:
  - args: [[], 1]
  - args: [[], 1000]
  - args: [[1], 1]
  - args: [[1], 2]
  - args: [[1000], 1000]
  - args: [[3, 1, 1000, 2, 1], 1]
  - args: [[999, 1000, 1, 1000, 999], 1000]
  - args: [[1, 2, 3, 9, 4, 4, 8, 9], 5]
  - args: [[7, 7, 7], 7]
  - args: [[256, 300, 255, 44, 512], 256]
  - name: two catches, side by side
    expr: "[][]int{Keepers([]int{9, 1, 8}, 5), Keepers([]int{2, 6, 7}, 5)}"
    want: [[9, 8], [6, 7]]
unchanged: [fish]
valid: edge.In(len(fish), 0, 1000) && edge.AllIn(fish, 1, 1000) && edge.In(shortest, 1, 1000)
large:
  all kept: edge.Shuffled(r, edge.Range(1, 1000)), 1
  half kept: edge.Of(1000, func(i int) int { return 1000 - i*7%500*2 }), 500
generate: |
  func Generate(r *rand.Rand) (fish []int, shortest int) {
    longest := edge.Pick(r, 10, 100, 1000)
    return edge.Of(edge.Size(r, 0, 80), func(int) int { return edge.Uniform(r, 1, longest) }), edge.Uniform(r, 1, longest)
  }
cases: 50
reference: |
  func Keepers(fish []int, shortest int) []int {
    return slices.DeleteFunc(slices.Clone(fish), func(length int) bool { return length < shortest })
  }
solutions:
  accepted:
    - |
      func Keepers(fish []int, shortest int) []int {
        kept := []int{}
        for _, length := range fish {
          if length >= shortest {
            kept = append(kept, length)
          }
        }
        return kept
      }
  rejected:
    - why: Throws back a fish that is just long enough.
      verdict: wrong_answer
      code: |
        func Keepers(fish []int, shortest int) []int {
          kept := []int{}
          for _, length := range fish {
            if length > shortest {
              kept = append(kept, length)
            }
          }
          return kept
        }
    - why: Appends to the wrong slice.
      verdict: wrong_answer
      code: |
        func Keepers(fish []int, shortest int) []int {
          kept := []int{}
          for _, length := range fish {
            if length >= shortest {
              kept = append(fish, length)
            }
          }
          return kept
        }
    - why: Takes the small ones out of the caller's slice.
      verdict: wrong_answer
      code: |
        func Keepers(fish []int, shortest int) []int {
          return slices.DeleteFunc(fish, func(length int) bool { return length < shortest })
        }
