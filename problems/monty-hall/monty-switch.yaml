title: Switch doors
difficulty: easy
par: 44
order: 30
tags: [monty-hall, random]
statement: |
  A goat is looking at you from the open door. "Would you like to switch?" asks the host, as he always does.
  You would, and you have no reason to prefer one closed door to another.

  Write `SwitchDoor(n, pick, opened)`, which returns the name of your new door.

  - The doors are `"Door 1"`, `"Door 2"` and so on up to `n`, which is from 3 to 100. `pick` and `opened` are
    two different ones.
  - The new door is neither `pick` nor `opened`.
  - Every other door is equally likely, whatever you did in earlier calls.

  `SwitchDoor(3, "Door 1", "Door 3")` can only be `"Door 2"`. With four doors it is `"Door 2"` or `"Door 4"`.
hints:
  - You can list the doors that are allowed, and choose one.
  - >-
    Or choose any door, and try again if it is not allowed. Moving on to the next door instead would not be
    fair.
signature: func SwitchDoor(n int, pick, opened string) string
helpers: |
  func isDoor(name string, n int) bool {
    number, _ := strconv.Atoi(strings.TrimPrefix(name, "Door "))
    return number >= 1 && number <= n && name == "Door "+strconv.Itoa(number)
  }

  func otherDoors(n int, pick, opened string) (doors []string) {
    for i := range n {
      if door := "Door " + strconv.Itoa(i+1); door != pick && door != opened {
        doors = append(doors, door)
      }
    }
    return doors
  }

  func switchOften(n int, pick, opened string, games int) string {
    doors, times := otherDoors(n, pick, opened), map[string]int{}
    for range games {
      door := SwitchDoor(n, pick, opened)
      if times[door]++; times[door] == 1 && !slices.Contains(doors, door) {
        return fmt.Sprintf("switched to %q", door)
      }
    }
    return uneven(doors, times, games)
  }

  func switchFromEveryPair(n, games int) string {
    for _, pick := range otherDoors(n, "", "") {
      for _, opened := range otherDoors(n, pick, "") {
        if finding := switchOften(n, pick, opened, games); finding != "fair" {
          return fmt.Sprintf("with %s picked and %s open, %s", pick, opened, finding)
        }
      }
    }
    return "fair"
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
  - name: only Door 2 is left
    args: [3, Door 1, Door 3]
  - name: Door 2 or Door 4
    args: [4, Door 1, Door 3]
hidden:
  - args: [3, Door 2, Door 1]
  - args: [3, Door 3, Door 2]
  - args: [100, Door 100, Door 10]
  - args: [3, Door 1, Door 2]
  - args: [3, Door 2, Door 3]
  - args: [3, Door 3, Door 1]
  - name: every pick and open door of six
    expr: switchFromEveryPair(6, 2000)
    want: fair
    large: true
  - name: 100 doors, with the last one picked
    expr: switchOften(100, "Door 100", "Door 9", 6000)
    want: fair
    large: true
  - name: 100 doors, with the last one open
    expr: switchOften(100, "Door 65", "Door 100", 6000)
    want: fair
    large: true
  - name: 100 doors, with names that begin others
    expr: switchOften(100, "Door 1", "Door 10", 6000)
    want: fair
    large: true
valid:
  - edge.In(n, 3, 100)
  - isDoor(pick, n) && isDoor(opened, n) && pick != opened
cover:
  the last door is picked: pick == fmt.Sprint("Door ", n)
  the last door is open: opened == fmt.Sprint("Door ", n)
  one name begins the other: strings.HasPrefix(pick, opened)
generate: |
  func Generate(r *rand.Rand) (n int, pick, opened string) {
    n = 3 + r.IntN(1+r.IntN(20))
    doors := r.Perm(n)
    return n, fmt.Sprint("Door ", doors[0]+1), fmt.Sprint("Door ", doors[1]+1)
  }
cases: 90
random:
  noun: games
  samples: 3000
  sets:
    - args: [4, Door 1, Door 3]
    - args: [5, Door 3, Door 2]
    - {args: [12, Door 11, Door 1], samples: 2000}
  checks:
    - always: isDoor(got, n)
      says: The new door is one of "Door 1" to "Door n"
    - always: got != pick
      says: The new door is not the first pick
    - always: got != opened
      says: The new door is not the open one
    - value: got
      uniform: otherDoors(n, pick, opened)
      independent: [between]
      says: was chosen
reference: montyhall.SwitchDoor
solutions:
  accepted:
    - why: Tries doors until one will do.
      code: |
        func SwitchDoor(n int, pick, opened string) string {
          for {
            if door := fmt.Sprint("Door ", 1+rand.IntN(n)); door != pick && door != opened {
              return door
            }
          }
        }
    - why: Takes the first that will do from a shuffle, with the older rand package.
      code: |
        import "math/rand"

        func SwitchDoor(n int, pick, opened string) string {
          for _, i := range rand.Perm(n) {
            if door := "Door " + strconv.Itoa(i+1); door != pick && door != opened {
              return door
            }
          }
          return ""
        }
  rejected:
    - why: Always takes the lowest door.
      verdict: wrong_answer
      code: |
        func SwitchDoor(n int, pick, opened string) string {
          for i := 1; ; i++ {
            if door := fmt.Sprint("Door ", i); door != pick && door != opened {
              return door
            }
          }
        }
    - why: Walking on from a random door favours the one after a gap.
      verdict: wrong_answer
      code: |
        func SwitchDoor(n int, pick, opened string) string {
          for i := rand.IntN(n); ; i++ {
            if door := fmt.Sprint("Door ", 1+i%n); door != pick && door != opened {
              return door
            }
          }
        }
    - why: May stay with the first pick.
      verdict: wrong_answer
      code: |
        func SwitchDoor(n int, pick, opened string) string {
          for {
            if door := fmt.Sprint("Door ", 1+rand.IntN(n)); door != opened {
              return door
            }
          }
        }
    - why: The remainder of one random byte favours the low doors of a large game.
      verdict: wrong_answer
      code: |
        func SwitchDoor(n int, pick, opened string) string {
          for {
            if door := fmt.Sprint("Door ", 1+rand.IntN(256)%n); door != pick && door != opened {
              return door
            }
          }
        }
