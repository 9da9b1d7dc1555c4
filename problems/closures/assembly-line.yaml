title: The assembly line
difficulty: easy
par: 44
order: 20
tags: [closures, functions]
statement: |
  Each machine on the line does one small thing and passes the result along. From outside, the whole line
  looks like one machine.

  Write `Chain(steps...)`, which returns a function that puts its argument through every step, first to last.
  With no steps it returns its argument unchanged. It may be called any number of times, and each call runs each
  step exactly once. There are up to 10,000 steps, and the numbers may be any `int`.

  The driver turns each pair `{m, a}` into the step $x \mapsto mx + a$, chains them, and runs the line on each
  input. Doubling and then adding 3 takes 5 to 13.
hints:
  - >-
    `Chain` itself runs no step. It returns a function literal that does.
  - Inside that literal, loop over the steps and keep replacing `x`.
signature: func Chain(steps ...func(int) int) func(int) int
helpers: |
  // logged notes which steps have run after Chain, and after each call of the line.
  func logged(inputs ...int) (log []string) {
    step := func(name string, add int) func(int) int {
      return func(x int) int { log = append(log, fmt.Sprintf("%s(%d)", name, x)); return x + add }
    }
    b := step("b", 0)
    line := Chain(step("a", -1), b, b, step("c", 5))
    log = append(log, "chained")
    for _, x := range inputs {
      result := line(x)
      log = append(log, fmt.Sprint("gives ", result))
    }
    return log
  }

  // sharedParts builds several lines from one slice of steps, and one line from other lines.
  func sharedParts() []int {
    steps := []func(int) int{
      func(x int) int { return x + 1 },
      func(x int) int { return x * 10 },
      func(x int) int { return x - 3 },
    }
    short, long, again, none := Chain(steps[:2]...), Chain(steps...), Chain(steps...), Chain()
    both := Chain(short, none, long, short)
    return []int{short(1), long(1), again(1), none(1), both(1), steps[0](1), steps[1](1), steps[2](1)}
  }

  // feedback has a first step that sends a smaller number down the whole line.
  func feedback(x int) int {
    var line func(int) int
    line = Chain(func(x int) int {
      if x > 0 {
        return x + line(x-1)
      }
      return 1
    }, func(x int) int { return 2 * x })
    return line(x)
  }
driver: |
  func runLine(machines [][2]int, inputs []int) (outputs []int) {
    var steps []func(int) int
    for _, m := range machines {
      steps = append(steps, func(x int) int { return m[0]*x + m[1] })
    }
    line := Chain(steps...)
    for _, x := range inputs {
      outputs = append(outputs, line(x))
    }
    return outputs
  }
tests:
  - name: double, then add 3
    args: [[[2, 0], [1, 3]], [5, 0]]
    want: [13, 3]
  - name: no steps
    args: [[], [7]]
    want: [7]
hidden:
  - args: [[[3, 1]], [1, 1, 1]]
  - args: [[[1, 3], [2, 0], [-1, 0]], [5, -5]]
  - name: a step gives 0, and the line goes on
    args: [[[1, -4], [1, 0], [2, 1], [-1, 0]], [4, 0, 4]]
  - args: [[[1, 0], [1, 0]], [9223372036854775807, -9223372036854775808, 9007199254740993]]
  - args: [[], [0, -1, 9223372036854775807, -9223372036854775808]]
  - name: each call runs each step once, and Chain runs none
    expr: logged(1, 1, 0)
  - name: lines that share steps, and a line made of lines
    expr: sharedParts()
    want: [20, 17, 17, 1, 2080, 2, 10, -2]
  - name: a step that uses the line itself
    expr: feedback(2)
    want: 16
valid:
  - edge.In(len(machines), 0, 10_000)
cover:
  one step: len(machines) == 1 && len(inputs) > 0
  a repeated step: edge.Distinct(machines) < len(machines)
  a repeated input: len(machines) > 0 && edge.Distinct(inputs) < len(inputs)
  an input beyond 32 bits: len(machines) > 1 && edge.Any(inputs, func(x int) bool { return x > 1<<32 })
large:
  the longest line: edge.Of(10_000, func(int) [2]int { return [2]int{edge.Pick(r, 1, -1), 1 + r.IntN(1e9)} }), []int{0, 1, -7}
generate: |
  func Generate(r *rand.Rand) (machines [][2]int, inputs []int) {
    for range r.IntN(6) {
      machines = append(machines, [2]int{r.IntN(9) - 4, r.IntN(19) - 9})
    }
    return machines, edge.Ints(r, 2, -1e15, 1e15)
  }
cases: 25
reference: |
  func Chain(steps ...func(int) int) func(int) int {
    if len(steps) == 0 {
      return func(x int) int { return x }
    }
    rest := Chain(steps[1:]...)
    return func(x int) int { return rest(steps[0](x)) }
  }
solutions:
  accepted:
    - |
      func Chain(steps ...func(int) int) func(int) int {
        return func(x int) int {
          for _, step := range steps {
            x = step(x)
          }
          return x
        }
      }
  rejected:
    - why: Runs the steps last to first.
      verdict: wrong_answer
      code: |
        func Chain(steps ...func(int) int) func(int) int {
          return func(x int) int {
            for i := range steps {
              x = steps[len(steps)-1-i](x)
            }
            return x
          }
        }
    - why: Uses the steps up on the first call.
      verdict: wrong_answer
      code: |
        func Chain(steps ...func(int) int) func(int) int {
          return func(x int) int {
            for _, step := range steps {
              x = step(x)
            }
            steps = nil
            return x
          }
        }
    - why: Remembers its answers, and so skips the steps when an input comes again.
      verdict: wrong_answer
      code: |
        func Chain(steps ...func(int) int) func(int) int {
          made := map[int]int{}
          return func(x int) int {
            if _, ok := made[x]; !ok {
              made[x] = x
              for _, step := range steps {
                made[x] = step(made[x])
              }
            }
            return made[x]
          }
        }
