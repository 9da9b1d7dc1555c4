title: Keys and doors
difficulty: hard
par: 305
order: 40
tags: [graphs, search, bits]
statement: |
  You wake in a dungeon with a map. The way out is marked, but some doors are locked, and the keys are lying
  in the most inconvenient places.

  Write `Escape(dungeon)`: the fewest steps from `S` to `X`, or -1 if there is no way. A step goes up, down,
  left or right, and never off the map.

  | Square | Meaning |
  |---|---|
  | `S`, `X` | The start and the exit: exactly one of each. |
  | `.` | Floor. |
  | `#` | Wall. |
  | `a`, `b`, `c` | A key. Step on it and it is yours for good. |
  | `A`, `B`, `C` | A door. You may step on it only if you have its key. |

  The map has 1 to 12 rows of the same length, at most 12. A letter may appear several times, and a door may
  have no key. You may cross a square more than once.

  In `a.SAX` you walk two steps left for the key, then four right: 6.
hints:
  - >-
    Without doors this is a breadth-first search: explore everything one step away, then two, and so on.
  - >-
    Coming back to a square with a new key is progress. So search over (square, keys held), not over squares.
  - Three keys fit in three bits, and a struct of row, column and keys can be a map key.
signature: func Escape(dungeon []string) int
tests:
  - args: [["a.SAX"]]
    want: 6
  - args: [["S.#", "#..", "##X"]]
    want: 4
  - name: the wrong key
    args: [["SBX", "a##"]]
    want: -1
hidden:
  - args: [["SX"]]
  - args: [["X", "#", "S"]]
  - args: [["S#", "#X"]]
  - args: [["SaAAX"]]
  - args: [["cBaSAbCX"]]
  - args: [["aSAX", "#.#.", "#..."]]
  - args: [["a...SAX", "####.#.", "####..."]]
  - args: [["bASBaX"]]
  - args: [["S..........a", "###########.", "b...........", ".###########", "..........A.", "###########B", "c...........", "C###########", "...........X"]]
  - name: a second copy of a key is not another key
    args: [["SaaBX"]]
  - name: a second copy of a key does not undo the first
    args: [["SaaAX"]]
  - name: no step wraps round to another row
    args: [["#.S", "X##"]]
  - name: no step wraps round to the far side
    args: [["S#X", "###", "..."]]
  - name: the nearest key is the wrong one to fetch
    args: [["b..Sa", "###B#", "###X#"]]
  - name: the farther copy of a key is on the way
    args: [["a.S...aAX"]]
  - name: a door with no key is a wall
    args: [["SabCX"]]
  - name: each key is behind the other's door
    args: [["aBSAb", "##A##", "##X##"]]
  - name: a key is worth fetching, though there is a way round
    args: [["aSAX", "#.#.", "#.#.", "#..."]]
  - name: two keys reach one square together, and only one of them is of use
    args: [["Sa##", "b.BX"]]
  - name: the same, the other way round
    args: [["Sb##", "a.BX"]]
  - name: one column
    args: [[c, ".", S, C, X]]
valid:
  - edge.In(len(dungeon), 1, 12) && edge.In(len(dungeon[0]), 1, 12)
  - edge.All(dungeon, func(row string) bool { return len(row) == len(dungeon[0]) && strings.Trim(row, "SX.#abcABC") == "" })
  - strings.Count(strings.Join(dungeon, ""), "S") == 1 && strings.Count(strings.Join(dungeon, ""), "X") == 1
cover:
  no way out: Escape(dungeon) == -1
  more steps than squares: Escape(dungeon) > len(dungeon)*len(dungeon[0])
  taller than it is wide: len(dungeon) > len(dungeon[0]) && len(dungeon[0]) > 1 && Escape(dungeon) > 0
large:
  four times along one winding passage: |
    return []string{
      "cBa.........", "###########.", "............", ".###########", "............", "###########.",
      "............", ".###########", "............", "###########.", "#XCbAS......", "############",
    }
  an open hall with every key and no way out: |
    return slices.Concat([]string{"S..........a", "....b......."}, slices.Repeat([]string{"............"}, 8), []string{"c..A..B..C.#", "..........#X"})
  an open hall with the keys in its corners: |
    return slices.Concat([]string{"S..........a"}, slices.Repeat([]string{"............"}, 8), []string{"...........b", "........####", "c.......ABCX"})
  a hall full of keys: |
    return slices.Concat([]string{"Xabcabcabcab"}, slices.Repeat([]string{"abcabcABCabc"}, 10), []string{"cabcabcabcaS"})
generate: |
  func Generate(r *rand.Rand) (dungeon []string) {
    height, width := 1+r.IntN(5), 4+r.IntN(4)
    squares := make([]byte, height*width)
    for i := range squares {
      squares[i] = ".......##abcABC"[r.IntN(15)]
    }
    // A line of doors and walls before the exit makes the keys matter.
    for y := range height {
      squares[y*width+width-2] = "#ABC"[r.IntN(4)]
    }
    squares[r.IntN(height)*width+r.IntN(width-2)] = 'S'
    squares[r.IntN(height)*width+width-1] = 'X'
    for y := range height {
      dungeon = append(dungeon, string(squares[y*width:(y+1)*width]))
    }
    return dungeon
  }
cases: 50
reference: |
  func Escape(dungeon []string) int {
    width := len(dungeon[0]) + 1
    wall := strings.Repeat("#", width)
    squares := wall + strings.Join(dungeon, "#") + "#" + wall
    seen := make([]bool, 8*len(squares))
    for steps, edge := 1, []int{8 * strings.Index(squares, "S")}; len(edge) > 0; steps++ {
      var next []int
      for _, state := range edge {
        for _, move := range []int{-1, 1, -width, width} {
          at, keys := state/8+move, state%8
          square := squares[at : at+1]
          if square == "X" {
            return steps
          }
          if key := strings.Index("abc", square); key >= 0 {
            keys |= 1 << key
          }
          door := strings.Index("ABC", square)
          if square == "#" || door >= 0 && keys>>door&1 == 0 || seen[8*at+keys] {
            continue
          }
          seen[8*at+keys] = true
          next = append(next, 8*at+keys)
        }
      }
      edge = next
    }
    return -1
  }
solutions:
  accepted:
    - |
      type state struct{ x, y, keys int }

      func Escape(dungeon []string) int {
        var queue []state
        for y, row := range dungeon {
          if x := strings.IndexByte(row, 'S'); x >= 0 {
            queue = append(queue, state{x, y, 0})
          }
        }
        steps := map[state]int{queue[0]: 0}
        for ; len(queue) > 0; queue = queue[1:] {
          from := queue[0]
          for _, d := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
            to := state{from.x + d[0], from.y + d[1], from.keys}
            if to.y < 0 || to.y >= len(dungeon) || to.x < 0 || to.x >= len(dungeon[0]) {
              continue
            }
            switch c := dungeon[to.y][to.x]; c {
            case 'X':
              return steps[from] + 1
            case '#':
              continue
            case 'a', 'b', 'c':
              to.keys |= 1 << (c - 'a')
            case 'A', 'B', 'C':
              if to.keys&(1<<(c-'A')) == 0 {
                continue
              }
            }
            if _, seen := steps[to]; !seen {
              steps[to] = steps[from] + 1
              queue = append(queue, to)
            }
          }
        }
        return -1
      }
  rejected:
    - why: Any key opens any door.
      verdict: wrong_answer
      code: |
        type state struct{ x, y, keys int }

        func Escape(dungeon []string) int {
          var queue []state
          for y, row := range dungeon {
            if x := strings.IndexByte(row, 'S'); x >= 0 {
              queue = append(queue, state{x, y, 0})
            }
          }
          steps := map[state]int{queue[0]: 0}
          for ; len(queue) > 0; queue = queue[1:] {
            from := queue[0]
            for _, d := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
              to := state{from.x + d[0], from.y + d[1], from.keys}
              if to.y < 0 || to.y >= len(dungeon) || to.x < 0 || to.x >= len(dungeon[0]) {
                continue
              }
              switch c := dungeon[to.y][to.x]; c {
              case 'X':
                return steps[from] + 1
              case '#':
                continue
              case 'a', 'b', 'c':
                to.keys |= 1 << (c - 'a')
              case 'A', 'B', 'C':
                if to.keys == 0 {
                  continue
                }
              }
              if _, seen := steps[to]; !seen {
                steps[to] = steps[from] + 1
                queue = append(queue, to)
              }
            }
          }
          return -1
        }
    - why: Carries only the latest key.
      verdict: wrong_answer
      code: |
        type state struct{ x, y, keys int }

        func Escape(dungeon []string) int {
          var queue []state
          for y, row := range dungeon {
            if x := strings.IndexByte(row, 'S'); x >= 0 {
              queue = append(queue, state{x, y, 0})
            }
          }
          steps := map[state]int{queue[0]: 0}
          for ; len(queue) > 0; queue = queue[1:] {
            from := queue[0]
            for _, d := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
              to := state{from.x + d[0], from.y + d[1], from.keys}
              if to.y < 0 || to.y >= len(dungeon) || to.x < 0 || to.x >= len(dungeon[0]) {
                continue
              }
              switch c := dungeon[to.y][to.x]; c {
              case 'X':
                return steps[from] + 1
              case '#':
                continue
              case 'a', 'b', 'c':
                to.keys = 1 << (c - 'a')
              case 'A', 'B', 'C':
                if to.keys&(1<<(c-'A')) == 0 {
                  continue
                }
              }
              if _, seen := steps[to]; !seen {
                steps[to] = steps[from] + 1
                queue = append(queue, to)
              }
            }
          }
          return -1
        }
    - why: Never returns to a square.
      verdict: wrong_answer
      code: |
        func Escape(dungeon []string) int {
          width := len(dungeon[0]) + 1
          wall := strings.Repeat("#", width)
          squares := wall + strings.Join(dungeon, "#") + "#" + wall
          seen := make([]bool, 8*len(squares))
          for steps, edge := 1, []int{8 * strings.Index(squares, "S")}; len(edge) > 0; steps++ {
            var next []int
            for _, state := range edge {
              for _, move := range []int{-1, 1, -width, width} {
                at, keys := state/8+move, state%8
                square := squares[at : at+1]
                if square == "X" {
                  return steps
                }
                if key := strings.Index("abc", square); key >= 0 {
                  keys |= 1 << key
                }
                door := strings.Index("ABC", square)
                if square == "#" || door >= 0 && keys>>door&1 == 0 || seen[8*at] {
                  continue
                }
                seen[8*at] = true
                next = append(next, 8*at+keys)
              }
            }
            edge = next
          }
          return -1
        }
