title: Dance partners
difficulty: hard
par: 87
order: 50
tags: [iterators, generics, defer]
statement: |
  Two lines of dancers come through two doors, and you pair them off as they arrive. A `range` loop can follow
  one sequence, but how do you follow two at once?

  Write `Zip(a, b)`, a sequence of pairs: the first value of each, then the second of each, and so on. It ends
  when either runs out, or when its consumer stops.

  - Either sequence may never end. Draw at most one value more from each than the pairs that you yield.
  - Leave no door open: by the time that your sequence returns, each one that it started must have returned
    too. That holds even if a panic ends the loop.
  - Every loop over the pairs starts both sequences afresh, even while another is under way.

  The driver pairs words with the numbers 1 to `count`, and breaks out after `patience` pairs. It reports
  whether you kept each of the first two rules.
hints:
  - >-
    `iter.Pull` turns a sequence into a `next` function that you call when you want a value.
  - >-
    You can range over one sequence and pull from the other. `Pull` also returns `stop`: defer it.
signature: func Zip[A, B any](a iter.Seq[A], b iter.Seq[B]) iter.Seq2[A, B]
helpers: |
  // A door lets the numbers through, from 0 and without end.
  type door struct{ open, drawn int }

  func (d *door) numbers(yield func(int) bool) {
    d.open++
    defer func() { d.open-- }()
    for n := 0; ; n++ {
      if d.drawn++; !yield(n) {
        return
      }
    }
  }

  // endless loops over one sequence of pairs once for each patience.
  func endless(patiences ...int) (lastPairs [][2]int, lazy, tidy bool) {
    var left, right door
    pairs := Zip(iter.Seq[int](left.numbers), iter.Seq[int](right.numbers))
    lazy, tidy = true, left.open+right.open == 0
    for _, patience := range patiences {
      count := 0
      for x, y := range pairs {
        if count++; count == patience {
          lastPairs = append(lastPairs, [2]int{x, y})
          break
        }
      }
      lazy = lazy && max(left.drawn, right.drawn) <= count+1
      tidy = tidy && left.open+right.open == 0
      left.drawn, right.drawn = 0, 0
    }
    return lastPairs, lazy, tidy
  }

  func openAfterPanic() (open int) {
    var left, right door
    defer func() {
      recover()
      open = left.open + right.open
    }()
    Zip(iter.Seq[int](left.numbers), iter.Seq[int](right.numbers))(func(int, int) bool { panic("fire") })
    return 0
  }

  func nested(outer, inner iter.Seq2[any, string]) (seen []string) {
    for x, y := range outer {
      seen = append(seen, fmt.Sprint("outer ", x, " ", y))
      for x, y := range inner {
        seen = append(seen, fmt.Sprint("inner ", x, " ", y))
      }
    }
    return seen
  }

  func withinItself(pairs iter.Seq2[any, string]) []string { return nested(pairs, pairs) }
driver: |
  func dance(words []string, count, patience int) (pairs []string, lazy, tidy bool) {
    running, wordsDrawn, numbersDrawn := 0, 0, 0
    var left iter.Seq[string] = func(yield func(string) bool) {
      running++
      defer func() { running-- }()
      for _, word := range words {
        wordsDrawn++
        if !yield(word) {
          return
        }
      }
    }
    var right iter.Seq[int] = func(yield func(int) bool) {
      running++
      defer func() { running-- }()
      for n := range count {
        numbersDrawn++
        if !yield(n + 1) {
          return
        }
      }
    }
    for word, n := range Zip(left, right) {
      pairs = append(pairs, fmt.Sprint(word, " ", n))
      if len(pairs) == patience {
        break
      }
    }
    return pairs, max(wordsDrawn, numbersDrawn) <= len(pairs)+1, running == 0
  }
tests:
  - args: [[owl, yak], 1000, 9]
    want: [[owl 1, yak 2], true, true]
  - args: [[owl, yak, eel], 1, 9]
    want: [[owl 1], true, true]
  - name: the consumer stops first
    args: [[owl, yak, eel], 5, 1]
    want: [[owl 1], true, true]
hidden:
  - args: [[], 0, 1]
  - args: [[], 5, 1]
  - args: [[owl, yak, eel], 0, 1]
  - args: [[owl, yak], 2, 2]
  - args: [["", owl, owl, ""], 5, 9]
  - name: three loops over two endless sequences
    expr: endless(3, 1, 2)
  - name: a loop inside a loop over the same pairs, with zero values
    expr: withinItself(Zip(slices.Values([]any{nil, []int{1}, 0}), slices.Values([]string{"a", "", "c", "d"})))
  - name: two dances at once
    expr: nested(Zip(slices.Values([]any{1, 2}), slices.Values([]string{"a", "b"})), Zip(slices.Values([]any{3}), slices.Values([]string{"c"})))
  - name: no door is open after the consumer panics
    expr: openAfterPanic()
  - name: "100,000 pairs"
    expr: endless(100_000)
    large: true
valid: count >= 0 && patience >= 1
cover:
  the words run out well before the numbers: len(words) > 0 && count > len(words)+1 && patience > len(words)
  the numbers run out well before the words: count > 0 && len(words) > count+1 && patience > count
  both run out together: count > 0 && len(words) == count && patience > count
  the consumer stops well before either: patience > 1 && min(len(words), count) > patience+1
generate: |
  func Generate(r *rand.Rand) (words []string, count, patience int) {
    return randomWords(r, 8), r.IntN(9), 1 + r.IntN(9)
  }

  func randomWords(r *rand.Rand, most int) (words []string) {
    all := strings.Fields("ant ape bee bat cat crab eel emu gopher heron ibis newt otter owl yak")
    for range r.IntN(most + 1) {
      words = append(words, all[r.IntN(len(all))])
    }
    return words
  }
cases: 20
reference: |
  func Zip[A, B any](a iter.Seq[A], b iter.Seq[B]) iter.Seq2[A, B] {
    return func(yield func(A, B) bool) {
      nextA, stopA := iter.Pull(a)
      defer stopA()
      nextB, stopB := iter.Pull(b)
      defer stopB()
      for {
        x, moreA := nextA()
        y, moreB := nextB()
        if !moreA || !moreB || !yield(x, y) {
          return
        }
      }
    }
  }
solutions:
  accepted:
    - |
      func Zip[A, B any](a iter.Seq[A], b iter.Seq[B]) iter.Seq2[A, B] {
        return func(yield func(A, B) bool) {
          next, stop := iter.Pull(b)
          defer stop()
          for x := range a {
            if y, ok := next(); !ok || !yield(x, y) {
              return
            }
          }
        }
      }
  rejected:
    - why: Pulls once for all loops, so a second loop finds nothing.
      verdict: wrong_answer
      code: |
        func Zip[A, B any](a iter.Seq[A], b iter.Seq[B]) iter.Seq2[A, B] {
          next, stop := iter.Pull(b)
          return func(yield func(A, B) bool) {
            defer stop()
            for x := range a {
              if y, ok := next(); !ok || !yield(x, y) {
                return
              }
            }
          }
        }
    - why: Never stops the pulled sequence.
      verdict: wrong_answer
      code: |
        func Zip[A, B any](a iter.Seq[A], b iter.Seq[B]) iter.Seq2[A, B] {
          return func(yield func(A, B) bool) {
            next, _ := iter.Pull(b)
            for x := range a {
              if y, ok := next(); !ok || !yield(x, y) {
                return
              }
            }
          }
        }
    - why: Collects one sequence first.
      verdict: wrong_answer
      code: |
        func Zip[A, B any](a iter.Seq[A], b iter.Seq[B]) iter.Seq2[A, B] {
          return func(yield func(A, B) bool) {
            rest := slices.Collect(b)
            for x := range a {
              if len(rest) == 0 || !yield(x, rest[0]) {
                return
              }
              rest = rest[1:]
            }
          }
        }
