title: One loop for every type
difficulty: easy
order: 10
tags: [generics, slices]
statement: |
  This is the third time today that you have written a loop to turn a slice of one thing into a slice of
  another. Make it the last.

  Write `Map(items, f)`, which returns a new slice that holds `f` of each item, in order. It must work for any
  two types, and leave `items` as it is.

  `Map([]int{1, 2}, strconv.Itoa)` is `[]string{"1", "2"}`. The driver uses it twice: to measure some words,
  and to ask which lengths are even.
hints:
  - >-
    Inside the function, `T` and `U` are types like any other: `make([]U, len(items))` works.
signature: func Map[T, U any](items []T, f func(T) U) []U
driver: |
  func measure(words []string) (lengths []int, even []bool) {
    lengths = Map(words, func(word string) int { return len(word) })
    return lengths, Map(lengths, func(n int) bool { return n%2 == 0 })
  }
tests:
  - expr: Map([]int{1, 2}, strconv.Itoa)
    want: ["1", "2"]
  - args: [[owl, newt]]
    want: [[3, 4], [false, true]]
  - args: [[]]
    want: [[], []]
hidden:
  - expr: Map([]float64{4, 9}, math.Sqrt)
  - expr: Map([]string{"a b", ""}, strings.Fields)
generate: |
  func Generate(r *rand.Rand) []string { return randomWords(r, 8) }

  func randomWords(r *rand.Rand, most int) (words []string) {
    all := strings.Fields("ant ape bee bat cat crab eel emu gopher heron ibis newt otter owl yak")
    for range r.IntN(most + 1) {
      words = append(words, all[r.IntN(len(all))])
    }
    return words
  }
reference: |
  func Map[T, U any](items []T, f func(T) U) (results []U) {
    for _, item := range items {
      results = append(results, f(item))
    }
    return results
  }
solutions:
  accepted:
    - |
      func Map[T, U any](items []T, f func(T) U) []U {
        results := make([]U, len(items))
        for i := range items {
          results[i] = f(items[i])
        }
        return results
      }
  rejected:
    - why: Appends to a slice that is already full of zeros.
      verdict: wrong_answer
      code: |
        func Map[T, U any](items []T, f func(T) U) []U {
          results := make([]U, len(items))
          for i := range items {
            results = append(results, f(items[i]))
          }
          return results
        }
