title: Switch doors
difficulty: easy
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
tests:
  - name: only Door 2 is left
    args: [3, Door 1, Door 3]
  - name: Door 2 or Door 4
    args: [4, Door 1, Door 3]
hidden:
  - args: [3, Door 2, Door 1]
  - args: [3, Door 3, Door 2]
  - args: [100, Door 100, Door 10]
generate: |
  func Generate(r *rand.Rand) (n int, pick, opened string) {
    n = 3 + r.IntN(1+r.IntN(20))
    doors := r.Perm(n)
    return n, fmt.Sprint("Door ", doors[0]+1), fmt.Sprint("Door ", doors[1]+1)
  }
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
