title: A window on the stream
difficulty: medium
order: 30
tags: [iterators, generics, aliasing]
statement: |
  One hot day is weather; five in a row is a heatwave. To spot one, you need to see the stream of readings a
  few at a time.

  Write `Windows(seq, size)`, a sequence of every run of `size` consecutive values of `seq`, in order. Over 1,
  2, 3, 4, windows of 3 are `[1 2 3]` and `[2 3 4]`.

  - `size` is from 1 to 10. If there are fewer values than that, there are no windows.
  - Yield each window as soon as its last value arrives, and draw no more once your consumer stops.
  - Each window is the consumer's to keep or change, so none may share memory with another.

  The driver keeps the first `patience` windows, negates the last value of each, and counts the values drawn.
hints:
  - Keep the latest values in a slice of your own, and drop the oldest when it grows too long.
  - Yield a copy, as `slices.Clone` makes.
signature: func Windows[T any](seq iter.Seq[T], size int) iter.Seq[[]T]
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
generate: |
  func Generate(r *rand.Rand) (readings []int, size, patience int) {
    return ints(r, 12, 1, 40), 1 + r.IntN(5), 1 + r.IntN(9)
  }

  func ints(r *rand.Rand, most, low, high int) (xs []int) {
    for range r.IntN(most + 1) {
      xs = append(xs, low+r.IntN(high-low+1))
    }
    return xs
  }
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
