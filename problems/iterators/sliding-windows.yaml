title: A window on the stream
difficulty: medium
par: 96
order: 30
tags: [iterators, generics, aliasing]
statement: |
  One hot day is weather; five in a row is a heatwave. To spot one, you need to see the stream of readings a
  few at a time.

  Write `Windows(seq, size)`, a sequence of every run of `size` consecutive values of `seq`, in order. Over 1,
  2, 3, 4, windows of 3 are `[1 2 3]` and `[2 3 4]`.

  - `size` is from 1 to 10. If there are fewer values than that, there are no windows. `seq` may never end.
  - Yield each window as soon as its last value arrives, and draw no more once your consumer stops.
    However you end, even in a panic,
    `seq` must have returned by then.
  - Each window is the consumer's to keep, change or append to, so none may share memory with another.
  - Every loop over the result starts `seq` afresh, even while another is under way.

  The driver keeps the first `patience` windows, negates the last value of each, and counts the values drawn.
hints:
  - Keep the latest values in a slice of your own, and drop the oldest when it grows too long.
  - Yield a copy, as `slices.Clone` makes.
signature: func Windows[T any](seq iter.Seq[T], size int) iter.Seq[[]T]
helpers: |
  // diary notes all that happens while an endless source is watched, once for each patience.
  func diary(size int, patiences ...int) (events []string) {
    next := 0
    windows := Windows(iter.Seq[int](func(yield func(int) bool) {
      for more := true; more; {
        events = append(events, fmt.Sprint("drew ", next))
        next++
        more = yield(next - 1)
      }
      events = append(events, "seq returned")
    }), size)
    for _, patience := range patiences {
      events = append(events, "loop")
      for window := range windows {
        events = append(events, fmt.Sprint("got ", window))
        if patience--; patience == 0 {
          break
        }
      }
    }
    return events
  }

  // scribbled changes the whole of each window as it comes, and at the end appends to them all.
  func scribbled(size int, words ...string) (kept [][]string) {
    for window := range Windows(slices.Values(words), size) {
      for i := range window {
        window[i] += "!"
      }
      kept = append(kept, window)
    }
    for i := range kept {
      kept[i] = append(kept[i], "end")
    }
    return kept
  }

  func nested(outer, inner iter.Seq[[]int]) (seen [][]int) {
    for x := range outer {
      for y := range inner {
        seen = append(seen, y)
      }
      seen = append(seen, x)
    }
    return seen
  }

  func withinItself(seq iter.Seq[[]int]) [][]int { return nested(seq, seq) }

  func endsInAPanic() (seqReturned bool) {
    defer func() { recover() }()
    Windows(iter.Seq[int](func(yield func(int) bool) {
      defer func() { seqReturned = true }()
      for yield(1) {
      }
    }), 2)(func([]int) bool { panic("fire") })
    return false
  }
driver: |
  func watch(readings []int, size, patience int) (windows [][]int, drawn int) {
    source := func(yield func(int) bool) {
      for _, reading := range readings {
        drawn++
        if !yield(reading) {
          return
        }
      }
    }
    for window := range Windows(iter.Seq[int](source), size) {
      if len(window) > 0 {
        window[len(window)-1] *= -1
      }
      windows = append(windows, window)
      if len(windows) == patience {
        break
      }
    }
    return windows, drawn
  }
tests:
  - args: [[1, 2, 3, 4], 3, 9]
    want: [[[1, 2, -3], [2, 3, -4]], 4]
  - name: the consumer stops first
    args: [[1, 2, 3, 4], 2, 1]
    want: [[[1, -2]], 2]
  - args: [[1, 2], 3, 9]
    want: [[], 2]
hidden:
  - args: [[], 1, 1]
  - args: [[5, 6, 7], 1, 9]
  - args: [[5, 6, 7], 3, 9]
  - args: [[0, 0, 0, 4, 4, 4, 0, -1], 2, 9]
  - args: [[1, 2, 3, 4, 5, 6, 7, 8, 9], 10, 9]
  - args: [[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22], 10, 30]
  - name: each window comes as soon as it can, in each of three loops
    expr: diary(3, 3, 1, 2)
  - name: windows of one on an endless sequence
    expr: diary(1, 2, 1)
  - name: windows are changed and appended to
    expr: scribbled(3, "a", "b", "", "d", "e", "f", "g")
  - name: windows of one are changed and appended to
    expr: scribbled(1, "a", "b", "c")
  - name: a loop inside a loop over the same sequence
    expr: withinItself(Windows(slices.Values([]int{1, 2, 3, 4}), 2))
  - name: two sequences at once
    expr: nested(Windows(slices.Values([]int{1, 2, 3, 4}), 2), Windows(slices.Values([]int{5, 6, 7}), 3))
  - name: windows of windows
    expr: slices.Collect(Windows(Windows(slices.Values([]int{1, 2, 3, 4}), 2), 2))
  - name: seq has returned after the consumer panics
    expr: endsInAPanic()
    want: true
valid:
  - edge.In(size, 1, 10)
  - patience >= 1
cover:
  one value short: size > 1 && len(readings) == size-1
  the consumer stops at the last window: patience > 1 && len(readings) == size+patience-1
large:
  a long stream: edge.Range(1, 100_000), 3, 1_000_000
  a long stream in the widest windows: edge.Range(1, 5000), 10, 4900
generate: |
  func Generate(r *rand.Rand) (readings []int, size, patience int) {
    return edge.Ints(r, r.IntN(13), -40, 40), 1 + r.IntN(5), 1 + r.IntN(9)
  }
cases: 35
reference: |
  func Windows[T any](seq iter.Seq[T], size int) iter.Seq[[]T] {
    return func(yield func([]T) bool) {
      var all []T
      seq(func(value T) bool {
        all = append(all, value)
        return len(all) < size || yield(append([]T{}, all[len(all)-size:]...))
      })
    }
  }
solutions:
  accepted:
    - |
      func Windows[T any](seq iter.Seq[T], size int) iter.Seq[[]T] {
        return func(yield func([]T) bool) {
          var latest []T
          for value := range seq {
            latest = append(latest, value)
            if len(latest) < size {
              continue
            }
            if !yield(slices.Clone(latest)) {
              return
            }
            latest = latest[1:]
          }
        }
      }
  rejected:
    - why: A second loop starts with the values that the first left behind.
      verdict: wrong_answer
      code: |
        func Windows[T any](seq iter.Seq[T], size int) iter.Seq[[]T] {
          var all []T
          return func(yield func([]T) bool) {
            for value := range seq {
              all = append(all, value)
              if len(all) >= size && !yield(slices.Clone(all[len(all)-size:])) {
                return
              }
            }
          }
        }
    - why: The windows share memory.
      verdict: wrong_answer
      code: |
        func Windows[T any](seq iter.Seq[T], size int) iter.Seq[[]T] {
          return func(yield func([]T) bool) {
            var latest []T
            for value := range seq {
              latest = append(latest, value)
              if len(latest) < size {
                continue
              }
              if !yield(latest) {
                return
              }
              latest = latest[1:]
            }
          }
        }
    - why: Yields chunks that do not overlap.
      verdict: wrong_answer
      code: |
        func Windows[T any](seq iter.Seq[T], size int) iter.Seq[[]T] {
          return func(yield func([]T) bool) {
            var latest []T
            for value := range seq {
              latest = append(latest, value)
              if len(latest) < size {
                continue
              }
              if !yield(slices.Clone(latest)) {
                return
              }
              latest = nil
            }
          }
        }
