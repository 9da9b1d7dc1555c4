title: What a ticket is worth
difficulty: easy
order: 40
tags: [powerball, expectation]
statement: |
  A ticket costs 2 dollars. If you bought one every day for ever, what would each pay back on average? That is
  its **expected value**: every prize times its chance, added up.

  A ticket has five different numbers from 1 to `white`, whose order does not matter, and a powerball from 1
  to `red`. So does the draw. A ticket's tier says exactly how many white balls it matches, with P if it also
  matches the powerball. Nine tiers win: **5+P, 5, 4+P, 4, 3+P, 3, 2+P, 1+P** and **P** alone.

  Write `ExpectedWinnings(white, red, payoffs)`: the expected prize of one ticket. Do not subtract its price.

  - `white` is from 10 to 99, and `red` from 2 to 99.
  - `payoffs` holds the nine tiers' prizes in that order, each from 0 to 1,000,000,000 dollars.
  - Your answer must be right to about nine significant digits.

  With the real drums and prizes, as in the first test, the answer is about 1.50 dollars.
hints:
  - Start from the nine chances that you worked out earlier.
  - Multiply each chance by its payoff, and add. Losing tickets add nothing.
signature: func ExpectedWinnings(white, red int, payoffs []int) float64
tests:
  - name: the real game
    args: [59, 35, [200000000, 1000000, 10000, 100, 100, 7, 7, 4, 4]]
    want: 1.5018881884057682
  - args: [10, 2, [504, 0, 0, 0, 0, 0, 0, 0, 0]]
    want: 1
  - args: [10, 2, [0, 0, 0, 0, 0, 0, 63, 0, 0]]
    want: 12.5
hidden:
  - args: [59, 35, [0, 0, 0, 0, 0, 0, 0, 0, 0]]
  - args: [99, 99, [1000000000, 1, 1, 1, 1, 1, 1, 1, 1]]
  - args: [99, 99, [1e9, 1e9, 1e9, 1e9, 1e9, 1e9, 1e9, 1e9, 1e9]]
  - args: [10, 99, [9, 8, 7, 6, 5, 4, 3, 2, 1]]
  - args: [69, 26, [40000000, 1000000, 50000, 100, 100, 7, 7, 4, 4]]
generate: |
  func Generate(r *rand.Rand) (white, red int, payoffs []int) {
    for _, most := range []int{1e9, 1e7, 1e5, 1000, 1000, 50, 50, 10, 10} {
      payoffs = append(payoffs, r.IntN(most+1))
    }
    return 10 + r.IntN(90), 2 + r.IntN(98), payoffs
  }
reference: powerball.ExpectedWinnings
solutions:
  accepted:
    - |
      func ExpectedWinnings(white, red int, payoffs []int) (mean float64) {
        ways := func(k int) float64 { return choose(5, k) * choose(white-5, 5-k) / choose(white, 5) }
        hit := 1 / float64(red)
        miss := 1 - hit
        chances := []float64{
          ways(5) * hit, ways(5) * miss, ways(4) * hit, ways(4) * miss, ways(3) * hit, ways(3) * miss,
          ways(2) * hit, ways(1) * hit, ways(0) * hit,
        }
        for i, chance := range chances {
          mean += chance * float64(payoffs[i])
        }
        return mean
      }

      func choose(n, k int) float64 {
        if k == 0 {
          return 1
        }
        return choose(n-1, k-1) * float64(n) / float64(k)
      }
  rejected:
    - why: Subtracts the price of the ticket.
      verdict: wrong_answer
      code: |
        func ExpectedWinnings(white, red int, payoffs []int) (mean float64) {
          ways := func(k int) float64 { return choose(5, k) * choose(white-5, 5-k) / choose(white, 5) }
          hit := 1 / float64(red)
          miss := 1 - hit
          chances := []float64{
            ways(5) * hit, ways(5) * miss, ways(4) * hit, ways(4) * miss, ways(3) * hit, ways(3) * miss,
            ways(2) * hit, ways(1) * hit, ways(0) * hit,
          }
          for i, chance := range chances {
            mean += chance * float64(payoffs[i])
          }
          return mean - 2
        }

        func choose(n, k int) float64 {
          if k == 0 {
            return 1
          }
          return choose(n-1, k-1) * float64(n) / float64(k)
        }
    - why: Swaps two tiers that pay the same in the real game.
      verdict: wrong_answer
      code: |
        func ExpectedWinnings(white, red int, payoffs []int) (mean float64) {
          ways := func(k int) float64 { return choose(5, k) * choose(white-5, 5-k) / choose(white, 5) }
          hit := 1 / float64(red)
          miss := 1 - hit
          chances := []float64{
            ways(5) * hit, ways(5) * miss, ways(4) * hit, ways(4) * miss, ways(3) * hit, ways(3) * miss,
            ways(2) * hit, ways(0) * hit, ways(1) * hit,
          }
          for i, chance := range chances {
            mean += chance * float64(payoffs[i])
          }
          return mean
        }

        func choose(n, k int) float64 {
          if k == 0 {
            return 1
          }
          return choose(n-1, k-1) * float64(n) / float64(k)
        }
