title: The forecast that burned the map
difficulty: medium
par: 194
order: 60
tags: [debugging, slices, aliasing, grids]
added: 2026-12-31
statement: |
  > **Bug report.** The forest fire forecast spares some trees that stand right beside the flames, and burns others
  > that are further off. And when we go back to the map of the fire as it is now, that has changed too.

  The code in the editor has one bug. Step through a test that fails to find it, and then mend or rewrite the code.

  `Spread(forest)` returns the map of a forest one hour later. All squares change at the same moment:

  - A fire, `*`, burns out and becomes bare ground, `.`.
  - A tree, `T`, becomes a fire if there is one directly above, below, left or right of it. The map does not wrap round.
  - Every other square stays as it is.

  `forest` must stay as it is. The result must have memory of its own, even where nothing burns: writing to one of its
  squares changes no other square, in it, in `forest` or in another result.

  There are 0 to 30 rows, all of one length from 1 to 30, and every square is `T`, `*` or `.`.

  ```text
  TTT         T*T
  T*T  gives  *.*
  T.T         T.T
  ```

  The driver reports the forecast, and then the map that it gave you.
hints:
  - Step past the first line, and look for shared memory. Then watch `forest` as a square of `next` is written.
  - >-
    `slices.Clone` and `copy` copy a slice's elements. Here each element is itself a slice, which only points at
    its squares.
  - Make a new outer slice, and clone each row into it.
signature: func Spread(forest [][]byte) [][]byte
starter: &starter |
  func Spread(forest [][]byte) [][]byte {
  	next := slices.Clone(forest)
  	for y, row := range forest {
  		for x, square := range row {
  			switch {
  			case square == '*':
  				next[y][x] = '.'
  			case square == 'T' && nearFire(forest, x, y):
  				next[y][x] = '*'
  			}
  		}
  	}
  	return next
  }

  func nearFire(forest [][]byte, x, y int) bool {
  	return y > 0 && forest[y-1][x] == '*' ||
  		y+1 < len(forest) && forest[y+1][x] == '*' ||
  		x > 0 && forest[y][x-1] == '*' ||
  		x+1 < len(forest[y]) && forest[y][x+1] == '*'
  }
helpers: |
  func squares(rows []string) [][]byte {
    forest := make([][]byte, len(rows))
    for y, row := range rows {
      forest[y] = make([]byte, len(row))
      copy(forest[y], row)
    }
    return forest
  }

  func lines(forest [][]byte) (rows []string) {
    for _, row := range forest {
      rows = append(rows, string(row))
    }
    return rows
  }

  // scribble makes two forecasts from one map, and writes a different letter over each row of the first.
  func scribble(rows ...string) (first, second, forestAfter []string) {
    forest := squares(rows)
    one, other := Spread(forest), Spread(forest)
    for y, row := range one {
      for x := range row {
        row[x] = 'a' + byte(y)
      }
    }
    return lines(one), lines(other), lines(forest)
  }

  // hours makes each forecast from the one before, and looks at them all at the end.
  func hours(count int, rows ...string) (all [][]string) {
    forests := [][][]byte{squares(rows)}
    for hour := range count {
      forests = append(forests, Spread(forests[hour]))
    }
    for _, forest := range forests {
      all = append(all, lines(forest))
    }
    return all
  }

  // striped has a map whose first two rows are one slice.
  func striped() (later, forestAfter []string) {
    forest := squares([]string{"TTT", "TTT", "T*T"})
    forest[1] = forest[0]
    later = lines(Spread(forest))
    return later, lines(forest)
  }
driver: |
  func forecast(rows []string) (later, forestAfter []string) {
    forest := squares(rows)
    later = lines(Spread(forest))
    return later, lines(forest)
  }
tests:
  - name: nothing burns
    args: [["T.", "TT"]]
    want: [["T.", "TT"], ["T.", "TT"]]
  - name: a tree east of a fire
    args: [["*T"]]
    want: [[".*"], ["*T"]]
  - name: a fire in the middle
    args: [["TTT", "T*T", "T.T"]]
    want: [["T*T", "*.*", "T.T"], ["TTT", "T*T", "T.T"]]
hidden:
  - args: [[]]
  - args: [["*"]]
  - args: [["T"]]
  - args: [["TT*TT"]]
  - args: [["T", "T", "*", "T", "T"]]
  - args: [["*TTT", "TTTT", "TTTT"]]
  - args: [["TTT", "TT*", "TTT", "*TT", "TTT", "TT*"]]
  - args: [["**T*", "*T**"]]
  - name: a forecast with no fire has memory of its own
    expr: scribble("TT", "TT", "..", "..")
  - name: rows far from the fire have memory of their own
    expr: scribble("*T", "TT", "TT", "TT", "..")
  - name: a forecast of one square has memory of its own
    expr: scribble(".")
  - name: later forecasts leave earlier ones alone
    expr: hours(4, "*TT", "TTT")
  - name: two rows of the map are the same slice
    expr: striped()
valid:
  - edge.In(len(rows), 0, 30)
  - edge.AllIn(edge.Of(len(rows), func(y int) int { return len(rows[y]) }), 1, 30)
  - edge.All(rows, func(row string) bool { return len(row) == len(rows[0]) && strings.Trim(row, "T*.") == "" })
large:
  the greatest forest: drawn(r, 30, 30, "TTTT*.")
  all on fire: drawn(r, 30, 30, "*")
  one column: drawn(r, 30, 1, "TT*")
generate: |
  func Generate(r *rand.Rand) []string {
    return drawn(r, 1+r.IntN(5), 1+r.IntN(5), edge.Pick(r, "TTTTT*.", "T*."))
  }

  func drawn(r *rand.Rand, height, width int, kinds string) []string {
    return edge.Of(height, func(int) string {
      return string(edge.Of(width, func(int) byte { return kinds[r.IntN(len(kinds))] }))
    })
  }
cases: 30
reference: |
  func Spread(forest [][]byte) (later [][]byte) {
    for _, row := range forest {
      later = append(later, []byte(strings.ReplaceAll(string(row), "*", ".")))
    }
    for y, row := range forest {
      for x := range row {
        for _, to := range [][2]int{{y - 1, x}, {y + 1, x}, {y, x - 1}, {y, x + 1}} {
          if v, u := to[0], to[1]; row[x] == '*' && min(v, u) >= 0 && v < len(forest) && u < len(row) && forest[v][u] == 'T' {
            later[v][u] = '*'
          }
        }
      }
    }
    return later
  }
solutions:
  accepted:
    - |
      func Spread(forest [][]byte) [][]byte {
        next := make([][]byte, len(forest))
        for y, row := range forest {
          next[y] = slices.Clone(row)
          for x, square := range row {
            switch {
            case square == '*':
              next[y][x] = '.'
            case square == 'T' && nearFire(forest, x, y):
              next[y][x] = '*'
            }
          }
        }
        return next
      }

      func nearFire(forest [][]byte, x, y int) bool {
        return y > 0 && forest[y-1][x] == '*' ||
          y+1 < len(forest) && forest[y+1][x] == '*' ||
          x > 0 && forest[y][x-1] == '*' ||
          x+1 < len(forest[y]) && forest[y][x+1] == '*'
      }
  rejected:
    - why: The starter, whose two maps share their rows.
      verdict: wrong_answer
      code: *starter
    - why: Makes new rows, but leaves the squares that do not change empty.
      verdict: wrong_answer
      code: |
        func Spread(forest [][]byte) [][]byte {
          next := make([][]byte, len(forest))
          for y, row := range forest {
            next[y] = make([]byte, len(row))
            for x, square := range row {
              switch {
              case square == '*':
                next[y][x] = '.'
              case square == 'T' && nearFire(forest, x, y):
                next[y][x] = '*'
              }
            }
          }
          return next
        }

        func nearFire(forest [][]byte, x, y int) bool {
          return y > 0 && forest[y-1][x] == '*' ||
            y+1 < len(forest) && forest[y+1][x] == '*' ||
            x > 0 && forest[y][x-1] == '*' ||
            x+1 < len(forest[y]) && forest[y][x+1] == '*'
        }
    - why: Clones only the rows that change.
      verdict: wrong_answer
      code: |
        func Spread(forest [][]byte) [][]byte {
          next := slices.Clone(forest)
          for y, row := range forest {
            for x, square := range row {
              if square == '*' || square == 'T' && nearFire(forest, x, y) {
                next[y] = slices.Clone(next[y])
              }
              switch {
              case square == '*':
                next[y][x] = '.'
              case square == 'T' && nearFire(forest, x, y):
                next[y][x] = '*'
              }
            }
          }
          return next
        }

        func nearFire(forest [][]byte, x, y int) bool {
          return y > 0 && forest[y-1][x] == '*' ||
            y+1 < len(forest) && forest[y+1][x] == '*' ||
            x > 0 && forest[y][x-1] == '*' ||
            x+1 < len(forest[y]) && forest[y][x+1] == '*'
        }
