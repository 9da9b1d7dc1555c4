title: The assembly line
difficulty: easy
order: 20
tags: [closures, functions]
statement: |
  Each machine on the line does one small thing and passes the result along. From outside, the whole line
  looks like one machine.

  Write `Chain(steps...)`, which returns a function that puts its argument through every step, first to last.
  With no steps it returns its argument unchanged. It may be called any number of times.

  The driver turns each pair `{m, a}` into the step $x \mapsto mx + a$, chains them, and runs the line on each
  input. Doubling and then adding 3 takes 5 to 13.
hints:
  - >-
    `Chain` itself runs no step. It returns a function literal that does.
  - Inside that literal, loop over the steps and keep replacing `x`.
signature: func Chain(steps ...func(int) int) func(int) int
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
generate: |
  func Generate(r *rand.Rand) (machines [][2]int, inputs []int) {
    for range r.IntN(6) {
      machines = append(machines, [2]int{r.IntN(9) - 4, r.IntN(19) - 9})
    }
    return machines, []int{r.IntN(20), -r.IntN(20)}
  }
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
