title: Bridge by bridge
difficulty: hard
par: 161
order: 60
added: 2026-12-31
tags: [union-find, graphs]
statement: |
  The islands are being joined up, one bridge at a time. At each opening the mayor makes a speech, and likes to
  say how many islands you can now walk to from the middle of the new bridge.

  Write `Speeches(islands, bridges)`, which returns that number for each bridge, in order. Count every island
  that can be reached over this bridge and the earlier ones, including those at its ends.

  - There are 1 to 300,000 islands, numbered from 0, and 0 to 300,000 bridges. Each names the islands at its
    two ends, and can be crossed both ways.
  - A bridge may join islands that are already connected, repeat an earlier one, or have both ends on one island.
  - Leave `bridges` as it was.

  You have half a second, which is too little to explore or relabel the islands after every bridge.

  With 5 islands, the bridges `[0 1]`, `[3 4]`, `[1 3]` and `[4 0]` give `[2 2 4 4]`.
hints:
  - >-
    You never need a route, only which group an island is in and how big that is. Let each group have one
    capital, which knows its size.
  - >-
    Let each island point to another of its group, so that following the pointers leads to the capital. To join
    two groups, point one capital at the other.
  - >-
    The chains must stay short. Always point the smaller group's capital at the bigger one's, and none grows
    beyond 18 steps. This structure is called union-find.
signature: func Speeches(islands int, bridges [][2]int) []int
unchanged: [bridges]
limits: {cpu: 500ms}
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

  // pairThenJoin never joins a lone island to the great group, and names the ends in either order.
  func pairThenJoin(i int) [2]int {
    if i%2 == 0 {
      return [2]int{i, i + 1}
    }
    old := drawn(i, i/8+1)
    if drawn(i+1, 2) == 0 {
      return [2]int{old, i}
    }
    return [2]int{i, old}
  }
tests:
  - args: [5, [[0, 1], [3, 4], [1, 3], [4, 0]]]
    want: [2, 2, 4, 4]
  - name: only the new bridge's group counts
    args: [6, [[0, 1], [1, 2], [4, 5], [3, 3]]]
    want: [2, 3, 2, 1]
  - args: [3, []]
    want: []
hidden:
  - args: [1, []]
  - args: [1, [[0, 0], [0, 0]]]
  - args: [2, [[1, 0], [0, 1], [1, 0], [1, 1]]]
  - args: [5, [[0, 1], [2, 3], [3, 4], [2, 2], [0, 1], [1, 4], [0, 0], [4, 2]]]
  - args: [9, [[0, 1], [2, 3], [4, 5], [6, 7], [1, 3], [5, 7], [3, 7], [7, 7], [3, 3], [1, 5], [7, 8]]]
  - name: every bridge ends on the last island
    expr: >-
      summary(Speeches(300_000, listOf(300_000, func(i int) [2]int { return [2]int{299_999 - i, 299_999} })))
    large: true
  - name: pairs of islands that join one great group
    expr: >-
      summary(Speeches(300_000, listOf(300_000, pairThenJoin)))
    large: true
  - name: drawn bridges
    expr: >-
      summary(Speeches(300_000, listOf(300_000, func(i int) [2]int { return [2]int{drawn(2*i, 300_000), drawn(2*i+1, 300_000)} })))
    large: true
valid:
  - edge.In(islands, 1, 300_000) && edge.In(len(bridges), 0, 300_000)
  - edge.All(bridges, func(b [2]int) bool { return edge.AllIn(b[:], 0, islands-1) })
large:
  every bridge starts on the first island: 300_000, edge.Of(300_000, func(i int) [2]int { return [2]int{0, (i + 1) % 300_000} })
generate: |
  func Generate(r *rand.Rand) (islands int, bridges [][2]int) {
    islands = edge.Pick(r, edge.Size(r, 1, 70), edge.Uniform(r, 1, 20))
    for range r.IntN(islands*3/2 + 2) {
      bridges = append(bridges, [2]int{r.IntN(islands), r.IntN(islands)})
    }
    return islands, bridges
  }
cases: 50
reference: |
  // Moves the members of the smaller group, which are linked in a ring, into the bigger.
  func Speeches(islands int, bridges [][2]int) (counts []int) {
    group, next, size := make([]int, islands), make([]int, islands), make([]int, islands)
    for i := range islands {
      group[i], next[i], size[i] = i, i, 1
    }
    for _, bridge := range bridges {
      a, b := group[bridge[0]], group[bridge[1]]
      if size[a] < size[b] {
        a, b = b, a
      }
      if a != b {
        for i := b; group[i] == b; i = next[i] {
          group[i] = a
        }
        next[a], next[b] = next[b], next[a]
        size[a] += size[b]
      }
      counts = append(counts, size[a])
    }
    return counts
  }
solutions:
  accepted:
    - why: Puts the smaller group under the bigger.
      code: |
        func Speeches(islands int, bridges [][2]int) (counts []int) {
          parent, size := make([]int, islands), make([]int, islands)
          for i := range islands {
            parent[i], size[i] = i, 1
          }
          capital := func(i int) int {
            for parent[i] != i {
              i = parent[i]
            }
            return i
          }
          for _, bridge := range bridges {
            a, b := capital(bridge[0]), capital(bridge[1])
            if size[a] < size[b] {
              a, b = b, a
            }
            if a != b {
              parent[b] = a
              size[a] += size[b]
            }
            counts = append(counts, size[a])
          }
          return counts
        }
    - why: Shortens each chain as it follows it.
      code: |
        func Speeches(islands int, bridges [][2]int) (counts []int) {
          link := slices.Repeat([]int{-1}, islands) // a capital holds minus its group's size
          var capital func(int) int
          capital = func(i int) int {
            if link[i] < 0 {
              return i
            }
            link[i] = capital(link[i])
            return link[i]
          }
          for _, bridge := range bridges {
            a, b := capital(bridge[0]), capital(bridge[1])
            if a != b {
              link[a], link[b] = link[a]+link[b], a
            }
            counts = append(counts, -link[a])
          }
          return counts
        }
  rejected:
    - why: Goes over all the islands to relabel one group.
      verdict: time_limit
      code: |
        func Speeches(islands int, bridges [][2]int) (counts []int) {
          group := make([]int, islands)
          for i := range group {
            group[i] = i
          }
          for _, bridge := range bridges {
            a, b, count := group[bridge[0]], group[bridge[1]], 0
            for i, g := range group {
              if g == a || g == b {
                group[i] = a
                count++
              }
            }
            counts = append(counts, count)
          }
          return counts
        }
    - why: Counts a group twice when a bridge lies within it.
      verdict: wrong_answer
      code: |
        func Speeches(islands int, bridges [][2]int) (counts []int) {
          parent, size := make([]int, islands), make([]int, islands)
          for i := range islands {
            parent[i], size[i] = i, 1
          }
          capital := func(i int) int {
            for parent[i] != i {
              i = parent[i]
            }
            return i
          }
          for _, bridge := range bridges {
            a, b := capital(bridge[0]), capital(bridge[1])
            if size[a] < size[b] {
              a, b = b, a
            }
            if bridge[0] != bridge[1] {
              parent[b] = a
              size[a] += size[b]
            }
            counts = append(counts, size[a])
          }
          return counts
        }
    - why: Follows only one pointer toward the capital.
      verdict: wrong_answer
      code: |
        func Speeches(islands int, bridges [][2]int) (counts []int) {
          parent, size := make([]int, islands), make([]int, islands)
          for i := range islands {
            parent[i], size[i] = i, 1
          }
          capital := func(i int) int {
            if parent[i] != i {
              i = parent[i]
            }
            return i
          }
          for _, bridge := range bridges {
            a, b := capital(bridge[0]), capital(bridge[1])
            if size[a] < size[b] {
              a, b = b, a
            }
            if a != b {
              parent[b] = a
              size[a] += size[b]
            }
            counts = append(counts, size[a])
          }
          return counts
        }
    - why: Gives the biggest group so far, not the new bridge's.
      verdict: wrong_answer
      code: |
        func Speeches(islands int, bridges [][2]int) (counts []int) {
          parent, size := make([]int, islands), make([]int, islands)
          for i := range islands {
            parent[i], size[i] = i, 1
          }
          capital := func(i int) int {
            for parent[i] != i {
              i = parent[i]
            }
            return i
          }
          for _, bridge := range bridges {
            a, b := capital(bridge[0]), capital(bridge[1])
            if size[a] < size[b] {
              a, b = b, a
            }
            if a != b {
              parent[b] = a
              size[a] += size[b]
            }
            counts = append(counts, size[a])
            if n := len(counts); n > 1 {
              counts[n-1] = max(counts[n-1], counts[n-2])
            }
          }
          return counts
        }
