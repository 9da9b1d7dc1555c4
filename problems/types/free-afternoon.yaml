title: When is the room busy?
difficulty: medium
par: 110
order: 10
tags: [structs, sorting]
statement: |
  The meeting room's calendar is a heap of overlapping bookings. The cleaner only wants to know when somebody
  is in there.

  Write `Busy(bookings)`, which joins bookings that overlap or touch, and returns the resulting spans in order
  of time.

  There are 0 to 50 bookings in any order, each with `0 <= Start < End <= 1440`. One that ends at 10 touches
  one that starts at 10, but not one that starts at 11. The slice is yours to reorder or change.

  `{9, 11}, {14, 15}, {10, 12}` gives `{9, 12}, {14, 15}`.
hints:
  - >-
    A `Span` is a *struct*, a value with named fields. `Span{Start: 9, End: 11}` makes one, and `span.End` reads
    or sets a field.
  - Sort by `Start`. Then each booking either extends the last span or begins a new one.
  - >-
    A booking can lie wholly inside another. And `last := spans[i]` is a copy: changing it does not change the
    slice.
signature: func Busy(bookings []Span) []Span
provided: |
  type Span struct{ Start, End int }
helpers: |
  func twoDays() (monday, tuesday []Span) {
    return Busy([]Span{{5, 6}, {1, 2}}), Busy([]Span{{2, 3}, {8, 9}})
  }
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
  - args: [[[1439, 1440]]]
  - args: [[[1439, 1440], [0, 1]]]
  - args: [[[720, 1440], [0, 720]]]
  - args: [[[1438, 1439], [1000, 1001], [255, 257], [99, 100]]]
  - name: the same start, and the same end
    args: [[[1, 9], [1, 3], [5, 7], [20, 22], [20, 29], [25, 29]]]
  - name: the last booking covers all the others
    args: [[[2, 3], [8, 9], [5, 6], [11, 12], [1, 13]]]
  - name: a chain that joins up late
    args: [[[1, 2], [7, 8], [3, 4], [5, 6], [4, 5], [6, 7], [2, 3]]]
  - name: an earlier result is kept
    expr: twoDays()
valid:
  - edge.In(len(bookings), 0, 50)
  - edge.All(bookings, func(b Span) bool { return 0 <= b.Start && b.Start < b.End && b.End <= 1440 })
cover:
  50 bookings, all apart: len(Busy(bookings)) == 50
  50 bookings that make one span: len(bookings) == 50 && len(Busy(bookings)) == 1
  50 bookings, of which some join: len(bookings) == 50 && edge.In(len(Busy(bookings)), 10, 40)
  a repeated booking: edge.Distinct(bookings) < len(bookings)
  the day's last minute: edge.Any(bookings, func(b Span) bool { return b.Start == 1439 })
generate: |
  func Generate(r *rand.Rand) []Span {
    n, step := r.IntN(10), edge.Pick(r, 1, 1, 3, 28)
    if r.IntN(12) == 0 {
      n = 50
    }
    first := edge.Pick(r, 0, 1440-50*step, r.IntN(1440-50*step))
    if r.IntN(3) == 0 {
      // A row of bookings, which all touch or are all a minute apart.
      length := max(1, step-r.IntN(2))
      return edge.Shuffled(r, edge.Of(n, func(i int) Span { return Span{first + i*step, first + i*step + length} }))
    }
    return edge.Of(n, func(int) Span {
      start := first + r.IntN(50*step)
      return Span{start, min(1440, start+1+r.IntN(edge.Pick(r, 3, 10, 30)))}
    })
  }
cases: 40
reference: |
  func Busy(bookings []Span) (spans []Span) {
    change := map[int]int{}
    for _, b := range bookings {
      change[b.Start]++
      change[b.End]--
    }
    inside := 0
    for _, t := range slices.Sorted(maps.Keys(change)) {
      if inside == 0 {
        spans = append(spans, Span{Start: t})
      }
      inside += change[t]
      spans[len(spans)-1].End = t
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
