title: Take just enough
difficulty: medium
par: 73
order: 20
tags: [iterators, generics]
statement: |
  Every value in this sequence costs a call to a paid service, and the sequence may never end. You want the
  first few, and you do not want to pay for one more.

  Write `Take(seq, n)`, a sequence of the first `n` values of `seq`, or all of them if there are fewer.

  - Draw a value from `seq` only when you are about to pass it on. With `n = 0`, draw none.
  - If your consumer stops early, stop too. However you end, even in a panic,
    `seq` must have returned by then.
  - Every loop over the result starts `seq` afresh, even while another is under way.

  `n` is from 0 to 20. The driver breaks out of its loop after `patience` values, and counts how many were
  drawn. It does all that twice.
hints:
  - Range over `seq` inside the function that you return, and `yield` each value.
  - >-
    Check the count just after yielding, not at the top of the next turn: by then another value has been
    drawn.
signature: func Take[T any](seq iter.Seq[T], n int) iter.Seq[T]
helpers: |
  // diary notes all that happens while an endless source is taken from, once for each patience.
  func diary(n int, patiences ...int) (events []string) {
    next := 0
    taken := Take(iter.Seq[int](func(yield func(int) bool) {
      for more := true; more; {
        events = append(events, fmt.Sprint("drew ", next))
        next++
        more = yield(next - 1)
      }
      events = append(events, "seq returned")
    }), n)
    for _, patience := range patiences {
      events = append(events, "loop")
      for value := range taken {
        events = append(events, fmt.Sprint("got ", value))
        if patience--; patience == 0 {
          break
        }
      }
    }
    return events
  }

  func nested(outer, inner iter.Seq[int]) (pairs [][2]int) {
    for x := range outer {
      for y := range inner {
        pairs = append(pairs, [2]int{x, y})
      }
    }
    return pairs
  }

  func withinItself(seq iter.Seq[int]) [][2]int { return nested(seq, seq) }

  func endsInAPanic() (seqReturned bool) {
    defer func() { recover() }()
    Take(iter.Seq[int](func(yield func(int) bool) {
      defer func() { seqReturned = true }()
      for yield(1) {
      }
    }), 2)(func(int) bool { panic("fire") })
    return false
  }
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
  - args: [["", ant, ant, "", ""], 4, 9]
  - args: [[a, b, c, d, e, f, g, h, i, j, k, l, m, "n", o, p, q, r, s, t, u, v], 20, 30]
  - name: each value is drawn just before it is passed on
    expr: diary(3, 9)
  - name: a short loop, a whole one, and a short one again
    expr: diary(3, 1, 9, 2, 3, 9)
  - name: nothing from an endless sequence
    expr: diary(0, 9)
  - name: a loop inside a loop over the same sequence
    expr: withinItself(Take(slices.Values([]int{1, 2, 3, 4}), 3))
  - name: two sequences at once
    expr: nested(Take(slices.Values([]int{1, 2, 3, 4}), 3), Take(slices.Values([]int{5, 6, 7}), 2))
  - name: taking from what was taken
    expr: slices.Collect(Take(Take(slices.Values([]any{nil, []any{1}, 0, 4, 5}), 4), 3))
  - name: seq has returned after the consumer panics
    expr: endsInAPanic()
    want: true
valid:
  - edge.In(n, 0, 20)
  - patience >= 1
cover:
  the source ends at n: n > 1 && len(words) == n && patience > n
  the source ends before n: len(words) > 0 && len(words) < n && patience > n
  the consumer stops at n: n > 1 && patience == n && len(words) > n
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
cases: 30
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
    - why: Pulls from the source, and never stops it.
      verdict: wrong_answer
      code: |
        func Take[T any](seq iter.Seq[T], n int) iter.Seq[T] {
          return func(yield func(T) bool) {
            next, _ := iter.Pull(seq)
            for range n {
              if value, ok := next(); !ok || !yield(value) {
                return
              }
            }
          }
        }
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
