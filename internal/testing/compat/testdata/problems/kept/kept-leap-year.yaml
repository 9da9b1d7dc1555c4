title: An extra day
difficulty: trivial
order: 30
tags: [blanks, booleans]
statement: |
  The Earth declines to go round the Sun in a whole number of days, so the calendar has a patch, a patch for
  the patch, and a patch for that.

  A year is a leap year if it divides by 4, unless it divides by 100, in which case it must also divide by 400.
  So 2024 and 2000 are leap years, and 1900 is not.

  Fill the gap with a `bool` that says whether `year`, from 1 to 9999, is a leap year.
hints:
  - >-
    `year%4 == 0` says that `year` divides by 4.
  - Join conditions with `&&` (and) and `||` (or). `&&` binds more tightly.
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
generate: |
  func Generate(r *rand.Rand) int {
    step := []int{1, 4, 50, 100}[r.IntN(4)]
    return step * (1 + r.IntN(9999/step))
  }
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
