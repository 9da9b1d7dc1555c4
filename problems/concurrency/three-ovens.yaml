title: Only so many ovens
difficulty: hard
par: 75
order: 60
tags: [goroutines, channels, worker-pools]
statement: |
  There are twenty cakes to bake and three ovens. An oven should never stand empty while a cake is waiting,
  and a fourth oven is not going to appear.

  Write `BakeAll(cakes, ovens, bake)`, which calls `bake` once for each cake from 0 to `cakes - 1`, in any
  order, and returns when all the calls have finished.

  - At most `ovens` calls may be running at any moment.
  - Whenever fewer are running and a cake is waiting, start it. Do not wait for a whole batch: one cake may
    take far longer than the rest.
  - Leave no goroutine behind, such as a baker who waits for a cake that will never come.

  `cakes` is from 0 to 20, and `ovens` from 1 to 5. Several calls of `BakeAll` may run at once, each with ovens
  of its own.

  The driver lets a cake finish only when the ovens are as full as they can be, so an idle oven makes it wait
  for ever. It reports the cakes that were done when you returned, and the most that baked at once.

  Nothing here may give up waiting, so timers and deadlines are forbidden.
hints:
  - Start one goroutine for each oven, and let them all take cakes from the same channel.
  - >-
    Or use a buffered channel as a box of tokens: put one in before starting a cake, and take it out
    afterwards.
  - Either way, wait for the last cakes before you return.
signature: func BakeAll(cakes, ovens int, bake func(cake int))
driver: |
  func bakery(cakes, ovens int) (done []int, mostAtOnce int) {
    var mu sync.Mutex
    var finished []int
    baking, most := 0, 0
    started := make(chan chan bool, 100)
    go releaseNewestFirst(started, cakes, ovens)
    BakeAll(cakes, ovens, func(cake int) {
      mu.Lock()
      baking++
      most = max(most, baking)
      mu.Unlock()
      ready := make(chan bool)
      started <- ready
      <-ready
      mu.Lock()
      baking--
      finished = append(finished, cake)
      mu.Unlock()
    })
    mu.Lock()
    defer mu.Unlock()
    done = append(done, finished...)
    sort.Ints(done)
    return done, most
  }
forbid: [timers]
helpers: |
  // releaseNewestFirst keeps the oldest cakes in until the end, which stalls fixed batches and shares.
  func releaseNewestFirst(started chan chan bool, cakes, ovens int) {
    var inside []chan bool
    for left := cakes; left > 0; left-- {
      for len(inside) < min(ovens, left) {
        inside = append(inside, <-started)
      }
      if left == cakes {
        // Gives a cake too many the chance to start. No correct solution depends on how long this takes.
        time.Sleep(200 * time.Microsecond)
      }
      close(inside[len(inside)-1])
      inside = inside[:len(inside)-1]
    }
    // A cake too many shows in the result, rather than as a deadlock.
    for ready := range started {
      close(ready)
    }
  }

  // watched lets the cakes out one by one, with a pause before each for a cake too many or an early return
  // to show. Of those inside, it picks the oldest if skip is 0, and otherwise moves on by skip each time.
  func watched(cakes, ovens, skip int, pause time.Duration) (done, mostAtOnce int) {
    var mu sync.Mutex
    baking, most, finished := 0, 0, 0
    started := make(chan chan bool, 100)
    go func() {
      var inside []chan bool
      for left := cakes; left > 0; left-- {
        for len(inside) < min(ovens, left) {
          inside = append(inside, <-started)
        }
        time.Sleep(pause)
        i := left * skip % len(inside)
        close(inside[i])
        inside = slices.Delete(inside, i, i+1)
      }
      for ready := range started {
        close(ready)
      }
    }()
    BakeAll(cakes, ovens, func(int) {
      mu.Lock()
      baking++
      most = max(most, baking)
      mu.Unlock()
      ready := make(chan bool)
      started <- ready
      <-ready
      mu.Lock()
      baking--
      finished++
      mu.Unlock()
    })
    mu.Lock()
    defer mu.Unlock()
    return finished, most
  }

  // twoBakeries runs a whole second bakery while a cake is in the only oven of the first.
  func twoBakeries() (first []int, second [][]int) {
    var mu sync.Mutex
    BakeAll(2, 1, func(cake int) {
      done, _ := bakery(3, 2)
      mu.Lock()
      defer mu.Unlock()
      first, second = append(first, cake), append(second, done)
    })
    mu.Lock()
    defer mu.Unlock()
    return slices.Sorted(slices.Values(first)), second
  }

  // instant has cakes that take no time, and counts those that were not baked exactly once.
  func instant(rounds int) (spoiled int) {
    for round := range rounds {
      baked := make([]atomic.Int64, round%21)
      BakeAll(len(baked), 1+round%5, func(cake int) { baked[cake].Add(1) })
      for i := range baked {
        if baked[i].Load() != 1 {
          spoiled++
        }
      }
    }
    return spoiled
  }
no_leaks: true
tests:
  - args: [5, 2]
    want: [[0, 1, 2, 3, 4], 2]
  - args: [2, 5]
    want: [[0, 1], 2]
  - args: [0, 3]
    want: [[], 0]
hidden:
  - args: [1, 1]
  - args: [4, 1]
  - args: [3, 3]
  - args: [20, 3]
  - args: [20, 5]
  - name: the oldest cake always comes out first
    expr: watched(5, 3, 0, 0)
    want: [5, 3]
  - name: two bakeries at once
    expr: twoBakeries()
    want: [[0, 1], [[0, 1, 2], [0, 1, 2]]]
  - name: slow cakes, the oldest first
    expr: watched(20, 4, 0, 3*time.Millisecond)
    want: [20, 4]
    large: true
  - name: slow cakes, in a mixed order
    expr: watched(19, 5, 3, 3*time.Millisecond)
    want: [19, 5]
    large: true
  - name: very slow cakes
    expr: watched(2, 1, 0, 150*time.Millisecond)
    want: [2, 1]
    large: true
  - name: cakes that take no time, in every number and with every number of ovens
    expr: instant(105)
    want: 0
    large: true
valid:
  - edge.In(cakes, 0, 20)
  - edge.In(ovens, 1, 5)
cover:
  one cake more than the ovens: ovens > 1 && cakes == ovens+1
  fewer cakes than ovens: cakes > 1 && cakes < ovens
generate: |
  func Generate(r *rand.Rand) (cakes, ovens int) { return r.IntN(13), 1 + r.IntN(5) }
cases: 8
reference: |
  func BakeAll(cakes, ovens int, bake func(cake int)) {
    tokens := make(chan bool, ovens)
    for cake := range cakes {
      tokens <- true
      go func() { bake(cake); <-tokens }()
    }
    for range ovens {
      tokens <- true
    }
  }
solutions:
  accepted:
    - |
      func BakeAll(cakes, ovens int, bake func(cake int)) {
        waiting := make(chan int)
        var bakers sync.WaitGroup
        for range ovens {
          bakers.Go(func() {
            for cake := range waiting {
              bake(cake)
            }
          })
        }
        for cake := range cakes {
          waiting <- cake
        }
        close(waiting)
        bakers.Wait()
      }
    - |
      func BakeAll(cakes, ovens int, bake func(cake int)) {
        waiting := make(chan int)
        var bakers sync.WaitGroup
        for range ovens {
          bakers.Add(1)
          go func() {
            defer bakers.Done()
            for cake := range waiting {
              bake(cake)
            }
          }()
        }
        for cake := range cakes {
          waiting <- cake
        }
        close(waiting)
        bakers.Wait()
      }
  rejected:
    - why: All bakeries share one count of the unbaked cakes.
      code: |
        var unbaked sync.WaitGroup

        func BakeAll(cakes, ovens int, bake func(cake int)) {
          tokens := make(chan bool, ovens)
          for cake := range cakes {
            tokens <- true
            unbaked.Go(func() { bake(cake); <-tokens })
          }
          unbaked.Wait()
        }
    - why: Uses an oven too many.
      verdict: wrong_answer
      code: |
        func BakeAll(cakes, ovens int, bake func(cake int)) {
          waiting := make(chan int)
          var bakers sync.WaitGroup
          for range ovens + 1 {
            bakers.Add(1)
            go func() {
              defer bakers.Done()
              for cake := range waiting {
                bake(cake)
              }
            }()
          }
          for cake := range cakes {
            waiting <- cake
          }
          close(waiting)
          bakers.Wait()
        }
    - why: Returns while the last cakes are still in.
      verdict: wrong_answer
      code: |
        func BakeAll(cakes, ovens int, bake func(cake int)) {
          waiting := make(chan int)
          var bakers sync.WaitGroup
          for range ovens {
            bakers.Add(1)
            go func() {
              defer bakers.Done()
              for cake := range waiting {
                bake(cake)
              }
            }()
          }
          for cake := range cakes {
            waiting <- cake
          }
          close(waiting)
        }
    - why: Waits for each whole batch.
      code: |
        func BakeAll(cakes, ovens int, bake func(cake int)) {
          var batch sync.WaitGroup
          for cake := range cakes {
            batch.Add(1)
            go func() { bake(cake); batch.Done() }()
            if (cake+1)%ovens == 0 {
              batch.Wait()
            }
          }
          batch.Wait()
        }
    - why: Never tells the bakers that the cakes have run out.
      verdict: runtime_error
      code: |
        func BakeAll(cakes, ovens int, bake func(cake int)) {
          waiting := make(chan int)
          var unbaked sync.WaitGroup
          unbaked.Add(cakes)
          for range ovens {
            go func() {
              for cake := range waiting {
                bake(cake)
                unbaked.Done()
              }
            }()
          }
          for cake := range cakes {
            waiting <- cake
          }
          unbaked.Wait()
        }
