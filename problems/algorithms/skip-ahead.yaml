title: Skip to the end of the game
difficulty: medium
par: 61
order: 40
added: 2026-12-31
tags: [doubling, numbers, overflow]
statement: |
  An old arcade game makes its luck from a single number, `x`. On every tick it does this:

  ```go
  x = (a*x + c) % m
  ```

  One cabinet has been running for ages, and you would like to know what it is about to do.

  Write `Skip(x, a, c, m, ticks)`, which returns `x` after that many ticks.

  - `m` is from 1 to 3,000,000,000, and need not be prime. `x`, `a` and `c` are each from 0 to `m - 1`. So
    `a*x + c` just fits in an `int`, and a product of three such numbers does not.
  - `ticks` is from 0 to $10^{18}$. After no ticks, `x` is as it was.

  You have half a second. That is too little to go tick by tick, or even to wait for `x` to repeat.

  `Skip(1, 3, 2, 100, 4)` is 61, by way of 5, 17 and 53.
hints:
  - >-
    Two ticks turn $x$ into $a(ax + c) + c$. That is one tick of another game: what are its $a$ and $c$?
  - >-
    Do the same again for a game that makes 4 ticks at once, then 8, then 16. Sixty doublings pass $10^{18}$.
  - >-
    Any number of ticks is a sum of powers of two. While `ticks` is above 0: tick once if it is odd, double the
    game, and halve `ticks`. Take the remainder after every product.
signature: func Skip(x, a, c, m, ticks int) int
limits: {cpu: 500ms}
tests:
  - args: [1, 3, 2, 100, 4]
    want: 61
  - name: no ticks
    args: [7, 5, 3, 10, 0]
    want: 7
  - name: the last three digits of 2 to the 20th
    args: [1, 2, 0, 1000, 20]
    want: 576
hidden:
  - args: [0, 0, 0, 1, 0]
  - args: [0, 0, 0, 1, 5]
  - args: [4, 0, 3, 7, 0]
  - args: [4, 0, 3, 7, 1]
  - args: [4, 0, 3, 7, 14]
  - args: [4, 0, 0, 7, 6]
  - args: [4, 1, 0, 7, 9]
  - args: [4, 1, 3, 7, 9]
  - args: [0, 3, 1, 8, 7]
  - args: [1, 2, 1, 1024, 1024]
  - args: [1, 6, 5, 36, 12]
  - args: [2_999_999_999, 2_999_999_999, 2_999_999_999, 3e9, 3]
  - args: [2_999_999_998, 2_999_999_997, 2_999_999_993, 3e9, 255]
  - args: [2_999_999_999, 2_999_960_000, 2_999_999_999, 3e9, 2]
  - args: [2_999_999_999, 2_999_999_998, 2_999_999_999, 3e9, 3]
  - args: [2_999_999_999, 2_999_999_999, 2_999_999_999, 3e9, 1]
  - args: [2_999_999_999, 1, 2_999_999_999, 3e9, 1e18]
  - args: [5, 0, 9, 11, 1e18]
  - args: [0, 0, 0, 1, 1e18]
  - args: [3, 2_999_999_999, 7, 3e9, 999_999_999_999_999_999]
  - args: [1, 2, 0, 2147483648, 4294967296]
  - args: [12345, 48271, 1, 2147483647, 576460752303423487]
  - args: [12345, 48271, 1, 2147483647, 576460752303423488]
valid:
  - edge.In(m, 1, 3e9) && edge.In(ticks, 0, 1e18)
  - edge.In(x, 0, m-1) && edge.In(a, 0, m-1) && edge.In(c, 0, m-1)
large:
  every number comes up before any repeats: 2_718_281_828, 1_234_567_861, 1_013_904_223, 3e9, 999_999_998_999_999_999
  the most ticks: 2_999_999_928, 2_654_435_761, 2_999_999_927, 2_999_999_929, 1e18
generate: |
  func Generate(r *rand.Rand) (x, a, c, m, ticks int) {
    m = edge.Pick(r, edge.Int(r, 1, 3e9), edge.Uniform(r, 2e9, 3e9), edge.Uniform(r, 1, 100))
    below := func() int { return edge.Pick(r, edge.Int(r, 0, m-1), r.IntN(m)) }
    return below(), below(), below(), m, edge.Int(r, 0, 1e18)
  }
cases: 60
reference: |
  // The closed form, with the geometric sum taken modulo m(a - 1) so that it can be divided.
  func Skip(x, a, c, m, ticks int) int {
    switch {
    case ticks == 0:
      return x
    case a == 0:
      return c
    case a == 1:
      return (x + ticks%m*c) % m
    }
    wide := m * (a - 1)
    power := int(new(big.Int).Exp(big.NewInt(int64(a)), big.NewInt(int64(ticks)), big.NewInt(int64(wide))).Int64())
    if power == 0 {
      power = wide
    }
    return (power%m*x%m + (power-1)/(a-1)*c%m) % m
  }
solutions:
  accepted:
    - why: Doubles the game, and halves the ticks.
      code: |
        func Skip(x, a, c, m, ticks int) int {
          for ; ticks > 0; ticks /= 2 {
            if ticks%2 == 1 {
              x = (a*x + c) % m
            }
            a, c = a*a%m, (a*c+c)%m
          }
          return x
        }
  rejected:
    - why: Goes tick by tick.
      verdict: time_limit
      code: |
        func Skip(x, a, c, m, ticks int) int {
          for range ticks {
            x = (a*x + c) % m
          }
          return x
        }
    - why: Works out the new c from the new a.
      verdict: wrong_answer
      code: |
        func Skip(x, a, c, m, ticks int) int {
          for ; ticks > 0; ticks /= 2 {
            if ticks%2 == 1 {
              x = (a*x + c) % m
            }
            a = a * a % m
            c = (a*c + c) % m
          }
          return x
        }
    - why: Lets c grow until it overflows.
      verdict: wrong_answer
      code: |
        func Skip(x, a, c, m, ticks int) int {
          for ; ticks > 0; ticks /= 2 {
            if ticks%2 == 1 {
              x = (a*x + c) % m
            }
            a, c = a*a%m, a*c+c
          }
          return x
        }
    - why: Supposes that every game repeats after m ticks.
      verdict: wrong_answer
      code: |
        func Skip(x, a, c, m, ticks int) int {
          for ticks %= m; ticks > 0; ticks /= 2 {
            if ticks%2 == 1 {
              x = (a*x + c) % m
            }
            a, c = a*a%m, (a*c+c)%m
          }
          return x
        }
