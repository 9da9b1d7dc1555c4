title: The curious auditor
difficulty: easy
par: 94
order: 10
added: 2026-12-31
tags: [prefix-sums, slices]
statement: |
  The shop's ledger has one number for each day: its profit, which is negative on a bad day. The auditor wants
  to know the profit from this day to that one. And from that one to another. The auditor has a great many
  questions.

  Write `Profits(days, spans)`, which returns the total of each span, in the order asked. A span runs from
  `days[First]` to `days[Last]`, **both included**.

  - There are 1 to 400,000 days, each from $-10^{12}$ to $10^{12}$.
  - There are 0 to 200,000 spans, each with `0 <= First <= Last < len(days)`. They may overlap or repeat.
  - Leave both arguments as they were.

  At these sizes, adding up each span afresh takes tens of billions of additions. You have half a second.

  With days `[5 -2 4 1]`, the spans `{0 2}`, `{1 1}` and `{2 3}` give `[7 -2 5]`.
hints:
  - A car's odometer tells the length of any trip from just two readings.
  - >-
    Go through the days once, and note in `before[i]` the total of all the days before day `i`. Make it one
    longer than `days`, and every span is a single subtraction.
provided: |
  type Span struct{ First, Last int }
signature: func Profits(days []int, spans []Span) []int
unchanged: [days, spans]
limits: {cpu: 500ms}
# Most large cases are built where they are run, which is much cheaper than passing them in.
helpers: |
  func listOf[T any](n int, item func(i int) T) []T {
    items := make([]T, n)
    for i := range items {
      items[i] = item(i)
    }
    return items
  }

  // drawn looks like a random number below n, but depends on i alone.
  func drawn(i, n int) int {
    x := uint64(i+1) * 0x9e3779b97f4a7c15
    x = (x ^ x>>31) * 0xbf58476d1ce4e5b9
    return int((x ^ x>>29) % uint64(n))
  }

  // summary stands for a long answer: its length, its ends, and a checksum of it all.
  func summary(answer []int) string {
    checksum := uint64(0)
    for _, x := range answer {
      checksum = checksum*1_000_003 + uint64(x)
    }
    n := len(answer)
    return fmt.Sprintf("%d numbers, from %v to %v, with checksum %x", n, answer[:min(n, 4)], answer[max(n-4, 0):], checksum)
  }

  // manySpans gives spans whose ends lie within 100,000 days after first and last. The final one is the whole ledger.
  func manySpans(first, last int) []Span {
    spans := listOf(199_999, func(i int) Span { return Span{first + drawn(2*i, 100_000), last + drawn(2*i+1, 100_000)} })
    return append(spans, Span{0, 399_999})
  }
tests:
  - args: [[5, -2, 4, 1], [[0, 2], [1, 1], [2, 3]]]
    want: [7, -2, 5]
  - name: the whole ledger, twice
    args: [[3, -8, 1], [[0, 2], [0, 2]]]
    want: [-4, -4]
  - name: no questions
    args: [[9], []]
    want: []
hidden:
  - args: [[0], [[0, 0]]]
  - args: [[1e12], [[0, 0]]]
  - args: [[-1e12], [[0, 0], [0, 0], [0, 0]]]
  - args: [[4, -4, 0, -1, 1], [[4, 4], [0, 1], [2, 2], [3, 3], [0, 4], [0, 0], [1, 4]]]
  - args: [[1e12, 1e12, 1, -1e12, -1e12, -1e12], [[2, 2], [0, 2], [3, 5], [0, 5]]]
  - name: long spans of great profits
    expr: >-
      summary(Profits(listOf(400_000, func(i int) int { return 1e12 - drawn(i, 1000) }), manySpans(0, 300_000)))
    large: true
  - name: half the ledger at a time, all losses
    expr: >-
      summary(Profits(listOf(400_000, func(i int) int { return drawn(i, 1000) - 1e12 }), manySpans(50_000, 250_000)))
    large: true
valid:
  - edge.In(len(days), 1, 400_000) && edge.AllIn(days, -1e12, 1e12)
  - edge.In(len(spans), 0, 200_000)
  - edge.All(spans, func(s Span) bool { return 0 <= s.First && s.First <= s.Last && s.Last < len(days) })
large:
  the most days and spans: edge.Of(400_000, func(int) int { return r.IntN(19) - 9 }), manySpans(0, 300_000)
generate: |
  func Generate(r *rand.Rand) (days []int, spans []Span) {
    days = edge.Ints(r, edge.Size(r, 1, 70), -1e12, 1e12)
    for range edge.Size(r, 0, 30) {
      a, b := r.IntN(len(days)), r.IntN(len(days))
      spans = append(spans, Span{min(a, b), max(a, b)})
    }
    return days, spans
  }
cases: 50
reference: |
  func Profits(days []int, spans []Span) (totals []int) {
    onward := slices.Clone(days)
    for i := len(days) - 2; i >= 0; i-- {
      onward[i] += onward[i+1]
    }
    for _, s := range spans {
      totals = append(totals, onward[s.First]-onward[s.Last]+days[s.Last])
    }
    return totals
  }
solutions:
  accepted:
    - why: Keeps the total before each day.
      code: |
        func Profits(days []int, spans []Span) []int {
          before := make([]int, len(days)+1)
          for i, profit := range days {
            before[i+1] = before[i] + profit
          }
          totals := make([]int, len(spans))
          for i, span := range spans {
            totals[i] = before[span.Last+1] - before[span.First]
          }
          return totals
        }
  rejected:
    - why: Adds up each span afresh.
      verdict: time_limit
      code: |
        func Profits(days []int, spans []Span) (totals []int) {
          for _, span := range spans {
            total := 0
            for _, profit := range days[span.First : span.Last+1] {
              total += profit
            }
            totals = append(totals, total)
          }
          return totals
        }
    - why: Leaves out the last day.
      verdict: wrong_answer
      code: |
        func Profits(days []int, spans []Span) []int {
          before := make([]int, len(days)+1)
          for i, profit := range days {
            before[i+1] = before[i] + profit
          }
          totals := make([]int, len(spans))
          for i, span := range spans {
            totals[i] = before[span.Last] - before[span.First]
          }
          return totals
        }
    - why: A float64 cannot hold the running total exactly.
      verdict: wrong_answer
      code: |
        func Profits(days []int, spans []Span) []int {
          before := make([]float64, len(days)+1)
          for i, profit := range days {
            before[i+1] = before[i] + float64(profit)
          }
          totals := make([]int, len(spans))
          for i, span := range spans {
            totals[i] = int(before[span.Last+1] - before[span.First])
          }
          return totals
        }
    - why: Writes the running totals over the ledger.
      verdict: wrong_answer
      code: |
        func Profits(days []int, spans []Span) (totals []int) {
          for i := 1; i < len(days); i++ {
            days[i] += days[i-1]
          }
          for _, span := range spans {
            total := days[span.Last]
            if span.First > 0 {
              total -= days[span.First-1]
            }
            totals = append(totals, total)
          }
          return totals
        }
