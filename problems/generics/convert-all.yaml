title: One loop for every type
difficulty: easy
par: 57
order: 10
tags: [generics, slices]
statement: |
  This is the third time today that you have written a loop to turn a slice of one thing into a slice of
  another. Make it the last.

  Write `Map(items, f)`, which returns a new slice that holds `f` of each item, in order. It must work for any
  two types, and leave `items` as it is. There are up to 100,000 items. Call `f` once for each, from first to
  last.

  `Map([]int{1, 2}, strconv.Itoa)` is `[]string{"1", "2"}`. The driver uses it twice: to measure some words,
  and to ask which lengths are even.
hints:
  - >-
    Inside the function, `T` and `U` are types like any other: `make([]U, len(items))` works.
signature: func Map[T, U any](items []T, f func(T) U) []U
unchanged: [words]
helpers: |
  // negated maps between slices of one type, then writes over one result.
  func negated(items []int) (first, second, itemsAfter []int) {
    first = Map(items, func(n int) int { return -n })
    second = Map(items, func(n int) int { return n })
    for i := range second {
      second[i] += 100
    }
    return first, second, items
  }

  func numbered(words ...string) (labels, calls []string) {
    labels = Map(words, func(word string) string {
      calls = append(calls, word)
      return fmt.Sprint(len(calls), ":", word)
    })
    return labels, calls
  }

  // misnumbered counts the results that did not come from the call of that number.
  func misnumbered(n int) (length, calls, wrong int) {
    results := Map(make([]int, n), func(int) int { calls++; return calls })
    for i, result := range results {
      if result != i+1 {
        wrong++
      }
    }
    return len(results), calls, wrong
  }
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
  - name: slices of one type share no memory
    expr: negated([]int{3, 0, -1, 3})
  - name: a slice of one item is copied too
    expr: negated([]int{5})
  - name: f is called once for each item, in order
    expr: numbered("owl", "", "owl", "ant")
  - name: f is not called without items
    expr: numbered()
  - name: nil items and nil results
    expr: Map(Map([]any{1, nil, []int{2}}, func(v any) any { return v }), func(v any) bool { return v == nil })
  - name: f itself calls Map
    expr: Map([][]int{{1, 2}, nil, {3}}, func(row []int) []string { return Map(row, strconv.Itoa) })
  - name: spare capacity holds no items
    expr: Map([]int{1, 2, 3, 4}[:2], strconv.Itoa)
  - name: "100,000 calls, in order"
    expr: misnumbered(100_000)
    large: true
valid: edge.In(len(words), 0, 100_000)
cover:
  a zero value among the items: len(words) > 1 && slices.Contains(words, "")
  a repeated item: edge.Distinct(words) < len(words)
large:
  the most items: edge.Of(100_000, func(int) string { return edge.Text(r, r.IntN(5)) })
  an odd number of items: edge.Of(10_007, func(int) string { return edge.Text(r, r.IntN(5)) })
generate: |
  func Generate(r *rand.Rand) []string {
    all := []string{"", "ant", "bee", "crab", "émeu", "gopher", "heron", "ibis", "ox", "owl"}
    return edge.Of(r.IntN(9), func(int) string { return edge.Pick(r, all...) })
  }
cases: 25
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
    - why: Writes over the items when the two types agree.
      verdict: wrong_answer
      code: |
        func Map[T, U any](items []T, f func(T) U) []U {
          results, same := any(items).([]U)
          if !same {
            results = make([]U, len(items))
          }
          for i, item := range items {
            results[i] = f(item)
          }
          return results
        }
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
