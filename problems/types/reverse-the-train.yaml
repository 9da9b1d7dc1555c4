title: Reverse the train
difficulty: medium
par: 37
order: 50
tags: [pointers, linked-lists]
statement: |
  The train has reached the end of the line, and there is no turntable. Each wagon knows only the one behind
  it, so every coupling must be undone and made again the other way.

  Write `Reverse(first)`, which reverses a linked list and returns its new first wagon. An empty train is
  `nil`.

  Reuse the wagons: change their `Next` pointers, and leave each `Load` in the wagon where it is. The driver
  builds a train of 0 to 20 wagons, whose loads may be any `int`. It reports the loads after reversing, and
  whether each is in its original wagon and that wagon in its right place.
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
    var lastToFirst []*Wagon
    for i := len(loads) - 1; i >= 0; i-- {
      first = &Wagon{loads[i], first}
      lastToFirst = append(lastToFirst, first)
    }
    sameWagons = true
    // The count stops a train that is coupled in a circle.
    for w := Reverse(first); w != nil && len(after) <= len(loads); w = w.Next {
      if i := len(after); i == len(loads) || w != lastToFirst[i] {
        sameWagons = false
      }
      after = append(after, w.Load)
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
  - args: [[0]]
  - args: [[5, 5]]
  - args: [[1, 2, 0, 2, 1]]
  - args: [[-1, 9223372036854775807, -9223372036854775808, 0]]
valid:
  - edge.In(len(loads), 0, 20)
cover:
  the longest train, with different loads: len(loads) == 20 && edge.Distinct(loads) > 10
  all loads are equal: len(loads) > 2 && edge.Distinct(loads) == 1
generate: |
  func Generate(r *rand.Rand) []int { return edge.Ints(r, edge.Size(r, 0, 20), math.MinInt, math.MaxInt) }
cases: 40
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
    - why: Leaves two wagons as they are if their loads are equal.
      verdict: wrong_answer
      code: |
        func Reverse(first *Wagon) (done *Wagon) {
          if first != nil && first.Next != nil && first.Next.Next == nil && first.Load == first.Next.Load {
            return first
          }
          for first != nil {
            first.Next, done, first = done, first, first.Next
          }
          return done
        }
