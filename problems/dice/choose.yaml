title: Choose
difficulty: easy
par: 72
order: 10
tags: [counting, overflow]
statement: |
  A lottery draws 5 balls from a drum of 59. How many different draws are there? Nearly every question in this
  course comes down to that one, so build the tool first.

  Write `Choose(n, k)`: the number of ways to pick `k` of `n` different things when order does not matter.

  $$\binom{n}{k} = \frac{n!}{k!\,(n-k)!}$$

  - `n` is from 0 to 60, and `k` is any integer from -100 to 100.
  - The answer is 0 when `k < 0` or `k > n`. There is one way to pick nothing.
  - The answer must be exact. It always fits in an `int`, but $21!$ does not.

  `Choose(4, 2)` is 6, and `Choose(59, 5)` is 5006386.
hints:
  - Most of the factors above and below the line cancel. Can you avoid ever computing a whole factorial?
  - Each entry of Pascal's triangle is the sum of the two above it, and sums never overflow on the way.
  - >-
    Or go along one row: $\binom{n}{i+1} = \binom{n}{i} \cdot (n-i) / (i+1)$. Multiply first, and the division
    is exact.
signature: func Choose(n, k int) int
tests:
  - args: [4, 2]
    want: 6
  - name: the lottery
    args: [59, 5]
    want: 5006386
  - args: [7, 0]
    want: 1
  - args: [3, 5]
    want: 0
hidden:
  - args: [0, 0]
  - args: [0, 1]
  - args: [5, -1]
  - args: [1, 1]
  - args: [21, 1]
  - args: [60, 60]
  - args: [60, 59]
  - args: [60, 61]
  - args: [60, 30]
  - args: [59, 29]
  - args: [57, 25]
  - args: [60, -100]
  - args: [0, 100]
  - args: [0, -1]
  - args: [0, -100]
  - args: [21, 10]
  - args: [60, 0]
  - args: [60, 1]
  - args: [60, 29]
  - args: [60, 31]
  - args: [60, 45]
  - args: [58, 31]
  - args: [56, 27]
valid:
  - edge.In(n, 0, 60) && edge.In(k, -100, 100)
cover:
  nothing to pick from, and k is far below 0: n == 0 && k < -60
  k is -n: n > 1 && k == -n
  k is one too many: n > 1 && n < 60 && k == n+1
  k is far too many: n > 1 && k > 64
  picks everything: n > 1 && n < 60 && k == n
  n! just overflows: n == 21 && k > 1 && k < 20
generate: |
  func Generate(r *rand.Rand) (n, k int) {
    switch n = edge.Int(r, 0, 60); r.IntN(6) {
    case 0:
      return n, edge.Pick(r, edge.Int(r, -100, 100), -n, n, n+1)
    case 1:
      // Only here are the answers too long for a float64.
      n = edge.Uniform(r, 54, 60)
      return n, n/2 + edge.Uniform(r, -8, 8)
    }
    n = edge.Uniform(r, 0, 60)
    return n, edge.Uniform(r, 0, n)
  }
cases: 60
reference: dice.Choose
solutions:
  accepted:
    - why: Pascal's triangle, one row at a time.
      code: |
        func Choose(n, k int) int {
          if k < 0 || k > n {
            return 0
          }
          row := make([]int, n+1)
          row[0] = 1
          for range n {
            for i := n; i > 0; i-- {
              row[i] += row[i-1]
            }
          }
          return row[k]
        }
    - why: A recurrence that multiplies before it divides.
      code: |
        func Choose(n, k int) int {
          switch {
          case k < 0 || k > n:
            return 0
          case k == 0:
            return 1
          }
          return Choose(n-1, k-1) * n / k
        }
  rejected:
    - why: Factorials overflow.
      verdict: wrong_answer
      code: |
        func Choose(n, k int) int {
          if k < 0 || k > n {
            return 0
          }
          ways := 1
          for i := n - k + 1; i <= n; i++ {
            ways *= i
          }
          for i := 2; i <= k; i++ {
            ways /= i
          }
          return ways
        }
    - why: A float64 has too few digits for the largest answers.
      verdict: wrong_answer
      code: |
        func Choose(n, k int) int {
          if k < 0 || k > n {
            return 0
          }
          ways := 1.0
          for i := range k {
            ways = ways * float64(n-i) / float64(i+1)
          }
          return int(math.Round(ways))
        }
    - why: A negative k gives 1.
      verdict: wrong_answer
      code: |
        func Choose(n, k int) int {
          switch {
          case k > n:
            return 0
          case k <= 0:
            return 1
          }
          return Choose(n-1, k-1) * n / k
        }
