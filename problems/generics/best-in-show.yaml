title: Best in show
difficulty: easy
par: 72
order: 30
tags: [generics, constraints]
statement: |
  The village fair has a prize for the heaviest marrow, the longest bean, and the name that comes last in the
  dictionary. One judge should be enough.

  Write `Best(entries, score)`, which returns the entry with the highest score, and `true`. If several tie,
  the earliest wins. With no entries it returns the zero value of `T`, and `false`.

  There are up to 100,000 entries, which you must leave as they are. Scores may be any value of any ordered
  type, except NaN. The `slices` package and the library's sorting are forbidden.

  The driver picks the longest word, the shortest, and the last in the dictionary.
hints:
  - The constraint `cmp.Ordered` lets you use `>` on scores.
  - >-
    There is no "lowest possible" score to start from, so start from the first entry. `var zero T` makes a
    zero value.
signature: func Best[T any, S cmp.Ordered](entries []T, score func(T) S) (T, bool)
forbid: [sorting, slices]
unchanged: [words]
helpers: |
  // winner gives the index of the best score.
  func winner[S cmp.Ordered](scores ...S) int {
    place, _ := Best([]int{0, 1, 2}[:len(scores)], func(i int) S { return scores[i] })
    return place
  }

  type grams uint64

  func longestInPrint(entries ...any) (any, bool) {
    return Best(entries, func(entry any) int { return len(fmt.Sprint(entry)) })
  }
driver: |
  func prizes(words []string) (longest, shortest, last string, ok bool) {
    longest, ok = Best(words, func(word string) int { return len(word) })
    shortest, _ = Best(words, func(word string) float64 { return -float64(len(word)) })
    last, _ = Best(words, func(word string) string { return word })
    return longest, shortest, last, ok
  }
tests:
  - args: [[otter, yak, heron, ant]]
    want: [otter, yak, yak, true]
  - args: [[]]
    want: ["", "", "", false]
hidden:
  - args: [[""]]
  - args: [[bee, ant, cat]]
  - expr: Best([]int{3, -7, 7}, func(n int) int { return n * n })
  - args: [["", ant, ""]]
  - args: [[ant, Zebra, émeu, yak, Yak]]
  - name: a best score of zero
    expr: "[]int{winner(0, -1), winner(-2, 0, -1), winner(0, 0), winner(-1, 0, 0), winner(0.0, -0.5)}"
  - name: the lowest scores that there are
    expr: "[]int{winner(math.MinInt, math.MinInt), winner(math.MinInt, math.MinInt+1)}"
  - name: a lone entry wins with the lowest score
    expr: Best([]int{math.MinInt}, func(n int) int { return n })
  - name: a lone entry wins with a score of minus infinity
    expr: Best([]int{-1}, math.Inf)
  - name: huge scores that differ by one
    expr: "[]int{winner(1<<53, 1<<53+1), winner(math.MaxInt-1, math.MaxInt), winner[grams](1, math.MaxUint64-1, math.MaxUint64)}"
  - name: scores far apart
    expr: "[]int{winner(math.MinInt, math.MaxInt), winner(math.MaxInt, -2), winner(5, 1<<32)}"
  - name: infinite scores
    expr: "[]int{winner(math.Inf(-1), math.Inf(-1)), winner(math.Inf(-1), -math.MaxFloat64), winner(1, math.Inf(1), math.Inf(1))}"
  - name: floats that barely differ, and two zeros that tie
    expr: "[]int{winner(0, 5e-324), winner(1, 1+1e-15), winner(0.25, 0.75), winner(math.Copysign(0, -1), 0)}"
  - args: [["10", "9", "-11"]]
  - name: entries that cannot be compared
    expr: longestInPrint([]any{1}, []any{2, 3}, []any{4, 5})
  - name: a nil entry wins
    expr: longestInPrint(1, nil, "two")
  - name: no entries, so nothing to score
    expr: Best([]int{}, func(n int) int { return 1 / n })
valid: edge.In(len(words), 0, 100_000)
cover:
  different words tie: len(words) == 2 && len(words[0]) == len(words[1]) && words[0] != words[1]
  the first wins: len(words) > 2 && words[0] > slices.Max(words[1:])
  the last wins: len(words) > 2 && words[len(words)-1] > slices.Max(words[:len(words)-1])
large:
  ascending: edge.Of(100_000, func(i int) string { return strconv.Itoa(100_000 + i) })
  descending: edge.Of(100_000, func(i int) string { return strconv.Itoa(100_000 - i) })
generate: |
  func Generate(r *rand.Rand) []string {
    all := []string{"", "ant", "ape", "bee", "crab", "émeu", "gopher", "heron", "ibis", "otter", "ox", "Yak"}
    return edge.Of(r.IntN(9), func(int) string { return edge.Pick(r, all...) })
  }
cases: 25
reference: |
  func Best[T any, S cmp.Ordered](entries []T, score func(T) S) (best T, ok bool) {
    for _, entry := range entries {
      if !ok || score(entry) > score(best) {
        best, ok = entry, true
      }
    }
    return best, ok
  }
solutions:
  accepted:
    - |
      func Best[T any, S cmp.Ordered](entries []T, score func(T) S) (T, bool) {
        var best T
        var top S
        for i, entry := range entries {
          if s := score(entry); i == 0 || s > top {
            best, top = entry, s
          }
        }
        return best, len(entries) > 0
      }
  rejected:
    - why: Takes a score of zero for no score yet.
      verdict: wrong_answer
      code: |
        func Best[T any, S cmp.Ordered](entries []T, score func(T) S) (best T, ok bool) {
          var top, none S
          for _, entry := range entries {
            if s := score(entry); top == none || s > top {
              best, top = entry, s
            }
          }
          return best, len(entries) > 0
        }
    - why: The latest of a tie wins.
      verdict: wrong_answer
      code: |
        func Best[T any, S cmp.Ordered](entries []T, score func(T) S) (T, bool) {
          var best T
          var top S
          for i, entry := range entries {
            if s := score(entry); i == 0 || s >= top {
              best, top = entry, s
            }
          }
          return best, len(entries) > 0
        }
    - why: Starts from a score of zero.
      verdict: wrong_answer
      code: |
        func Best[T any, S cmp.Ordered](entries []T, score func(T) S) (T, bool) {
          var best T
          var top S
          for _, entry := range entries {
            if s := score(entry); s > top {
              best, top = entry, s
            }
          }
          return best, len(entries) > 0
        }
