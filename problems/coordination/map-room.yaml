title: A rush on the map room
difficulty: hard
par: 155
order: 40
tags: [goroutines, mutexes, caches, closures]
added: 2026-12-31
statement: |
  A chart takes a week to draw, so the map room keeps every one. Then gold is found on an island, forty captains ask for
  it on the same morning, and forty clerks find the drawer empty and start drawing.

  Write `Share(draw)`, which returns a function that gives the chart of a place. Any number of goroutines may call that
  function at once.

  - If `draw` has succeeded for that place, return its chart and `nil`. Never draw it again.
  - If the place is being drawn, wait for that to end, and then go by these rules again.
  - Otherwise call `draw`, and return its chart and `nil`, or else `""` and its error as it is.

  So a failure goes only to the caller who did the drawing, and is not remembered: the next caller tries again.
  **Different places never wait for each other.** Each call of `Share` has drawers of its own.

  Places and charts may be any strings, and there may be up to 10,000 places. `draw` may take any time, and never panics.
  It may ask your function for other places, but not in a circle. Leave no goroutine behind. Timers and deadlines are
  forbidden.

  The driver has 0 to 20 captains ask at once. No drawing ends until one has begun for every place, and the first
  `failures` (0 to 3) drawings of each place fail. It reports what the captains got, sorted, and how often each place was
  drawn. Three who ask for `isle`, with one failure, get two charts and one error from two drawings.
hints:
  - >-
    One lock that is held while drawing makes every place wait. One that is let go while drawing lets a second
    caller find the drawer empty.
  - >-
    Let the map say that a place has been **asked for**, and not only that it is done. Find or add its entry in one
    visit under the lock.
  - >-
    Give each entry a mutex of its own, and hold only that one while you draw. `sync.Once` would nearly do, but it
    cannot try again.
signature: func Share(draw func(place string) (string, error)) func(place string) (string, error)
forbid: [timers]
no_leaks: true
helpers: |
  // inTurn asks for one place again and again. The first drawings fail with the errors, and the next gives chart.
  func inTurn(chart string, errs ...error) (got []string, sameErrors bool, drawings int) {
    get := Share(func(string) (string, error) {
      if drawings++; drawings <= len(errs) {
        return "blots", errs[drawings-1]
      }
      return chart, nil
    })
    sameErrors = true
    for _, want := range append(errs, nil, nil, nil) {
      chart, err := get("isle")
      got, sameErrors = append(got, chart), sameErrors && err == want
    }
    return got, sameErrors, drawings
  }

  // coast draws each place from the charts of the two before it.
  func coast(length int) (chart string, drawings int) {
    var get func(string) (string, error)
    get = Share(func(place string) (string, error) {
      drawings++
      if len(place) < 2 {
        return place, nil
      }
      near, _ := get(place[1:])
      far, _ := get(place[2:])
      return near + "," + far, nil
    })
    chart, _ = get(strings.Repeat("x", length))
    return chart, drawings
  }

  // twoRooms has one room ask another for the very place that it is drawing.
  func twoRooms() (ours, theirs string) {
    other := Share(func(place string) (string, error) { return "old " + place, nil })
    get := Share(func(place string) (string, error) {
      chart, err := other(place)
      return "copy of " + chart, err
    })
    ours, _ = get("isle")
    theirs, _ = other("isle")
    return ours, theirs
  }

  // passerBy asks for an old place and a new one, while one caller draws a third and another waits for it.
  func passerBy(pause time.Duration) (got []string, drawings int) {
    var count atomic.Int64
    begun, carryOn, slow := make(chan bool, 9), make(chan bool), make(chan string, 2)
    get := Share(func(place string) (string, error) {
      if count.Add(1); place == "isle" {
        begun <- true
        <-carryOn
      }
      return place, nil
    })
    ask := func(place string) string { chart, _ := get(place); return chart }
    ask("bay")
    for range 2 {
      go func() { slow <- ask("isle") }()
    }
    <-begun
    time.Sleep(pause)
    got = append(got, ask("bay"), ask("cape"))
    time.Sleep(pause)
    close(carryOn)
    got = append(got, <-slow, <-slow)
    return got, int(count.Load())
  }

  // latecomer asks during the second drawing of a place, which began when the first had failed.
  func latecomer(pause time.Duration) (got []string, drawings int) {
    var count atomic.Int64
    begun, carryOn, answers := make(chan bool, 9), make(chan bool), make(chan string, 3)
    get := Share(func(place string) (string, error) {
      n := count.Add(1)
      begun <- true
      if <-carryOn; n == 1 {
        return "", errors.New("blots")
      }
      return place, nil
    })
    ask := func() { chart, _ := get("isle"); answers <- chart }
    go ask()
    go ask()
    <-begun
    time.Sleep(pause)
    carryOn <- true
    <-begun
    got = append(got, <-answers)
    go ask()
    time.Sleep(pause)
    close(carryOn)
    got = append(got, <-answers, <-answers)
    ask()
    got = append(got, <-answers)
    return got, int(count.Load())
  }

  // atlas has several callers go through the same places, twice.
  func atlas(callers, places int) (wrong, drawings int) {
    var count, bad atomic.Int64
    get := Share(func(place string) (string, error) { count.Add(1); return place, nil })
    var all sync.WaitGroup
    for range callers {
      all.Go(func() {
        for i := range 2 * places {
          place := strconv.Itoa(i % places)
          if chart, err := get(place); chart != place || err != nil {
            bad.Add(1)
          }
        }
      })
    }
    all.Wait()
    return int(bad.Load()), int(count.Load())
  }

  // interrupted keeps one caller busy with new places, so that a second can ask for the same one at any point of a call.
  func interrupted(rounds int) (drawnTwice int) {
    type question struct {
      get   func(string) (string, error)
      place string
    }
    var extra atomic.Int64
    for range rounds {
      var current atomic.Pointer[question]
      var stop atomic.Bool
      var caller sync.WaitGroup
      caller.Go(func() {
        for !stop.Load() {
          get := Share(func(place string) (string, error) { extra.Add(1); return place, nil })
          for i := 0; i < 8 && !stop.Load(); i++ {
            place := strconv.Itoa(i)
            extra.Add(-1)
            current.Store(&question{get, place})
            get(place)
          }
        }
      })
      time.Sleep(100 * time.Microsecond)
      stop.Store(true)
      if q := current.Load(); q != nil {
        q.get(q.place)
      }
      caller.Wait()
    }
    return int(extra.Load())
  }

  // crowded has many places being drawn at the same time.
  func crowded(places int) (charts, drawn int) {
    asks := make([]string, places)
    for i := range asks {
      asks[i] = strconv.Itoa(i)
    }
    got, drawings := rush(asks, 0)
    return len(slices.Compact(got)), len(drawings)
  }
driver: |
  func rush(asks []string, failures int) (got []string, drawings map[string]int) {
    var mu sync.Mutex
    var begun, captains sync.WaitGroup
    got, drawings = make([]string, len(asks)), map[string]int{}
    for _, place := range asks {
      drawings[place] = 0
    }
    begun.Add(len(drawings))
    get := Share(func(place string) (string, error) {
      mu.Lock()
      drawings[place]++
      attempt := drawings[place]
      mu.Unlock()
      if attempt == 1 {
        begun.Done()
      }
      begun.Wait()
      time.Sleep(100 * time.Microsecond) // lets the other captains arrive
      if attempt <= failures {
        return "", fmt.Errorf("blot %d on %s", attempt, place)
      }
      return "chart of " + place, nil
    })
    for i, place := range asks {
      captains.Go(func() {
        chart, err := get(place)
        if got[i] = place + ": " + chart; err != nil {
          got[i] += err.Error()
        }
      })
    }
    captains.Wait()
    slices.Sort(got)
    return got, drawings
  }
tests:
  - name: two places
    args: [[isle, bay, isle], 0]
    want: [["bay: chart of bay", "isle: chart of isle", "isle: chart of isle"], {bay: 1, isle: 1}]
  - name: the first drawing fails
    args: [[isle, isle, isle], 1]
    want: [["isle: blot 1 on isle", "isle: chart of isle", "isle: chart of isle"], {isle: 2}]
hidden:
  - args: [[], 0]
  - args: [[isle], 3]
  - args: [["", a, A, " a", "", ab, é, a], 0]
  - args: [[a, b, a, b, a, a, a, c, a, a], 3]
  - name: an empty chart is a chart
    expr: inTurn("")
    want: [["", "", ""], true, 1]
  - name: failures come back as they are, with no chart, and are forgotten
    expr: inTurn("chart", io.EOF, context.Canceled, io.EOF, io.EOF, io.EOF)
    want: [["", "", "", "", "", chart, chart, chart], true, 6]
  - name: a drawing asks for other places
    expr: coast(5)
  - name: two map rooms
    expr: twoRooms()
    want: [copy of old isle, old isle]
  - name: other places do not wait
    expr: passerBy(200 * time.Microsecond)
    want: [[bay, cape, isle, isle], 3]
  - name: a caller arrives during the second try
    expr: latecomer(200 * time.Microsecond)
    want: [["", isle, isle, isle], 2]
  - name: a slow drawing is waited for
    expr: passerBy(60 * time.Millisecond)
    want: [[bay, cape, isle, isle], 3]
    large: true
  - name: ten thousand places
    expr: atlas(2, 10_000)
    want: [0, 10000]
    large: true
  - name: a second caller asks in the middle of the first one's call
    expr: interrupted(20)
    want: 0
    large: true
  - name: hundreds of drawings at once
    expr: crowded(260)
    want: [260, 260]
    large: true
valid:
  - edge.In(len(asks), 0, 20)
  - edge.In(failures, 0, 3)
large:
  long names that differ only at the end: '[]string{strings.Repeat("isle", 300) + "a", strings.Repeat("isle", 300) + "b"}, 0'
  everyone wants the same place: slices.Repeat([]string{"isle"}, 20), 3
generate: |
  func Generate(r *rand.Rand) (asks []string, failures int) {
    places := []string{"isle", "bay", "cape", "reef"}[:1+r.IntN(4)]
    return edge.Of(r.IntN(10), func(int) string { return places[r.IntN(len(places))] }), r.IntN(4)
  }
cases: 6
reference: |
  func Share(draw func(place string) (string, error)) func(place string) (string, error) {
    var lock sync.Mutex
    charts, underWay := map[string]string{}, map[string]chan bool{}
    return func(place string) (string, error) {
      lock.Lock()
      for underWay[place] != nil {
        ended := underWay[place]
        lock.Unlock()
        <-ended
        lock.Lock()
      }
      defer lock.Unlock()
      if chart, ok := charts[place]; ok {
        return chart, nil
      }
      underWay[place] = make(chan bool)
      lock.Unlock()
      chart, err := draw(place)
      lock.Lock()
      close(underWay[place])
      delete(underWay, place)
      if err != nil {
        return "", err
      }
      charts[place] = chart
      return chart, nil
    }
  }
solutions:
  accepted:
    - |
      type entry struct {
        mu     sync.Mutex
        chart  string
        loaded bool
      }

      func Share(draw func(place string) (string, error)) func(place string) (string, error) {
        var mu sync.Mutex
        entries := map[string]*entry{}
        return func(place string) (string, error) {
          mu.Lock()
          e := entries[place]
          if e == nil {
            e = new(entry)
            entries[place] = e
          }
          mu.Unlock()

          e.mu.Lock()
          defer e.mu.Unlock()
          if !e.loaded {
            chart, err := draw(place)
            if err != nil {
              return "", err
            }
            e.chart, e.loaded = chart, true
          }
          return e.chart, nil
        }
      }
  rejected:
    - why: Holds the one lock while it draws, so that every place waits.
      code: |
        type entry struct {
          mu     sync.Mutex
          chart  string
          loaded bool
        }

        func Share(draw func(place string) (string, error)) func(place string) (string, error) {
          var mu sync.Mutex
          entries := map[string]*entry{}
          return func(place string) (string, error) {
            mu.Lock()
            e := entries[place]
            if e == nil {
              e = new(entry)
              entries[place] = e
            }
            defer mu.Unlock()

            e.mu.Lock()
            defer e.mu.Unlock()
            if !e.loaded {
              chart, err := draw(place)
              if err != nil {
                return "", err
              }
              e.chart, e.loaded = chart, true
            }
            return e.chart, nil
          }
        }
    - why: Keeps only finished charts, so that everyone who comes early draws.
      verdict: wrong_answer
      code: |
        func Share(draw func(place string) (string, error)) func(place string) (string, error) {
          var charts sync.Map
          return func(place string) (string, error) {
            if chart, ok := charts.Load(place); ok {
              return chart.(string), nil
            }
            chart, err := draw(place)
            if err != nil {
              return "", err
            }
            charts.Store(place, chart)
            return chart, nil
          }
        }
    - why: Draws only once, and so remembers a failure.
      verdict: wrong_answer
      code: |
        func Share(draw func(place string) (string, error)) func(place string) (string, error) {
          var entries sync.Map
          return func(place string) (string, error) {
            once, _ := entries.LoadOrStore(place, sync.OnceValues(func() (string, error) { return draw(place) }))
            return once.(func() (string, error))()
          }
        }
    - why: Throws the entry away after a failure, while others are still waiting at it.
      verdict: wrong_answer
      code: |
        type entry struct {
          mu     sync.Mutex
          chart  string
          loaded bool
        }

        func Share(draw func(place string) (string, error)) func(place string) (string, error) {
          var mu sync.Mutex
          entries := map[string]*entry{}
          return func(place string) (string, error) {
            mu.Lock()
            e := entries[place]
            if e == nil {
              e = new(entry)
              entries[place] = e
            }
            mu.Unlock()

            e.mu.Lock()
            defer e.mu.Unlock()
            if !e.loaded {
              chart, err := draw(place)
              if err != nil {
                mu.Lock()
                delete(entries, place)
                mu.Unlock()
                return "", err
              }
              e.chart, e.loaded = chart, true
            }
            return e.chart, nil
          }
        }
