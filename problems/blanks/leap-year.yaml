title: An extra day
difficulty: trivial
par: 19
order: 30
tags: [blanks, booleans]
statement: |
  The Earth declines to go round the Sun in a whole number of days, so the calendar has a patch, a patch for
  the patch, and a patch for that.

  A year is a leap year if it divides by 4, unless it divides by 100, in which case it must also divide by 400.
  So 2024 and 2000 are leap years, and 1900 is not.

  Fill the gap with a `bool` that says whether `year`, from 1 to 9999, is a leap year. The rule holds for
  all of those years, however early or late.
hints:
  - >-
    `year%4 == 0` says that `year` divides by 4.
  - Join conditions with `&&` (and) and `||` (or). `&&` binds more tightly.
helpers: |
  // wrongYears lists the first few years on which isLeap and the calendar differ.
  func wrongYears() (years []int) {
    for year := 1; year <= 9999 && len(years) < 5; year++ {
      if isLeap(year) != (time.Date(year, 2, 29, 0, 0, 0, 0, time.UTC).Day() == 29) {
        years = append(years, year)
      }
    }
    return years
  }
driver: |
  func isLeap(year int) bool {
    return __
  }
tests:
  - args: [2024]
    want: true
  - args: [2026]
    want: false
  - args: [1900]
    want: false
  - args: [2000]
    want: true
hidden:
  - args: [1]
  - args: [4]
  - args: [100]
  - args: [200]
  - args: [400]
  - args: [1800]
  - args: [2100]
  - args: [2400]
  - args: [9996]
  - args: [1000]
  - args: [1500]
  - args: [3200]
  - args: [4000]
  - args: [9600]
  - args: [9900]
  - args: [9999]
  - {name: every year, expr: wrongYears(), want: [], large: true}
valid: edge.In(year, 1, 9999)
cover:
  an even year that is not leap: year%4 == 2
  an odd multiple of 25: year%50 == 25
  a leap year that ends in 0: year%20 == 0 && year%100 != 0
  a century that divides by 8 but is not leap: year%400 == 200
generate: |
  func Generate(r *rand.Rand) int {
    step := edge.Pick(r, 1, 4, 25, 100)
    return step * (1 + r.IntN(9999/step))
  }
cases: 80
reference: year%4 == 0 && (year%100 != 0 || year%400 == 0)
solutions:
  accepted:
    - |
      year%400 == 0 || year%4 == 0 && year%100 > 0
  rejected:
    - why: Forgets the centuries.
      verdict: wrong_answer
      code: |
        year%4 == 0
    - why: Knows only the visible century.
      verdict: wrong_answer
      code: |
        year%4 == 0 && year != 1900
