title: Highs and lows
difficulty: easy
par: 57
order: 50
tags: [variadic, loops]
statement: |
  A weather station sends any number of readings a day, and on a bad day none at all. The evening forecast
  wants just two.

  Write `Extremes(readings...)`, which returns the lowest reading, the highest, and `true`. With no readings
  it returns `0, 0, false`. There are at most 50, and each may be any `int`.

  Do it by hand: `min`, `max`, `math.Min`, `math.Max`, `math.Dim`, the `slices` package and the
  library's sorting are forbidden.

  `Extremes(3, -2, 8, 5)` is `-2, 8, true`.
hints:
  - Inside the function, `readings` is an ordinary slice.
  - Starting both answers at 0 goes wrong on a day when it never thaws. Start them at the first reading.
signature: func Extremes(readings ...int) (low, high int, ok bool)
forbid: [extremes, slices]
unchanged: [readings]
tests:
  - args: [[3, -2, 8, 5]]
    want: [-2, 8, true]
  - args: [[7]]
    want: [7, 7, true]
  - args: [[]]
    want: [0, 0, false]
hidden:
  - args: [[0]]
  - args: [[-5, -9, -1]]
  - args: [[4, 4, 4]]
  - args: [[9223372036854775807, 9223372036854775806]]
  - args: [[-9223372036854775808, -9223372036854775807]]
  - args: [[0, 0]]
  - args: [[3, 0, 5]]
  - args: [[-3, 0, -5]]
  - args: [[2, 1]]
  - args: [[9223372036854775807]]
  - args: [[-9223372036854775808]]
  - args: [[9223372036854775807, -9223372036854775808]]
  - args: [[-9223372036854775808, 0, 9223372036854775807]]
  - args: [[9007199254740992, 9007199254740993]]
  - name: 50 rising
    args: [[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
      26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50]]
  - name: 50 falling
    args: [[50, 49, 48, 47, 46, 45, 44, 43, 42, 41, 40, 39, 38, 37, 36, 35, 34, 33, 32, 31, 30, 29, 28, 27, 26,
      25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]]
valid: edge.In(len(readings), 0, 50)
cover:
  the last of 50 is the only highest: len(readings) == 50 && readings[49] > slices.Max(readings[:49])
  the last of 50 is the only lowest: len(readings) == 50 && readings[49] < slices.Min(readings[:49])
  the first is the only highest: len(readings) > 2 && readings[0] > slices.Max(readings[1:])
  the last of an odd number is the only lowest: len(readings) > 1 && len(readings)%2 == 1 && slices.Index(readings, slices.Min(readings)) == len(readings)-1
  the last of an odd number is the only highest: len(readings) > 1 && len(readings)%2 == 1 && slices.Index(readings, slices.Max(readings)) == len(readings)-1
  a difference that overflows: slices.Contains(readings, math.MinInt) && slices.Contains(readings, math.MaxInt)
generate: |
  func Generate(r *rand.Rand) []int {
    n := edge.Size(r, 0, 50)
    switch low := r.IntN(80) - 60; r.IntN(3) {
    case 0:
      return edge.Ints(r, n, low, low+30)
    case 1:
      return edge.Order(r, edge.Shuffled(r, edge.Range(low, low+n)[1:]))
    }
    return edge.Ints(r, n, math.MinInt, math.MaxInt)
  }
cases: 50
reference: |
  func Extremes(readings ...int) (low, high int, ok bool) {
    if len(readings) == 0 {
      return 0, 0, false
    }
    return slices.Min(readings), slices.Max(readings), true
  }
solutions:
  accepted:
    - |
      func Extremes(readings ...int) (low, high int, ok bool) {
        for _, t := range readings {
          if !ok || t < low {
            low = t
          }
          if !ok || t > high {
            high = t
          }
          ok = true
        }
        return low, high, ok
      }
  rejected:
    - why: Starts the high at 0.
      verdict: wrong_answer
      code: |
        func Extremes(readings ...int) (low, high int, ok bool) {
          for _, t := range readings {
            if !ok || t < low {
              low = t
            }
            if t > high {
              high = t
            }
            ok = true
          }
          return low, high, ok
        }
    - why: Calls the library.
      verdict: forbidden
      code: |
        func Extremes(readings ...int) (low, high int, ok bool) {
          if len(readings) == 0 {
            return 0, 0, false
          }
          return slices.Min(readings), slices.Max(readings), true
        }
    - why: Compares by subtracting, which overflows.
      verdict: wrong_answer
      code: |
        func Extremes(readings ...int) (low, high int, ok bool) {
          for _, t := range readings {
            if !ok || t-low < 0 {
              low = t
            }
            if !ok || t-high > 0 {
              high = t
            }
            ok = true
          }
          return low, high, ok
        }
