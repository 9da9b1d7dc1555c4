title: Waiting for a higher tide
difficulty: medium
par: 103
order: 30
added: 2026-12-31
tags: [stacks, slices]
statement: |
  A boat that runs aground at the top of the tide stays there until a higher tide lifts it off. The harbour
  office would like a table of how long that takes.

  Write `Waits(tides)`. Given the height of each day's tide, it returns for each day the number of days until
  the next tide that is **strictly** higher, or 0 if there is none.

  - There are 0 to 500,000 tides, each from $-10^{18}$ to $10^{18}$.
  - Leave `tides` as it was.

  You have half a second, and the tides may fall for a very long time, so looking ahead from every day is too
  slow.

  `Waits([]int{5, 3, 3, 4, 7, 6})` is `[4 2 1 1 0 0]`.
hints:
  - >-
    Go through the days in order, and imagine a boat stranded on each. What can you say about the heights of
    the boats that are still waiting?
  - >-
    The latest of them is always the lowest, so keep their days on a stack. Each tide frees boats from the top
    of the stack until it meets one that it cannot lift, and then adds its own.
signature: func Waits(tides []int) []int
unchanged: [tides]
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
tests:
  - args: [[5, 3, 3, 4, 7, 6]]
    want: [4, 2, 1, 1, 0, 0]
  - name: an equal tide does not help
    args: [[2, 2, 2]]
    want: [0, 0, 0]
  - args: [[-3, -1, 0]]
    want: [1, 1, 0]
hidden:
  - args: [[]]
  - args: [[0]]
  - args: [[-1e18, 1e18]]
  - args: [[1e18, 1e18, -1e18, -1e18]]
  - args: [[999_999_999_999_999_998, 999_999_999_999_999_999, 1e18]]
  - args: [[-1e18, -1e18, -999_999_999_999_999_999]]
  - args: [[-1, -2, -1, 0, 0, -1]]
  - args: [[4, 1, 4, 2, 4, 3, 5]]
  - name: a long fall, then a flood
    expr: >-
      summary(Waits(listOf(500_000, func(i int) int { return i/499_999*1e18 - i*1e12 })))
    large: true
  - name: a ragged fall and a ragged rise
    expr: >-
      summary(Waits(listOf(500_000, func(i int) int { return 3*max(i-250_000, 250_000-i) + drawn(i, 20) })))
    large: true
  - name: a rise, then a ragged fall for ever
    expr: >-
      summary(Waits(listOf(500_000, func(i int) int { return min(9*i, 700_000-i+i%2*5) })))
    large: true
valid: edge.In(len(tides), 0, 500_000) && edge.AllIn(tides, -1e18, 1e18)
large:
  a long calm, then a ripple: append(make([]int, 499_999), 1)
generate: |
  func Generate(r *rand.Rand) []int {
    most := edge.Pick[int](r, 2, 20, 1e18)
    return edge.Ints(r, edge.Size(r, 0, 80), -most, most)
  }
cases: 60
reference: |
  func Waits(tides []int) []int {
    waits := make([]int, len(tides))
    for i := len(tides) - 2; i >= 0; i-- {
      j := i + 1
      for tides[j] <= tides[i] && waits[j] > 0 {
        j += waits[j]
      }
      if tides[j] > tides[i] {
        waits[i] = j - i
      }
    }
    return waits
  }
solutions:
  accepted:
    - why: Keeps a stack of the days that are still waiting.
      code: |
        func Waits(tides []int) []int {
          waits := make([]int, len(tides))
          var stranded []int
          for today, tide := range tides {
            for len(stranded) > 0 && tides[stranded[len(stranded)-1]] < tide {
              day := stranded[len(stranded)-1]
              stranded = stranded[:len(stranded)-1]
              waits[day] = today - day
            }
            stranded = append(stranded, today)
          }
          return waits
        }
  rejected:
    - why: Looks ahead from every day.
      verdict: time_limit
      code: |
        func Waits(tides []int) []int {
          waits := make([]int, len(tides))
          for day, tide := range tides {
            waits[day] = 1 + slices.IndexFunc(tides[day+1:], func(later int) bool { return later > tide })
          }
          return waits
        }
    - why: An equal tide lifts the boat.
      verdict: wrong_answer
      code: |
        func Waits(tides []int) []int {
          waits := make([]int, len(tides))
          var stranded []int
          for today, tide := range tides {
            for len(stranded) > 0 && tides[stranded[len(stranded)-1]] <= tide {
              day := stranded[len(stranded)-1]
              stranded = stranded[:len(stranded)-1]
              waits[day] = today - day
            }
            stranded = append(stranded, today)
          }
          return waits
        }
    - why: A tide frees only one boat.
      verdict: wrong_answer
      code: |
        func Waits(tides []int) []int {
          waits := make([]int, len(tides))
          var stranded []int
          for today, tide := range tides {
            if len(stranded) > 0 && tides[stranded[len(stranded)-1]] < tide {
              day := stranded[len(stranded)-1]
              stranded = stranded[:len(stranded)-1]
              waits[day] = today - day
            }
            stranded = append(stranded, today)
          }
          return waits
        }
    - why: Gives the day of the higher tide, not the wait for it.
      verdict: wrong_answer
      code: |
        func Waits(tides []int) []int {
          waits := make([]int, len(tides))
          var stranded []int
          for today, tide := range tides {
            for len(stranded) > 0 && tides[stranded[len(stranded)-1]] < tide {
              day := stranded[len(stranded)-1]
              stranded = stranded[:len(stranded)-1]
              waits[day] = today
            }
            stranded = append(stranded, today)
          }
          return waits
        }
