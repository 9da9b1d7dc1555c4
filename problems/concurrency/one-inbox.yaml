title: One inbox
difficulty: medium
order: 50
tags: [goroutines, channels, fan-in]
statement: |
  News comes in on several wires, and you never know which will be next. You would like to watch only one.

  Write `Merge(wires...)`, which returns a channel straight away. Every value from every wire comes out of it
  as soon as possible: a silent wire must not hold up the others. Once all the wires are closed and their
  values delivered, it is closed too. With no wires, that is at once. No goroutine may be left behind
  after that.

  There are 0 to 5 wires. The driver goes through `order`, sending 0, 1, 2 and so on down the wires with those
  indexes, and waits for each value to come out. It closes each wire after its last use.
hints:
  - Give each wire a goroutine that copies it to the output.
  - >-
    Only the last to finish may close the output. Let one more goroutine wait for them all, and then close it.
signature: func Merge(wires ...<-chan int) <-chan int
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
cases: 30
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
