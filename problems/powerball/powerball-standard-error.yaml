title: Why the estimates jump around
difficulty: medium
par: 86
order: 100
tags: [powerball, variance]
statement: |
  A hundred thousand simulated tickets usually average about 17 cents, once in fifty tries about 10 dollars,
  and hardly ever the true 1.50. The simulation is not broken. It is far too small, and you can say by how
  much.

  Write `StandardError(n)`: the standard deviation of the mean prize of `n` independent tickets, for `n` from
  1 to $10^{12}$. It must be right to one part in $10^{10}$, so round nothing on the way.

  Of the 175,223,510 equally likely tickets, these win, and all the others pay 0:

  | Prize | Tickets |
  |--:|--:|
  | 200,000,000 | 1 |
  | 1,000,000 | 34 |
  | 10,000 | 270 |
  | 100 | 23,490 |
  | 7 | 734,580 |
  | 4 | 4,743,765 |

  `StandardError(1)`, the standard deviation of one ticket, is about 15,115 dollars: ten thousand times its
  mean. How many tickets would pin the mean down to a cent?
hints:
  - One ticket's variance is $E[X^2] - E[X]^2$, where $X$ is its prize.
  - >-
    The variances of independent tickets add up, and dividing the total by $n$ divides its variance by $n^2$.
  - >-
    So the standard error is $\sigma / \sqrt{n}$: a hundred times the tickets buys one more digit.
signature: func StandardError(n int) float64
tests:
  - name: one ticket
    args: [1]
    want: 15115.358455014175
  - args: [10000]
    want: 151.15358455014175
  - name: the error is still as large as the mean
    args: [100000000]
    want: 1.5115358455014175
hidden:
  - args: [2]
  - args: [100000]
  - args: [1000000000000]
  - args: [3]
  - args: [175223510]
  - args: [2147483648]
  - args: [4294967297]
  - args: [999999999999]
valid:
  - edge.In(n, 1, 1e12)
cover:
  as many tickets as there are different ones: n == 175_223_510
  an odd number beyond 32 bits: n > 1<<32 && n%2 == 1
generate: |
  func Generate(r *rand.Rand) int { return edge.Pick(r, edge.Int(r, 1, 1e12), int(math.Pow(10, 12*r.Float64()))) }
cases: 90
# The jackpot drowns the small prizes: a wrong one first shows in the tenth digit.
compare: {relative: 1e-10}
reference: powerball.StandardError
solutions:
  accepted:
    - |
      func StandardError(n int) float64 {
        prizes := []float64{2e8, 1e6, 1e4, 100, 7, 4}
        tickets := []float64{1, 34, 270, 23490, 734580, 4743765}
        var mean, square float64
        for i, prize := range prizes {
          chance := tickets[i] / 175223510
          mean += chance * prize
          square += chance * prize * prize
        }
        return math.Sqrt((square - mean*mean) / float64(n))
      }
    - why: Scales one ticket's deviation.
      code: |
        func StandardError(n int) float64 { return 15115.358455014175 * math.Pow(float64(n), -0.5) }
  rejected:
    - why: Forgets to take away the square of the mean.
      verdict: wrong_answer
      code: |
        func StandardError(n int) float64 {
          prizes := []float64{2e8, 1e6, 1e4, 100, 7, 4}
          tickets := []float64{1, 34, 270, 23490, 734580, 4743765}
          var mean, square float64
          for i, prize := range prizes {
            chance := tickets[i] / 175223510
            mean += chance * prize
            square += chance * prize * prize
          }
          return math.Sqrt(square / float64(n))
        }
    - why: Divides by n rather than by its root.
      verdict: wrong_answer
      code: |
        func StandardError(n int) float64 {
          prizes := []float64{2e8, 1e6, 1e4, 100, 7, 4}
          tickets := []float64{1, 34, 270, 23490, 734580, 4743765}
          var mean, square float64
          for i, prize := range prizes {
            chance := tickets[i] / 175223510
            mean += chance * prize
            square += chance * prize * prize
          }
          return math.Sqrt(square-mean*mean) / float64(n)
        }
