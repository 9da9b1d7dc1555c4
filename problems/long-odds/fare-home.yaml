title: The fare home
difficulty: medium
par: 86
order: 40
added: 2026-12-31
tags: [probability, recurrences, overflow]
statement: |
  You have 50 coins, and the last train costs 100. So you bet one coin on red, again and again, until you have
  the fare or have nothing. Red comes up 18 times in 37, which is very nearly even. Your chance of getting home
  is about 6%. This is the gambler's ruin.

  Write `ChanceHome(coins, fare, p)`: the chance that you reach `fare` coins before you reach 0. Each bet wins
  one coin with chance `p`, independently of the others, and otherwise loses one.

  - `fare` is from 1 to 1,000, and `coins` from 0 to `fare`. With no coins the answer is 0, and with the whole
    fare it is 1, whatever `p` is.
  - `p` is from 0 to 0.4999, or exactly 0.5, or from 0.5001 to 1.
  - An answer within $10^{-9}$ is close enough, so only a chance below that may come out as 0.

  There is no limit to the number of bets, and a game may well last a million. Beware, too, that a `float64`
  cannot hold $3^{1000}$.

  `ChanceHome(1, 3, 0.6)` is 9/19, or about 0.474.
hints:
  - >-
    Call the answer for $k$ coins $h_k$. One bet gives $h_k = p\,h_{k+1} + (1-p)\,h_{k-1}$, and you know $h_0$
    and $h_{fare}$.
  - >-
    Rearranged, that says that each gap $h_{k+1} - h_k$ is $r = (1-p)/p$ times the gap before, and all the gaps
    add up to 1. So $h_k = (1 - r^k) / (1 - r^{fare})$, or $k / fare$ in a fair game.
  - >-
    When $r > 1$ the powers can overflow. Look at the game from the casino's side, where $r < 1$: it starts with
    `fare - coins`, and wins exactly when you do not.
signature: func ChanceHome(coins, fare int, p float64) float64
compare: {absolute: 1e-9}
tests:
  - args: [1, 3, 0.6]
    want: 9/19
  - name: a fair game
    args: [3, 10, 0.5]
    want: 0.3
  - name: red at roulette
    args: [50, 100, 18/37]
  - name: every bet loses
    args: [4, 5, 0]
    want: 0
hidden:
  - args: [0, 1, 0]
  - args: [1, 1, 0]
  - args: [0, 1, 1]
  - args: [1, 1, 1]
  - args: [0, 7, 0.5]
  - args: [7, 7, 0.5]
  - args: [1, 2, 0.3]
  - args: [1, 1000, 1]
  - args: [0, 1000, 1]
  - args: [999, 1000, 0]
  - args: [1000, 1000, 0]
  - args: [1000, 1000, 0.1]
  - args: [0, 1000, 0.1]
  - args: [999, 1000, 0.1]
  - args: [991, 1000, 0.1]
  - args: [500, 1000, 0.1]
  - args: [1, 1000, 0.9]
  - args: [9, 1000, 0.9]
  - args: [640, 647, 0.25]
  - args: [500, 1000, 0.49]
  - args: [500, 1000, 0.4999]
  - args: [500, 1000, 0.5001]
  - args: [1, 1000, 0.5]
  - args: [999, 1000, 0.5]
  - args: [1, 3, 0.4999]
  - args: [1, 3, 0.5001]
  - args: [999, 1000, 3e-9]
  - args: [1, 1000, 0.999999997]
  - args: [2, 3, 1e-300]
  - args: [2, 3, 5e-324]
  - args: [3, 3, 5e-324]
valid:
  - edge.In(fare, 1, 1000) && edge.In(coins, 0, fare) && edge.In(p, 0, 1)
  - p <= 0.4999 || p == 0.5 || p >= 0.5001
cover:
  the powers overflow, but the chance is real: p > 0.01 && p < 0.3 && fare == 1000 && coins == 999
  the longest game, a little against you: p == 0.4999 && fare == 1000 && coins == 500
  the longest game, a little in your favour: p == 0.5001 && fare == 1000 && coins == 500
generate: |
  func Generate(r *rand.Rand) (coins, fare int, p float64) {
    fare = 1 + int(math.Pow(300, r.Float64()))
    lean := 0.0002 + 0.4997*math.Pow(r.Float64(), 4)
    return edge.Uniform(r, 1, fare-1), fare, edge.Pick(r, 0.5, 0.5-lean, 0.5-lean, 0.5+lean, 0.5+lean)
  }
cases: 40
reference: |
  // climb is the chance of ever getting from k coins to k + 1, and every rung must be climbed.
  func ChanceHome(coins, fare int, p float64) float64 {
    chance, fall := 1.0, 1.0
    if coins == 0 {
      return 0
    }
    for k := 1; k < fare; k++ {
      lost := (1 - p) * fall
      climb := p / (p + lost)
      fall = lost / (p + lost)
      if k >= coins {
        chance *= climb
      }
    }
    return chance
  }
solutions:
  accepted:
    - why: The closed form, from whichever side has the better of the game.
      code: |
        func ChanceHome(coins, fare int, p float64) float64 {
          if p == 0.5 {
            return float64(coins) / float64(fare)
          }
          if p < 0.5 {
            return 1 - ChanceHome(fare-coins, fare, 1-p)
          }
          ratio := (1 - p) / p
          return (1 - math.Pow(ratio, float64(coins))) / (1 - math.Pow(ratio, float64(fare)))
        }
  rejected:
    - why: The powers overflow when the game is against you.
      verdict: wrong_answer
      code: |
        func ChanceHome(coins, fare int, p float64) float64 {
          if p == 0.5 {
            return float64(coins) / float64(fare)
          }
          if p == 0 {
            return 1 - ChanceHome(fare-coins, fare, 1-p)
          }
          ratio := (1 - p) / p
          return (1 - math.Pow(ratio, float64(coins))) / (1 - math.Pow(ratio, float64(fare)))
        }
    - why: Takes a nearly fair game for a fair one.
      verdict: wrong_answer
      code: |
        func ChanceHome(coins, fare int, p float64) float64 {
          if math.Abs(p-0.5) < 0.001 {
            return float64(coins) / float64(fare)
          }
          if p < 0.5 {
            return 1 - ChanceHome(fare-coins, fare, 1-p)
          }
          ratio := (1 - p) / p
          return (1 - math.Pow(ratio, float64(coins))) / (1 - math.Pow(ratio, float64(fare)))
        }
    - why: Plays on for ever in a favourable game, past the fare.
      verdict: wrong_answer
      code: |
        func ChanceHome(coins, fare int, p float64) float64 {
          if p == 0.5 {
            return float64(coins) / float64(fare)
          }
          if p < 0.5 {
            return 1 - ChanceHome(fare-coins, fare, 1-p)
          }
          ratio := (1 - p) / p
          return (1 - math.Pow(ratio, float64(coins)))
        }
    - why: Says that you cannot get home if every bet loses, even with the fare in hand.
      verdict: wrong_answer
      code: |
        func ChanceHome(coins, fare int, p float64) float64 {
          if p == 0 {
            return 0
          }
          if p == 0.5 {
            return float64(coins) / float64(fare)
          }
          if p < 0.5 {
            return 1 - ChanceHome(fare-coins, fare, 1-p)
          }
          ratio := (1 - p) / p
          return (1 - math.Pow(ratio, float64(coins))) / (1 - math.Pow(ratio, float64(fare)))
        }
