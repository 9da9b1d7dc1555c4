title: The smallest van that will do
difficulty: medium
par: 93
order: 50
added: 2026-12-31
tags: [binary-search, search]
statement: |
  The library is moving. Its boxes stand in a line in shelf order, and must travel in that order: each trip
  takes some boxes from the front of the line. There is time for only so many trips, and bigger vans cost more.

  Write `SmallestVan(boxes, trips)`: the least weight that a van must be able to carry to move all the boxes
  in **at most** `trips` trips. A box cannot be split.

  - There are 0 to 200,000 boxes, each weighing from 1 to $10^{12}$. With no boxes the answer is 0.
  - `trips` is from 1 to 200,000, and may be more than you need.
  - Leave `boxes` as it was.

  You have one second, which is too little to try every van, or every way to divide the line.

  `SmallestVan([]int{7, 2, 5, 10, 8}, 2)` is 18: first 7, 2 and 5, and then 10 and 8.
hints:
  - >-
    Turn the question round. Given a van, how many trips does it need? Filling it as full as it will go each
    time is never a mistake.
  - >-
    If one van will do, so will every bigger one. The answer lies between the heaviest box and the weight of
    them all.
  - >-
    Try the van in the middle of that range, and keep the half that must hold the answer. Sixty tries are
    enough. `sort.Search` can do the halving.
signature: func SmallestVan(boxes []int, trips int) int
unchanged: [boxes]
limits: {cpu: 1s}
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
tests:
  - args: [[7, 2, 5, 10, 8], 2]
    want: 18
  - name: all at once
    args: [[3, 1, 4], 1]
    want: 8
  - name: trips to spare
    args: [[3, 9, 4], 5]
    want: 9
hidden:
  - args: [[], 1]
  - args: [[], 200_000]
  - args: [[1], 1]
  - args: [[1e12], 1]
  - args: [[1, 1e12, 1], 200_000]
  - args: [[1, 1, 1, 1], 4]
  - args: [[1, 1, 1, 1], 3]
  - args: [[5, 5, 5, 5, 5, 5], 3]
  - args: [[1, 9, 1], 2]
  - args: [[9, 1, 1, 1], 3]
  - args: [[1, 1, 1, 9], 3]
  - args: [[1, 9, 9, 1], 2]
  - args: [[9, 9, 1, 1], 2]
  - name: a few boxes a trip
    expr: >-
      SmallestVan(listOf(200_000, func(i int) int { return 1 + drawn(i, 1e12) }), 70_000)
    large: true
  - name: light boxes, then a few heavy ones
    expr: >-
      SmallestVan(listOf(200_000, func(i int) int { return 1 + drawn(i, 1e7) + i/199_996*9e11 }), 3)
    large: true
  - name: the greatest load in one trip
    expr: >-
      SmallestVan(listOf(200_000, func(i int) int { return 1e12 - i/199_999 }), 1)
    large: true
valid:
  - edge.In(len(boxes), 0, 200_000) && edge.AllIn(boxes, 1, 1e12)
  - edge.In(trips, 1, 200_000)
large:
  three long trips: edge.Of(200_000, func(int) int { return 1 + r.IntN(99) }), 3
generate: |
  func Generate(r *rand.Rand) (boxes []int, trips int) {
    boxes = edge.Ints(r, edge.Size(r, 0, 40), 1, edge.Pick[int](r, 3, 30, 1000, 1e12))
    return boxes, edge.Uniform(r, 1, 1+len(boxes)*2/3)
  }
cases: 50
reference: |
  // Builds the greatest van that is too small, a bit at a time.
  func SmallestVan(boxes []int, trips int) int {
    if len(boxes) == 0 {
      return 0
    }
    total := 0
    for _, box := range boxes {
      total += box
    }
    small := 0
    for step := 1 << bits.Len(uint(total)); step > 0; step >>= 1 {
      moved := 0
      for trip := 0; trip < trips && trip < len(boxes); trip++ {
        for room := small + step; moved < len(boxes) && boxes[moved] <= room; moved++ {
          room -= boxes[moved]
        }
      }
      if moved < len(boxes) {
        small += step
      }
    }
    return small + 1
  }
solutions:
  accepted:
    - why: Halves the range of vans.
      code: |
        func SmallestVan(boxes []int, trips int) int {
          heaviest, total := 0, 0
          for _, box := range boxes {
            heaviest = max(heaviest, box)
            total += box
          }
          return heaviest + sort.Search(total-heaviest, func(extra int) bool {
            needed, load := 1, 0
            for _, box := range boxes {
              if load+box > heaviest+extra {
                needed++
                load = 0
              }
              load += box
            }
            return needed <= trips
          })
        }
  rejected:
    - why: Tries the vans in order, though it skips those that would be loaded the same way.
      verdict: time_limit
      code: |
        func SmallestVan(boxes []int, trips int) int {
          van, total := 0, 0
          for _, box := range boxes {
            van = max(van, box)
            total += box
          }
          for van = max(van, total/trips); ; {
            needed, load, next := 1, 0, total
            for _, box := range boxes {
              if load+box > van {
                next = min(next, load+box)
                needed++
                load = 0
              }
              load += box
            }
            if needed <= trips {
              return van
            }
            van = next
          }
        }
    - why: Insists on using every trip.
      verdict: wrong_answer
      code: |
        func SmallestVan(boxes []int, trips int) int {
          heaviest, total := 0, 0
          for _, box := range boxes {
            heaviest = max(heaviest, box)
            total += box
          }
          return heaviest + sort.Search(total-heaviest, func(extra int) bool {
            needed, load := 1, 0
            for _, box := range boxes {
              if load+box > heaviest+extra {
                needed++
                load = 0
              }
              load += box
            }
            return needed == trips
          })
        }
    - why: Never fills the van to the brim.
      verdict: wrong_answer
      code: |
        func SmallestVan(boxes []int, trips int) int {
          heaviest, total := 0, 0
          for _, box := range boxes {
            heaviest = max(heaviest, box)
            total += box
          }
          return heaviest + sort.Search(total-heaviest, func(extra int) bool {
            needed, load := 1, 0
            for _, box := range boxes {
              if load+box >= heaviest+extra {
                needed++
                load = 0
              }
              load += box
            }
            return needed <= trips
          })
        }
    - why: Supposes that no van need carry more than 10¹⁵.
      verdict: wrong_answer
      code: |
        func SmallestVan(boxes []int, trips int) int {
          heaviest, total := 0, 0
          for _, box := range boxes {
            heaviest = max(heaviest, box)
            total += box
          }
          return heaviest + sort.Search(min(total-heaviest, 1e15), func(extra int) bool {
            needed, load := 1, 0
            for _, box := range boxes {
              if load+box > heaviest+extra {
                needed++
                load = 0
              }
              load += box
            }
            return needed <= trips
          })
        }
