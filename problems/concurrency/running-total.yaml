title: The running total
difficulty: easy
par: 51
order: 20
tags: [goroutines, channels, pipelines]
statement: |
  Donations are coming in, and the big number on the studio wall must change with each one.

  Write `Totals(in)`, which returns a channel straight away. For each number that arrives on `in`, it sends
  the sum of all the numbers so far. When `in` is closed, it closes its own channel, and leaves no goroutine
  behind.

  Do not wait for the end: the driver sends a donation only after it has received the total for the one
  before. Other callers send in bursts or read slowly, and must still get every total, in order.

  There are 0 to 50 donations, each from $-10^{17}$ to $10^{17}$: refunds are negative. Several appeals may
  run at once.

  Donations of 5, 10 and -3 give 5, 15 and 12.

  Nothing here may give up waiting, so timers and deadlines are forbidden.
hints:
  - >-
    This is one stage of a pipeline: a goroutine that ranges over one channel and sends on another.
  - A `range` over a channel ends when the channel is closed. That is the time to close yours.
signature: func Totals(in <-chan int) <-chan int
forbid: [timers]
helpers: |
  // burst has all the donations waiting, and their channel closed, before Totals is called.
  func burst(count int, pause time.Duration) (shown []int) {
    in := make(chan int, count)
    for i := range count {
      in <- i + 1
    }
    close(in)
    out := Totals(in)
    time.Sleep(pause)
    for total := range out {
      shown = append(shown, total)
    }
    return shown
  }

  // twoAppeals gives to each in turn, and ends one before the other.
  func twoAppeals() (shown []int) {
    cats, dogs := make(chan int), make(chan int)
    forCats := Totals(cats)
    cats <- 1
    shown = append(shown, <-forCats)
    forDogs := Totals(dogs)
    dogs <- 100
    shown = append(shown, <-forDogs)
    cats <- 2
    shown = append(shown, <-forCats)
    close(cats)
    <-forCats
    dogs <- 200
    shown = append(shown, <-forDogs)
    close(dogs)
    <-forDogs
    return shown
  }

  // lull has one appeal wait for its donor, and another for its reader.
  func lull(pause time.Duration) (afterLull int, readLate []int) {
    in := make(chan int, 1)
    out := Totals(in)
    in <- 1
    <-out
    readLate = burst(50, pause)
    in <- 2
    close(in)
    for total := range out {
      afterLull += total
    }
    return afterLull, readLate
  }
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
  - args: [[7, 7, 0, -15, -1, 2]]
  - args: [[100000000000000000, 1, -100000000000000000, -100000000000000000, -2]]
  - name: a burst of donations
    expr: burst(20, 0)
  - name: two appeals at once
    expr: twoAppeals()
    want: [1, 100, 3, 300]
  - name: a slow donor and a slow reader lose nothing
    expr: lull(300 * time.Millisecond)
    large: true
valid:
  - edge.In(len(donations), 0, 50)
  - edge.AllIn(donations, -1e17, 1e17)
large:
  the greatest total: slices.Repeat([]int{1e17}, 50)
  the least total: slices.Repeat([]int{-1e17}, 50)
generate: |
  func Generate(r *rand.Rand) []int {
    most := edge.Pick[int](r, 100, 1e17)
    return edge.Ints(r, edge.Size(r, 0, 50), -most, most)
  }
cases: 12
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
    - why: Drops a total when its reader has fallen behind.
      verdict: wrong_answer
      code: |
        func Totals(in <-chan int) <-chan int {
          out := make(chan int, 1)
          go func() {
            total := 0
            for n := range in {
              total += n
              select {
              case out <- total:
              default:
              }
            }
            close(out)
          }()
          return out
        }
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
