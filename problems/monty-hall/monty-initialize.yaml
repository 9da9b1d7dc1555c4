title: Hide the car
difficulty: easy
par: 66
order: 10
tags: [monty-hall, random, maps]
statement: |
  You run the stage for a game show. Behind one door is a car, and behind each of the others a goat. If the
  car favours any door, or follows any pattern, the regular viewers will find it.

  Write `InitializeGame(n)`, which returns a new map from each door to what it hides.

  - `n` is from 3 to 100. The keys are `"Door 1"`, `"Door 2"` and so on up to `n`.
  - Exactly one value is `"Car"`, and the rest are `"Goat"`.
  - Each door is equally likely to hold the car, whatever happened in earlier games.

  `InitializeGame(3)` might return `{"Door 1": "Goat", "Door 2": "Car", "Door 3": "Goat"}`.
hints:
  - Put a goat behind every door, then swap one for the car.
  - >-
    `fmt.Sprint("Door ", i)` makes a name, and still works for door 10. `rand.IntN(n)` gives 0 to `n - 1`.
signature: func InitializeGame(n int) map[string]string
helpers: |
  func doors(n int) (names []string) {
    for i := range n {
      names = append(names, "Door "+strconv.Itoa(i+1))
    }
    return names
  }

  func hasDoors(game map[string]string, n int) bool {
    for i := range n {
      if _, ok := game["Door "+strconv.Itoa(i+1)]; !ok {
        return false
      }
    }
    return len(game) == n
  }

  func count(game map[string]string, prize string) (n int) {
    for _, hidden := range game {
      if hidden == prize {
        n++
      }
    }
    return n
  }

  func carDoor(game map[string]string) string {
    for door, prize := range game {
      if prize == "Car" {
        return door
      }
    }
    return ""
  }

  // newMaps writes in each of several games, and sees whether that shows in another.
  func newMaps(n int) bool {
    var games []map[string]string
    for i := range n + 1 {
      games = append(games, InitializeGame(n))
      games[i]["Door 1"] = strconv.Itoa(i)
    }
    for i, game := range games {
      if game["Door 1"] != strconv.Itoa(i) {
        return false
      }
    }
    return true
  }

  func hideCars(n, games int) string {
    times := map[string]int{}
    for range games {
      game := InitializeGame(n)
      if len(game) != n || count(game, "Car") != 1 {
        return fmt.Sprintf("a game had %d doors and %d cars", len(game), count(game, "Car"))
      }
      times[carDoor(game)]++
    }
    return uneven(doors(n), times, games)
  }

  // uneven says how the draws favour some of the doors, if they do. Fair draws, 50 or more for each door, are blamed
  // less than once in 10¹⁵ tries: the bound on a run of doors is the Dvoretzky–Kiefer–Wolfowitz inequality.
  func uneven(doors []string, times map[string]int, draws int) string {
    soFar := 0
    for i, door := range doors {
      if times[door] == 0 {
        return fmt.Sprintf("%s never came up in %d games", door, draws)
      }
      soFar += times[door]
      if fair := float64(draws*(i+1)) / float64(len(doors)); math.Abs(float64(soFar)-fair) > math.Sqrt(18*float64(draws)) {
        return fmt.Sprintf("the doors up to %s came up in %d of %d games; chance would give about %.0f", door, soFar, draws, fair)
      }
    }
    return "fair"
  }
tests:
  - name: the classic game
    args: [3]
  - args: [10]
hidden:
  - args: [4]
  - args: [100]
  - name: a smaller game after a larger one
    expr: len(InitializeGame(11)) == 11 && hasDoors(InitializeGame(3), 3)
    want: true
  - name: each game is a new map
    expr: newMaps(3)
    want: true
  - name: each of 100 doors is as likely
    expr: hideCars(100, 5000)
    want: fair
    large: true
valid: edge.In(n, 3, 100)
generate: |
  func Generate(r *rand.Rand) int { return edge.Pick(r, 3+r.IntN(20), edge.Int(r, 3, 100)) }
cases: 10
random:
  noun: games
  sets:
    - {args: [3], samples: 3000}
    # Enough to tell a door's 25% from its fair 20% every time.
    - {args: [5], samples: 10000}
    - {args: [12], samples: 1500}
  checks:
    - always: hasDoors(got, n)
      says: The keys are "Door 1" to "Door n"
    - always: count(got, "Car") == 1 && count(got, "Goat") == n-1
      says: One door hides "Car" and the others "Goat"
    - value: carDoor(got)
      uniform: doors(n)
      independent: [between]
      says: held the car
reference: montyhall.InitializeGame
solutions:
  accepted:
    - |
      func InitializeGame(n int) map[string]string {
        car := rand.IntN(n)
        game := map[string]string{}
        for i := range n {
          prize := "Goat"
          if i == car {
            prize = "Car"
          }
          game[fmt.Sprint("Door ", i+1)] = prize
        }
        return game
      }
    - why: Shuffles the prizes, with the older rand package.
      code: |
        import "math/rand"

        func InitializeGame(n int) map[string]string {
          prizes := []string{"Car"}
          for len(prizes) < n {
            prizes = append(prizes, "Goat")
          }
          rand.Shuffle(n, func(i, j int) { prizes[i], prizes[j] = prizes[j], prizes[i] })
          game := make(map[string]string, n)
          for i, prize := range prizes {
            game["Door "+strconv.Itoa(i+1)] = prize
          }
          return game
        }
  rejected:
    - why: The last door never holds the car.
      verdict: wrong_answer
      code: |
        func InitializeGame(n int) map[string]string {
          car := rand.IntN(n - 1)
          game := map[string]string{}
          for i := range n {
            prize := "Goat"
            if i == car {
              prize = "Car"
            }
            game[fmt.Sprint("Door ", i+1)] = prize
          }
          return game
        }
    - why: One of five doors holds the car 25% of the time.
      verdict: wrong_answer
      code: |
        func InitializeGame(n int) map[string]string {
          car := rand.IntN(n)
          if n == 5 && rand.IntN(16) == 0 {
            car = 2
          }
          game := map[string]string{}
          for i := range n {
            prize := "Goat"
            if i == car {
              prize = "Car"
            }
            game[fmt.Sprint("Door ", i+1)] = prize
          }
          return game
        }
    - why: The car moves along one door each game.
      verdict: wrong_answer
      code: |
        var games int

        func InitializeGame(n int) map[string]string {
          games++
          car := games % n
          game := map[string]string{}
          for i := range n {
            prize := "Goat"
            if i == car {
              prize = "Car"
            }
            game[fmt.Sprint("Door ", i+1)] = prize
          }
          return game
        }
    - why: Door names break after 9.
      verdict: wrong_answer
      code: |
        func InitializeGame(n int) map[string]string {
          car := rand.IntN(n)
          game := map[string]string{}
          for i := range n {
            prize := "Goat"
            if i == car {
              prize = "Car"
            }
            game["Door "+string(rune('1'+i))] = prize
          }
          return game
        }
    - why: Hands out the same map every time.
      verdict: wrong_answer
      code: |
        var game = map[string]string{}

        func InitializeGame(n int) map[string]string {
          clear(game)
          for i := range n {
            game[fmt.Sprint("Door ", i+1)] = "Goat"
          }
          game[fmt.Sprint("Door ", 1+rand.IntN(n))] = "Car"
          return game
        }
