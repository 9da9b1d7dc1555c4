title: Best in show
difficulty: easy
order: 30
tags: [generics, constraints]
statement: |
  The village fair has a prize for the heaviest marrow, the longest bean, and the name that comes last in the
  dictionary. One judge should be enough.

  Write `Best(entries, score)`, which returns the entry with the highest score, and `true`. If several tie,
  the earliest wins. With no entries it returns the zero value of `T`, and `false`.

  Scores may be of any ordered type, and may be negative, but are never NaN. `slices` and the library's
  sorting are forbidden. The driver picks the longest word, the shortest, and the last in the dictionary.
hints:
  - The constraint `cmp.Ordered` lets you use `>` on scores.
  - >-
    There is no "lowest possible" score to start from, so start from the first entry. `var zero T` makes a
    zero value.
signature: func Best[T any, S cmp.Ordered](entries []T, score func(T) S) (T, bool)
forbid: [sorting, slices]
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
