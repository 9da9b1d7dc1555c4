title: The host opens a door
difficulty: medium
par: 59
order: 20
tags: [monty-hall, random, maps]
statement: |
  The player has picked a door. Now the host, who knows where the car is, opens another to show a goat. A lazy
  host who always opened the first door he could would give the car away to anyone who noticed what he
  skipped.

  Write `HostOpens(game, pick)`, which returns the name of the door that he opens.

  - `game` maps `"Door 1"`, `"Door 2"` and so on to `"Car"` (exactly one) or `"Goat"`. It has 3 to 100 doors,
    and `pick` is one of them.
  - He never opens `pick`, and never the door with the car.
  - Every other door is equally likely, whatever he did in earlier calls.

  With three doors and the car behind door 2, a pick of `"Door 1"` forces him to open `"Door 3"`. A pick of
  `"Door 2"` lets him open either of the others.
hints:
  - Collect the doors that he may open in a slice, then choose one of them.
  - >-
    Ranging over a map gives an order that is unspecified, which is not the same as fair. Use `rand.IntN`.
signature: func HostOpens(game map[string]string, pick string) string
helpers: |
  func mayOpen(game map[string]string, pick string) (doors []string) {
    for i := range len(game) {
      if door := "Door " + strconv.Itoa(i+1); door != pick && game[door] == "Goat" {
        doors = append(doors, door)
      }
    }
    return doors
  }

  func doorName(number int) string { return "Door " + strconv.Itoa(number) }

  func gameOf(doors, car int) map[string]string {
    game := map[string]string{}
    for i := range doors {
      game[doorName(i+1)] = "Goat"
    }
    game[doorName(car)] = "Car"
    return game
  }

  // watchHost plays one game many times, and describes the first thing that a fair host would not do.
  func watchHost(doors, car, pick, games int) string {
    game, opened := gameOf(doors, car), map[string]int{}
    allowed := mayOpen(game, doorName(pick))
    setting := fmt.Sprintf("With %d doors, the car behind %d and a pick of %d, ", doors, car, pick)
    for range games {
      door := HostOpens(maps.Clone(game), doorName(pick))
      if !slices.Contains(allowed, door) {
        return fmt.Sprintf("%sthe host opened %q", setting, door)
      }
      opened[door]++
    }
    if len(allowed) == 1 {
      return ""
    }
    var doubts []string
    for _, door := range allowed {
      doubts = append(doubts, doubt(setting+door+" was opened", opened[door], games, 1/float64(len(allowed)))...)
    }
    upTo := 0
    for i, door := range allowed[:len(allowed)-1] {
      upTo += opened[door]
      doubts = append(doubts, doubt(setting+"one up to "+door+" was opened", upTo, games, float64(i+1)/float64(len(allowed)))...)
    }
    return append(doubts, "")[0]
  }

  // watchSmallGames tries every car and pick among three and four doors.
  func watchSmallGames(games int) string {
    for doors := 3; doors <= 4; doors++ {
      for i := range doors * doors {
        if fault := watchHost(doors, 1+i/doors, 1+i%doors, games); fault != "" {
          return fault
        }
      }
    }
    return ""
  }

  // doubt describes a count that fair hosts give with a chance below e⁻³⁰ on either side, by Chernoff's bound.
  func doubt(what string, count, tries int, chance float64) (doubts []string) {
    surprise := func(seen int, share float64) float64 {
      return float64(seen) * math.Log(float64(max(seen, 1))/(share*float64(tries)))
    }
    if surprise(count, chance)+surprise(tries-count, 1-chance) <= 30 {
      return nil
    }
    return []string{fmt.Sprintf("%s %d times in %d; chance would give about %.0f", what, count, tries, chance*float64(tries))}
  }
tests:
  - name: only Door 3 will do
    args: [{Door 1: Goat, Door 2: Car, Door 3: Goat}, Door 1]
  - name: either goat will do
    args: [{Door 1: Goat, Door 2: Car, Door 3: Goat}, Door 2]
hidden:
  - args: [{Door 1: Car, Door 2: Goat, Door 3: Goat}, Door 3]
  - args: [{Door 1: Goat, Door 2: Goat, Door 3: Car}, Door 2]
  - name: nothing is amiss in any game of three or four doors
    expr: watchSmallGames(4000)
    want: ""
    large: true
  - name: nothing is amiss with 100 doors
    expr: watchHost(100, 10, 1, 10_000)
    want: ""
    large: true
  - name: nothing is amiss when the last of 100 doors is picked
    expr: watchHost(100, 99, 100, 6000) + watchHost(100, 100, 100, 6000)
    want: ""
    large: true
# Room for code that seeds a new generator on every call.
limits: {cpu: 10s}
valid:
  - edge.In(len(game), 3, 100) && game[pick] != ""
  - edge.Any(edge.Range(1, len(game)), func(car int) bool { return maps.Equal(game, gameOf(len(game), car)) })
cover:
  only one door will do: len(mayOpen(game, pick)) == 1
  the pick has the car: game[pick] == "Car"
  the pick has two digits: len(pick) == len("Door 10")
  the car is behind the last door: game[doorName(len(game))] == "Car"
generate: |
  func Generate(r *rand.Rand) (game map[string]string, pick string) {
    n := edge.Pick(r, 3, edge.Uniform(r, 3, 6), edge.Size(r, 3, 100))
    return gameOf(n, edge.Int(r, 1, n)), doorName(edge.Int(r, 1, n))
  }
cases: 60
random:
  noun: games
  samples: 3000
  sets:
    - args: [{Door 1: Goat, Door 2: Car, Door 3: Goat}, Door 2]
    - args: [{Door 1: Goat, Door 2: Goat, Door 3: Car, Door 4: Goat, Door 5: Goat}, Door 2]
    - args:
        - Door 1: Car
          Door 2: Goat
          Door 3: Goat
          Door 4: Goat
          Door 5: Goat
          Door 6: Goat
          Door 7: Goat
          Door 8: Goat
          Door 9: Goat
          Door 10: Goat
          Door 11: Goat
        - Door 1
      samples: 1500
  checks:
    - always: game[got] != ""
      says: The host opens one of the game's doors
    - always: got != pick
      says: The host never opens the player's pick
    - always: game[got] != "Car"
      says: The host never shows the car
    - value: got
      uniform: mayOpen(game, pick)
      independent: [between]
      says: was opened
reference: montyhall.HostOpens
solutions:
  accepted:
    - |
      func HostOpens(game map[string]string, pick string) string {
        var doors []string
        for door, prize := range game {
          if door != pick && prize != "Car" {
            doors = append(doors, door)
          }
        }
        return doors[rand.IntN(len(doors))]
      }
    - |
      func HostOpens(game map[string]string, pick string) string {
        var doors []string
        for door, prize := range game {
          if door != pick && prize != "Car" {
            doors = append(doors, door)
          }
        }
        sort.Strings(doors)
        return doors[rand.IntN(len(doors))]
      }
    - why: Tries doors until one will do, with the older rand package.
      code: |
        import "math/rand"

        func HostOpens(game map[string]string, pick string) string {
          for {
            if door := fmt.Sprint("Door ", 1+rand.Intn(len(game))); door != pick && game[door] == "Goat" {
              return door
            }
          }
        }
    - why: Deletes from the game, which is the caller's to lose.
      code: |
        func HostOpens(game map[string]string, pick string) string {
          maps.DeleteFunc(game, func(door, prize string) bool { return door == pick || prize == "Car" })
          return slices.Collect(maps.Keys(game))[rand.N(len(game))]
        }
  rejected:
    - why: Always opens the lowest door.
      verdict: wrong_answer
      code: |
        func HostOpens(game map[string]string, pick string) string {
          var doors []string
          for door, prize := range game {
            if door != pick && prize != "Car" {
              doors = append(doors, door)
            }
          }
          sort.Strings(doors)
          return doors[0]
        }
    - why: May open the player's own door.
      verdict: wrong_answer
      code: |
        func HostOpens(game map[string]string, pick string) string {
          var doors []string
          for door, prize := range game {
            if prize != "Car" {
              doors = append(doors, door)
            }
          }
          sort.Strings(doors)
          return doors[rand.IntN(len(doors))]
        }
    - why: Takes the doors in turn.
      verdict: wrong_answer
      code: |
        var games int

        func HostOpens(game map[string]string, pick string) string {
          var doors []string
          for door, prize := range game {
            if door != pick && prize != "Car" {
              doors = append(doors, door)
            }
          }
          sort.Strings(doors)
          games++
          return doors[games%len(doors)]
        }
    - why: Walking on from a random door favours the one after a gap.
      verdict: wrong_answer
      code: |
        func HostOpens(game map[string]string, pick string) string {
          for i := rand.IntN(len(game)); ; i++ {
            if door := fmt.Sprint("Door ", i%len(game)+1); door != pick && game[door] == "Goat" {
              return door
            }
          }
        }
