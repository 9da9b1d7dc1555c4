title: Until the listener leaves
difficulty: medium
par: 114
order: 10
tags: [goroutines, channels, pipelines, context]
added: 2026-12-31
statement: |
  A gauge reports the height of the river every second, and it is nearly always the same. The lock-keeper wants to
  hear only of changes, and goes home at five whatever the river is doing.

  Write `Changes(ctx, in)`, which returns an **unbuffered** channel straight away. It passes on the first reading from
  `in`, and then each that differs from the one just before, in order and without waiting for later ones. Readings
  of 4, 4, 7, 7, 4 give 4, 7, 4.

  Close your channel, and leave no goroutine behind, as soon as either of these happens:

  - `in` is closed, and everything has been passed on. `ctx` may never be cancelled.
  - `ctx` is cancelled, even before the call. `in` may stay open for ever, silent or not, and **nobody may be
    listening** any more. A listener who stays may still get a few of the next changes, in order.

  There may be any number of readings, which may be any `int`s. The listener may take its time, and several rivers may
  be watched at once. Timers and deadlines are forbidden.

  The driver sends 0 to 50 readings, and listens after each change. Its `ending` is `"close"`, `"cancel"`, or
  `"go home"`, which sends one more change and cancels without listening again. It reports what it heard, and your
  channel's capacity. A goroutine that is left behind shows only when you submit.
hints:
  - >-
    `ctx.Done()` is a channel that is closed on cancelling. A `select` waits for several channel operations, and does
    one that is ready.
  - >-
    Your goroutine waits in two places: to receive, and to send. It can be stranded at either.
  - >-
    Put each of the two in a `select` beside `case <-ctx.Done(): return`, and defer the `close`. A `range` over `in`
    cannot be interrupted.
signature: func Changes(ctx context.Context, in <-chan int) <-chan int
forbid: [timers]
no_leaks: true
helpers: |
  func waiting(readings ...int) chan int {
    in := make(chan int, len(readings))
    for _, reading := range readings {
      in <- reading
    }
    return in
  }

  // backlog has every reading waiting twice over, and a listener who comes late.
  func backlog(changes int, pause time.Duration) (heard int, inOrder bool) {
    in := make(chan int, 2*changes)
    for i := range 2 * changes {
      in <- i / 2
    }
    close(in)
    out := Changes(context.Background(), in)
    time.Sleep(pause)
    inOrder = true
    for reading := range out {
      inOrder = inOrder && reading == heard
      heard++
    }
    return heard, inOrder
  }

  // tooLate cancels before the call, and listens to one of two rivers.
  func tooLate() (heard []int) {
    ctx, cancel := context.WithCancel(context.Background())
    cancel()
    Changes(ctx, waiting(1, 2, 3))
    for reading := range Changes(ctx, waiting()) {
      heard = append(heard, reading)
    }
    return heard
  }

  // endless cancels while the readings keep coming, rising by step, and listens until the channel is closed.
  func endless(step, rounds int) (inOrder bool) {
    inOrder = true
    for range rounds {
      ctx, cancel := context.WithCancel(context.Background())
      in, over := make(chan int, 4), make(chan bool)
      go func() {
        for reading := 0; ; reading += step {
          select {
          case in <- reading:
          case <-over:
            return
          }
        }
      }()
      heard := 0
      for reading := range Changes(ctx, in) {
        inOrder = inOrder && reading == heard
        heard++
        cancel()
      }
      close(over)
    }
    return inOrder
  }

  // goneHome leaves a change unheard, and comes back after a pause to find the channel closed.
  func goneHome(closeIn bool, pause time.Duration) (first int, atMostTheNext bool) {
    ctx, cancel := context.WithCancel(context.Background())
    in := waiting(1, 2)
    if closeIn {
      close(in)
    }
    out := Changes(ctx, in)
    first = <-out
    time.Sleep(pause)
    cancel()
    time.Sleep(pause)
    var late []int
    for reading := range out {
      late = append(late, reading)
    }
    return first, len(late) == 0 || slices.Equal(late, []int{2})
  }

  // abandoned never listens at all.
  func abandoned(pause time.Duration) (capacity int) {
    ctx, cancel := context.WithCancel(context.Background())
    open, closed := waiting(1, 2, 3), waiting(1)
    close(closed)
    capacity = cap(Changes(ctx, open)) + cap(Changes(ctx, closed))
    time.Sleep(pause)
    cancel()
    return capacity
  }

  // twoRivers cancels one, and goes on with the other.
  func twoRivers() (heard []int) {
    ctx, cancel := context.WithCancel(context.Background())
    in := make(chan int)
    one, other := Changes(ctx, waiting(5)), Changes(context.Background(), in)
    heard = append(heard, <-one)
    in <- 5
    heard = append(heard, <-other)
    cancel()
    <-one
    in <- 6
    close(in)
    for reading := range other {
      heard = append(heard, reading)
    }
    return heard
  }
driver: |
  func watch(readings []int, ending string) (heard []int, capacity int) {
    ctx, cancel := context.WithCancel(context.Background())
    in, last := make(chan int), 0
    out := Changes(ctx, in)
    for i, reading := range readings {
      in <- reading
      if i == 0 || reading != last {
        heard = append(heard, <-out)
      }
      last = reading
    }
    switch ending {
    case "close":
      close(in)
    case "cancel":
      cancel()
    case "go home":
      in <- last ^ 1
      cancel()
      return heard, cap(out)
    }
    for reading := range out {
      heard = append(heard, reading)
    }
    return heard, cap(out)
  }
tests:
  - args: [[4, 4, 7, 7, 4], close]
    want: [[4, 7, 4], 0]
  - args: [[2, 3, 3], cancel]
    want: [[2, 3], 0]
  - args: [[5], go home]
    want: [[5], 0]
hidden:
  - args: [[], close]
  - args: [[], cancel]
  - args: [[], go home]
  - args: [[0, 0, 1, 0], close]
  - args: [[-1, -1], cancel]
  - args: [[-9223372036854775808, 0, 4294967296, 9007199254740992, 9007199254740993], go home]
  - args: [[9223372036854775807, 9223372036854775806, 9223372036854775807], close]
  - name: readings that wait, and a context that is never cancelled
    expr: backlog(8, 0)
    want: [8, true]
  - name: cancelled before the call
    expr: tooLate()
    want: []
  - name: cancelled while the same reading keeps coming
    expr: endless(0, 1)
    want: true
  - name: cancelled while changes keep coming, of which none may be skipped
    expr: endless(1, 3)
    want: true
  - name: cancelled with a change unheard
    expr: goneHome(false, 200*time.Microsecond)
    want: [1, true]
  - name: cancelled with the last change unheard
    expr: goneHome(true, 200*time.Microsecond)
    want: [1, true]
  - name: nobody ever listens
    expr: abandoned(time.Millisecond)
    want: 0
  - name: two rivers at once
    expr: twoRivers()
    want: [5, 5, 6]
  - name: a slow listener misses nothing
    expr: backlog(1500, 150*time.Millisecond)
    want: [1500, true]
    large: true
  - name: cancelled many times while changes keep coming
    expr: endless(1, 60)
    want: true
    large: true
valid:
  - edge.In(len(readings), 0, 50)
  - ending == "close" || ending == "cancel" || ending == "go home"
generate: |
  func Generate(r *rand.Rand) (readings []int, ending string) {
    most := edge.Pick(r, 1, 3, math.MaxInt)
    return edge.Ints(r, edge.Size(r, 0, 50), -most, most), edge.Pick(r, "close", "cancel", "go home")
  }
cases: 14
reference: |
  func Changes(ctx context.Context, in <-chan int) <-chan int {
    out := make(chan int)
    go func() {
      defer close(out)
      var held *int
      for from, to := in, (chan int)(nil); ; {
        next := 0
        if held != nil {
          next = *held
        }
        select {
        case n, ok := <-from:
          if !ok {
            return
          }
          if held == nil || n != next {
            held, from, to = &n, nil, out
          }
        case to <- next:
          from, to = in, nil
        case <-ctx.Done():
          return
        }
      }
    }()
    return out
  }
solutions:
  accepted:
    - |
      func Changes(ctx context.Context, in <-chan int) <-chan int {
        out := make(chan int)
        go func() {
          defer close(out)
          last, started := 0, false
          for {
            select {
            case <-ctx.Done():
              return
            case reading, open := <-in:
              if !open {
                return
              }
              if started && reading == last {
                continue
              }
              last, started = reading, true
            }
            select {
            case <-ctx.Done():
              return
            case out <- last:
            }
          }
        }()
        return out
      }
  rejected:
    - why: Can be cancelled while it receives, but not while it sends.
      verdict: runtime_error
      code: |
        func Changes(ctx context.Context, in <-chan int) <-chan int {
          out := make(chan int)
          go func() {
            defer close(out)
            last, started := 0, false
            for {
              select {
              case <-ctx.Done():
                return
              case reading, open := <-in:
                if !open {
                  return
                }
                if started && reading == last {
                  continue
                }
                last, started = reading, true
              }
              out <- last
            }
          }()
          return out
        }
    - why: Ranges over the readings, and so cannot be cancelled while the river is silent.
      code: |
        func Changes(ctx context.Context, in <-chan int) <-chan int {
          out := make(chan int)
          go func() {
            defer close(out)
            last, started := 0, false
            for reading := range in {
              if !started || reading != last {
                select {
                case <-ctx.Done():
                  return
                case out <- reading:
                }
              }
              last, started = reading, true
            }
          }()
          return out
        }
    - why: Takes a first reading of 0 for a repeat.
      code: |
        func Changes(ctx context.Context, in <-chan int) <-chan int {
          out := make(chan int)
          go func() {
            defer close(out)
            last := 0
            for {
              select {
              case <-ctx.Done():
                return
              case reading, open := <-in:
                if !open {
                  return
                }
                if reading == last {
                  continue
                }
                last = reading
              }
              select {
              case <-ctx.Done():
                return
              case out <- last:
              }
            }
          }()
          return out
        }
