title: Count the winning tickets
difficulty: medium
par: 123
order: 10
tags: [powerball, counting]
statement: |
  Imagine buying one of every lottery ticket, all 175,223,510 of them. You hold the jackpot, of course. What
  else is in the pile?

  A ticket has five different numbers from 1 to `white`, whose order does not matter, and a powerball from 1
  to `red`. So does the draw. A ticket's tier says exactly how many white balls it matches, with P if it also
  matches the powerball. Nine tiers win: **5+P, 5, 4+P, 4, 3+P, 3, 2+P, 1+P** and **P** alone.

  Write `Outcomes(white, red)`: a new slice of how many different tickets fall in each of the nine tiers, in
  that order. `white` is from 10 to 99, and `red` from 2 to 99.

  The real game has 59 white balls and 35 red. `Outcomes(59, 35)` begins `[1 34 270 9180 ...]`.
hints:
  - Fix the draw. It splits the white balls into 5 winners and `white - 5` losers.
  - To match exactly $k$, a ticket takes $k$ of the winners and $5 - k$ of the losers.
  - There is one way to match the powerball, and there are `red - 1` ways to miss it.
signature: func Outcomes(white, red int) []int
helpers: |
  // askTwice spoils one answer before it asks for the next, and keeps both.
  func askTwice(white, red int) (spoiled, fresh []int) {
    spoiled = Outcomes(white, red)
    clear(spoiled)
    return spoiled, Outcomes(white, red)
  }
tests:
  - name: the real game
    args: [59, 35]
    want: [1, 34, 270, 9180, 14310, 486540, 248040, 1581255, 3162510]
  - args: [10, 2]
    want: [1, 1, 25, 25, 100, 100, 100, 25, 1]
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
    want: [[0, 0, 0, 0, 0, 0, 0, 0, 0], [1, 1, 25, 25, 100, 100, 100, 25, 1]]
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
reference: powerball.Outcomes
solutions:
  accepted:
    - |
      func Outcomes(white, red int) []int {
        ways := func(k int) int { return choose(5, k) * choose(white-5, 5-k) }
        miss := red - 1
        return []int{ways(5), ways(5) * miss, ways(4), ways(4) * miss, ways(3), ways(3) * miss, ways(2), ways(1), ways(0)}
      }

      func choose(n, k int) int {
        if k == 0 {
          return 1
        }
        return choose(n-1, k-1) * n / k
      }
  rejected:
    - why: Lets a miss be any red ball, even the powerball.
      verdict: wrong_answer
      code: |
        func Outcomes(white, red int) []int {
          ways := func(k int) int { return choose(5, k) * choose(white-5, 5-k) }
          miss := red
          return []int{ways(5), ways(5) * miss, ways(4), ways(4) * miss, ways(3), ways(3) * miss, ways(2), ways(1), ways(0)}
        }

        func choose(n, k int) int {
          if k == 0 {
            return 1
          }
          return choose(n-1, k-1) * n / k
        }
    - why: Takes the unmatched balls from the whole drum.
      verdict: wrong_answer
      code: |
        func Outcomes(white, red int) []int {
          ways := func(k int) int { return choose(5, k) * choose(white, 5-k) }
          miss := red - 1
          return []int{ways(5), ways(5) * miss, ways(4), ways(4) * miss, ways(3), ways(3) * miss, ways(2), ways(1), ways(0)}
        }

        func choose(n, k int) int {
          if k == 0 {
            return 1
          }
          return choose(n-1, k-1) * n / k
        }
