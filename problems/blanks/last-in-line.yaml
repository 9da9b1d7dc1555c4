title: Last in line
difficulty: trivial
par: 9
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
  - args: [[""]]
  - args: [[owl, ""]]
  - args: [["", owl]]
  - args: [[owl, yak, owl]]
  - args: [[ant, owl, owl]]
  - args: [[yak, gopher, ant]]
  - args: [[owl, " Sea lion,\té 🦭 [1]\n"]]
  - name: the front of a longer queue
    expr: last([]string{"owl", "newt", "yak"}[:2])
    want: newt
unchanged: [queue]
valid: edge.In(len(queue), 1, 10)
cover:
  ten different animals: edge.Distinct(queue) == 10
  nine different animals: len(queue) == 9 && edge.Distinct(queue) == 9
  the last is neither first nor last in the alphabet: queue[len(queue)-1] != slices.Min(queue) && queue[len(queue)-1] != slices.Max(queue)
generate: |
  func Generate(r *rand.Rand) []string {
    animals := strings.Fields("ant ape bee bat cat crab eel emu gopher heron ibis newt otter owl yak")
    queue := edge.Shuffled(r, animals)[:1+r.IntN(10)]
    queue[len(queue)-1] += edge.Text(r, r.IntN(3))
    return queue
  }
cases: 70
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
