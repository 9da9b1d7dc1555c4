title: One in how many?
difficulty: easy
par: 186
order: 30
tags: [powerball, rounding]
statement: |
  Nobody prints 0.0000524 on the back of a ticket. They print "1 in 19,088", which sounds almost within reach.

  A ticket has five different numbers from 1 to `white`, whose order does not matter, and a powerball from 1
  to `red`. So does the draw. A ticket's tier says exactly how many white balls it matches, with P if it also
  matches the powerball. Nine tiers win: **5+P, 5, 4+P, 4, 3+P, 3, 2+P, 1+P** and **P** alone.

  Write `Odds(white, red)`: a new slice that holds, for each of the nine tiers in that order, $1/p$ rounded to
  the nearest whole number, where $p$ is the chance that one ticket falls in the tier. `white` is from 10 to
  99, and `red` from 2 to 99. No test lands exactly halfway between two whole numbers.

  `Odds(59, 35)` begins with 175223510 and ends with 55.
hints:
  - >-
    $1/p$ is the number of all tickets divided by the number in the tier.
  - Both integer division and `int(x)` round down. See `math.Round`.
signature: func Odds(white, red int) []int
helpers: |
  // askTwice spoils one answer before it asks for the next, and keeps both.
  func askTwice(white, red int) (spoiled, fresh []int) {
    spoiled = Odds(white, red)
    clear(spoiled)
    return spoiled, Odds(white, red)
  }
tests:
  - name: the real game
    args: [59, 35]
    want: [175223510, 5153633, 648976, 19088, 12245, 360, 706, 111, 55]
  - args: [10, 2]
    want: [504, 504, 20, 20, 5, 5, 5, 20, 504]
hidden:
  - args: [99, 99]
  - args: [99, 2]
  - args: [10, 99]
  - args: [69, 26]
  - {args: [33, 47], name: just above a half}
  - {args: [68, 3], name: just below a half}
  - {args: [96, 84], name: large odds just above a half}
  - name: each answer is a new slice
    expr: askTwice(10, 2)
    want: [[0, 0, 0, 0, 0, 0, 0, 0, 0], [504, 504, 20, 20, 5, 5, 5, 20, 504]]
valid:
  - edge.In(white, 10, 99) && edge.In(red, 2, 99)
  - "!landsOnAHalf(white, red)"
cover:
  the smallest drums: white == 10 && red == 2
  the largest drums: white == 99 && red == 99
  the most white balls and the fewest red: white == 99 && red == 2
  the fewest white balls and the most red: white == 10 && red == 99
generate: |
  func Generate(r *rand.Rand) (white, red int) {
    for {
      white, red = drums(r)
      if !landsOnAHalf(white, red) {
        return white, red
      }
    }
  }

  func drums(r *rand.Rand) (white, red int) {
    if r.IntN(3) == 0 {
      return edge.Int(r, 10, 99), edge.Int(r, 2, 99)
    }
    return edge.Uniform(r, 10, 99), edge.Uniform(r, 2, 99)
  }

  func landsOnAHalf(white, red int) bool {
    all := choose(white, 5) * red
    for k := range 6 {
      hits := choose(5, k) * choose(white-5, 5-k)
      misses := hits * (red - 1)
      if all%hits*2 == hits || k >= 3 && all%misses*2 == misses {
        return true
      }
    }
    return false
  }

  func choose(n, k int) int {
    if k == 0 {
      return 1
    }
    return choose(n-1, k-1) * n / k
  }
cases: 90
reference: powerball.Odds
solutions:
  accepted:
    - |
      func Odds(white, red int) (odds []int) {
        ways := func(k int) float64 { return choose(5, k) * choose(white-5, 5-k) / choose(white, 5) }
        hit := 1 / float64(red)
        miss := 1 - hit
        chances := []float64{
          ways(5) * hit, ways(5) * miss, ways(4) * hit, ways(4) * miss, ways(3) * hit, ways(3) * miss,
          ways(2) * hit, ways(1) * hit, ways(0) * hit,
        }
        for _, chance := range chances {
          odds = append(odds, int(math.Round(1/chance)))
        }
        return odds
      }

      func choose(n, k int) float64 {
        if k == 0 {
          return 1
        }
        return choose(n-1, k-1) * float64(n) / float64(k)
      }
  rejected:
    - why: Rounds down.
      verdict: wrong_answer
      code: |
        func Odds(white, red int) (odds []int) {
          ways := func(k int) float64 { return choose(5, k) * choose(white-5, 5-k) / choose(white, 5) }
          hit := 1 / float64(red)
          miss := 1 - hit
          chances := []float64{
            ways(5) * hit, ways(5) * miss, ways(4) * hit, ways(4) * miss, ways(3) * hit, ways(3) * miss,
            ways(2) * hit, ways(1) * hit, ways(0) * hit,
          }
          for _, chance := range chances {
            odds = append(odds, int(1/chance+1e-4))
          }
          return odds
        }

        func choose(n, k int) float64 {
          if k == 0 {
            return 1
          }
          return choose(n-1, k-1) * float64(n) / float64(k)
        }
    - why: Gives the odds against, which are one less.
      verdict: wrong_answer
      code: |
        func Odds(white, red int) (odds []int) {
          ways := func(k int) float64 { return choose(5, k) * choose(white-5, 5-k) / choose(white, 5) }
          hit := 1 / float64(red)
          miss := 1 - hit
          chances := []float64{
            ways(5) * hit, ways(5) * miss, ways(4) * hit, ways(4) * miss, ways(3) * hit, ways(3) * miss,
            ways(2) * hit, ways(1) * hit, ways(0) * hit,
          }
          for _, chance := range chances {
            odds = append(odds, int(math.Round((1-chance)/chance)))
          }
          return odds
        }

        func choose(n, k int) float64 {
          if k == 0 {
            return 1
          }
          return choose(n-1, k-1) * float64(n) / float64(k)
        }
