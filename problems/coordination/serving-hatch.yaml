title: The serving hatch
difficulty: hard
par: 276
order: 50
tags: [goroutines, mutexes]
added: 2026-12-31
statement: |
  Cooks put dishes on the hatch, which holds only so many. Waiters take them away by the trayful, since a table is served
  all together or not at all. At ten the kitchen closes, and nobody may be left standing there.

  Write the type `Hatch`. `NewHatch(size)` returns an empty one with room for `size` dishes, from 1 to 1,000. Any number
  of goroutines may call its methods at once.

  - `Put(dish)` waits until there is room, adds the dish, and returns true. A dish may be any `int`.
  - `Take(n)` waits until there are at least `n` dishes, and then removes the `n` oldest **all at one moment**. It returns
    them oldest first, in a slice that is the caller's to keep, change or append to. `n` is from 1 to `size`.
  - `Close()` ends all waiting, now and later, and does not wait itself. From then on `Put` adds nothing and returns false,
    and `Take` gives the `n` oldest dishes, or all that are left if they are fewer. Closing again does nothing.

  No call may go on waiting when it could go ahead. So a waiter who needs three dishes does not hold up one who needs
  one. If several could go ahead, any may be first. Hatches do not affect each other. Leave no goroutine behind, even if a
  hatch is never closed. Timers and deadlines are forbidden.

  In the driver, a cook puts 0 to 50 dishes and closes the hatch. Meanwhile a waiter takes trays, going round and round 1
  to 5 tray sizes, until one comes back empty. It reports the trays, and whether a dish was accepted after closing. The
  dishes 1 to 6 and the tray sizes 3 and 1 give `[1 2 3]`, `[4]` and `[5 6]`.

  A channel cannot wait for "at least three". A `sync.Cond` can wait for anything: its `Wait` lets go of a mutex, sleeps
  until another goroutine calls its `Broadcast`, and then takes the mutex again.
hints:
  - Keep the dishes and a `closed` flag behind one mutex, and make the condition with `sync.NewCond(&h.mu)`.
  - >-
    Being woken does not mean that what you wanted is there: someone else may have been quicker. Call `Wait` in a `for`
    loop, which also ends if the hatch is closed.
  - >-
    Call `Broadcast` after every change. `Signal` wakes only one goroutine, which may be one that cannot use the news.
signature: |
  type Hatch struct{}
  func NewHatch(size int) *Hatch
  func (h *Hatch) Put(dish int) bool
  func (h *Hatch) Take(n int) []int
  func (h *Hatch) Close()
forbid: [timers]
no_leaks: true
helpers: |
  // The pauses here give a call the time to start waiting, or a mistake the time to show. A right solution gives
  // the same results however long they are.

  // stocked is a hatch with the dishes from 1 to count on it.
  func stocked(size, count int) *Hatch {
    h := NewHatch(size)
    for dish := range count {
      h.Put(dish + 1)
    }
    return h
  }

  // queueOfCooks has three cooks wait at a full hatch. A waiter makes room for some of them, and then it closes.
  func queueOfCooks(size, room int, pause time.Duration) (tooEarly, accepted, left int) {
    h, results := stocked(size, size), make(chan bool, 3)
    for range 3 {
      go func() { results <- h.Put(0) }()
    }
    time.Sleep(pause)
    tooEarly = len(results)
    if room > 0 {
      h.Take(room)
    }
    for i := range 3 {
      if i == room {
        time.Sleep(pause)
        h.Close()
      }
      if <-results {
        accepted++
      }
    }
    h.Close()
    return tooEarly, accepted, len(h.Take(size)) + len(h.Take(size))
  }

  // queueOfWaiters has three waiters want two dishes each. Three dishes come, and then the hatch closes.
  func queueOfWaiters(pause time.Duration) (first []int, tooEarly int, rest []int) {
    h, trays := NewHatch(4), make(chan []int, 3)
    for range 3 {
      go func() { trays <- h.Take(2) }()
    }
    for dish := range 3 {
      time.Sleep(pause)
      h.Put(dish + 1)
    }
    first = <-trays
    time.Sleep(pause)
    tooEarly = len(trays)
    h.Close()
    for range 2 {
      rest = append(rest, <-trays...)
    }
    return first, tooEarly, rest
  }

  // tableForOne has a waiter who wants one dish, between two who want three.
  func tableForOne(pause time.Duration) (small, next, large []int) {
    h, smalls, larges := NewHatch(3), make(chan []int, 1), make(chan []int, 2)
    go func() { larges <- h.Take(3) }()
    time.Sleep(pause)
    go func() { smalls <- h.Take(1) }()
    time.Sleep(pause)
    go func() { larges <- h.Take(3) }()
    time.Sleep(pause)
    h.Put(1)
    small = <-smalls
    h.Put(2)
    h.Put(3)
    time.Sleep(pause)
    next = h.Take(2)
    for dish := 4; dish <= 9; dish++ {
      h.Put(dish)
    }
    large = slices.Concat(<-larges, <-larges)
    slices.Sort(large)
    return small, next, large
  }

  func afterHours() (accepted int, trays [][]int) {
    h := stocked(9, 5)
    h.Close()
    h.Close()
    for range 4 {
      for range 5 {
        if h.Put(0) {
          accepted++
        }
      }
      trays = append(trays, h.Take(2))
    }
    return accepted, trays
  }

  // garnish changes a tray and appends to it, and keeps another while the hatch is used again.
  func garnish() (trays [][]int) {
    h := stocked(4, 3)
    first := h.Take(1)
    first[0] = -1
    trays = append(trays, append(first, -2), h.Take(2))
    for dish := 4; dish <= 7; dish++ {
      h.Put(dish)
    }
    h.Close()
    return append(trays, append(h.Take(1), -3), h.Take(4))
  }

  // twoKitchens closes one hatch, and leaves the other open for good.
  func twoKitchens() (accepted bool, one, other []int) {
    a, b := stocked(2, 2), NewHatch(1)
    a.Close()
    accepted = b.Put(9)
    return accepted, a.Take(2), b.Take(1)
  }

  // dinnerRush has three cooks and three waiters. Two waiters close the hatch once enough has been served.
  func dinnerRush(rounds, size, enough int) (lostOrDoubled, outOfOrder, shortTrays int) {
    for range rounds {
      h := NewHatch(size)
      var staff sync.WaitGroup
      var served atomic.Int64
      var closing atomic.Bool
      var cooked, short [3]int
      var carried [3][]int
      for i := range 3 {
        staff.Go(func() {
          for h.Put(3*cooked[i] + i) {
            cooked[i]++
          }
        })
        staff.Go(func() {
          n := min(i+1, size)
          for tray := h.Take(n); len(tray) > 0; tray = h.Take(n) {
            if carried[i] = append(carried[i], tray...); len(tray) != n && !closing.Load() {
              short[i]++
            }
            if int(served.Add(int64(len(tray)))) >= enough {
              closing.Store(true)
              staff.Go(h.Close)
              h.Close()
            }
          }
        })
      }
      staff.Wait()
      times := map[int]int{}
      for i, dishes := range carried {
        latest := [3]int{-1, -1, -1}
        for _, dish := range dishes {
          if times[dish]++; dish < 0 || dish <= latest[dish%3] {
            outOfOrder++
          } else {
            latest[dish%3] = dish
          }
        }
        for k := range cooked[i] {
          times[3*k+i]--
        }
        shortTrays += short[i]
      }
      for _, count := range times {
        if count != 0 {
          lostOrDoubled++
        }
      }
    }
    return lostOrDoubled, outOfOrder, shortTrays
  }
driver: |
  func service(size int, dishes, traySizes []int) (trays [][]int, acceptedLate bool) {
    h, late := NewHatch(size), make(chan bool)
    go func() {
      for _, dish := range dishes {
        if !h.Put(dish) {
          break
        }
      }
      h.Close()
      late <- h.Put(0)
    }()
    for i := range len(dishes) + 1 {
      tray := h.Take(traySizes[i%len(traySizes)])
      if len(tray) == 0 {
        break
      }
      trays = append(trays, tray)
    }
    return trays, <-late
  }
tests:
  - args: [3, [1, 2, 3, 4, 5, 6], [3, 1]]
    want: [[[1, 2, 3], [4], [5, 6]], false]
  - args: [1, [7, 8], [1]]
    want: [[[7], [8]], false]
  - args: [2, [], [2]]
    want: [[], false]
hidden:
  - args: [4, [0, 0, -1, 9223372036854775807, -9223372036854775808, 0, 5, 5, 1], [3, 4]]
  - args: [1000, [1, 2, 3], [1000, 1, 1, 1, 1]]
  - name: cooks wait at a full hatch until it closes
    expr: queueOfCooks(1, 0, 200*time.Microsecond)
    want: [0, 0, 1]
  - name: room for one of three cooks
    expr: queueOfCooks(3, 1, 200*time.Microsecond)
    want: [0, 1, 3]
  - name: one tray makes room for three cooks
    expr: queueOfCooks(5, 3, 200*time.Microsecond)
    want: [0, 3, 5]
  - name: three waiters, and dishes for one and a half
    expr: queueOfWaiters(200 * time.Microsecond)
    want: [[1, 2], 0, [3]]
  - name: a large order does not hold up a small one
    expr: tableForOne(200 * time.Microsecond)
    want: [[1], [2, 3], [4, 5, 6, 7, 8, 9]]
  - name: after closing twice
    expr: afterHours()
    want: [0, [[1, 2], [3, 4], [5], []]]
  - name: a tray is the waiter's own
    expr: garnish()
    want: [[-1, -2], [2, 3], [4, -3], [5, 6, 7]]
  - name: two hatches at once
    expr: twoKitchens()
    want: [true, [1, 2], [9]]
  - name: closing in the middle of the rush
    expr: dinnerRush(1, 3, 10)
    want: [0, 0, 0]
  - name: cooks wait for long at the greatest hatch
    expr: queueOfCooks(1000, 2, 50*time.Millisecond)
    want: [0, 2, 1000]
    large: true
  - name: waiters wait for long
    expr: queueOfWaiters(25 * time.Millisecond)
    want: [[1, 2], 0, [3]]
    large: true
  - name: closing in the middle of many rushes
    expr: dinnerRush(20, 4, 12)
    want: [0, 0, 0]
    large: true
  - name: a long rush at the greatest hatch
    expr: dinnerRush(1, 1000, 1500)
    want: [0, 0, 0]
    large: true
  - name: the greatest tray
    expr: stocked(1000, 1000).Take(1000)
    large: true
valid:
  - edge.In(size, 1, 1000)
  - edge.In(len(dishes), 0, 50)
  - edge.In(len(traySizes), 1, 5)
  - edge.AllIn(traySizes, 1, size)
generate: |
  func Generate(r *rand.Rand) (size int, dishes, traySizes []int) {
    size = edge.Pick(r, 1+r.IntN(6), 1+r.IntN(6), edge.Int(r, 1, 1000))
    dishes = edge.Of(edge.Size(r, 0, 50), func(int) int { return r.IntN(100) })
    return size, dishes, edge.Ints(r, 1+r.IntN(5), 1, size)
  }
cases: 14
reference: |
  // The state is passed from hand to hand through a channel, and each change closes the channel of those who wait.
  type Hatch struct{ turn chan *shelf }

  type shelf struct {
    plates chan int
    news   chan bool
    shut   bool
  }

  func NewHatch(size int) *Hatch {
    h := &Hatch{make(chan *shelf, 1)}
    h.turn <- &shelf{plates: make(chan int, size), news: make(chan bool)}
    return h
  }

  func (h *Hatch) when(ready func(*shelf) bool, act func(*shelf)) {
    s := <-h.turn
    for !s.shut && !ready(s) {
      news := s.news
      h.turn <- s
      <-news
      s = <-h.turn
    }
    act(s)
    close(s.news)
    s.news = make(chan bool)
    h.turn <- s
  }

  func (h *Hatch) Put(dish int) (ok bool) {
    h.when(func(s *shelf) bool { return len(s.plates) < cap(s.plates) }, func(s *shelf) {
      if ok = !s.shut; ok {
        s.plates <- dish
      }
    })
    return ok
  }

  func (h *Hatch) Take(n int) (tray []int) {
    h.when(func(s *shelf) bool { return len(s.plates) >= n }, func(s *shelf) {
      for len(tray) < n && len(s.plates) > 0 {
        tray = append(tray, <-s.plates)
      }
    })
    return tray
  }

  func (h *Hatch) Close() {
    h.when(func(*shelf) bool { return true }, func(s *shelf) { s.shut = true })
  }
solutions:
  accepted:
    - |
      type Hatch struct {
        mu      sync.Mutex
        changed *sync.Cond
        dishes  []int
        size    int
        closed  bool
      }

      func NewHatch(size int) *Hatch {
        h := &Hatch{size: size}
        h.changed = sync.NewCond(&h.mu)
        return h
      }

      func (h *Hatch) Put(dish int) bool {
        h.mu.Lock()
        defer h.mu.Unlock()
        for len(h.dishes) == h.size && !h.closed {
          h.changed.Wait()
        }
        if h.closed {
          return false
        }
        h.dishes = append(h.dishes, dish)
        h.changed.Broadcast()
        return true
      }

      func (h *Hatch) Take(n int) []int {
        h.mu.Lock()
        defer h.mu.Unlock()
        for len(h.dishes) < n && !h.closed {
          h.changed.Wait()
        }
        n = min(n, len(h.dishes))
        tray := slices.Clone(h.dishes[:n])
        h.dishes = h.dishes[n:]
        h.changed.Broadcast()
        return tray
      }

      func (h *Hatch) Close() {
        h.mu.Lock()
        defer h.mu.Unlock()
        h.closed = true
        h.changed.Broadcast()
      }
  rejected:
    - why: Wakes only one goroutine for a new dish, which may be a waiter who needs more.
      code: |
        type Hatch struct {
          mu      sync.Mutex
          changed *sync.Cond
          dishes  []int
          size    int
          closed  bool
        }

        func NewHatch(size int) *Hatch {
          h := &Hatch{size: size}
          h.changed = sync.NewCond(&h.mu)
          return h
        }

        func (h *Hatch) Put(dish int) bool {
          h.mu.Lock()
          defer h.mu.Unlock()
          for len(h.dishes) == h.size && !h.closed {
            h.changed.Wait()
          }
          if h.closed {
            return false
          }
          h.dishes = append(h.dishes, dish)
          h.changed.Signal()
          return true
        }

        func (h *Hatch) Take(n int) []int {
          h.mu.Lock()
          defer h.mu.Unlock()
          for len(h.dishes) < n && !h.closed {
            h.changed.Wait()
          }
          n = min(n, len(h.dishes))
          tray := slices.Clone(h.dishes[:n])
          h.dishes = h.dishes[n:]
          h.changed.Broadcast()
          return tray
        }

        func (h *Hatch) Close() {
          h.mu.Lock()
          defer h.mu.Unlock()
          h.closed = true
          h.changed.Broadcast()
        }
    - why: Waits once, and does not look again.
      code: |
        type Hatch struct {
          mu      sync.Mutex
          changed *sync.Cond
          dishes  []int
          size    int
          closed  bool
        }

        func NewHatch(size int) *Hatch {
          h := &Hatch{size: size}
          h.changed = sync.NewCond(&h.mu)
          return h
        }

        func (h *Hatch) Put(dish int) bool {
          h.mu.Lock()
          defer h.mu.Unlock()
          for len(h.dishes) == h.size && !h.closed {
            h.changed.Wait()
          }
          if h.closed {
            return false
          }
          h.dishes = append(h.dishes, dish)
          h.changed.Broadcast()
          return true
        }

        func (h *Hatch) Take(n int) []int {
          h.mu.Lock()
          defer h.mu.Unlock()
          if len(h.dishes) < n && !h.closed {
            h.changed.Wait()
          }
          n = min(n, len(h.dishes))
          tray := slices.Clone(h.dishes[:n])
          h.dishes = h.dishes[n:]
          h.changed.Broadcast()
          return tray
        }

        func (h *Hatch) Close() {
          h.mu.Lock()
          defer h.mu.Unlock()
          h.closed = true
          h.changed.Broadcast()
        }
    - why: Leaves the cooks waiting at a full hatch when it closes.
      code: |
        type Hatch struct {
          mu      sync.Mutex
          changed *sync.Cond
          dishes  []int
          size    int
          closed  bool
        }

        func NewHatch(size int) *Hatch {
          h := &Hatch{size: size}
          h.changed = sync.NewCond(&h.mu)
          return h
        }

        func (h *Hatch) Put(dish int) bool {
          h.mu.Lock()
          defer h.mu.Unlock()
          for len(h.dishes) == h.size {
            h.changed.Wait()
          }
          if h.closed {
            return false
          }
          h.dishes = append(h.dishes, dish)
          h.changed.Broadcast()
          return true
        }

        func (h *Hatch) Take(n int) []int {
          h.mu.Lock()
          defer h.mu.Unlock()
          for len(h.dishes) < n && !h.closed {
            h.changed.Wait()
          }
          n = min(n, len(h.dishes))
          tray := slices.Clone(h.dishes[:n])
          h.dishes = h.dishes[n:]
          h.changed.Broadcast()
          return tray
        }

        func (h *Hatch) Close() {
          h.mu.Lock()
          defer h.mu.Unlock()
          h.closed = true
          h.changed.Broadcast()
        }
    - why: Hands out a piece of the hatch's own array.
      verdict: wrong_answer
      code: |
        type Hatch struct {
          mu      sync.Mutex
          changed *sync.Cond
          dishes  []int
          size    int
          closed  bool
        }

        func NewHatch(size int) *Hatch {
          h := &Hatch{size: size}
          h.changed = sync.NewCond(&h.mu)
          return h
        }

        func (h *Hatch) Put(dish int) bool {
          h.mu.Lock()
          defer h.mu.Unlock()
          for len(h.dishes) == h.size && !h.closed {
            h.changed.Wait()
          }
          if h.closed {
            return false
          }
          h.dishes = append(h.dishes, dish)
          h.changed.Broadcast()
          return true
        }

        func (h *Hatch) Take(n int) []int {
          h.mu.Lock()
          defer h.mu.Unlock()
          for len(h.dishes) < n && !h.closed {
            h.changed.Wait()
          }
          n = min(n, len(h.dishes))
          tray := h.dishes[:n]
          h.dishes = h.dishes[n:]
          h.changed.Broadcast()
          return tray
        }

        func (h *Hatch) Close() {
          h.mu.Lock()
          defer h.mu.Unlock()
          h.closed = true
          h.changed.Broadcast()
        }
