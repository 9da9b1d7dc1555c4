title: The usual result
difficulty: easy
par: 95
order: 60
tags: [powerball, complement]
statement: |
  The poster lists nine ways to win. It does not mention the tenth outcome, which is the one that you will
  get.

  A ticket has five different numbers from 1 to `white`, whose order does not matter, and a powerball from 1
  to `red`. So does the draw. A ticket's tier says exactly how many white balls it matches, with P if it also
  matches the powerball. Nine tiers win: **5+P, 5, 4+P, 4, 3+P, 3, 2+P, 1+P** and **P** alone.

  Write `LosingProbability(white, red)`: the chance that one ticket is in none of the nine tiers. `white` is
  from 10 to 99, and `red` from 2 to 99. Your answer must be right to about nine significant digits.

  `LosingProbability(59, 35)` is about 0.9686.
hints:
  - No ticket is in two tiers, so the chances of the tiers can be added. Losing is everything else.
  - >-
    Or go straight there: a ticket loses when it misses the powerball and matches at most two white balls.
signature: func LosingProbability(white, red int) float64
tests:
  - name: the real game
    args: [59, 35]
    want: 0.9685993049676953
  - args: [10, 2]
    want: 0.25
hidden:
  - args: [99, 99]
  - args: [99, 2]
  - args: [10, 99]
  - args: [69, 26]
  - args: [11, 3]
  - args: [59, 2]
  - args: [35, 59]
valid:
  - edge.In(white, 10, 99) && edge.In(red, 2, 99)
cover:
  the smallest drums: white == 10 && red == 2
  the largest drums: white == 99 && red == 99
  the most white balls and the fewest red: white == 99 && red == 2
  the fewest white balls and the most red: white == 10 && red == 99
generate: |
  func Generate(r *rand.Rand) (white, red int) {
    if r.IntN(3) == 0 {
      return edge.Int(r, 10, 99), edge.Int(r, 2, 99)
    }
    return edge.Uniform(r, 10, 99), edge.Uniform(r, 2, 99)
  }
cases: 90
reference: powerball.LosingProbability
solutions:
  accepted:
    - why: Counts the losers directly.
      code: |
        func LosingProbability(white, red int) float64 {
          few := 0.0
          for k := range 3 {
            few += choose(5, k) * choose(white-5, 5-k)
          }
          return few / choose(white, 5) * float64(red-1) / float64(red)
        }

        func choose(n, k int) float64 {
          if k == 0 {
            return 1
          }
          return choose(n-1, k-1) * float64(n) / float64(k)
        }
    - why: One minus the nine tiers.
      code: |
        func LosingProbability(white, red int) float64 {
          ways := func(k int) float64 { return choose(5, k) * choose(white-5, 5-k) / choose(white, 5) }
          hit := 1 / float64(red)
          miss := 1 - hit
          chances := []float64{
            ways(5) * hit, ways(5) * miss, ways(4) * hit, ways(4) * miss, ways(3) * hit, ways(3) * miss,
            ways(2) * hit, ways(1) * hit, ways(0) * hit,
          }
          losing := 1.0
          for _, chance := range chances {
            losing -= chance
          }
          return losing
        }

        func choose(n, k int) float64 {
          if k == 0 {
            return 1
          }
          return choose(n-1, k-1) * float64(n) / float64(k)
        }
  rejected:
    - why: Thinks that only a ticket with no match loses.
      verdict: wrong_answer
      code: |
        func LosingProbability(white, red int) float64 {
          few := 0.0
          for k := range 1 {
            few += choose(5, k) * choose(white-5, 5-k)
          }
          return few / choose(white, 5) * float64(red-1) / float64(red)
        }

        func choose(n, k int) float64 {
          if k == 0 {
            return 1
          }
          return choose(n-1, k-1) * float64(n) / float64(k)
        }
    - why: Ignores the jackpot as too small to matter.
      verdict: wrong_answer
      code: |
        func LosingProbability(white, red int) float64 {
          ways := func(k int) float64 { return choose(5, k) * choose(white-5, 5-k) / choose(white, 5) }
          hit := 1 / float64(red)
          miss := 1 - hit
          chances := []float64{
            ways(5) * hit, ways(5) * miss, ways(4) * hit, ways(4) * miss, ways(3) * hit, ways(3) * miss,
            ways(2) * hit, ways(1) * hit, ways(0) * hit,
          }
          losing := 1.0
          for _, chance := range chances[1:] {
            losing -= chance
          }
          return losing
        }

        func choose(n, k int) float64 {
          if k == 0 {
            return 1
          }
          return choose(n-1, k-1) * float64(n) / float64(k)
        }
