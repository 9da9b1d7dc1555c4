title: Lift-off
difficulty: easy
par: 47
order: 10
tags: [goroutines, channels]
statement: |
  Mission control wants the countdown one number at a time, and wants to know when it is over.

  Write `Countdown(from)`, which returns an **unbuffered** channel straight away. The channel delivers `from`,
  `from - 1` and so on down to 0, and is then closed. `from` is from 0 to 50. No goroutine may be left
  behind after that. The listener may take its time, and several countdowns may run at once.

  The driver ranges over the channel, and reports what it heard and the channel's capacity. `Countdown(3)`
  delivers 3, 2, 1, 0.

  Nothing here may give up waiting, so timers and deadlines are forbidden.
hints:
  - >-
    `numbers := make(chan int)` makes an unbuffered channel. `numbers <- 3` sends on it, `<-numbers` receives,
    and `close(numbers)` says that no more will come.
  - >-
    A send on an unbuffered channel waits for a receiver, and there is none until `Countdown` has returned.
  - >-
    Send from a goroutine: `go func() { ... }()`. The sender closes the channel, or the driver's loop would
    wait for ever.
signature: func Countdown(from int) <-chan int
forbid: [timers]
helpers: |
  // inTurn starts all the countdowns, and then hears one number from each in turn.
  func inTurn(froms ...int) [][]int {
    var channels []<-chan int
    for _, from := range froms {
      channels = append(channels, Countdown(from))
    }
    heard := make([][]int, len(froms))
    for range slices.Max(froms) + 2 {
      for i := range channels {
        last := len(channels) - 1 - i
        if n, ok := <-channels[last]; ok {
          heard[last] = append(heard[last], n)
        }
      }
    }
    return heard
  }

  // dawdling pauses before each of the first two numbers.
  func dawdling(from int, pause time.Duration) (heard []int) {
    numbers := Countdown(from)
    time.Sleep(pause)
    for n := range numbers {
      if heard = append(heard, n); len(heard) == 1 {
        time.Sleep(pause / 10)
      }
    }
    return heard
  }
driver: |
  func listen(from int) (heard []int, capacity int) {
    numbers := Countdown(from)
    for n := range numbers {
      heard = append(heard, n)
    }
    return heard, cap(numbers)
  }
no_leaks: true
tests:
  - args: [3]
    want: [[3, 2, 1, 0], 0]
  - args: [0]
    want: [[0], 0]
hidden:
  - args: [1]
  - args: [50]
  - name: four countdowns at once
    expr: inTurn(3, 1, 3, 0)
    want: [[3, 2, 1, 0], [1, 0], [3, 2, 1, 0], [0]]
  - name: a slow listener misses nothing
    expr: dawdling(3, 300*time.Millisecond)
    want: [3, 2, 1, 0]
    large: true
valid: edge.In(from, 0, 50)
generate: |
  func Generate(r *rand.Rand) int { return r.IntN(edge.Pick(r, 20, 51)) }
cases: 14
reference: |
  func Countdown(from int) <-chan int {
    numbers := make(chan int)
    go func() {
      defer close(numbers)
      for i := range from + 1 {
        numbers <- from - i
      }
    }()
    return numbers
  }
solutions:
  accepted:
    - |
      func Countdown(from int) <-chan int {
        numbers := make(chan int)
        go func() {
          for n := from; n >= 0; n-- {
            numbers <- n
          }
          close(numbers)
        }()
        return numbers
      }
  rejected:
    - why: All countdowns share one variable for their channel.
      code: |
        var numbers chan int

        func Countdown(from int) <-chan int {
          numbers = make(chan int)
          go func() {
            for n := from; n >= 0; n-- {
              numbers <- n
            }
            close(numbers)
          }()
          return numbers
        }
    - why: Fills a buffer rather than starting a goroutine.
      verdict: wrong_answer
      code: |
        func Countdown(from int) <-chan int {
          numbers := make(chan int, from+1)
          for n := from; n >= 0; n-- {
            numbers <- n
          }
          close(numbers)
          return numbers
        }
    - why: Stops at 1.
      verdict: wrong_answer
      code: |
        func Countdown(from int) <-chan int {
          numbers := make(chan int)
          go func() {
            for n := from; n > 0; n-- {
              numbers <- n
            }
            close(numbers)
          }()
          return numbers
        }
