title: Choose
difficulty: easy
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
generate: |
  func Generate(r *rand.Rand) (n, k int) {
    n = r.IntN(61)
    return n, r.IntN(n+5) - 2
  }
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
