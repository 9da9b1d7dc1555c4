title: Ask the oracle once
difficulty: medium
order: 30
tags: [closures, maps]
statement: |
  The oracle always gives the same answer to the same question, and charges a goat each time. It would be wise
  to take notes.

  Write `Memoize(f)`, which returns a function that gives the same answers as `f`.

  - It calls `f` the first time that it gets each argument, and never again for that argument.
  - It never calls `f` with an argument that nobody asked about.
  - Each call of `Memoize` keeps notes of its own, which start empty.

  The driver's oracle answers `question % mod`. It returns the answers and the questions that reached the
  oracle.
hints:
  - Make a map in `Memoize`, and use it in the function that you return.
  - >-
    0 is a perfectly good answer. `answer, ok := notes[x]` tells it from a missing one.
signature: func Memoize(f func(int) int) func(int) int
helpers: |
  func twoOracles() []int {
    double := Memoize(func(n int) int { return 2 * n })
    negate := Memoize(func(n int) int { return -n })
    return []int{double(7), negate(7), double(7)}
  }
driver: |
  func consult(mod int, questions []int) (answers, reachedOracle []int) {
    ask := Memoize(func(question int) int { reachedOracle = append(reachedOracle, question); return question % mod })
    for _, question := range questions {
      answers = append(answers, ask(question))
    }
    return answers, reachedOracle
  }
tests:
  - args: [10, [42, 17, 42, 42]]
    want: [[2, 7, 2, 2], [42, 17]]
  - name: a new oracle, and an answer of 0
    args: [5, [42, 10, 10]]
    want: [[2, 0, 0], [42, 10]]
hidden:
  - args: [3, []]
  - args: [7, [0, 0, -1, -1, 1000000000000, 0]]
  - name: two oracles, one doubling and one negating, are asked about 7 in turn
    expr: twoOracles()
    want: [14, -7, 14]
generate: |
  func Generate(r *rand.Rand) (int, []int) { return 1 + r.IntN(7), ints(r, 15, -3, 9) }

  func ints(r *rand.Rand, most, low, high int) (xs []int) {
    for range r.IntN(most + 1) {
      xs = append(xs, low+r.IntN(high-low+1))
    }
    return xs
  }
reference: |
  func Memoize(f func(int) int) func(int) int {
    var asked, answers []int
    return func(x int) int {
      if !slices.Contains(asked, x) {
        asked, answers = append(asked, x), append(answers, f(x))
      }
      return answers[slices.Index(asked, x)]
    }
  }
solutions:
  accepted:
    - |
      func Memoize(f func(int) int) func(int) int {
        notes := map[int]int{}
        return func(x int) int {
          if _, ok := notes[x]; !ok {
            notes[x] = f(x)
          }
          return notes[x]
        }
      }
  rejected:
    - why: Asks again when the answer was 0.
      verdict: wrong_answer
      code: |
        func Memoize(f func(int) int) func(int) int {
          notes := map[int]int{}
          return func(x int) int {
            if notes[x] == 0 {
              notes[x] = f(x)
            }
            return notes[x]
          }
        }
    - why: Shares its notes between oracles.
      verdict: wrong_answer
      code: |
        var notes = map[int]int{}

        func Memoize(f func(int) int) func(int) int {
          return func(x int) int {
            if _, ok := notes[x]; !ok {
              notes[x] = f(x)
            }
            return notes[x]
          }
        }
    - why: Empties one shared notebook for each new oracle.
      verdict: wrong_answer
      code: |
        var notes map[int]int

        func Memoize(f func(int) int) func(int) int {
          notes = map[int]int{}
          return func(x int) int {
            if _, ok := notes[x]; !ok {
              notes[x] = f(x)
            }
            return notes[x]
          }
        }
