title: Play it a thousand times
difficulty: medium
par: 110
order: 40
tags: [monty-hall, random, simulation]
statement: |
  Two doors are left, so surely it is fifty-fifty? Plenty of mathematicians have said so, and changed their
  minds only on seeing a simulation. Write the one that convinces them.

  Write `WinRate(n, trials, switches)`, which plays `trials` independent games and returns the fraction that
  the player wins, unrounded. In each game:

  1. The car is hidden at random behind one of `n` doors, and the player picks a door.
  2. The host opens **one** door at random, never the pick and never the car.
  3. If `switches` is true, the player moves to one of the other closed doors at random. The player wins if
     the car is behind their final door.

  `n` is from 3 to 100, and `trials` from 1 to 10,000.

  `WinRate(3, 1000, true)` might be 0.671 on one call and 0.654 on the next. That wobble is part of the
  answer: the judge checks the spread of your results as well as their mean, so a formula alone will fail.
hints:
  - >-
    Numbers make lighter doors than strings do. One game needs four: the car, the pick, the opened door and
    the final door.
  - A helper that draws a random door other than two given ones serves both the host and the player.
  - Hide the car afresh in every game, and divide as `float64`.
signature: func WinRate(n, trials int, switches bool) float64
helpers: |
  func winChance(n int, switches bool) float64 {
    if switches {
      return float64(n-1) / float64(n*(n-2))
    }
    return 1 / float64(n)
  }

  func wholeWins(rate float64, trials int) bool {
    wins := rate * float64(trials)
    return math.Abs(wins-math.Round(wins)) < 1e-6
  }

  // manyRuns describes what is unfair about so many runs. Fair ones are blamed less than once in 10¹⁵ tries: the bound on the total is
  // Bernstein's inequality, and no ten counts of wins in a row have more than a 12% chance while the runs are compared.
  func manyRuns(n, trials int, switches bool, runs int) string {
    total, least, most := 0.0, math.Inf(1), 0.0
    for range runs {
      rate := WinRate(n, trials, switches)
      if !wholeWins(rate, trials) {
        return fmt.Sprintf("%v is not a whole number of wins divided by %d", rate, trials)
      }
      wins := math.Round(rate * float64(trials))
      total, least, most = total+wins, min(least, wins), max(most, wins)
    }
    chance := winChance(n, switches)
    fair := chance * float64(runs*trials)
    if math.Abs(total-fair) > 24+math.Sqrt(72*fair*(1-chance)) {
      return fmt.Sprintf("won %.0f of %d games; chance would give about %.0f", total, runs*trials, fair)
    }
    if trials == 10_000 && runs >= 20 && chance > 0.15 && most-least < 10 {
      return fmt.Sprintf("every run won %.0f to %.0f games; chance would spread them wider", least, most)
    }
    return "fair"
  }
tests:
  - name: switching wins about two games in three
    args: [3, 1000, true]
  - name: staying wins about one in three
    args: [3, 1000, false]
hidden:
  - args: [3, 1, true]
  - args: [3, 1, false]
  - args: [100, 7, true]
  - args: [100, 7, false]
  - name: long runs
    expr: "[]string{manyRuns(3, 10_000, true, 20), manyRuns(7, 10_000, true, 20), manyRuns(6, 10_000, false, 20)}"
    want: [fair, fair, fair]
    large: true
  - name: long runs with 100 doors
    expr: "[]string{manyRuns(100, 10_000, true, 4), manyRuns(100, 10_000, false, 2)}"
    want: [fair, fair]
    large: true
  - name: short runs with many doors
    expr: "[]string{manyRuns(100, 1, false, 20_000), manyRuns(100, 2, true, 10_000), manyRuns(30, 3, true, 10_000)}"
    want: [fair, fair, fair]
    large: true
valid: edge.In(n, 3, 100) && edge.In(trials, 1, 10_000)
cover:
  one game of staying: trials == 1 && !switches
  one game of switching: trials == 1 && switches
large:
  the most doors and trials: 100, 10_000, true
  trials that no batch divides: 3, 9973, true
generate: |
  func Generate(r *rand.Rand) (n, trials int, switches bool) {
    return 3 + r.IntN(10), 1 + r.IntN(50), r.IntN(2) == 0
  }
cases: 20
# Room for a host that has only the interpreter.
limits: {cpu: 10s}
random:
  noun: runs
  samples: 400
  sets:
    - args: [3, 30, true]
    - args: [3, 30, false]
    - args: [4, 64, true]
    - args: [10, 20, true]
    - {args: [5, 1, false], samples: 2000}
    - {args: [3, 300, true], samples: 100}
  checks:
    - always: got >= 0 && got <= 1
      says: A win rate is from 0 to 1
    - always: wholeWins(got, trials)
      says: A win rate is a whole number of wins divided by the trials
    - proportion: got
      trials: trials
      chance: winChance(n, switches)
      independent: [between]
      says: win rate
reference: montyhall.WinRate
solutions:
  accepted:
    - |
      func WinRate(n, trials int, switches bool) float64 {
        wins := 0
        for range trials {
          car, pick := rand.IntN(n), rand.IntN(n)
          opened := doorExcept(n, car, pick)
          if switches {
            pick = doorExcept(n, pick, opened)
          }
          if pick == car {
            wins++
          }
        }
        return float64(wins) / float64(trials)
      }

      func doorExcept(n, a, b int) int {
        for {
          if door := rand.IntN(n); door != a && door != b {
            return door
          }
        }
      }
    - why: Always picks door 0, adds up shares, and uses the older rand package.
      code: |
        import "math/rand"

        func WinRate(n, trials int, switches bool) (rate float64) {
          for i := 0; i < trials; i++ {
            won := rand.Intn(n) == 0
            if switches {
              won = !won && rand.Intn(n-2) == 0
            }
            if won {
              rate++
            }
          }
          return rate / float64(trials)
        }
  rejected:
    - why: The formula has the right mean and no spread.
      verdict: wrong_answer
      code: |
        func WinRate(n, trials int, switches bool) float64 {
          if switches {
            return float64(n-1) / float64(n*(n-2))
          }
          return 1 / float64(n)
        }
    - why: The formula, rounded at random to a whole number of wins, has too little spread.
      verdict: wrong_answer
      code: |
        func WinRate(n, trials int, switches bool) float64 {
          chance := 1 / float64(n)
          if switches {
            chance *= float64(n-1) / float64(n-2)
          }
          return math.Floor(chance*float64(trials)+rand.Float64()) / float64(trials)
        }
    - why: Hides the car and picks only once, so the spread is too wide.
      verdict: wrong_answer
      code: |
        func WinRate(n, trials int, switches bool) float64 {
          wins := 0
          car, first := rand.IntN(n), rand.IntN(n)
          for range trials {
            pick := first
            opened := doorExcept(n, car, pick)
            if switches {
              pick = doorExcept(n, pick, opened)
            }
            if pick == car {
              wins++
            }
          }
          return float64(wins) / float64(trials)
        }

        func doorExcept(n, a, b int) int {
          for {
            if door := rand.IntN(n); door != a && door != b {
              return door
            }
          }
        }
    - why: The host may show the car.
      verdict: wrong_answer
      code: |
        func WinRate(n, trials int, switches bool) float64 {
          wins := 0
          for range trials {
            car, pick := rand.IntN(n), rand.IntN(n)
            opened := doorExcept(n, pick, pick)
            if switches {
              pick = doorExcept(n, pick, opened)
            }
            if pick == car {
              wins++
            }
          }
          return float64(wins) / float64(trials)
        }

        func doorExcept(n, a, b int) int {
          for {
            if door := rand.IntN(n); door != a && door != b {
              return door
            }
          }
        }
    - why: Switching always finds the car, as it does with three doors.
      verdict: wrong_answer
      code: |
        import "math/rand"

        func WinRate(n, trials int, switches bool) (rate float64) {
          for i := 0; i < trials; i++ {
            won := rand.Intn(n) == 0
            if switches {
              won = !won
            }
            if won {
              rate++
            }
          }
          return rate / float64(trials)
        }
    - why: Plays short runs, and takes the formula for long ones.
      verdict: wrong_answer
      code: |
        func WinRate(n, trials int, switches bool) (wins float64) {
          chance := 1 / float64(n)
          if switches {
            chance *= float64(n-1) / float64(n-2)
          }
          if trials > 1000 {
            return math.Round(chance*float64(trials)) / float64(trials)
          }
          for range trials {
            if rand.Float64() < chance {
              wins++
            }
          }
          return wins / float64(trials)
        }
