title: How soon can the fire engine come?
difficulty: hard
par: 318
order: 80
added: 2026-12-31
tags: [graphs, heaps, search]
statement: |
  The county has one fire station and a tangle of one-way roads. The insurers want to know how long the engine
  takes to reach each town, and the route with the fewest roads is seldom the quickest.

  Write `Soonest(towns, roads, station)`, which returns for each town the least total time of a route from
  `station` to it, or -1 if there is no route. The station's own town takes 0.

  - There are 1 to 200,000 towns, numbered from 0, and `station` is one of them.
  - There are 0 to 250,000 roads. Each leads only from town `From` to town `To`, and its `Time` is from 0 to
    $10^{12}$. Several may join the same towns, and one may end where it starts.
  - Leave `roads` as it was.

  You have a second and a half. That is too little to go over the roads until nothing improves, or to look
  through all the towns each time you want the nearest.

  With 4 towns, the station in town 0, and the roads `{0 1 9}`, `{0 2 2}`, `{2 1 3}` and `{3 0 1}`, the answer is
  `[0 5 2 -1]`.
hints:
  - >-
    Of the towns that you have found a route to but not yet left, take the nearest. No detour can improve its
    time, since no road takes less than nothing. So settle it, and try the roads out of it, once.
  - >-
    That is Dijkstra's method. List the roads out of each town first, and keep the arrivals that you have found
    in a heap, earliest on top. See `container/heap`.
  - >-
    There is no need to change an entry in the heap. Push another, and skip any entry whose town is settled by
    the time it comes out.
provided: |
  type Road struct{ From, To, Time int }
signature: func Soonest(towns int, roads []Road, station int) []int
unchanged: [roads]
limits: {cpu: 1500ms}
# Most large cases are built where they are run, which is much cheaper than passing them in.
helpers: |
  func listOf[T any](n int, item func(i int) T) []T {
    items := make([]T, n)
    for i := range items {
      items[i] = item(i)
    }
    return items
  }

  // drawn looks like a random number below n, but depends on i alone.
  func drawn(i, n int) int {
    x := uint64(i+1) * 0x9e3779b97f4a7c15
    x = (x ^ x>>31) * 0xbf58476d1ce4e5b9
    return int((x ^ x>>29) % uint64(n))
  }

  // summary stands for a long answer: its length, its ends, and a checksum of it all.
  func summary(answer []int) string {
    checksum := uint64(0)
    for _, x := range answer {
      checksum = checksum*1_000_003 + uint64(x)
    }
    n := len(answer)
    return fmt.Sprintf("%d numbers, from %v to %v, with checksum %x", n, answer[:min(n, 4)], answer[max(n-4, 0):], checksum)
  }

  func longRoad() (roads []Road) {
    for i := range 199_999 {
      town := i * 2 % 199_999
      road := Road{town + 1, town, 1e12 - drawn(i, 2)}
      roads = append(roads, road)
      if town%5 == 0 {
        roads = append(roads, road)
      }
    }
    return roads
  }

  func starRoad(i int) Road {
    if i < 200_000 {
      return Road{0, i, 5 + i%3}
    }
    return Road{i % 200_000 * 4, i%200_000*4 + 2, drawn(i, 2)}
  }

  // crossroads is slow for code that leaves a town again each time its time improves.
  func crossroads() (roads []Road) {
    const hub = 62_500
    for town := range hub {
      roads = append(roads, Road{town, hub, 3 * (hub - town)}, Road{town, town + 1, 1})
    }
    for i := range 125_000 {
      roads = append(roads, Road{hub, hub + 1 + i, 1 + i/100})
    }
    return roads
  }

  // slipRoads is slow for code that takes the towns in the order found.
  func slipRoads() (roads []Road) {
    town := func(i int) int { return 1 + (i^85)%199_999 }
    for i := 125_000; i > 0; i-- {
      roads = append(roads, Road{0, town(i), 3 * i}, Road{town(i), town(i + 1), 1})
    }
    return roads
  }
tests:
  - args: [4, [[0, 1, 9], [0, 2, 2], [2, 1, 3], [3, 0, 1]], 0]
    want: [0, 5, 2, -1]
  - name: a ring, with a choice of two roads
    args: [3, [[0, 1, 4], [1, 2, 6], [2, 0, 1], [1, 2, 5]], 1]
    want: [6, 0, 5]
  - args: [2, [], 1]
    want: [-1, 0]
hidden:
  - args: [1, [], 0]
  - args: [1, [[0, 0, 0], [0, 0, 5]], 0]
  - args: [3, [[0, 1, 0], [1, 0, 0], [1, 2, 0], [2, 1, 0]], 2]
  - args: [2, [[0, 1, 5], [0, 1, 2], [0, 1, 7]], 0]
  - args: [3, [[0, 1, 0], [0, 1, 4], [0, 2, 1], [2, 1, 1]], 0]
  - args: [4, [[2, 3, 1e12], [1, 2, 1e12], [0, 1, 1e12]], 0]
  - args: [4, [[1, 2, 3], [2, 3, 1], [3, 0, 1]], 0]
  - args: [5, [[0, 1, 10], [1, 4, 1], [0, 2, 1], [2, 3, 1], [3, 1, 1]], 0]
  - name: one long road, listed out of order, with forks that tie
    expr: >-
      summary(Soonest(200_000, longRoad(), 199_999))
    large: true
  - name: a road from the station to every town
    expr: >-
      summary(Soonest(200_000, listOf(250_000, starRoad), 0))
    large: true
  - name: ever better ways to a great crossroads
    expr: >-
      summary(Soonest(200_000, crossroads(), 0))
    large: true
  - name: ever better ways onto a long road
    expr: >-
      summary(Soonest(200_000, slipRoads(), 0))
    large: true
valid:
  - edge.In(towns, 1, 200_000) && edge.In(station, 0, towns-1)
  - len(roads) < 250_001 # The hidden cases with an expr reach this bound, though judge check cannot see it.
  - >-
    edge.All(roads, func(r Road) bool { return edge.In(r.From, 0, towns-1) && edge.In(r.To, 0, towns-1) && edge.In(r.Time, 0, 1e12) })
large:
  the most towns, and few roads: 200_000, edge.Of(2000, func(i int) Road { return Road{199_999 - r.IntN(500), 199_999 - r.IntN(500), r.IntN(1e12)} }), 199_999
generate: |
  func Generate(r *rand.Rand) (towns int, roads []Road, station int) {
    towns = edge.Pick(r, edge.Size(r, 1, 40), edge.Uniform(r, 1, 15))
    most := edge.Pick[int](r, 2, 30, 1e12)
    for range r.IntN(4 * towns) {
      roads = append(roads, Road{r.IntN(towns), r.IntN(towns), edge.Pick(r, edge.Int(r, 0, most), r.IntN(most))})
    }
    return towns, roads, r.IntN(towns)
  }
cases: 50
reference: |
  // A tournament tree over the towns holds the least time of those that are reached and not yet left.
  func Soonest(towns int, roads []Road, station int) []int {
    first, next := make([]int, towns), make([]int, len(roads)+1)
    for i, road := range roads {
      first[road.From], next[i+1] = i+1, first[road.From]
    }
    times, tree := slices.Repeat([]int{-1}, towns), slices.Repeat([]int{math.MaxInt}, 2*towns)
    set := func(town, time int) {
      tree[towns+town] = time
      for i := (towns + town) / 2; i > 0; i /= 2 {
        tree[i] = min(tree[2*i], tree[2*i+1])
      }
    }
    for set(station, 0); tree[1] < math.MaxInt; {
      i := 1
      for i < towns {
        if i *= 2; tree[i] != tree[1] {
          i++
        }
      }
      town := i - towns
      times[town] = tree[1]
      set(town, math.MaxInt)
      for j := first[town]; j > 0; j = next[j] {
        if road := roads[j-1]; times[road.To] < 0 && times[town]+road.Time < tree[towns+road.To] {
          set(road.To, times[town]+road.Time)
        }
      }
    }
    return times
  }
solutions:
  accepted:
    - why: Dijkstra's method, with a heap of arrivals.
      code: |
        type arrival struct{ town, time int }

        type queue []arrival

        func (q queue) Len() int           { return len(q) }
        func (q queue) Less(i, j int) bool { return q[i].time < q[j].time }
        func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
        func (q *queue) Push(a any)        { *q = append(*q, a.(arrival)) }

        func (q *queue) Pop() any {
          last := (*q)[len(*q)-1]
          *q = (*q)[:len(*q)-1]
          return last
        }

        func Soonest(towns int, roads []Road, station int) []int {
          out := make([][]Road, towns)
          for _, road := range roads {
            out[road.From] = append(out[road.From], road)
          }
          times := slices.Repeat([]int{-1}, towns)
          next := &queue{{station, 0}}
          for next.Len() > 0 {
            at := heap.Pop(next).(arrival)
            if times[at.town] != -1 {
              continue
            }
            times[at.town] = at.time
            for _, road := range out[at.town] {
              heap.Push(next, arrival{road.To, at.time + road.Time})
            }
          }
          return times
        }
  rejected:
    - why: Goes over the roads until nothing improves.
      verdict: time_limit
      code: |
        func Soonest(towns int, roads []Road, station int) []int {
          times := slices.Repeat([]int{-1}, towns)
          times[station] = 0
          for improved := true; improved; {
            improved = false
            for _, road := range roads {
              time := times[road.From] + road.Time
              if times[road.From] >= 0 && (times[road.To] < 0 || time < times[road.To]) {
                times[road.To], improved = time, true
              }
            }
          }
          return times
        }
    - why: Drives the wrong way down one-way roads.
      verdict: wrong_answer
      code: |
        type arrival struct{ town, time int }

        type queue []arrival

        func (q queue) Len() int           { return len(q) }
        func (q queue) Less(i, j int) bool { return q[i].time < q[j].time }
        func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
        func (q *queue) Push(a any)        { *q = append(*q, a.(arrival)) }

        func (q *queue) Pop() any {
          last := (*q)[len(*q)-1]
          *q = (*q)[:len(*q)-1]
          return last
        }

        func Soonest(towns int, roads []Road, station int) []int {
          out := make([][]Road, towns)
          for _, road := range roads {
            out[road.From] = append(out[road.From], road)
            out[road.To] = append(out[road.To], Road{road.To, road.From, road.Time})
          }
          times := slices.Repeat([]int{-1}, towns)
          next := &queue{{station, 0}}
          for next.Len() > 0 {
            at := heap.Pop(next).(arrival)
            if times[at.town] != -1 {
              continue
            }
            times[at.town] = at.time
            for _, road := range out[at.town] {
              heap.Push(next, arrival{road.To, at.time + road.Time})
            }
          }
          return times
        }
    - why: Takes the towns in the order found, which gives the fewest roads.
      verdict: wrong_answer
      code: |
        type arrival struct{ town, time int }

        type queue []arrival

        func (q queue) Len() int           { return len(q) }
        func (q queue) Less(i, j int) bool { return q[i].time < q[j].time }
        func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
        func (q *queue) Push(a any)        { *q = append(*q, a.(arrival)) }

        func (q *queue) Pop() any {
          last := (*q)[len(*q)-1]
          *q = (*q)[:len(*q)-1]
          return last
        }

        func Soonest(towns int, roads []Road, station int) []int {
          out := make([][]Road, towns)
          for _, road := range roads {
            out[road.From] = append(out[road.From], road)
          }
          times := slices.Repeat([]int{-1}, towns)
          next := &queue{{station, 0}}
          for next.Len() > 0 {
            at := (*next)[0]
            *next = (*next)[1:]
            if times[at.town] != -1 {
              continue
            }
            times[at.town] = at.time
            for _, road := range out[at.town] {
              next.Push(arrival{road.To, at.time + road.Time})
            }
          }
          return times
        }
    - why: Takes a road of no time for no road.
      verdict: wrong_answer
      code: |
        type arrival struct{ town, time int }

        type queue []arrival

        func (q queue) Len() int           { return len(q) }
        func (q queue) Less(i, j int) bool { return q[i].time < q[j].time }
        func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
        func (q *queue) Push(a any)        { *q = append(*q, a.(arrival)) }

        func (q *queue) Pop() any {
          last := (*q)[len(*q)-1]
          *q = (*q)[:len(*q)-1]
          return last
        }

        func Soonest(towns int, roads []Road, station int) []int {
          out := make([][]Road, towns)
          for _, road := range roads {
            out[road.From] = append(out[road.From], road)
          }
          times := slices.Repeat([]int{-1}, towns)
          next := &queue{{station, 0}}
          for next.Len() > 0 {
            at := heap.Pop(next).(arrival)
            if times[at.town] != -1 {
              continue
            }
            times[at.town] = at.time
            for _, road := range out[at.town] {
              if road.Time > 0 {
                heap.Push(next, arrival{road.To, at.time + road.Time})
              }
            }
          }
          return times
        }
