title: The robot vacuum
difficulty: easy
par: 100
order: 20
tags: [structs, methods, pointers]
statement: |
  The new vacuum cleaner can do two things: turn right, and drive forward. With a little bookkeeping it can
  also tell you which sofa it is stuck under.

  Give the type `Robot` whatever fields it needs, and three methods:

  - `Turn()` turns it a quarter turn clockwise: north, east, south, west, north.
  - `Drive(n)` moves it `n` squares the way that it faces, where `n` is from 1 to 100.
  - `Position()` returns where it is. `x` grows to the east, and `y` to the north.

  The zero value of `Robot` must be ready to use, at `0, 0` and facing north. In the driver's list of
  up to 100,000 commands, 0 means turn and any other number means drive.
hints:
  - The methods have pointer receivers, so changes to `r`'s fields reach the caller's robot.
  - New fields start at zero, so choose a way to store the heading in which 0 means north.
signature: |
  type Robot struct{}
  func (r *Robot) Turn()
  func (r *Robot) Drive(n int)
  func (r *Robot) Position() (x, y int)
helpers: |
  func twoRobots() (positions [][2]int) {
    var north, east Robot
    east.Turn()
    north.Drive(3)
    east.Drive(5)
    for _, robot := range []*Robot{&north, &east, &north} {
      x, y := robot.Position()
      positions = append(positions, [2]int{x, y})
    }
    return positions
  }

  // trail asks for the position at the start and after every command.
  func trail(commands ...int) (positions [][2]int) {
    robot := new(Robot)
    note := func() {
      x, y := robot.Position()
      positions = append(positions, [2]int{x, y})
    }
    note()
    for _, n := range commands {
      if n == 0 {
        robot.Turn()
      } else {
        robot.Drive(n)
      }
      note()
    }
    return positions
  }
driver: |
  func clean(commands []int) (x, y int) {
    var robot Robot
    for _, n := range commands {
      if n == 0 {
        robot.Turn()
      } else {
        robot.Drive(n)
      }
    }
    return robot.Position()
  }
tests:
  - name: north 3, then east 2
    args: [[3, 0, 2]]
    want: [2, 3]
  - args: [[0, 0, 5]]
    want: [0, -5]
  - args: [[]]
    want: [0, 0]
hidden:
  - args: [[0, 0, 0, 4]]
  - args: [[0, 0, 0, 0, 4]]
  - args: [[0, 0, 0, 0, 0, 100, 100]]
  - name: one robot goes north and another east, and the first is asked twice
    expr: twoRobots()
    want: [[0, 3], [5, 0], [0, 3]]
  - args: [[0]]
  - name: it passes the start again, facing south
    args: [[5, 0, 0, 5, 1, 0, 2]]
  - args: [[100, 100, 100, 0, 0, 0, 100, 100, 100, 0, 0, 0, 1]]
  - name: asking does not disturb it
    expr: trail(0, 2, 3, 0, 1, 0, 5, 0, 1, 4, 0, 7)
valid:
  - edge.In(len(commands), 0, 100_000) && edge.AllIn(commands, 0, 100)
cover:
  it turns before it has driven: len(commands) > 1 && commands[0] == 0 && commands[1] > 0
  more than two full circles: len(slices.DeleteFunc(slices.Clone(commands), func(n int) bool { return n > 0 })) > 8
large:
  far to the north and west: slices.Concat(slices.Repeat([]int{100}, 49_997), []int{0, 0, 0}, slices.Repeat([]int{99}, 50_000))
  dizzy: append(make([]int, 99_997), 1, 0, 2)
  a long wander: edge.Of(100_000, func(int) int { return r.IntN(2) * edge.Uniform(r, 1, 100) })
  all the way north: slices.Repeat([]int{100}, 100_000)
  all the way west: append([]int{0, 0, 0}, slices.Repeat([]int{100}, 99_997)...)
generate: |
  func Generate(r *rand.Rand) (commands []int) {
    for range r.IntN(20) {
      commands = append(commands, r.IntN(2)*edge.Int(r, 1, 100))
    }
    return commands
  }
cases: 25
reference: |
  type Robot struct {
    heading int
    driven  [4]int
  }

  func (r *Robot) Turn() { r.heading = (r.heading + 1) % 4 }

  func (r *Robot) Drive(n int) { r.driven[r.heading] += n }

  func (r *Robot) Position() (x, y int) { return r.driven[1] - r.driven[3], r.driven[0] - r.driven[2] }
solutions:
  accepted:
    - |
      type Robot struct{ x, y, turns int }

      func (r *Robot) Turn() { r.turns++ }

      func (r *Robot) Drive(n int) {
        switch r.turns % 4 {
        case 0:
          r.y += n
        case 1:
          r.x += n
        case 2:
          r.y -= n
        case 3:
          r.x -= n
        }
      }

      func (r *Robot) Position() (x, y int) { return r.x, r.y }
  rejected:
    - why: Stops driving after a full circle.
      verdict: wrong_answer
      code: |
        type Robot struct{ x, y, turns int }

        func (r *Robot) Turn() { r.turns++ }

        func (r *Robot) Drive(n int) {
          switch r.turns {
          case 0:
            r.y += n
          case 1:
            r.x += n
          case 2:
            r.y -= n
          case 3:
            r.x -= n
          }
        }

        func (r *Robot) Position() (x, y int) { return r.x, r.y }
    - why: Turns a copy of the robot.
      verdict: wrong_answer
      code: |
        type Robot struct{ x, y, turns int }

        func (r *Robot) Turn() {
          robot := *r
          robot.turns++
        }

        func (r *Robot) Drive(n int) {
          switch r.turns % 4 {
          case 0:
            r.y += n
          case 1:
            r.x += n
          case 2:
            r.y -= n
          case 3:
            r.x -= n
          }
        }

        func (r *Robot) Position() (x, y int) { return r.x, r.y }
    - why: Keeps its place outside the robot, and forgets it when asked.
      verdict: wrong_answer
      code: |
        type Robot struct{}

        var heading int
        var driven [4]int

        func (r *Robot) Turn() { heading = (heading + 1) % 4 }

        func (r *Robot) Drive(n int) { driven[heading] += n }

        func (r *Robot) Position() (x, y int) {
          x, y = driven[1]-driven[3], driven[0]-driven[2]
          heading, driven = 0, [4]int{}
          return x, y
        }
