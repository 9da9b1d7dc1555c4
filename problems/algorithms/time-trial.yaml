title: Who overtook whom?
difficulty: hard
par: 155
order: 70
added: 2026-12-31
tags: [divide-and-conquer, sorting, recursion]
statement: |
  In a time trial the riders set off one after another. A rider who starts later than another and arrives
  earlier must have overtaken on the way, and the commentator wants to know how often that happened.

  Write `Overtakes(arrivals)`. It is given the time on the finish-line clock for each rider, in starting order,
  and returns the number of pairs `i < j` with `arrivals[i] > arrivals[j]`.

  - Two riders who arrive at the same time do not count.
  - There are 0 to 500,000 riders, and each time is from 0 to $10^{18}$.
  - Leave `arrivals` as it was.

  That can be over a hundred billion pairs, and you have one second.

  `Overtakes([]int{30, 10, 40, 10, 20})` is 5: three riders passed the first, two the third, and
  nobody else was passed.
hints:
  - >-
    Cut the field in two. A pair lies in the first half, or in the second, or has a rider in each. The first two
    kinds are smaller copies of the problem.
  - >-
    The number of pairs with a rider in each half does not change if you sort each half. So have the recursion
    sort as well as count.
  - >-
    Merge the sorted halves. Whenever the next rider comes from the second half, that rider has overtaken
    everyone who is still left in the first.
signature: func Overtakes(arrivals []int) int
unchanged: [arrivals]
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
  - args: [[30, 10, 40, 10, 20]]
    want: 5
  - name: everyone passes everyone
    args: [[4, 3, 2, 1]]
    want: 6
  - name: a dead heat
    args: [[7, 7, 7]]
    want: 0
hidden:
  - args: [[]]
  - args: [[0]]
  - args: [[1, 0]]
  - args: [[0, 1e18]]
  - args: [[1e18, 1e18, 0, 0]]
  - args: [[1e18, 999_999_999_999_999_999, 999_999_999_999_999_998]]
  - args: [[4294967296, 1, 4294967297, 0]]
  - args: [[2, 1, 2, 1, 2, 1, 2]]
  - args: [[2, 3, 4, 5, 6, 7, 8, 9, 1]]
  - name: in reverse
    expr: >-
      Overtakes(listOf(500_000, func(i int) int { return 1e18 - i }))
    large: true
  - name: drawn times
    expr: >-
      Overtakes(listOf(250_000, func(i int) int { return drawn(i, 1e18) }))
    large: true
  - name: closing in from both sides, after one very slow rider
    expr: >-
      Overtakes(append([]int{1e18}, listOf(499_999, func(i int) int { return i + i%2*(1e6-2*i) })...))
    large: true
valid: edge.In(len(arrivals), 0, 500_000) && edge.AllIn(arrivals, 0, 1e18)
large:
  two great dead heats: edge.Of(500_000, func(i int) int { return 1 - i/250_000 })
generate: |
  func Generate(r *rand.Rand) []int {
    return edge.Ints(r, edge.Pick(r, edge.Size(r, 0, 100), r.IntN(25)), 0, edge.Pick[int](r, 3, 50, 1e18))
  }
cases: 50
reference: |
  // Splits the riders by the highest bit in which their times differ, keeping their order.
  func Overtakes(arrivals []int) int { return split(slices.Clone(arrivals), make([]int, len(arrivals))) }

  func split(times, spare []int) (pairs int) {
    differ := 0
    for _, t := range times {
      differ |= t ^ times[0]
    }
    if differ == 0 {
      return 0
    }
    bit, early, late := bits.Len(uint(differ))-1, 0, 0
    for _, t := range times {
      high := t >> bit & 1
      times[early], spare[late] = t, t
      pairs += late * (1 - high)
      early, late = early+1-high, late+high
    }
    copy(times[early:], spare[:late])
    return pairs + split(times[:early], spare) + split(times[early:], spare)
  }
solutions:
  accepted:
    - why: Counts while it merge sorts a copy.
      code: |
        func Overtakes(arrivals []int) int {
          return sortAndCount(slices.Clone(arrivals))
        }

        func sortAndCount(times []int) int {
          if len(times) < 2 {
            return 0
          }
          half := len(times) / 2
          left, right := slices.Clone(times[:half]), times[half:]
          count := sortAndCount(left) + sortAndCount(right)
          for i := 0; len(left) > 0; i++ {
            if len(right) > 0 && right[0] < left[0] {
              times[i], right = right[0], right[1:]
              count += len(left)
            } else {
              times[i], left = left[0], left[1:]
            }
          }
          return count
        }
  rejected:
    - why: Looks at every pair.
      verdict: time_limit
      code: |
        func Overtakes(arrivals []int) (count int) {
          for j, later := range arrivals {
            for _, earlier := range arrivals[:j] {
              if earlier > later {
                count++
              }
            }
          }
          return count
        }
    - why: Counts a dead heat as overtaking.
      verdict: wrong_answer
      code: |
        func Overtakes(arrivals []int) int {
          return sortAndCount(slices.Clone(arrivals))
        }

        func sortAndCount(times []int) int {
          if len(times) < 2 {
            return 0
          }
          half := len(times) / 2
          left, right := slices.Clone(times[:half]), times[half:]
          count := sortAndCount(left) + sortAndCount(right)
          for i := 0; len(left) > 0; i++ {
            if len(right) > 0 && right[0] <= left[0] {
              times[i], right = right[0], right[1:]
              count += len(left)
            } else {
              times[i], left = left[0], left[1:]
            }
          }
          return count
        }
    - why: Counts one overtaking for a rider who passed many.
      verdict: wrong_answer
      code: |
        func Overtakes(arrivals []int) int {
          return sortAndCount(slices.Clone(arrivals))
        }

        func sortAndCount(times []int) int {
          if len(times) < 2 {
            return 0
          }
          half := len(times) / 2
          left, right := slices.Clone(times[:half]), times[half:]
          count := sortAndCount(left) + sortAndCount(right)
          for i := 0; len(left) > 0; i++ {
            if len(right) > 0 && right[0] < left[0] {
              times[i], right = right[0], right[1:]
              count++
            } else {
              times[i], left = left[0], left[1:]
            }
          }
          return count
        }
    - why: Sorts the caller's slice.
      verdict: wrong_answer
      code: |
        func Overtakes(arrivals []int) int {
          return sortAndCount(arrivals)
        }

        func sortAndCount(times []int) int {
          if len(times) < 2 {
            return 0
          }
          half := len(times) / 2
          left, right := slices.Clone(times[:half]), times[half:]
          count := sortAndCount(left) + sortAndCount(right)
          for i := 0; len(left) > 0; i++ {
            if len(right) > 0 && right[0] < left[0] {
              times[i], right = right[0], right[1:]
              count += len(left)
            } else {
              times[i], left = left[0], left[1:]
            }
          }
          return count
        }
