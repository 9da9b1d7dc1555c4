title: Buy a lot of tickets
difficulty: easy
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
tests:
  - args: [0]
    want: 0
  - args: [1000]
  - args: [10000]
hidden:
  - args: [1]
  - args: [100000]
generate: |
  func Generate(r *rand.Rand) int { return 1 + r.IntN(12) }
# One ticket too few or too many shows only when that ticket wins, which is 3% of the time.
cases: 600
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
