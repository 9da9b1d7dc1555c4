title: "1st, 2nd, 3rd, 11th"
difficulty: easy
par: 74
order: 20
tags: [switch, numbers]
statement: |
  The race results are up, and the runner in "11st" place has a complaint.

  Write `Ordinal(n)`, which returns `n`, from 0 to 1,000,000, in plain digits with its English ending.

  - Numbers that end in 1, 2 or 3 take `st`, `nd` or `rd`, unless they end in 11, 12 or 13.
  - Everything else takes `th`.

  `Ordinal(22)` is `"22nd"`, and `Ordinal(112)` is `"112th"`. There are no commas: `"1001st"`.
hints:
  - >-
    `n % 10` is the last digit, and `n % 100` the last two.
  - >-
    A `switch` with no value takes the first case that is true, so put the exception first. `strconv.Itoa`
    gives the digits.
signature: func Ordinal(n int) string
tests:
  - args: [1]
    want: 1st
  - args: [22]
    want: 22nd
  - args: [103]
    want: 103rd
  - args: [11]
    want: 11th
  - args: [112]
    want: 112th
hidden:
  - args: [0]
  - args: [2]
  - args: [3]
  - args: [4]
  - args: [10]
  - args: [12]
  - args: [13]
  - args: [14]
  - args: [21]
  - args: [111]
  - args: [1013]
  - args: [1000000]
  - args: [20]
  - args: [91]
  - args: [101]
  - args: [110]
  - args: [113]
  - args: [121]
  - args: [211]
  - args: [1001]
  - args: [1111]
  - args: [1121]
  - args: [11002]
  - args: [65538]
  - args: [100012]
  - args: [999913]
  - args: [999993]
valid: edge.In(n, 0, 1_000_000)
cover:
  a large number that ends in 11, 12 or 13: n > 100_000 && edge.In(n%100, 11, 13)
  a large number that ends in 3 alone: n > 100_000 && n%10 == 3 && n%100 != 13
  11 is there, but not at the end: strings.Contains(strconv.Itoa(n/10), "11") && edge.In(n%10, 1, 3) && n/10%10 != 1
generate: |
  func Generate(r *rand.Rand) int {
    hundreds := edge.Pick(r, r.IntN(10), r.IntN(10_000), edge.Int(r, 0, 9999))
    return 100*hundreds + edge.Pick(r, r.IntN(100), 10+r.IntN(5), 10*r.IntN(10)+1+r.IntN(3))
  }
cases: 80
reference: |
  func Ordinal(n int) string {
    ending := "th"
    if last := n % 10; last >= 1 && last <= 3 && n/10%10 != 1 {
      ending = []string{"st", "nd", "rd"}[last-1]
    }
    return strconv.Itoa(n) + ending
  }
solutions:
  accepted:
    - |
      func Ordinal(n int) string {
        digits := strconv.Itoa(n)
        switch {
        case n%100 >= 11 && n%100 <= 13:
          return digits + "th"
        case n%10 == 1:
          return digits + "st"
        case n%10 == 2:
          return digits + "nd"
        case n%10 == 3:
          return digits + "rd"
        }
        return digits + "th"
      }
  rejected:
    - why: Knows 11th but not 111th.
      verdict: wrong_answer
      code: |
        func Ordinal(n int) string {
          digits := strconv.Itoa(n)
          switch {
          case n >= 11 && n <= 13:
            return digits + "th"
          case n%10 == 1:
            return digits + "st"
          case n%10 == 2:
            return digits + "nd"
          case n%10 == 3:
            return digits + "rd"
          }
          return digits + "th"
        }
    - why: Gives 13rd.
      verdict: wrong_answer
      code: |
        func Ordinal(n int) string {
          digits := strconv.Itoa(n)
          switch {
          case n%100 >= 11 && n%100 < 13:
            return digits + "th"
          case n%10 == 1:
            return digits + "st"
          case n%10 == 2:
            return digits + "nd"
          case n%10 == 3:
            return digits + "rd"
          }
          return digits + "th"
        }
