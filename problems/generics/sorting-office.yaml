title: The sorting office
difficulty: easy
order: 20
tags: [generics, maps]
statement: |
  Letters go into pigeonholes by postcode, socks by colour, and animals by their first letter. It is all the
  same job.

  Write `GroupBy(items, key)`, which returns a map from each key that occurs to the items that have it, in
  their original order. With no items the map is empty.

  Grouping `[ant bee ape]` by first letter gives `{"a": [ant ape], "b": [bee]}`. The driver groups some words
  by their first letter, and again by their length.
hints:
  - >-
    `K` is `comparable`, which is just what a map asks of its keys.
  - A missing key reads as a nil slice, and you can `append` to that.
signature: func GroupBy[T any, K comparable](items []T, key func(T) K) map[K][]T
driver: |
  func pigeonhole(words []string) (byLetter map[string][]string, byLength map[int][]string) {
    byLetter = GroupBy(words, func(word string) string { return word[:1] })
    byLength = GroupBy(words, func(word string) int { return len(word) })
    return byLetter, byLength
  }
tests:
  - args: [[ant, bear, ape]]
    want: [{a: [ant, ape], b: [bear]}, {3: [ant, ape], 4: [bear]}]
  - expr: GroupBy([]int{5, 2, 7}, func(n int) bool { return n > 4 })[true]
    want: [5, 7]
hidden:
  - args: [[]]
  - args: [[owl, owl]]
generate: |
  func Generate(r *rand.Rand) []string { return randomWords(r, 10) }

  func randomWords(r *rand.Rand, most int) (words []string) {
    all := strings.Fields("ant ape bee bat cat crab eel emu gopher heron ibis newt otter owl yak")
    for range r.IntN(most + 1) {
      words = append(words, all[r.IntN(len(all))])
    }
    return words
  }
reference: |
  func GroupBy[T any, K comparable](items []T, key func(T) K) map[K][]T {
    groups := map[K][]T{}
    for i := len(items) - 1; i >= 0; i-- {
      k := key(items[i])
      groups[k] = append([]T{items[i]}, groups[k]...)
    }
    return groups
  }
solutions:
  accepted:
    - |
      func GroupBy[T any, K comparable](items []T, key func(T) K) map[K][]T {
        groups := make(map[K][]T)
        for _, item := range items {
          k := key(item)
          groups[k] = append(groups[k], item)
        }
        return groups
      }
  rejected:
    - why: Keeps only the last of each group.
      verdict: wrong_answer
      code: |
        func GroupBy[T any, K comparable](items []T, key func(T) K) map[K][]T {
          groups := make(map[K][]T)
          for _, item := range items {
            k := key(item)
            groups[k] = []T{item}
          }
          return groups
        }
    - why: Writes to a nil map.
      verdict: runtime_error
      code: |
        func GroupBy[T any, K comparable](items []T, key func(T) K) map[K][]T {
          var groups map[K][]T
          for _, item := range items {
            k := key(item)
            groups[k] = append(groups[k], item)
          }
          return groups
        }
