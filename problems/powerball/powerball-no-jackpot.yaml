title: And if you never hit the jackpot?
difficulty: easy
par: 188
order: 50
tags: [powerball, expectation]
statement: |
  A dollar fifty back on a two-dollar ticket does not sound so bad. But play twice a week for eighty years,
  and you will still miss the jackpot in all but one lifetime out of 21,000. What is a ticket worth to
  everyone else?

  A ticket has five different numbers from 1 to `white`, whose order does not matter, and a powerball from 1
  to `red`. So does the draw. A ticket's tier says exactly how many white balls it matches, with P if it also
  matches the powerball. Nine tiers win: **5+P, 5, 4+P, 4, 3+P, 3, 2+P, 1+P** and **P** alone.

  Write `ExpectedWithoutJackpot(white, red, payoffs)`: the expected prize of one ticket if the first tier,
  5+P, paid nothing. The chances and the other prizes are the same. Do not subtract the ticket's price.

  - `white` is from 10 to 99, and `red` from 2 to 99.
  - `payoffs` holds the nine tiers' prizes in that order, each from 0 to 1,000,000,000 dollars.
  - Your answer must be right to about nine significant digits, or else to within $10^{-8}$.

  With the real drums and prizes, as in the first test, the answer is about 36 cents.
hints:
  - This is the last problem's sum with one term left out.
  - >-
    Leave the term out, rather than subtracting it afterwards: taking one large number from another loses
    digits.
signature: func ExpectedWithoutJackpot(white, red int, payoffs []int) float64
tests:
  - name: the real game
    args: [59, 35, [200000000, 1000000, 10000, 100, 100, 7, 7, 4, 4]]
    want: 0.3604888407953933
  - args: [10, 2, [504, 0, 0, 0, 0, 0, 0, 0, 0]]
    want: 0
  - args: [10, 2, [1000, 252, 0, 0, 0, 0, 0, 0, 0]]
    want: 0.5
hidden:
  - args: [59, 35, [0, 0, 0, 0, 0, 0, 0, 0, 0]]
  - args: [99, 99, [1000000000, 1, 1, 1, 1, 1, 1, 1, 1]]
  - args: [99, 99, [1e9, 1e9, 1e9, 1e9, 1e9, 1e9, 1e9, 1e9, 1e9]]
  - args: [10, 99, [9, 8, 7, 6, 5, 4, 3, 2, 1]]
  - args: [69, 26, [40000000, 1000000, 50000, 100, 100, 7, 7, 4, 4]]
  - args: [99, 2, [0, 0, 3, 0, 0, 0, 0, 0, 999999999]]
  - args: [10, 2, [1, 2, 3, 4, 5, 6, 7, 8, 9]]
  - args: [99, 99, [0, 1, 0, 0, 0, 0, 0, 0, 0]]
  - args: [10, 2, [1e9, 1, 0, 0, 0, 0, 0, 0, 0]]
  - args: [11, 3, [999999937, 1, 0, 0, 0, 0, 0, 0, 0]]
  - args: [99, 2, [1e9, 1, 0, 0, 0, 0, 0, 0, 0]]
  - args: [59, 35, [1e9, 0, 0, 0, 0, 0, 0, 0, 0]]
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
  the jackpot dwarfs the rest: payoffs[0] == 1e9 && red == 2 && slices.Max(payoffs[1:]) == 1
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
# Subtracting the jackpot's share from the whole expectation is fair, and loses a few digits.
compare: {absolute: 1e-8}
reference: powerball.ExpectedWithoutJackpot
solutions:
  accepted:
    - |
      func ExpectedWithoutJackpot(white, red int, payoffs []int) (mean float64) {
        ways := func(k int) float64 { return choose(5, k) * choose(white-5, 5-k) / choose(white, 5) }
        hit := 1 / float64(red)
        miss := 1 - hit
        chances := []float64{
          ways(5) * hit, ways(5) * miss, ways(4) * hit, ways(4) * miss, ways(3) * hit, ways(3) * miss,
          ways(2) * hit, ways(1) * hit, ways(0) * hit,
        }
        for i := 1; i < 9; i++ {
          mean += chances[i] * float64(payoffs[i])
        }
        return mean
      }

      func choose(n, k int) float64 {
        if k == 0 {
          return 1
        }
        return choose(n-1, k-1) * float64(n) / float64(k)
      }
    - why: Subtracts the jackpot's share from the whole.
      code: |
        func ExpectedWithoutJackpot(white, red int, payoffs []int) (mean float64) {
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
          return mean - float64(payoffs[0])/choose(white, 5)/float64(red)
        }

        func choose(n, k int) float64 {
          if k == 0 {
            return 1
          }
          return choose(n-1, k-1) * float64(n) / float64(k)
        }
  rejected:
    - why: Keeps the jackpot.
      verdict: wrong_answer
      code: |
        func ExpectedWithoutJackpot(white, red int, payoffs []int) (mean float64) {
          ways := func(k int) float64 { return choose(5, k) * choose(white-5, 5-k) / choose(white, 5) }
          hit := 1 / float64(red)
          miss := 1 - hit
          chances := []float64{
            ways(5) * hit, ways(5) * miss, ways(4) * hit, ways(4) * miss, ways(3) * hit, ways(3) * miss,
            ways(2) * hit, ways(1) * hit, ways(0) * hit,
          }
          for i := 0; i < 9; i++ {
            mean += chances[i] * float64(payoffs[i])
          }
          return mean
        }

        func choose(n, k int) float64 {
          if k == 0 {
            return 1
          }
          return choose(n-1, k-1) * float64(n) / float64(k)
        }
    - why: Drops the first payoff but not the first chance.
      verdict: wrong_answer
      code: |
        func ExpectedWithoutJackpot(white, red int, payoffs []int) (mean float64) {
          ways := func(k int) float64 { return choose(5, k) * choose(white-5, 5-k) / choose(white, 5) }
          hit := 1 / float64(red)
          miss := 1 - hit
          chances := []float64{
            ways(5) * hit, ways(5) * miss, ways(4) * hit, ways(4) * miss, ways(3) * hit, ways(3) * miss,
            ways(2) * hit, ways(1) * hit, ways(0) * hit,
          }
          for i := 1; i < 9; i++ {
            mean += chances[i-1] * float64(payoffs[i])
          }
          return mean
        }

        func choose(n, k int) float64 {
          if k == 0 {
            return 1
          }
          return choose(n-1, k-1) * float64(n) / float64(k)
        }
