title: Ask the oracle once
difficulty: medium
par: 62
order: 30
tags: [closures, maps]
statement: |
  The oracle always gives the same answer to the same question, and charges a goat each time. It would be wise
  to take notes.

  Write `Memoize(f)`, which returns a function that gives the same answers as `f`.

  - It calls `f` the first time that it gets each argument, and never again for that argument.
  - It never calls `f` with an argument that nobody asked about.
  - Each call of `Memoize` keeps notes of its own, which start empty.

  Questions and answers may be any `int`, and up to 20,000 questions are asked, never by two goroutines at once.
  The oracle may itself put other questions to your function before it answers.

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

  // twoNotebooks memoizes one oracle twice, the second time after the first has taken notes.
  func twoNotebooks() (answers, reachedOracle []int) {
    oracle := func(n int) int { reachedOracle = append(reachedOracle, n); return n + 1 }
    first := Memoize(oracle)
    answers = append(answers, first(1), first(2))
    second := Memoize(oracle)
    answers = append(answers, first(1), second(1), second(3), first(3), second(1), first(2))
    return answers, reachedOracle
  }

  func echoes(questions ...int) (answers, reachedOracle []int) {
    ask := Memoize(func(n int) int { reachedOracle = append(reachedOracle, n); return n })
    for _, question := range append(questions, questions...) {
      answers = append(answers, ask(question))
    }
    return answers, reachedOracle
  }

  func fibonacci(n int) (answer, calls int) {
    var ask func(int) int
    ask = Memoize(func(n int) int {
      if calls++; n < 2 {
        return n
      }
      return ask(n-1) + ask(n-2)
    })
    answer = ask(n)
    return answer, calls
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
  - name: questions that differ only in sign, in high bits or in the last bit
    args: [1000, [5, -5, 4294967301, 65541, 9007199254740992, 9007199254740993, 5, -5, 4294967301, 9007199254740993]]
  - name: one oracle, memoized twice
    expr: twoNotebooks()
    want: [[2, 3, 2, 2, 4, 4, 2, 3], [1, 2, 1, 3, 3]]
  - name: an oracle that repeats the question is asked about extreme numbers, twice
    expr: echoes(math.MinInt, math.MaxInt, math.MinInt32, math.MaxInt32, -math.MaxInt, -1, 0, 1)
  - name: an oracle that asks about smaller Fibonacci numbers
    expr: fibonacci(20)
    want: [6765, 21]
valid:
  - mod > 0 && edge.In(len(questions), 0, 20_000)
cover:
  the first question is 0: len(questions) > 0 && questions[0] == 0
  a question comes back after others: len(questions) > 3 && questions[0] != questions[1] && slices.Contains(questions[3:], questions[0])
  every answer is 0: mod == 1 && edge.Distinct(questions) < len(questions)
large:
  many questions, each asked twice: 1_000_003, slices.Repeat(edge.Shuffled(r, edge.Range(-4999, 5000)), 2)
  all different but the last: 7, append(edge.Range(1, 19_999), 1)
generate: |
  func Generate(r *rand.Rand) (mod int, questions []int) {
    if r.IntN(3) == 0 {
      return edge.Int(r, 1, math.MaxInt), edge.Ints(r, r.IntN(16), math.MinInt, math.MaxInt)
    }
    return 1 + r.IntN(7), edge.Ints(r, r.IntN(16), -3, 9)
  }
cases: 25
reference: |
  func Memoize(f func(int) int) func(int) int {
    notes := map[int]*int{}
    return func(x int) int {
      if notes[x] == nil {
        answer := f(x)
        notes[x] = &answer
      }
      return *notes[x]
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
