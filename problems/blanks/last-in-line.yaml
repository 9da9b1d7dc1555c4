title: Last in line
difficulty: trivial
order: 20
tags: [blanks, slices]
statement: |
  The bakery is about to close, and whoever is last in the queue gets the leftover buns.

  Fill the gap with the last element of the slice `queue`, which holds 1 to 10 animals. For
  `[]string{"owl", "newt", "yak"}` that is `"yak"`.
hints:
  - >-
    `queue[0]` is the first element, and `len(queue)` is how many there are.
  - Go has no negative indexes. The last index is one less than the length.
driver: |
  func last(queue []string) string {
    return __
  }
tests:
  - args: [[owl, newt, yak]]
    want: yak
  - args: [[gopher]]
    want: gopher
hidden:
  - args: [[a, b]]
  - args: [[a, b, c, d, e, f, g, h, i, j]]
generate: |
  func Generate(r *rand.Rand) []string {
    return append(randomWords(r, 9), fmt.Sprint("ant ", r.IntN(100)))
  }

  func randomWords(r *rand.Rand, most int) (words []string) {
    all := strings.Fields("ant ape bee bat cat crab eel emu gopher heron ibis newt otter owl yak")
    for range r.IntN(most + 1) {
      words = append(words, all[r.IntN(len(all))])
    }
    return words
  }
reference: queue[len(queue)-1]
solutions:
  accepted:
    - |
      queue[len(queue)-1:][0]
  rejected:
    - why: One past the end.
      verdict: runtime_error
      code: |
        queue[len(queue)]
    - why: The first in line.
      verdict: wrong_answer
      code: |
        queue[0]
