title: One inbox
difficulty: medium
par: 76
order: 50
tags: [goroutines, channels, fan-in]
statement: |
  News comes in on several wires, and you never know which will be next. You would like to watch only one.

  Write `Merge(wires...)`, which returns a channel straight away. Every value from every wire comes out of it
  as soon as possible: a silent wire must not hold up the others. Once all the wires are closed and their
  values delivered, it is closed too. With no wires, that is at once. No goroutine may be left behind
  after that.

  There are 0 to 5 different wires, none of them nil, and they may carry any `int`s. The values of one wire
  keep their order, however slowly the inbox is read. Leave the caller's slice of wires as it is.

  The driver goes through `order`, sending 0, 1, 2 and so on down the wires with those indexes, and waits for
  each value to come out. It closes each wire after its last use.

  Nothing here may give up waiting, so timers and deadlines are forbidden.
hints:
  - Give each wire a goroutine that copies it to the output.
  - >-
    Only the last to finish may close the output. Let one more goroutine wait for them all, and then close it.
signature: func Merge(wires ...<-chan int) <-chan int
forbid: [timers]
helpers: |
  // loaded is a closed wire with the values still waiting on it.
  func loaded(values ...int) <-chan int {
    wire := make(chan int, len(values))
    for _, value := range values {
      wire <- value
    }
    close(wire)
    return wire
  }

  func drained(inbox <-chan int) (heard []int) {
    for value := range inbox {
      heard = append(heard, value)
    }
    return heard
  }

  // backlog reads, after a pause, from wires that each hold many values.
  func backlog(count, each int, pause time.Duration) (heard int, inOrder, wiresUnchanged bool) {
    var wires []<-chan int
    for wire := range count {
      values := make([]int, each)
      for i := range values {
        values[i] = i*count + wire
      }
      wires = append(wires, loaded(values...))
    }
    given := slices.Clone(wires)
    inbox := Merge(given...)
    time.Sleep(pause)
    next, inOrder := make([]int, count), true
    for value := range inbox {
      inOrder = inOrder && value >= 0 && value/count == next[value%count]
      next[max(value, 0)%count]++
      heard++
    }
    return heard, inOrder, slices.Equal(given, wires)
  }

  // twoDesks empties one inbox while another waits on an unbuffered wire.
  func twoDesks() (first, second []int) {
    quiet := make(chan int)
    inbox := Merge(loaded(1), quiet)
    first = append(first, <-inbox)
    second = drained(Merge(loaded(), Merge(loaded(7, 8), loaded())))
    go func() { quiet <- 2; close(quiet) }()
    return append(first, drained(inbox)...), second
  }

  // slowNews has one inbox wait for its wire, and another for its reader.
  func slowNews(pause time.Duration) (late []int, heard int, inOrder bool) {
    quiet := make(chan int, 1)
    inbox := Merge(loaded(), quiet)
    heard, inOrder, _ = backlog(5, 2000, pause)
    quiet <- 1
    close(quiet)
    return drained(inbox), heard, inOrder
  }
driver: |
  func newsroom(count int, order []int) (heard []int, closed bool) {
    wires, inputs := make([]chan int, count), make([]<-chan int, count)
    for i := range wires {
      wires[i] = make(chan int, 1)
      inputs[i] = wires[i]
    }
    inbox := Merge(inputs...)
    for i, wire := range wires {
      if !slices.Contains(order, i) {
        close(wire)
      }
    }
    for news, i := range order {
      wires[i] <- news
      if !slices.Contains(order[news+1:], i) {
        close(wires[i])
      }
      if value, ok := <-inbox; ok {
        heard = append(heard, value)
      }
    }
    _, open := <-inbox
    return heard, !open
  }
no_leaks: true
tests:
  - args: [2, [1, 0, 1]]
    want: [[0, 1, 2], true]
  - args: [0, []]
    want: [[], true]
hidden:
  - args: [3, []]
  - args: [1, [0, 0, 0]]
  - args: [5, [4, 3, 2, 1, 0, 4]]
  - args: [2, [0, 1, 1, 1, 1, 1, 1]]
  - name: values that repeat, and values of every size
    expr: drained(Merge(loaded(), loaded(0, 0, -1, 5, 5, math.MinInt, math.MaxInt, 0)))
    want: [0, 0, -1, 5, 5, -9223372036854775808, 9223372036854775807, 0]
  - name: the same value on several wires
    expr: drained(Merge(loaded(4), loaded(4, 4), loaded(4)))
    want: [4, 4, 4, 4]
  - name: a backlog keeps its order, and the slice of wires is unchanged
    expr: backlog(3, 6, 0)
    want: [18, true, true]
  - name: three inboxes at once
    expr: twoDesks()
    want: [[1, 2], [7, 8]]
  - name: a slow wire and a slow reader lose nothing
    expr: slowNews(300 * time.Millisecond)
    want: [[1], 10000, true]
    large: true
valid:
  - edge.In(count, 0, 5)
  - edge.All(order, func(wire int) bool { return 0 <= wire && wire < count })
cover:
  the last wire speaks first: count == 5 && len(order) > 4 && order[0] == 4 && edge.Distinct(order) == 5
  the first wire outlasts the others: edge.Distinct(order) > 2 && order[len(order)-1] == 0
  a wire closes unused: len(order) > 1 && edge.Distinct(order) < count
generate: |
  func Generate(r *rand.Rand) (count int, order []int) {
    count = 1 + r.IntN(5)
    return count, ints(r, 15, 0, count-1)
  }

  func ints(r *rand.Rand, most, low, high int) (xs []int) {
    for range r.IntN(most + 1) {
      xs = append(xs, low+r.IntN(high-low+1))
    }
    return xs
  }
cases: 16
reference: |
  func Merge(wires ...<-chan int) <-chan int {
    inbox, finished := make(chan int), make(chan bool)
    for _, wire := range wires {
      go func() {
        for news := range wire {
          inbox <- news
        }
        finished <- true
      }()
    }
    go func() {
      for range wires {
        <-finished
      }
      close(inbox)
    }()
    return inbox
  }
solutions:
  accepted:
    - |
      func Merge(wires ...<-chan int) <-chan int {
        inbox := make(chan int)
        var copiers sync.WaitGroup
        for _, wire := range wires {
          copiers.Go(func() {
            for news := range wire {
              inbox <- news
            }
          })
        }
        go func() {
          copiers.Wait()
          close(inbox)
        }()
        return inbox
      }
    - |
      func Merge(wires ...<-chan int) <-chan int {
        inbox := make(chan int)
        var copiers sync.WaitGroup
        for _, wire := range wires {
          copiers.Add(1)
          go func() {
            defer copiers.Done()
            for news := range wire {
              inbox <- news
            }
          }()
        }
        go func() { copiers.Wait(); close(inbox) }()
        return inbox
      }
  rejected:
    - why: Sends each value from a goroutine of its own, so that they overtake each other.
      verdict: wrong_answer
      code: |
        func Merge(wires ...<-chan int) <-chan int {
          inbox := make(chan int)
          var copiers sync.WaitGroup
          for _, wire := range wires {
            copiers.Go(func() {
              for news := range wire {
                copiers.Go(func() { inbox <- news })
              }
            })
          }
          go func() { copiers.Wait(); close(inbox) }()
          return inbox
        }
    - why: Empties one wire before it looks at the next.
      code: |
        func Merge(wires ...<-chan int) <-chan int {
          inbox := make(chan int)
          go func() {
            for _, wire := range wires {
              for news := range wire {
                inbox <- news
              }
            }
            close(inbox)
          }()
          return inbox
        }
    - why: Closes the inbox without waiting.
      code: |
        func Merge(wires ...<-chan int) <-chan int {
          inbox := make(chan int)
          var copiers sync.WaitGroup
          for _, wire := range wires {
            copiers.Add(1)
            go func() {
              defer copiers.Done()
              for news := range wire {
                inbox <- news
              }
            }()
          }
          go func() { close(inbox) }()
          return inbox
        }
