title: The running total
difficulty: easy
order: 20
tags: [goroutines, channels, pipelines]
statement: |
  Donations are coming in, and the big number on the studio wall must change with each one.

  Write `Totals(in)`, which returns a channel straight away. For each number that arrives on `in`, it sends
  the sum of all the numbers so far. When `in` is closed, it closes its own channel, and leaves no goroutine
  behind.

  Do not wait for the end: the driver sends a donation only after it has received the total for the one
  before. There are 0 to 50, and refunds are negative.

  Donations of 5, 10 and -3 give 5, 15 and 12.
hints:
  - >-
    This is one stage of a pipeline: a goroutine that ranges over one channel and sends on another.
  - A `range` over a channel ends when the channel is closed. That is the time to close yours.
signature: func Totals(in <-chan int) <-chan int
driver: |
  func telethon(donations []int) (shown []int, closed bool) {
    in := make(chan int)
    out := Totals(in)
    for _, donation := range donations {
      in <- donation
      shown = append(shown, <-out)
    }
    close(in)
    _, open := <-out
    return shown, !open
  }
no_leaks: true
tests:
  - args: [[5, 10, -3]]
    want: [[5, 15, 12], true]
  - args: [[]]
    want: [[], true]
hidden:
  - args: [[0, 0, 4]]
  - args: [[3, -3, -3]]
generate: |
  func Generate(r *rand.Rand) []int { return ints(r, 12, -20, 100) }

  func ints(r *rand.Rand, most, low, high int) (xs []int) {
    for range r.IntN(most + 1) {
      xs = append(xs, low+r.IntN(high-low+1))
    }
    return xs
  }
cases: 30
reference: |
  func Totals(in <-chan int) <-chan int {
    out := make(chan int, 1)
    go func() {
      defer close(out)
      for sum := 0; ; {
        n, ok := <-in
        if !ok {
          return
        }
        sum += n
        out <- sum
      }
    }()
    return out
  }
solutions:
  accepted:
    - |
      func Totals(in <-chan int) <-chan int {
        out := make(chan int)
        go func() {
          total := 0
          for n := range in {
            total += n
            out <- total
          }
          close(out)
        }()
        return out
      }
  rejected:
    - why: Sends the total from before the donation.
      verdict: wrong_answer
      code: |
        func Totals(in <-chan int) <-chan int {
          out := make(chan int)
          go func() {
            total := 0
            for n := range in {
              out <- total
              total += n
            }
            close(out)
          }()
          return out
        }
    - why: Sends the total once more at the end.
      verdict: wrong_answer
      code: |
        func Totals(in <-chan int) <-chan int {
          out := make(chan int)
          go func() {
            total := 0
            for n := range in {
              total += n
              out <- total
            }
            out <- total
            close(out)
          }()
          return out
        }
