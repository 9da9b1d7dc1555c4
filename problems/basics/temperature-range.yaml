title: Highs and lows
difficulty: easy
order: 50
tags: [variadic, loops]
statement: |
  A weather station sends any number of readings a day, and on a bad day none at all. The evening forecast
  wants just two.

  Write `Extremes(readings...)`, which returns the lowest reading, the highest, and `true`. With no readings
  it returns `0, 0, false`. There are at most 50, and each may be any `int`.

  Do it by hand: `min`, `max`, their like in `math`, `slices` and the library's sorting are forbidden.

  `Extremes(3, -2, 8, 5)` is `-2, 8, true`.
hints:
  - Inside the function, `readings` is an ordinary slice.
  - Starting both answers at 0 goes wrong on a day when it never thaws. Start them at the first reading.
signature: func Extremes(readings ...int) (low, high int, ok bool)
forbid: [extremes, slices]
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
generate: |
  func Generate(r *rand.Rand) []int {
    low := r.IntN(80) - 60
    return ints(r, 12, low, low+30)
  }

  func ints(r *rand.Rand, most, low, high int) (xs []int) {
    for range r.IntN(most + 1) {
      xs = append(xs, low+r.IntN(high-low+1))
    }
    return xs
  }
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
