title: The longest holiday
difficulty: medium
par: 70
order: 20
added: 2026-12-31
tags: [two-pointers, slices]
statement: |
  The seaside hotel has published the price of every night for a very long time to come. You do not mind when
  you go, so long as you stay as long as your savings allow.

  Write `LongestStay(prices, budget)`, which finds the longest run of consecutive nights that together cost no
  more than `budget`. It returns the index of the first night, and the number of nights.

  - If several runs are longest, choose the earliest. If you cannot afford any night, return 0 and 0.
  - There are 0 to 500,000 prices, each from 0 to $10^{12}$, and `budget` is from 0 to $10^{18}$.
  - Leave `prices` as it was.

  You have half a second, which is too little to count forward from every night in turn.

  `LongestStay([]int{9, 2, 3, 1, 7, 1}, 6)` is 1 and 3: the nights that cost 2, 3 and 1.
hints:
  - >-
    Suppose you know the longest stay that ends on one night. Could the longest that ends on the next night
    start any earlier?
  - >-
    Keep one stay and its cost. Add the next night at its end, then drop nights from its start until you can
    afford it. Each night is added once and dropped at most once.
signature: func LongestStay(prices []int, budget int) (first, nights int)
unchanged: [prices]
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
tests:
  - args: [[9, 2, 3, 1, 7, 1], 6]
    want: [1, 3]
  - name: the earliest of two
    args: [[4, 4, 9, 1, 1], 8]
    want: [0, 2]
  - name: too dear
    args: [[5, 6], 4]
    want: [0, 0]
hidden:
  - args: [[], 0]
  - args: [[], 1e18]
  - args: [[0], 0]
  - args: [[1], 0]
  - args: [[1e12], 1e12]
  - args: [[1e12], 999_999_999_999]
  - args: [[3, 0, 0, 2, 0, 0, 0], 0]
  - args: [[9, 9, 1], 1]
  - args: [[9, 2, 9, 1, 9], 5]
  - args: [[0, 0, 5, 0, 0, 1], 5]
  - args: [[1, 1, 1, 4, 0, 0], 4]
  - args: [[1, 1, 1, 1, 50, 1, 1, 1, 1, 1], 5]
  - args: [[1e12, 1e12, 1e12], 1e18]
  - name: half of the nights, with a bargain at the very end
    expr: >-
      fmt.Sprint(LongestStay(listOf(500_000, func(i int) int { return 1e12 - i/499_999 }), 250_000*1e12-1))
    large: true
  - name: a third of the nights, at drawn prices
    expr: >-
      fmt.Sprint(LongestStay(listOf(500_000, func(i int) int { return drawn(i, 1e12) }), 8e16))
    large: true
  - name: every night, at the greatest price
    expr: >-
      fmt.Sprint(LongestStay(slices.Repeat([]int{1e12}, 500_000), 1e18))
    large: true
valid:
  - edge.In(len(prices), 0, 500_000) && edge.AllIn(prices, 0, 1e12)
  - edge.In(budget, 0, 1e18)
large:
  free nights on both sides of a dear one: slices.Concat(make([]int, 249_999), []int{1}, make([]int, 250_000)), 0
generate: |
  func Generate(r *rand.Rand) (prices []int, budget int) {
    prices = edge.Ints(r, edge.Size(r, 0, 70), 0, edge.Pick[int](r, 2, 9, 1e12))
    from := r.IntN(len(prices) + 1)
    for _, price := range prices[from:edge.Uniform(r, from, len(prices))] {
      budget += price
    }
    return prices, max(0, budget+edge.Uniform(r, -1, 1))
  }
cases: 70
reference: |
  func LongestStay(prices []int, budget int) (first, nights int) {
    before := make([]int, len(prices)+1)
    for i, price := range prices {
      before[i+1] = before[i] + price
    }
    for i := range prices {
      for i+nights < len(prices) && before[i+nights+1]-before[i] <= budget {
        first, nights = i, nights+1
      }
    }
    return first, nights
  }
solutions:
  accepted:
    - why: Slides one stay along the calendar.
      code: |
        func LongestStay(prices []int, budget int) (first, nights int) {
          start, cost := 0, 0
          for end, price := range prices {
            cost += price
            for cost > budget {
              cost -= prices[start]
              start++
            }
            if length := end - start + 1; length > nights {
              first, nights = start, length
            }
          }
          return first, nights
        }
  rejected:
    - why: Counts forward from every night that could still do better.
      verdict: time_limit
      code: |
        func LongestStay(prices []int, budget int) (first, nights int) {
          for start := 0; start+nights < len(prices); start++ {
            end, cost := start, 0
            for end < len(prices) && cost+prices[end] <= budget {
              cost += prices[end]
              end++
            }
            if end-start > nights {
              first, nights = start, end-start
            }
          }
          return first, nights
        }
    - why: Chooses the latest of the longest.
      verdict: wrong_answer
      code: |
        func LongestStay(prices []int, budget int) (first, nights int) {
          start, cost := 0, 0
          for end, price := range prices {
            cost += price
            for cost > budget {
              cost -= prices[start]
              start++
            }
            if length := end - start + 1; length > 0 && length >= nights {
              first, nights = start, length
            }
          }
          return first, nights
        }
    - why: Always keeps one night, even if it is too dear.
      verdict: wrong_answer
      code: |
        func LongestStay(prices []int, budget int) (first, nights int) {
          start, cost := 0, 0
          for end, price := range prices {
            cost += price
            for cost > budget && start < end {
              cost -= prices[start]
              start++
            }
            if length := end - start + 1; length > nights {
              first, nights = start, length
            }
          }
          return first, nights
        }
    - why: Starts afresh when the money runs out, instead of dropping the oldest nights.
      verdict: wrong_answer
      code: |
        func LongestStay(prices []int, budget int) (first, nights int) {
          start, cost := 0, 0
          for end, price := range prices {
            cost += price
            if cost > budget {
              start, cost = end, price
            }
            if cost > budget {
              start, cost = end+1, 0
            }
            if length := end - start + 1; length > nights {
              first, nights = start, length
            }
          }
          return first, nights
        }
