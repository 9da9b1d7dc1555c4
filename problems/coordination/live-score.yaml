title: The live score
difficulty: medium
par: 206
order: 20
tags: [goroutines, channels, mutexes]
added: 2026-12-31
statement: |
  A thousand fans follow the cricket on their phones, and some of them are in tunnels. The scorer cannot wait for
  those. Nor do they want every score that they missed: only the latest.

  Write the type `Board`, whose zero value is ready to use. `Follow()` returns a new fan's channel, which holds **at most
  one** unread score, and a function with which that fan leaves.

  - `Publish(score)` never waits for a fan to read. By the time that it returns, it has put the score in every fan's
    channel, in place of any that was unread. It does so even if the score is the same as before. A fan who looks
    during the swap may find the channel empty for a moment.
  - By the time that `Follow` returns, the new channel has the latest score in it, if any has been published.
  - By the time that `leave` returns, the channel is closed. An unread score stays in it, and no more come. Calling
    `leave` again does nothing.

  Any number of goroutines may publish, follow, read and leave at once. Calls that overlap must act as if made one after
  the other, so all fans end up with the same score. Scores may be any `int`s, and there may be up to 1,000 fans. Boards
  do not affect each other. Leave no goroutine behind, even if fans never leave. Timers and deadlines are forbidden.

  The driver takes 0 to 40 steps. `follow` adds a fan, numbered from 0. `publish 7` publishes 7, `leave 0` makes fan 0
  leave, and `look 0` receives from fan 0's channel without waiting. It reports what each look found: a score, `nothing`
  or `closed`. The steps `follow, publish 1, publish 2, look 0, look 0` find `2` and `nothing`.
hints:
  - Give each fan a channel with a buffer of one, and keep the set of channels behind a mutex.
  - >-
    A `select` with a `default` case never waits. Use one to take out an unread score, if there still is one: the
    fan may take it first at any moment.
  - >-
    While you hold the lock nobody else can fill the channel, so the send that follows cannot wait. Close under the
    same lock, and nobody can send on a closed channel.
signature: |
  type Board struct{}
  func (b *Board) Publish(score int)
  func (b *Board) Follow() (scores <-chan int, leave func())
forbid: [timers]
no_leaks: true
helpers: |
  func look(scores <-chan int) string {
    select {
    case score, open := <-scores:
      if !open {
        return "closed"
      }
      return strconv.Itoa(score)
    default:
      return "nothing"
    }
  }

  func twoMatches() []string {
    var one, other Board
    a, leave := one.Follow()
    one.Publish(1)
    b, _ := other.Follow()
    before := look(b)
    other.Publish(2)
    leave()
    return []string{before, look(a), look(a), look(b), look(b)}
  }

  // stadium has every third fan leave between two scores, and counts what the fans then find.
  func stadium(fans int) map[string]int {
    var board Board
    channels, leaves := make([]<-chan int, fans), make([]func(), fans)
    for i := range fans {
      channels[i], leaves[i] = board.Follow()
    }
    board.Publish(1)
    for i := 0; i < fans; i += 3 {
      leaves[i]()
    }
    board.Publish(2)
    found := map[string]int{}
    for _, scores := range channels {
      found[look(scores)+", "+look(scores)]++
    }
    return found
  }

  // uproar has two scorers publish rising scores, one odd and one even, while fans read, come and go.
  func uproar(rounds, scores int) (wentBack, wrongAtTheEnd, wrongOnLeaving int) {
    var back, end, leaving atomic.Int64
    for range rounds {
      var board Board
      var busy, readers sync.WaitGroup
      var leaves []func()
      board.Publish(0)
      ends := make([]int, 4)
      read := func(i int, channel <-chan int) {
        latest := [2]int{-1, -1}
        for score := range channel {
          if score <= latest[score&1] {
            back.Add(1)
          }
          latest[score&1], ends[i] = score, score
        }
      }
      for i := range 2 {
        channel, leave := board.Follow()
        leaves = append(leaves, leave, nil)
        readers.Go(func() { read(2*i, channel) })
      }
      for i := range 2 {
        busy.Go(func() {
          for n := 1; n <= scores; n++ {
            board.Publish(2*n + i)
          }
        })
        busy.Go(func() {
          channel, leave := board.Follow()
          leaves[2*i+1] = leave
          readers.Go(func() { read(2*i+1, channel) })
        })
        busy.Go(func() {
          for range 1 + scores/20 {
            channel, leave := board.Follow()
            busy.Go(leave)
            leave()
            if first := look(channel); first == "nothing" || first == "closed" || look(channel) != "closed" {
              leaving.Add(1)
            }
          }
        })
      }
      busy.Wait()
      for _, leave := range leaves {
        leave()
      }
      readers.Wait()
      latecomer, _ := board.Follow()
      final := look(latecomer)
      for _, score := range ends {
        if strconv.Itoa(score) != final || score < 2*scores {
          end.Add(1)
        }
      }
    }
    return int(back.Load()), int(end.Load()), int(leaving.Load())
  }

  // interrupted keeps one scorer busy, so that the fans and a second scorer get their turn at any point of a call.
  func interrupted(rounds int) (disagreements int) {
    for range rounds {
      var board Board
      var stop atomic.Bool
      var scorer sync.WaitGroup
      fans := make([]<-chan int, 50)
      for i := range fans {
        fans[i], _ = board.Follow()
      }
      scorer.Go(func() {
        for score := 0; !stop.Load(); score++ {
          board.Publish(score)
        }
      })
      time.Sleep(100 * time.Microsecond)
      stop.Store(true)
      for _, fan := range fans {
        look(fan)
      }
      board.Publish(-1)
      scorer.Wait()
      latecomer, _ := board.Follow()
      final := look(latecomer)
      for _, fan := range fans {
        if look(fan) != final {
          disagreements++
        }
      }
    }
    return disagreements
  }
driver: |
  func match(steps []string) (found []string) {
    var board Board
    var fans []<-chan int
    var leaves []func()
    for _, step := range steps {
      verb, number, _ := strings.Cut(step, " ")
      n, _ := strconv.Atoi(number)
      switch verb {
      case "follow":
        scores, leave := board.Follow()
        fans, leaves = append(fans, scores), append(leaves, leave)
      case "publish":
        board.Publish(n)
      case "leave":
        leaves[n]()
      case "look":
        found = append(found, look(fans[n]))
      }
    }
    return found
  }
tests:
  - name: only the latest score
    args: [[follow, publish 1, publish 2, look 0, look 0]]
    want: ["2", nothing]
  - name: a fan who comes late
    args: [[follow, look 0, publish 4, follow, look 1, look 0]]
    want: [nothing, "4", "4"]
  - name: a fan leaves
    args: [[follow, follow, publish 4, leave 0, publish 6, look 0, look 0, look 1]]
    want: ["4", closed, "6"]
hidden:
  - args: [[]]
  - args: [[publish 0, follow, look 0, publish 0, look 0, look 0]]
  - args: [[publish 3, publish -1, follow, look 0, publish -9223372036854775808, follow, look 1, publish 9223372036854775807, look 0]]
  - args: [[follow, leave 0, leave 0, look 0, follow, leave 0, publish 1, look 1, look 1, look 0]]
  - args: [[follow, follow, follow, leave 0, leave 1, follow, publish 5, leave 2, publish 6, look 0, look 1, look 2, look 3, look 3]]
  - args: [[follow, publish 8, look 0, leave 0, follow, look 1, look 0, follow, look 1]]
  - name: two boards at once
    expr: twoMatches()
    want: [nothing, "1", closed, "2", nothing]
  - name: publishing, reading, following and leaving at once
    expr: uproar(1, 5)
    want: [0, 0, 0]
  - name: a thousand fans
    expr: stadium(1000)
    large: true
  - name: a long uproar
    expr: uproar(1, 1000)
    want: [0, 0, 0]
    large: true
  - name: fans read, and another scorer publishes, in the middle of a Publish
    expr: interrupted(40)
    want: 0
    large: true
valid:
  - edge.In(len(steps), 0, 40)
  - wellFormed(steps)
generate: |
  func Generate(r *rand.Rand) (steps []string) {
    fans := 0
    for range edge.Pick(r, r.IntN(20), edge.Int(r, 0, 40)) {
      switch choice := r.IntN(10); {
      case choice < 3:
        steps = append(steps, fmt.Sprint("publish ", edge.Pick(r, r.IntN(4), edge.Int(r, math.MinInt, math.MaxInt))))
      case choice < 4 || fans == 0:
        steps, fans = append(steps, "follow"), fans+1
      case choice < 5:
        steps = append(steps, fmt.Sprint("leave ", r.IntN(fans)))
      default:
        steps = append(steps, fmt.Sprint("look ", r.IntN(fans)))
      }
    }
    return steps
  }

  func wellFormed(steps []string) bool {
    fans := 0
    for _, step := range steps {
      verb, number, _ := strings.Cut(step, " ")
      n, err := strconv.Atoi(number)
      if step == "follow" {
        fans++
      } else if err != nil || verb != "publish" && (verb != "look" && verb != "leave" || n < 0 || n >= fans) {
        return false
      }
    }
    return true
  }
cases: 25
reference: |
  type Board struct {
    lock   sync.Mutex
    phones []chan int
    latest []int
  }

  func (b *Board) Publish(score int) {
    b.lock.Lock()
    b.latest = []int{score}
    for _, phone := range b.phones {
      for sent := false; !sent; {
        select {
        case phone <- score:
          sent = true
        case <-phone:
        }
      }
    }
    b.lock.Unlock()
  }

  func (b *Board) Follow() (<-chan int, func()) {
    phone := make(chan int, 1)
    b.lock.Lock()
    for _, score := range b.latest {
      phone <- score
    }
    b.phones = append(b.phones, phone)
    b.lock.Unlock()
    return phone, sync.OnceFunc(func() {
      b.lock.Lock()
      b.phones = slices.DeleteFunc(b.phones, func(other chan int) bool { return other == phone })
      b.lock.Unlock()
      close(phone)
    })
  }
solutions:
  accepted:
    - |
      type Board struct {
        mu        sync.Mutex
        fans      map[chan int]bool
        score     int
        published bool
      }

      func (b *Board) Publish(score int) {
        b.mu.Lock()
        defer b.mu.Unlock()
        b.score, b.published = score, true
        for fan := range b.fans {
          select {
          case <-fan:
          default:
          }
          fan <- score
        }
      }

      func (b *Board) Follow() (scores <-chan int, leave func()) {
        b.mu.Lock()
        defer b.mu.Unlock()
        fan := make(chan int, 1)
        if b.published {
          fan <- b.score
        }
        if b.fans == nil {
          b.fans = map[chan int]bool{}
        }
        b.fans[fan] = true
        return fan, func() {
          b.mu.Lock()
          defer b.mu.Unlock()
          if b.fans[fan] {
            delete(b.fans, fan)
            close(fan)
          }
        }
      }
  rejected:
    - why: Drops the new score in place of the old one.
      verdict: wrong_answer
      code: |
        type Board struct {
          mu        sync.Mutex
          fans      map[chan int]bool
          score     int
          published bool
        }

        func (b *Board) Publish(score int) {
          b.mu.Lock()
          defer b.mu.Unlock()
          b.score, b.published = score, true
          for fan := range b.fans {
            select {
            case fan <- score:
            default:
            }
          }
        }

        func (b *Board) Follow() (scores <-chan int, leave func()) {
          b.mu.Lock()
          defer b.mu.Unlock()
          fan := make(chan int, 1)
          if b.published {
            fan <- b.score
          }
          if b.fans == nil {
            b.fans = map[chan int]bool{}
          }
          b.fans[fan] = true
          return fan, func() {
            b.mu.Lock()
            defer b.mu.Unlock()
            if b.fans[fan] {
              delete(b.fans, fan)
              close(fan)
            }
          }
        }
    - why: Takes a score of 0 for none.
      verdict: wrong_answer
      code: |
        type Board struct {
          mu        sync.Mutex
          fans      map[chan int]bool
          score     int
          published bool
        }

        func (b *Board) Publish(score int) {
          b.mu.Lock()
          defer b.mu.Unlock()
          b.score, b.published = score, true
          for fan := range b.fans {
            select {
            case <-fan:
            default:
            }
            fan <- score
          }
        }

        func (b *Board) Follow() (scores <-chan int, leave func()) {
          b.mu.Lock()
          defer b.mu.Unlock()
          fan := make(chan int, 1)
          if b.score != 0 {
            fan <- b.score
          }
          if b.fans == nil {
            b.fans = map[chan int]bool{}
          }
          b.fans[fan] = true
          return fan, func() {
            b.mu.Lock()
            defer b.mu.Unlock()
            if b.fans[fan] {
              delete(b.fans, fan)
              close(fan)
            }
          }
        }
    - why: Closes the channel again when a fan leaves twice.
      verdict: runtime_error
      code: |
        type Board struct {
          mu        sync.Mutex
          fans      map[chan int]bool
          score     int
          published bool
        }

        func (b *Board) Publish(score int) {
          b.mu.Lock()
          defer b.mu.Unlock()
          b.score, b.published = score, true
          for fan := range b.fans {
            select {
            case <-fan:
            default:
            }
            fan <- score
          }
        }

        func (b *Board) Follow() (scores <-chan int, leave func()) {
          b.mu.Lock()
          defer b.mu.Unlock()
          fan := make(chan int, 1)
          if b.published {
            fan <- b.score
          }
          if b.fans == nil {
            b.fans = map[chan int]bool{}
          }
          b.fans[fan] = true
          return fan, func() {
            b.mu.Lock()
            defer b.mu.Unlock()
            delete(b.fans, fan)
            close(fan)
          }
        }
    - why: Lets a fan leave without the lock.
      code: |
        type Board struct {
          mu        sync.Mutex
          fans      map[chan int]bool
          score     int
          published bool
        }

        func (b *Board) Publish(score int) {
          b.mu.Lock()
          defer b.mu.Unlock()
          b.score, b.published = score, true
          for fan := range b.fans {
            select {
            case <-fan:
            default:
            }
            fan <- score
          }
        }

        func (b *Board) Follow() (scores <-chan int, leave func()) {
          b.mu.Lock()
          defer b.mu.Unlock()
          fan := make(chan int, 1)
          if b.published {
            fan <- b.score
          }
          if b.fans == nil {
            b.fans = map[chan int]bool{}
          }
          b.fans[fan] = true
          return fan, func() {
            if b.fans[fan] {
              delete(b.fans, fan)
              close(fan)
            }
          }
        }
