title: Buy a lot of tickets
difficulty: easy
par: 39
order: 90
tags: [powerball, simulation]
statement: |
  You worked out that a ticket pays back 1.50 dollars on average. A sceptical friend would rather see it
  happen: buy a heap of tickets, and average the prizes.

  Write `EstimateWinnings(n)`: the mean prize of `n` random tickets. Two functions are provided. Call
  `RandomTicket` exactly `n` times, and give each ticket to `Winnings`.

  - `n` is from 0 to 100,000. For `n = 0` the answer is 0.
  - Do not subtract the price of the tickets.

  If four tickets win 0, 7, 0 and 4 dollars, the estimate is 2.75. The judge sees the same tickets as you do,
  so it knows exactly what your mean should be.

  Look at the tests' results for 1,000 and 10,000 tickets. Are they anywhere near 1.50? The next problem
  explains.
hints:
  - Add up the prizes in a loop, and divide once at the end.
  - >-
    Convert to `float64` before dividing, and deal with `n == 0` first: zero divided by zero is NaN.
signature: func EstimateWinnings(n int) float64
provided: |
  // RandomTicket returns five different white balls, then a powerball.
  func RandomTicket() []int {
    if ticket := nextPlanted(); ticket != nil {
      return ticket // The judge has chosen this one.
    }
    r := caseRand()
    ticket := make([]int, 6)
    for i, taken := 0, 0; i < 5; {
      ball := 1 + r.IntN(59)
      if taken>>ball&1 == 0 {
        taken |= 1 << ball
        ticket[i] = ball
        i++
      }
    }
    ticket[5] = 1 + r.IntN(35)
    return ticket
  }

  // Winnings returns a ticket's prize when the draw is 1 2 3 4 5 with powerball 20.
  func Winnings(ticket []int) int {
    ticketsChecked++
    matches := 0
    for _, ball := range ticket[:5] {
      if ball <= 5 {
        matches++
      }
    }
    if ticket[5] == 20 {
      return [6]int{4, 4, 7, 100, 10_000, 200_000_000}[matches]
    }
    return [6]int{0, 0, 0, 7, 100, 1_000_000}[matches]
  }
helpers: |
  var (
    planted                     [][]int
    ticketsSold, ticketsChecked int
  )

  // nextPlanted returns the planted tickets in turn, or nil if there are none.
  func nextPlanted() []int {
    if len(planted) == 0 {
      return nil
    }
    ticketsSold++
    return slices.Clone(planted[(ticketsSold-1)%len(planted)])
  }

  // luckyDay has RandomTicket repeat these tickets, since random ones nearly all lose and so hide a miscount.
  func luckyDay(n int, tickets ...[]int) (mean float64, bought int, allChecked bool) {
    planted, ticketsSold, ticketsChecked = tickets, 0, 0
    defer func() { planted = nil }()
    mean = EstimateWinnings(n)
    return mean, ticketsSold, ticketsChecked >= n
  }

  func jackpot() []int { return []int{1, 2, 3, 4, 5, 20} }
  func million() []int { return []int{5, 4, 3, 2, 1, 7} }
  func seven() []int   { return []int{1, 2, 3, 40, 50, 7} }
  func four() []int    { return []int{10, 20, 30, 40, 50, 20} }
  func nothing() []int { return []int{10, 20, 30, 40, 50, 7} }
tests:
  - args: [0]
    want: 0
  - args: [1000]
  - args: [10000]
hidden:
  - args: [1]
  - name: "no tickets: the mean, how many were bought, and whether all were checked"
    expr: luckyDay(0, seven())
    want: [0, 0, true]
  - name: "one winning ticket: the mean, how many were bought, and whether all were checked"
    expr: luckyDay(1, seven(), four())
    want: [7, 1, true]
  - name: "prizes of 0, 7, 0 and 4: the mean, how many were bought, and whether all were checked"
    expr: luckyDay(4, nothing(), seven(), nothing(), four())
    want: [2.75, 4, true]
  - name: "a jackpot, a million and 7, eleven times: the mean, how many were bought, and whether all were checked"
    expr: luckyDay(33, jackpot(), million(), seven())
    want: [201000007/3, 33, true]
  - name: "jackpots and sevens in turn: the mean, how many were bought, and whether all were checked"
    expr: luckyDay(99_999, seven(), jackpot())
    want: [9999800350000/99999, 99999, true]
    large: true
  - name: "100,000 winners: the mean, how many were bought, and whether all were checked"
    expr: luckyDay(100_000, four(), seven())
    want: [5.5, 100000, true]
    large: true
valid:
  - edge.In(n, 0, 100_000)
cover:
  one ticket: n == 1
large:
  the most tickets: "100_000"
generate: |
  func Generate(r *rand.Rand) int { return edge.Pick(r, edge.Size(r, 0, 300), edge.Uniform(r, 1, 40)) }
# Room for a host that has only the interpreter.
limits: {cpu: 10s}
reference: powerball.EstimateWinnings
solutions:
  accepted:
    - |
      func EstimateWinnings(n int) float64 {
        total := 0
        for range n {
          total += Winnings(RandomTicket())
        }
        return float64(total) / float64(max(n, 1))
      }
    - why: A running mean.
      code: |
        func EstimateWinnings(n int) (mean float64) {
          for i := 1; i <= n; i++ {
            mean += (float64(Winnings(RandomTicket())) - mean) / float64(i)
          }
          return mean
        }
  rejected:
    - why: Integer division.
      verdict: wrong_answer
      code: |
        func EstimateWinnings(n int) float64 {
          total := 0
          for range n {
            total += Winnings(RandomTicket())
          }
          return float64(total / max(n, 1))
        }
    - why: No tickets give NaN.
      verdict: wrong_answer
      code: |
        func EstimateWinnings(n int) float64 {
          total := 0
          for range n {
            total += Winnings(RandomTicket())
          }
          return float64(total) / float64(n)
        }
    - why: One ticket too few.
      verdict: wrong_answer
      code: |
        func EstimateWinnings(n int) float64 {
          total := 0
          for i := 1; i < n; i++ {
            total += Winnings(RandomTicket())
          }
          return float64(total) / float64(max(n, 1))
        }
    - why: Returns the exact expectation without buying a ticket.
      verdict: wrong_answer
      code: |
        func EstimateWinnings(n int) float64 { return 1.5018881884057682 * float64(min(n, 1)) }
    - why: Buys one ticket more than it counts.
      verdict: wrong_answer
      code: |
        func EstimateWinnings(n int) (mean float64) {
          for i, ticket := 0, RandomTicket(); i < n; i, ticket = i+1, RandomTicket() {
            mean += float64(Winnings(ticket)) / float64(n)
          }
          return mean
        }
