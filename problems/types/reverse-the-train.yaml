title: Reverse the train
difficulty: medium
order: 50
tags: [pointers, linked-lists]
statement: |
  The train has reached the end of the line, and there is no turntable. Each wagon knows only the one behind
  it, so every coupling must be undone and made again the other way.

  Write `Reverse(first)`, which reverses a linked list and returns its new first wagon. An empty train is
  `nil`.

  Reuse the wagons: change their `Next` pointers, and leave each `Load` in the wagon where it is. The driver
  builds a train of 0 to 20 wagons, and reports the loads after reversing and whether they are in their
  original wagons.
hints:
  - >-
    Walk along the train with two pointers: the part that is already reversed, and the part still to do.
  - Save a wagon's `Next` before you overwrite it, or the rest of the train rolls away.
signature: func Reverse(first *Wagon) *Wagon
provided: |
  type Wagon struct {
    Load int
    Next *Wagon
  }
driver: |
  func shunt(loads []int) (after []int, sameWagons bool) {
    var first *Wagon
    original := map[*Wagon]int{}
    for i := len(loads) - 1; i >= 0; i-- {
      first = &Wagon{loads[i], first}
      original[first] = loads[i]
    }
    sameWagons = true
    // The count stops a train that is coupled in a circle.
    for w := Reverse(first); w != nil && len(after) <= len(loads); w = w.Next {
      after = append(after, w.Load)
      if load, ok := original[w]; !ok || load != w.Load {
        sameWagons = false
      }
    }
    return after, sameWagons
  }
tests:
  - args: [[1, 2, 3]]
    want: [[3, 2, 1], true]
  - args: [[]]
    want: [[], true]
hidden:
  - args: [[7]]
  - args: [[4, 5]]
  - args: [[0, 0, 1]]
generate: |
  func Generate(r *rand.Rand) []int { return r.Perm(r.IntN(12)) }
reference: |
  func Reverse(first *Wagon) *Wagon {
    if first == nil || first.Next == nil {
      return first
    }
    last := Reverse(first.Next)
    first.Next.Next = first
    first.Next = nil
    return last
  }
solutions:
  accepted:
    - |
      func Reverse(first *Wagon) (done *Wagon) {
        for first != nil {
          rest := first.Next
          first.Next = done
          done, first = first, rest
        }
        return done
      }
  rejected:
    - why: Builds new wagons.
      verdict: wrong_answer
      code: |
        func Reverse(first *Wagon) (done *Wagon) {
          for w := first; w != nil; w = w.Next {
            done = &Wagon{w.Load, done}
          }
          return done
        }
    - why: Leaves the last two wagons coupled in a circle.
      verdict: wrong_answer
      code: |
        func Reverse(first *Wagon) *Wagon {
          if first == nil || first.Next == nil {
            return first
          }
          last := Reverse(first.Next)
          first.Next.Next = first
          return last
        }
