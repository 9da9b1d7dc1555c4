title: The chance of each prize
difficulty: easy
par: 158
order: 20
tags: [powerball, probability]
statement: |
  The chance of the jackpot is 0.0000000057. It is tempting to call that zero, but the whole business of a
  lottery lives in the difference.

  A ticket has five different numbers from 1 to `white`, whose order does not matter, and a powerball from 1
  to `red`. So does the draw. A ticket's tier says exactly how many white balls it matches, with P if it also
  matches the powerball. Nine tiers win: **5+P, 5, 4+P, 4, 3+P, 3, 2+P, 1+P** and **P** alone.

  Write `Probabilities(white, red)`: a new slice with the chance that one ticket falls in each of the nine
  tiers, in that order. `white` is from 10 to 99, and `red` from 2 to 99. Each chance must be right to about
  nine significant digits, however small it is.

  `Probabilities(59, 35)` begins with $1/175223510$ and ends with about 0.018.
hints:
  - Every ticket is equally likely, so divide each tier's count of tickets by the number of all tickets.
  - >-
    There are $\binom{white}{5} \cdot red$ tickets. Most of them are in no tier, so your chances will not add
    up to 1.
signature: func Probabilities(white, red int) []float64
helpers: |
  // askTwice spoils one answer before it asks for the next, and keeps both.
  func askTwice(white, red int) (spoiled, fresh []float64) {
    spoiled = Probabilities(white, red)
    clear(spoiled)
    return spoiled, Probabilities(white, red)
  }
tests:
  - name: the real game
    args: [59, 35]
    want:
      - 1/175223510
      - 34/175223510
      - 270/175223510
      - 9180/175223510
      - 14310/175223510
      - 486540/175223510
      - 248040/175223510
      - 1581255/175223510
      - 3162510/175223510
  - args: [10, 2]
    want: [1/504, 1/504, 25/504, 25/504, 100/504, 100/504, 100/504, 25/504, 1/504]
hidden:
  - args: [99, 99]
  - args: [99, 2]
  - args: [10, 99]
  - args: [69, 26]
  - args: [11, 3]
  - args: [59, 2]
  - args: [35, 59]
  - name: each answer is a new slice
    expr: askTwice(10, 2)
    want: [[0, 0, 0, 0, 0, 0, 0, 0, 0], [1/504, 1/504, 25/504, 25/504, 100/504, 100/504, 100/504, 25/504, 1/504]]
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
reference: powerball.Probabilities
solutions:
  accepted:
    - |
      func Probabilities(white, red int) []float64 {
        ways := func(k int) float64 { return choose(5, k) * choose(white-5, 5-k) / choose(white, 5) }
        hit := 1 / float64(red)
        miss := 1 - hit
        chances := []float64{
          ways(5) * hit, ways(5) * miss, ways(4) * hit, ways(4) * miss, ways(3) * hit, ways(3) * miss,
          ways(2) * hit, ways(1) * hit, ways(0) * hit,
        }
        return chances
      }

      func choose(n, k int) float64 {
        if k == 0 {
          return 1
        }
        return choose(n-1, k-1) * float64(n) / float64(k)
      }
  rejected:
    - why: Rounds the jackpot's chance to nothing.
      verdict: wrong_answer
      code: |
        func Probabilities(white, red int) []float64 {
          ways := func(k int) float64 { return choose(5, k) * choose(white-5, 5-k) / choose(white, 5) }
          hit := 1 / float64(red)
          miss := 1 - hit
          chances := []float64{
            ways(5) * hit, ways(5) * miss, ways(4) * hit, ways(4) * miss, ways(3) * hit, ways(3) * miss,
            ways(2) * hit, ways(1) * hit, ways(0) * hit,
          }
          chances[0] = 0
          return chances
        }

        func choose(n, k int) float64 {
          if k == 0 {
            return 1
          }
          return choose(n-1, k-1) * float64(n) / float64(k)
        }
    - why: Forgets that the tiers without P must miss the powerball.
      verdict: wrong_answer
      code: |
        func Probabilities(white, red int) []float64 {
          ways := func(k int) float64 { return choose(5, k) * choose(white-5, 5-k) / choose(white, 5) }
          hit := 1 / float64(red)
          miss := 1.0
          chances := []float64{
            ways(5) * hit, ways(5) * miss, ways(4) * hit, ways(4) * miss, ways(3) * hit, ways(3) * miss,
            ways(2) * hit, ways(1) * hit, ways(0) * hit,
          }
          return chances
        }

        func choose(n, k int) float64 {
          if k == 0 {
            return 1
          }
          return choose(n-1, k-1) * float64(n) / float64(k)
        }
