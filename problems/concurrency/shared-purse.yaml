title: The shared purse
difficulty: easy
par: 85
order: 30
tags: [goroutines, mutexes]
statement: |
  Everyone in the house uses the same purse. Two of them look inside, both see 10, both add 5, and both write
  down 15. Somebody is owed an explanation.

  Write the type `Purse`, whose zero value is empty and ready to use, with two methods that any number of
  goroutines may call at once:

  - `Update(change)` calls `change` once with the balance, and stores what it returns. No other update may
    come in between.
  - `Balance()` returns the balance, which may be any `int`.

  `change` may take its time, and may use another purse, so purses must not wait for each other. It never uses
  its own purse, and never panics.

  The driver starts a goroutine for each of 0 to 10 amounts. Each adds its amount, and dawdles halfway
  through. Meanwhile others look at the balance, and reading it during an update is a data race.
hints:
  - A `sync.Mutex` lets one goroutine at a time past `Lock`. Its zero value is unlocked.
  - Hold the lock for the whole of reading, changing and storing. `defer` is a good way to unlock.
  - Reading needs the lock too.
signature: |
  type Purse struct{}
  func (p *Purse) Update(change func(balance int) int)
  func (p *Purse) Balance() int
helpers: |
  func addThenDouble() (mine, yours int) {
    var my, your Purse
    my.Update(func(balance int) int { return balance + 5 })
    your.Update(func(balance int) int { return balance + 1 })
    my.Update(func(balance int) int { return balance * 2 })
    return my.Balance(), your.Balance()
  }

  // setTo stores each balance in turn. It notes what the change was given, and what Balance says afterwards.
  func setTo(balances ...int) (given, after []int) {
    var purse Purse
    for _, next := range balances {
      purse.Update(func(balance int) int { given = append(given, balance); return next })
      after = append(after, purse.Balance())
    }
    return given, after
  }

  func transfer() (mine, yours int) {
    var my, your Purse
    my.Update(func(balance int) int {
      your.Update(func(balance int) int { return balance + 5 })
      return balance - your.Balance()
    })
    return my.Balance(), your.Balance()
  }

  // crowd has others look, and add 100 each, while a slow update takes the balance from 10 to 15.
  func crowd(others int, pause time.Duration) (balance, impossibleLooks int) {
    var purse Purse
    var impossible atomic.Int64
    var housemates sync.WaitGroup
    purse.Update(func(int) int { return 10 })
    purse.Update(func(balance int) int {
      for range others {
        housemates.Go(func() { purse.Update(func(balance int) int { return balance + 100 }) })
        housemates.Go(func() {
          if seen := purse.Balance(); seen != 10 && seen%100 != 15 {
            impossible.Add(1)
          }
        })
      }
      time.Sleep(pause)
      return balance + 5
    })
    housemates.Wait()
    return purse.Balance(), int(impossible.Load())
  }
driver: |
  func chipIn(amounts []int) (balance, calls int) {
    var purse Purse
    var counted atomic.Int64
    var housemates sync.WaitGroup
    for _, amount := range amounts {
      housemates.Add(1)
      go func() {
        defer housemates.Done()
        purse.Update(func(balance int) int {
          counted.Add(1)
          time.Sleep(50 * time.Microsecond) // lets the others run
          return balance + amount
        })
      }()
      housemates.Go(func() { purse.Balance() })
    }
    housemates.Wait()
    return purse.Balance(), int(counted.Load())
  }
tests:
  - args: [[10, 5, 5]]
    want: [20, 3]
  - args: [[]]
    want: [0, 0]
hidden:
  - args: [[-4]]
  - args: [[1, 2, 4, 8, 16, 32, 64, 128, 256, 512]]
  - name: one purse gains 5 and is doubled, while another gains 1
    expr: addThenDouble()
    want: [10, 1]
  - name: balances of zero, below zero and at the ends of int
    expr: setTo(7, 7, 0, -1, 1<<53+1, math.MaxInt, math.MinInt, 0)
  - name: one purse is updated during the update of another
    expr: transfer()
    want: [-5, 5]
  - name: others look and add during an update
    expr: crowd(2, 200*time.Microsecond)
    want: [215, 0]
  - name: 300 others look and add during a slow update
    expr: crowd(300, 300*time.Millisecond)
    want: [30015, 0]
    large: true
valid: edge.In(len(amounts), 0, 10)
cover:
  an amount of zero among others: len(amounts) > 1 && slices.Contains(amounts, 0)
  a repeated amount: edge.Distinct(amounts) < len(amounts)
generate: |
  func Generate(r *rand.Rand) []int { return edge.Ints(r, r.IntN(6), -1e17, 1e17) }
cases: 5
reference: |
  type Purse struct {
    lock  sync.RWMutex
    coins int
  }

  func (p *Purse) Update(change func(balance int) int) {
    p.lock.Lock()
    p.coins = change(p.coins)
    p.lock.Unlock()
  }

  func (p *Purse) Balance() int {
    p.lock.RLock()
    defer p.lock.RUnlock()
    return p.coins
  }
solutions:
  accepted:
    - |
      type Purse struct {
        mu      sync.Mutex
        balance int
      }

      func (p *Purse) Update(change func(balance int) int) {
        p.mu.Lock()
        defer p.mu.Unlock()
        p.balance = change(p.balance)
      }

      func (p *Purse) Balance() int {
        p.mu.Lock()
        defer p.mu.Unlock()
        return p.balance
      }
  rejected:
    - why: All purses share one lock.
      code: |
        var mu sync.Mutex

        type Purse struct{ balance int }

        func (p *Purse) Update(change func(balance int) int) {
          mu.Lock()
          defer mu.Unlock()
          p.balance = change(p.balance)
        }

        func (p *Purse) Balance() int {
          mu.Lock()
          defer mu.Unlock()
          return p.balance
        }
    - why: Locks the reading and the storing, but not the time between.
      verdict: wrong_answer
      code: |
        type Purse struct {
          mu      sync.Mutex
          balance int
        }

        func (p *Purse) Update(change func(balance int) int) {
          changed := change(p.Balance())
          p.mu.Lock()
          defer p.mu.Unlock()
          p.balance = changed
        }

        func (p *Purse) Balance() int {
          p.mu.Lock()
          defer p.mu.Unlock()
          return p.balance
        }
    - why: A read lock lets all the writers in together.
      verdict: wrong_answer
      code: |
        type Purse struct {
          lock  sync.RWMutex
          coins int
        }

        func (p *Purse) Update(change func(balance int) int) {
          p.lock.RLock()
          p.coins = change(p.coins)
          p.lock.RUnlock()
        }

        func (p *Purse) Balance() int {
          p.lock.RLock()
          defer p.lock.RUnlock()
          return p.coins
        }
    - why: Takes every change for an addition.
      verdict: wrong_answer
      code: |
        type Purse struct{ coins atomic.Int64 }

        func (p *Purse) Update(change func(balance int) int) { p.coins.Add(int64(change(0))) }

        func (p *Purse) Balance() int { return int(p.coins.Load()) }
    - why: Reads the balance without the lock.
      verdict: runtime_error
      code: |
        type Purse struct {
          mu      sync.Mutex
          balance int
        }

        func (p *Purse) Update(change func(balance int) int) {
          p.mu.Lock()
          defer p.mu.Unlock()
          p.balance = change(p.balance)
        }

        func (p *Purse) Balance() int { return p.balance }
