title: Take just enough
difficulty: medium
order: 20
tags: [iterators, generics]
statement: |
  Every value in this sequence costs a call to a paid service, and the sequence may never end. You want the
  first few, and you do not want to pay for one more.

  Write `Take(seq, n)`, a sequence of the first `n` values of `seq`, or all of them if there are fewer.

  - Draw a value from `seq` only when you are about to pass it on. With `n = 0`, draw none.
  - If your consumer stops early, stop too.
  - Ranging over the result again starts afresh.

  `n` is from 0 to 20. The driver breaks out of its loop after `patience` values, and counts how many were
  drawn. It does all that twice.
hints:
  - Range over `seq` inside the function that you return, and `yield` each value.
  - >-
    Check the count just after yielding, not at the top of the next turn: by then another value has been
    drawn.
signature: func Take[T any](seq iter.Seq[T], n int) iter.Seq[T]
driver: |
  func takeTwice(words []string, n, patience int) (passes [2][]string, drawn int) {
    source := func(yield func(string) bool) {
      for _, word := range words {
        drawn++
        if !yield(word) {
          return
        }
      }
    }
    taken := Take(iter.Seq[string](source), n)
    for i := range passes {
      for word := range taken {
        passes[i] = append(passes[i], word)
        if len(passes[i]) == patience {
          break
        }
      }
    }
    return passes, drawn
  }
tests:
  - args: [[ant, bee, cat], 2, 9]
    want: [[[ant, bee], [ant, bee]], 4]
  - name: the consumer stops first
    args: [[ant, bee, cat], 3, 1]
    want: [[[ant], [ant]], 2]
  - args: [[ant], 0, 9]
    want: [[[], []], 0]
hidden:
  - args: [[], 3, 1]
  - args: [[ant, bee], 20, 9]
  - args: [[ant, bee, cat], 2, 2]
  - args: [[ant, bee], 1, 9]
generate: |
  func Generate(r *rand.Rand) (words []string, n, patience int) {
    return randomWords(r, 8), r.IntN(7), 1 + r.IntN(9)
  }

  func randomWords(r *rand.Rand, most int) (words []string) {
    all := strings.Fields("ant ape bee bat cat crab eel emu gopher heron ibis newt otter owl yak")
    for range r.IntN(most + 1) {
      words = append(words, all[r.IntN(len(all))])
    }
    return words
  }
reference: |
  func Take[T any](seq iter.Seq[T], n int) iter.Seq[T] {
    return func(yield func(T) bool) {
      if left := n; left > 0 {
        seq(func(value T) bool { left--; return yield(value) && left > 0 })
      }
    }
  }
solutions:
  accepted:
    - |
      func Take[T any](seq iter.Seq[T], n int) iter.Seq[T] {
        return func(yield func(T) bool) {
          if n == 0 {
            return
          }
          taken := 0
          for value := range seq {
            taken++
            if !yield(value) || taken == n {
              return
            }
          }
        }
      }
  rejected:
    - why: Draws one value too many.
      verdict: wrong_answer
      code: |
        func Take[T any](seq iter.Seq[T], n int) iter.Seq[T] {
          return func(yield func(T) bool) {
            if n == 0 {
              return
            }
            taken := 0
            for value := range seq {
              taken++
              if taken > n || !yield(value) {
                return
              }
            }
          }
        }
    - why: Takes everything when asked for nothing.
      verdict: wrong_answer
      code: |
        func Take[T any](seq iter.Seq[T], n int) iter.Seq[T] {
          return func(yield func(T) bool) {
            taken := 0
            for value := range seq {
              taken++
              if !yield(value) || taken == n {
                return
              }
            }
          }
        }
