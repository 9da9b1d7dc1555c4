title: Move the tower
difficulty: medium
par: 84
order: 60
tags: [recursion, checker]
statement: |
  A stack of `n` pancakes, each smaller than the one below, is on plate 0. It belongs on plate 2. You have one
  spatula, one spare plate (number 1), and a rule: no pancake may ever rest on a smaller one.

  Write `Moves(n)`, which returns a list of moves that gets the whole stack to plate 2. A move `{from, to}`
  takes the top pancake of one plate and puts it on another, so `from` and `to` differ.

  `n` is from 0 to 9. Any legal list of at most 2,000 moves is accepted: it need not be the shortest.

  For two pancakes, `{0, 1}, {0, 2}, {1, 2}` works.
hints:
  - Before the biggest pancake can move, where must all the others be?
  - >-
    Write a helper that moves `n` pancakes from any plate to any other. It calls itself twice for `n - 1`.
signature: func Moves(n int) [][2]int
checker: |
  func Check(n int, moves [][2]int) error {
    if len(moves) > 2000 {
      return fmt.Errorf("%d moves are more than 2,000", len(moves))
    }
    plates := make([][]int, 3)
    for size := n; size > 0; size-- {
      plates[0] = append(plates[0], size)
    }
    for i, move := range moves {
      from, to := move[0], move[1]
      if from < 0 || from > 2 || to < 0 || to > 2 || from == to {
        return fmt.Errorf("move %d, %v, is not between two of the plates 0, 1 and 2", i+1, move)
      }
      top := len(plates[from]) - 1
      if top < 0 {
        return fmt.Errorf("move %d takes from plate %d, which is empty", i+1, from)
      }
      pancake := plates[from][top]
      if below := plates[to]; len(below) > 0 && below[len(below)-1] < pancake {
        return fmt.Errorf("move %d puts a pancake on a smaller one", i+1)
      }
      plates[from] = plates[from][:top]
      plates[to] = append(plates[to], pancake)
    }
    if len(plates[2]) != n {
      return fmt.Errorf("only %d of %d pancakes end on plate 2", len(plates[2]), n)
    }
    return nil
  }
tests:
  - args: [2]
    want: [[0, 1], [0, 2], [1, 2]]
  - args: [1]
    want: [[0, 2]]
  - args: [0]
    want: []
hidden:
  - args: [3]
  - args: [4]
  - args: [5]
  - args: [6]
  - args: [7]
  - args: [8]
  - args: [9]
  - name: a list is kept while another is made
    expr: survivesAnotherCall()
    want: true
valid:
  - edge.In(n, 0, 9)
cover:
  an even stack: n > 2 && n%2 == 0
  an odd stack: n > 2 && n%2 == 1
helpers:
  func survivesAnotherCall() bool {
    first := Moves(3)
    before := slices.Clone(first)
    Moves(2)
    return slices.Equal(first, before)
  }
generate: |
  func Generate(r *rand.Rand) int { return edge.Int(r, 0, 9) }
cases: 10
reference: |
  func Moves(n int) (moves [][2]int) {
    plates := []int{0, 1, 2}
    if n%2 == 0 {
      plates = []int{0, 2, 1}
    }
    for m := 1; m < 1<<n; m++ {
      moves = append(moves, [2]int{plates[(m&(m-1))%3], plates[((m|(m-1))+1)%3]})
    }
    return moves
  }
solutions:
  accepted:
    - |
      func Moves(n int) [][2]int { return move(n, 0, 2, 1) }

      func move(n, from, to, spare int) [][2]int {
        if n == 0 {
          return nil
        }
        moves := append(move(n-1, from, spare, to), [2]int{from, to})
        return append(moves, move(n-1, spare, to, from)...)
      }
    - why: Goes the long way round, by way of the spare plate.
      code: |
        func Moves(n int) [][2]int { return append(move(n, 0, 1), move(n, 1, 2)...) }

        func move(n, from, to int) [][2]int {
          if n == 0 {
            return nil
          }
          moves := append(move(n-1, from, 3-from-to), [2]int{from, to})
          return append(moves, move(n-1, 3-from-to, to)...)
        }
  rejected:
    - why: Ends on the spare plate.
      verdict: wrong_answer
      code: |
        func Moves(n int) [][2]int { return move(n, 0, 1, 2) }

        func move(n, from, to, spare int) [][2]int {
          if n == 0 {
            return nil
          }
          moves := append(move(n-1, from, spare, to), [2]int{from, to})
          return append(moves, move(n-1, spare, to, from)...)
        }
    - why: Ignores the rule about sizes.
      verdict: wrong_answer
      code: |
        func Moves(n int) (moves [][2]int) {
          for range n {
            moves = append(moves, [2]int{0, 2})
          }
          return moves
        }
