title: Many answers are right
difficulty: easy
statement: Factor n.
signature: func Factor(n int) (a, b int)
checker: |
  func Check(n, a, b int) error {
    if a < 2 || b < 2 || a*b != n { return fmt.Errorf("%d and %d are not proper factors of %d", a, b, n) }
    return nil
  }
tests:
  - args: [12]
    want: [3, 4]
solutions:
  accepted: ["func Factor(n int) (a, b int) { return 2, n / 2 }"]
  rejected: ["func Factor(n int) (a, b int) { return 1, n }"]
