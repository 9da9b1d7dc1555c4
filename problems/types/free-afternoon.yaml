title: When is the room busy?
difficulty: medium
order: 10
tags: [structs, sorting]
statement: |
  The meeting room's calendar is a heap of overlapping bookings. The cleaner only wants to know when somebody
  is in there.

  Write `Busy(bookings)`, which joins bookings that overlap or touch, and returns the resulting spans in order
  of time.

  There are 0 to 50 bookings in any order, each with `0 <= Start < End <= 1440`. One that ends at 10 touches
  one that starts at 10, but not one that starts at 11.

  `{9, 11}, {14, 15}, {10, 12}` gives `{9, 12}, {14, 15}`.
hints:
  - Sort by `Start`. Then each booking either extends the last span or begins a new one.
  - >-
    A booking can lie wholly inside another. And `last := spans[i]` is a copy: changing it does not change the
    slice.
signature: func Busy(bookings []Span) []Span
provided: |
  type Span struct{ Start, End int }
tests:
  - args: [[[9, 11], [14, 15], [10, 12]]]
    want: [[9, 12], [14, 15]]
  - name: touching
    args: [[[10, 11], [9, 10]]]
    want: [[9, 11]]
  - args: [[]]
    want: []
hidden:
  - args: [[[0, 1440], [5, 6], [7, 8]]]
  - args: [[[1, 2], [3, 4]]]
  - args: [[[3, 4], [3, 4]]]
  - args: [[[1, 2], [5, 6], [2, 5]]]
generate: |
  func Generate(r *rand.Rand) (bookings []Span) {
    for range r.IntN(10) {
      start := r.IntN(50)
      bookings = append(bookings, Span{start, start + 1 + r.IntN(10)})
    }
    return bookings
  }
reference: |
  func Busy(bookings []Span) (spans []Span) {
    busy, end := map[int]bool{}, 0
    for _, b := range bookings {
      for t := b.Start; t < b.End; t++ {
        busy[t] = true
      }
      end = max(end, b.End)
    }
    for t := range end {
      if busy[t] && !busy[t-1] {
        spans = append(spans, Span{t, t})
      }
      if busy[t] {
        spans[len(spans)-1].End++
      }
    }
    return spans
  }
solutions:
  accepted:
    - |
      func Busy(bookings []Span) (spans []Span) {
        sort.Slice(bookings, func(i, j int) bool { return bookings[i].Start < bookings[j].Start })
        for _, b := range bookings {
          if last := len(spans) - 1; last >= 0 && b.Start <= spans[last].End {
            spans[last].End = max(spans[last].End, b.End)
          } else {
            spans = append(spans, b)
          }
        }
        return spans
      }
  rejected:
    - why: A booking inside another cuts it short.
      verdict: wrong_answer
      code: |
        func Busy(bookings []Span) (spans []Span) {
          sort.Slice(bookings, func(i, j int) bool { return bookings[i].Start < bookings[j].Start })
          for _, b := range bookings {
            if last := len(spans) - 1; last >= 0 && b.Start <= spans[last].End {
              spans[last].End = b.End
            } else {
              spans = append(spans, b)
            }
          }
          return spans
        }
    - why: Keeps touching bookings apart.
      verdict: wrong_answer
      code: |
        func Busy(bookings []Span) (spans []Span) {
          sort.Slice(bookings, func(i, j int) bool { return bookings[i].Start < bookings[j].Start })
          for _, b := range bookings {
            if last := len(spans) - 1; last >= 0 && b.Start < spans[last].End {
              spans[last].End = max(spans[last].End, b.End)
            } else {
              spans = append(spans, b)
            }
          }
          return spans
        }
