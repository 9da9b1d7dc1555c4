title: The hammer and the chisel
difficulty: medium
par: 79
order: 30
tags: [goroutines, mutexes, sorting]
added: 2026-12-31
statement: |
  One carpenter has the hammer, and is waiting for the chisel. Another has the chisel, and is waiting for the hammer.
  They have been there since Tuesday.

  Write `WithTools(tools, job)`, which locks all the tools, calls `job` once, and unlocks them before it returns. Many
  goroutines call it at once, with lists that overlap in any way and in any order, and they must **never deadlock**.

  - A tool is like a `sync.Mutex`: `Lock` waits until the tool is free, even if it is you who has it.
  - Each tool has a `Number` of its own, which may be any `int` and never changes. Tools can be compared with `==`.
  - There are 0 to 20 tools in a list, and one may be listed several times. Leave the list as it is.
  - A call may wait only for calls with which it has a tool in common, so one lock for the whole workshop will not do.
  - If `job` panics, unlock the tools, and let the panic carry on to your caller as it is.

  Only `WithTools` locks tools. A job may take any time, but never calls `WithTools` itself. Leave no goroutine behind.
  Timers and deadlines are forbidden.

  The driver starts 0 to 6 jobs at once, each with a list of tool numbers. Each dawdles after locking its first tool, so
  that the others can reach for theirs. It reports how often each job ran, and the first rule that was broken. The
  lists `[1, 2]` and `[2, 1]` are the two carpenters.
hints:
  - A deadlock needs a circle, in which each holds a tool that the next one wants. What habit would rule out circles?
  - >-
    If everyone locks tools in order of their numbers, whoever holds the highest one is never waiting for a tool that is
    taken.
  - Sort a copy of the list with `cmp.Compare`, drop the repeats, and defer each `Unlock`.
provided: |
  type Tool interface {
    Number() int
    Lock()
    Unlock()
  }
signature: func WithTools(tools []Tool, job func())
forbid: [timers]
no_leaks: true
helpers: |
  // A shed holds tools, and notes the first rule that their users break.
  type shed struct {
    mu      sync.Mutex
    changed *sync.Cond
    tools   map[int]*shedTool
    awaited int // whoever gets a tool dawdles until Lock has been called this many times more
    fault   string
  }

  type shedTool struct {
    shed   *shed
    number int
    locked bool
    user   *int
  }

  // newShed's patience is for solutions that wait elsewhere than in Lock. No right one depends on its length.
  func newShed(jobs [][]int, patience time.Duration) *shed {
    s := &shed{tools: map[int]*shedTool{}}
    s.changed = sync.NewCond(&s.mu)
    for _, numbers := range jobs {
      if len(numbers) > 0 && patience > 0 {
        s.awaited++
      }
      for _, number := range numbers {
        s.tools[number] = &shedTool{shed: s, number: number}
      }
    }
    time.AfterFunc(patience, func() {
      s.mu.Lock()
      defer s.mu.Unlock()
      s.awaited = 0
      s.changed.Broadcast()
    })
    return s
  }

  func (s *shed) note(broken bool, fault string) {
    if broken && s.fault == "" {
      s.fault = fault
    }
  }

  func (t *shedTool) Number() int { return t.number }

  func (t *shedTool) Lock() {
    s := t.shed
    s.mu.Lock()
    defer s.mu.Unlock()
    if s.awaited--; s.awaited == 0 {
      s.changed.Broadcast()
    }
    for t.locked {
      s.changed.Wait()
    }
    t.locked = true
    for s.awaited > 0 {
      s.changed.Wait()
    }
  }

  func (t *shedTool) Unlock() {
    s := t.shed
    s.mu.Lock()
    defer s.mu.Unlock()
    s.note(!t.locked, "unlocked a tool that was free")
    s.note(t.user != nil, "unlocked a tool during a job")
    t.locked = false
    s.changed.Broadcast()
  }

  // work calls WithTools, and checks that the job has its tools to itself.
  func (s *shed) work(numbers []int, job func()) (runs int) {
    var tools []Tool
    for _, number := range numbers {
      tools = append(tools, s.tools[number])
    }
    given, count := slices.Clone(tools), new(int)
    use := func(user *int) {
      s.mu.Lock()
      defer s.mu.Unlock()
      for _, number := range numbers {
        t := s.tools[number]
        s.note(!t.locked, "ran a job without locking one of its tools")
        s.note(t.user != nil && t.user != count, "two jobs used one tool at once")
        t.user = user
      }
      if user != nil {
        *count++
      }
    }
    WithTools(given, func() {
      use(count)
      defer use(nil)
      job()
    })
    s.mu.Lock()
    defer s.mu.Unlock()
    s.note(!slices.Equal(given, tools), "changed the list of tools")
    return *count
  }

  func (s *shed) report() string {
    s.mu.Lock()
    defer s.mu.Unlock()
    for _, t := range s.tools {
      s.note(t.locked, "left a tool locked")
    }
    return s.fault
  }

  // accident has a job panic, and then uses its tools again.
  func accident(numbers ...int) (samePanic bool, runs int, fault string) {
    s := newShed([][]int{numbers}, 0)
    func() {
      defer func() { samePanic = recover() == any(io.EOF) }()
      s.work(numbers, func() { panic(io.EOF) })
    }()
    if fault = s.report(); fault == "" {
      runs = s.work(numbers, func() {})
    }
    return samePanic, runs, s.report()
  }

  // sideBySide has jobs with no tool in common, of which none ends until all have begun.
  func sideBySide(jobs ...[]int) (fault string) {
    s := newShed(jobs, 0)
    var begun, ended sync.WaitGroup
    begun.Add(len(jobs))
    for _, numbers := range jobs {
      ended.Go(func() { s.work(numbers, func() { begun.Done(); begun.Wait() }) })
    }
    ended.Wait()
    return s.report()
  }

  // bystander runs two jobs with other tools, while one job is waiting for the tools of another.
  func bystander(pause time.Duration) (runs int, fault string) {
    s := newShed([][]int{{1, 2, 3, 4, 5}}, 0)
    var ended sync.WaitGroup
    begun, carryOn := make(chan bool), make(chan bool)
    ended.Go(func() { s.work([]int{3, 1}, func() { close(begun); <-carryOn }) })
    <-begun
    ended.Go(func() { s.work([]int{5, 3}, func() {}) })
    time.Sleep(pause)
    runs = s.work([]int{4, 2}, func() {}) + s.work(nil, func() {})
    close(carryOn)
    ended.Wait()
    return runs, s.report()
  }

  // busyDay has six carpenters do many jobs, with tools drawn from twenty.
  func busyDay(each int) (runs int, fault string) {
    r := rand.New(rand.NewPCG(1, 2))
    s := newShed([][]int{r.Perm(20)}, 0)
    var total atomic.Int64
    var ended sync.WaitGroup
    for range 6 {
      var jobs [][]int
      for range each {
        jobs = append(jobs, r.Perm(20)[:r.IntN(21)])
      }
      ended.Go(func() {
        for _, numbers := range jobs {
          total.Add(int64(s.work(numbers, func() { time.Sleep(time.Microsecond) })))
        }
      })
    }
    ended.Wait()
    return int(total.Load()), s.report()
  }
driver: |
  func workshop(jobs [][]int) (runs []int, fault string) {
    s := newShed(jobs, 5*time.Millisecond)
    runs = make([]int, len(jobs))
    var carpenters sync.WaitGroup
    for i, numbers := range jobs {
      carpenters.Go(func() { runs[i] = s.work(numbers, func() {}) }) // calls WithTools
    }
    carpenters.Wait()
    return runs, s.report()
  }
tests:
  - name: one carpenter
    args: [[[2, 1]]]
    want: [[1], ""]
  - name: the hammer and the chisel
    args: [[[1, 2], [2, 1]]]
    want: [[1, 1], ""]
  - name: three in a circle
    args: [[[1, 2], [2, 3], [3, 1]]]
    want: [[1, 1, 1], ""]
  - name: jobs with no tool in common run side by side
    expr: sideBySide([]int{1, 3}, []int{2, 4})
    want: ""
hidden:
  - args: [[]]
  - args: [[[]]]
  - args: [[[7, 7]]]
  - args: [[[3, 0, 3, -1, 0], [], [0]]]
  - args: [[[1, 2, 3], [3, 2]]]
  - args: [[[1, 3, 2], [3, 2], [2, 3, 1]]]
  - args: [[[1, 2], [2, 3], [3, 4], [4, 5], [5, 6], [6, 1]]]
  - args: [[[5, -5], [-5, 5]]]
  - args: [[[0, 4294967296], [4294967296, 0]]]
  - args: [[[9007199254740992, 9007199254740993], [9007199254740993, 9007199254740992]]]
  - args: [[[-1, 9223372036854775807], [9223372036854775807, -1]]]
  - args: [[[0, -9223372036854775808], [-9223372036854775808, 0]]]
  - args: [[[-6e18, 0], [0, 6e18], [6e18, -6e18]]]
  - name: a job panics
    expr: accident(2, 1, 2)
    want: [true, 1, ""]
  - name: a job with no tools panics
    expr: accident()
    want: [true, 1, ""]
  - name: tools whose numbers look alike, and no tools at all
    expr: sideBySide([]int{0}, []int{1 << 32}, []int{1}, []int{-1}, nil, nil)
    want: ""
  - name: a job that waits holds up no stranger
    expr: bystander(time.Millisecond)
    want: [2, ""]
  - name: a job that waits for long holds up no stranger
    expr: bystander(100 * time.Millisecond)
    want: [2, ""]
    large: true
  - name: a busy day
    expr: busyDay(5)
    want: [30, ""]
    large: true
valid:
  - edge.In(len(jobs), 0, 6)
  - edge.AllIn(edge.Of(len(jobs), func(i int) int { return len(jobs[i]) }), 0, 20)
large:
  twenty tools from both ends: "[][]int{edge.Range(1, 20), edge.Range(20, 1)}"
  one tool twenty times: slices.Repeat([][]int{slices.Repeat([]int{1}, 20)}, 6)
generate: |
  func Generate(r *rand.Rand) [][]int {
    numbers := edge.Pick(r, edge.Range(0, 4), edge.Of(5, func(int) int { return edge.Int(r, math.MinInt, math.MaxInt) }))
    return edge.Of(1+r.IntN(5), func(int) []int {
      return edge.Of(r.IntN(5), func(int) int { return numbers[r.IntN(5)] })
    })
  }
cases: 10
reference: |
  func WithTools(tools []Tool, job func()) {
    if len(tools) == 0 {
      job()
      return
    }
    highest := slices.MaxFunc(tools, func(a, b Tool) int { return cmp.Compare(a.Number(), b.Number()) })
    highest.Lock()
    defer highest.Unlock()
    WithTools(slices.DeleteFunc(slices.Clone(tools), func(t Tool) bool { return t == highest }), job)
  }
solutions:
  accepted:
    - |
      func WithTools(tools []Tool, job func()) {
        sorted := slices.SortedFunc(slices.Values(tools), func(a, b Tool) int {
          return cmp.Compare(a.Number(), b.Number())
        })
        for _, tool := range slices.Compact(sorted) {
          tool.Lock()
          defer tool.Unlock()
        }
        job()
      }
  rejected:
    - why: Locks the tools in the order given.
      code: |
        func WithTools(tools []Tool, job func()) {
          for i, tool := range tools {
            if !slices.Contains(tools[:i], tool) {
              tool.Lock()
              defer tool.Unlock()
            }
          }
          job()
        }
    - why: Lets one call at a time collect its tools, so that one which waits holds up all the rest.
      code: |
        var door sync.Mutex

        func WithTools(tools []Tool, job func()) {
          door.Lock()
          for i, tool := range tools {
            if !slices.Contains(tools[:i], tool) {
              tool.Lock()
              defer tool.Unlock()
            }
          }
          door.Unlock()
          job()
        }
    - why: Compares by subtracting, which overflows.
      code: |
        func WithTools(tools []Tool, job func()) {
          sorted := slices.SortedFunc(slices.Values(tools), func(a, b Tool) int {
            return a.Number() - b.Number()
          })
          for _, tool := range slices.Compact(sorted) {
            tool.Lock()
            defer tool.Unlock()
          }
          job()
        }
    - why: Keeps the tools when the job panics.
      verdict: wrong_answer
      code: |
        func WithTools(tools []Tool, job func()) {
          sorted := slices.SortedFunc(slices.Values(tools), func(a, b Tool) int {
            return cmp.Compare(a.Number(), b.Number())
          })
          sorted = slices.Compact(sorted)
          for _, tool := range sorted {
            tool.Lock()
          }
          job()
          for _, tool := range sorted {
            tool.Unlock()
          }
        }
