title: All the rain fell on one town
difficulty: medium
par: 116
order: 80
tags: [debugging, goroutines, closures, mutexes]
added: 2026-12-31
statement: |
  > **Bug report.** Since we began to ring all the rain gauges at once, the county's total has been right, but one
  > town gets all of it. It is not always the same town. It can't be the map, which has a lock.

  The code in the editor has one bug. Step through a test that fails to find it, and then mend or rewrite the code.

  `Rainfall(gauges, read)` calls `read` once for each gauge, **all at the same time**. When every call has finished,
  it returns a new map with the total rain of each town, and leaves no goroutine behind.

  - A gauge's town is its name up to the first `/`, or its whole name if it has none. That may be `""`.
  - Ignore a reading whose `ok` is false. A town is in the map only if it has a good reading, even one of 0.
  - A gauge that is listed twice is read twice, and counts twice.

  There are 0 to 20 gauges, whose names may be any strings, and must stay as they are. A reading is from 0 to
  $10^{17}$. `read` may take any time, and may itself use `Rainfall`. Timers and deadlines are forbidden.

  In the driver, no gauge answers until all have been rung. Those in `rain` then give their reading, and the others
  are broken. Readings of 3 at `bay/pier`, 4 at `bay/mill` and 5 at `hill/top` give `{bay: 7, hill: 5}`.
hints:
  - >-
    Step through the test with two towns, and follow one goroutine's lane. What is `town` as it calls `read`, and
    what is it afterwards? Who changed it?
  - >-
    A closure shares the variables around it. Each round of the loop has its own `gauge`, but there is only one of
    anything that is declared before the loop.
  - More locking is not the cure. Declare `town` inside the goroutine, so that each has its own.
signature: func Rainfall(gauges []string, read func(gauge string) (mm int, ok bool)) map[string]int
starter: &starter |
  func Rainfall(gauges []string, read func(gauge string) (mm int, ok bool)) map[string]int {
  	var (
  		mu      sync.Mutex
  		readers sync.WaitGroup
  		town    string
  	)
  	totals := map[string]int{}
  	for _, gauge := range gauges {
  		readers.Go(func() {
  			town, _, _ = strings.Cut(gauge, "/")
  			mm, ok := read(gauge)
  			if !ok {
  				return
  			}
  			mu.Lock()
  			defer mu.Unlock()
  			totals[town] += mm
  		})
  	}
  	readers.Wait()
  	return totals
  }
forbid: [timers]
no_leaks: true
unchanged: [gauges]
helpers: |
  // fickle reads one gauge four times. It gives 1, 10, 100 and 1000, but the second of those is bad.
  func fickle() map[string]int {
    var calls atomic.Int64
    return Rainfall([]string{"bay", "bay", "bay", "bay"}, func(string) (int, bool) {
      n := calls.Add(1)
      return int(math.Pow10(int(n - 1))), n != 2
    })
  }

  // counties has gauges that each take a survey of their own.
  func counties() map[string]int {
    return Rainfall([]string{"north/a", "south/a"}, func(gauge string) (int, bool) {
      totals, _ := survey([]string{"bay/a", "bay/b"}, map[string]int{"bay/a": 1, "bay/b": int(gauge[0])})
      return totals["bay"], true
    })
  }

  func twoDays() (first, second map[string]int) {
    read := func(gauge string) (int, bool) { return len(gauge), true }
    return Rainfall([]string{"bay", "hill"}, read), Rainfall([]string{"bay/pier"}, read)
  }

  func slowGauge(pause time.Duration) map[string]int {
    return Rainfall([]string{"bay", "hill", "moor"}, func(gauge string) (int, bool) {
      if gauge == "hill" {
        time.Sleep(pause)
      }
      return 1, true
    })
  }
driver: |
  func survey(gauges []string, rain map[string]int) (totals map[string]int, calls int) {
    var counted atomic.Int64
    var rung sync.WaitGroup
    rung.Add(len(gauges))
    totals = Rainfall(gauges, func(gauge string) (int, bool) {
      counted.Add(1)
      rung.Done()
      rung.Wait()
      if mm, ok := rain[gauge]; ok {
        return mm, true
      }
      return 999, false
    })
    return totals, int(counted.Load())
  }
tests:
  - name: one gauge
    args: [[bay/pier], {bay/pier: 3}]
    want: [{bay: 3}, 1]
  - name: two towns
    args: [[bay/pier, hill/top], {bay/pier: 3, hill/top: 5}]
    want: [{bay: 3, hill: 5}, 2]
  - name: a broken gauge among others
    args: [[bay/pier, moor/inn, hill/top, bay/mill], {bay/pier: 3, bay/mill: 4, hill/top: 5}]
    want: [{bay: 7, hill: 5}, 4]
hidden:
  - args: [[], {}]
  - args: [[bay/pier], {}]
  - args: [[bay/pier, bay/mill, hill], {bay/mill: 0, hill: 0}]
  - args: [["", /, /a, a/, a, a/b/c, A/b, " a/b", é/世], {"": 1, /: 2, /a: 4, a/: 8, a: 16, a/b/c: 32, A/b: 64, " a/b": 128, é/世: 256}]
  - args: [["\uFFFDa/x", "\ta/x", a/x], {"\uFFFDa/x": 1, "\ta/x": 2, a/x: 4}]
  - args: [[a/x, b/x, a/x], {a/x: 99999999999999999, b/x: 1e17}]
  - name: a gauge that is listed four times is read four times
    expr: fickle()
    want: {bay: 1101}
  - name: gauges that take surveys of their own
    expr: counties()
  - name: a second survey leaves the first alone
    expr: twoDays()
  - name: a slow gauge is waited for
    expr: slowGauge(150 * time.Millisecond)
    large: true
valid:
  - edge.In(len(gauges), 0, 20)
  - edge.AllIn(slices.Collect(maps.Values(rain)), 0, 1e17)
large:
  a long name: '[]string{strings.Repeat("bay", 500) + "/x"}, map[string]int{strings.Repeat("bay", 500) + "/x": 1}'
  a flood: 'slices.Repeat([]string{"bay/pier"}, 20), map[string]int{"bay/pier": 1e17}'
generate: |
  func Generate(r *rand.Rand) (gauges []string, rain map[string]int) {
    rain = map[string]int{}
    for range edge.Size(r, 0, 20) {
      gauge := edge.Pick(r, "bay", "hill", "moor", "") + edge.Pick(r, "/pier", "/mill", "/mill/roof", "")
      if gauges = append(gauges, gauge); r.IntN(4) > 0 {
        rain[gauge] = edge.Int(r, 0, 1e17)
      }
    }
    return gauges, rain
  }
cases: 14
reference: |
  func Rainfall(gauges []string, read func(gauge string) (mm int, ok bool)) map[string]int {
    totals, entries := map[string]int{}, make(chan func())
    for _, gauge := range gauges {
      go func() {
        mm, ok := read(gauge)
        entries <- func() {
          if ok {
            totals[strings.Split(gauge, "/")[0]] += mm
          }
        }
      }()
    }
    for range gauges {
      (<-entries)()
    }
    return totals
  }
solutions:
  accepted:
    - |
      func Rainfall(gauges []string, read func(gauge string) (mm int, ok bool)) map[string]int {
        var (
          mu      sync.Mutex
          readers sync.WaitGroup
        )
        totals := map[string]int{}
        for _, gauge := range gauges {
          readers.Go(func() {
            town, _, _ := strings.Cut(gauge, "/")
            mm, ok := read(gauge)
            if !ok {
              return
            }
            mu.Lock()
            defer mu.Unlock()
            totals[town] += mm
          })
        }
        readers.Wait()
        return totals
      }
  rejected:
    - why: The starter, whose goroutines all write to one variable.
      code: *starter
    - why: Locks each use of the variable, which ends the data race but not the sharing.
      verdict: wrong_answer
      code: |
        func Rainfall(gauges []string, read func(gauge string) (mm int, ok bool)) map[string]int {
          var (
            mu      sync.Mutex
            readers sync.WaitGroup
            town    string
          )
          totals := map[string]int{}
          for _, gauge := range gauges {
            readers.Go(func() {
              mu.Lock()
              town, _, _ = strings.Cut(gauge, "/")
              mu.Unlock()
              mm, ok := read(gauge)
              if !ok {
                return
              }
              mu.Lock()
              defer mu.Unlock()
              totals[town] += mm
            })
          }
          readers.Wait()
          return totals
        }
    - why: Holds the lock throughout, so that the gauges are read one by one.
      code: |
        func Rainfall(gauges []string, read func(gauge string) (mm int, ok bool)) map[string]int {
          var (
            mu      sync.Mutex
            readers sync.WaitGroup
            town    string
          )
          totals := map[string]int{}
          for _, gauge := range gauges {
            readers.Go(func() {
              mu.Lock()
              defer mu.Unlock()
              town, _, _ = strings.Cut(gauge, "/")
              mm, ok := read(gauge)
              if !ok {
                return
              }
              totals[town] += mm
            })
          }
          readers.Wait()
          return totals
        }
