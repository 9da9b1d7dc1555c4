title: What a ticket is worth
difficulty: easy
par: 182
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
  - Your answer must be right to about nine significant digits, however small it is.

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
  - args: [99, 2, [0, 0, 3, 0, 0, 0, 0, 0, 999999999]]
  - args: [10, 2, [1, 2, 3, 4, 5, 6, 7, 8, 9]]
  - args: [99, 99, [0, 1, 0, 0, 0, 0, 0, 0, 0]]
  - args: [99, 99, [1, 0, 0, 0, 0, 0, 0, 0, 0]]
valid:
  - edge.In(white, 10, 99) && edge.In(red, 2, 99)
  - len(payoffs) == 9 && edge.AllIn(payoffs, 0, 1e9)
cover:
  the smallest drums: white == 10 && red == 2
  the largest drums: white == 99 && red == 99
  the most white balls and the fewest red: white == 99 && red == 2
  the fewest white balls and the most red: white == 10 && red == 99
  no prizes: slices.Max(payoffs) == 0
  the largest drums and prizes: white == 99 && red == 99 && slices.Min(payoffs) == 1e9
  a tier that pays nothing before one that pays: payoffs[1] == 0 && payoffs[8] > 0
  a lower tier pays more than the jackpot: slices.Max(payoffs) > payoffs[0] && payoffs[0] > 0
  a lower tier pays the same as the jackpot: payoffs[0] > 0 && slices.Contains(payoffs[1:], payoffs[0])
  a prize that a float32 cannot hold: int(float32(payoffs[8])) != payoffs[8]
  the least answer above 0: white == 99 && red == 99 && payoffs[0] == 1 && slices.Max(payoffs[1:]) == 0
generate: |
  func Generate(r *rand.Rand) (white, red int, payoffs []int) {
    white, red = drums(r)
    switch r.IntN(4) {
    case 0:
      return white, red, edge.Ints(r, 9, 0, 1e9)
    case 1:
      // One prize alone, so that no other tier drowns a mistake in its chance.
      payoffs = make([]int, 9)
      payoffs[r.IntN(9)] = edge.Int(r, 1, 1e9)
      return white, red, payoffs
    }
    for _, most := range []int{1e9, 1e7, 1e5, 1000, 1000, 50, 50, 10, 10} {
      payoffs = append(payoffs, r.IntN(most+1))
    }
    return white, red, payoffs
  }

  func drums(r *rand.Rand) (white, red int) {
    if r.IntN(3) == 0 {
      return edge.Int(r, 10, 99), edge.Int(r, 2, 99)
    }
    return edge.Uniform(r, 10, 99), edge.Uniform(r, 2, 99)
  }
cases: 80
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
