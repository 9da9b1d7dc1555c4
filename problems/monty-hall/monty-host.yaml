title: The host opens a door
difficulty: medium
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
tests:
  - name: only Door 3 will do
    args: [{Door 1: Goat, Door 2: Car, Door 3: Goat}, Door 1]
  - name: either goat will do
    args: [{Door 1: Goat, Door 2: Car, Door 3: Goat}, Door 2]
hidden:
  - args: [{Door 1: Car, Door 2: Goat, Door 3: Goat}, Door 3]
  - args: [{Door 1: Goat, Door 2: Goat, Door 3: Car}, Door 2]
generate: |
  func Generate(r *rand.Rand) (game map[string]string, pick string) {
    n := 3 + r.IntN(1+r.IntN(12))
    game = map[string]string{}
    for i := range n {
      game[fmt.Sprint("Door ", i+1)] = "Goat"
    }
    game[fmt.Sprint("Door ", 1+r.IntN(n))] = "Car"
    return game, fmt.Sprint("Door ", 1+r.IntN(n))
  }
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
          delete(game, pick)
          var doors []string
          for door, prize := range game {
            if prize == "Goat" {
              doors = append(doors, door)
            }
          }
          return doors[rand.N(len(doors))]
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
