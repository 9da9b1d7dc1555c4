# Tolerances, several results, errors, any order, variadic calls, expressions and a driver, with secrets beside them.
title: Every kind of test
difficulty: easy
statement: "Clear\e[2J the screen."
signature: |
  func Halves(values ...float64) ([]float64, error)
  func Twice[T any](v T) []T
provided: |
  type Point struct{ X int; Next *Point }
  func Roll() int { return roll(caseRand()) }
helpers: |
  import "math/big"
  // SECRET comment
  var (
    secretCases = []int{big.NewInt(987654321).BitLen()}
    sides       = 1000
  )
  func roll(r *rand.Rand) int { return r.IntN(sides) }
  func join(words []string) string {
    secretCases := strings.Join(words, "+")
    return secretCases
  }
compare: {relative: 1e-3, order: any}
tests:
  - args: [[1, 3]]
    want: [[1.5001, 0.5], null]
  - args: [[]]
    want: [[9], nothing to halve]
  - expr: join(Twice("a"))
    want: a+a
  - expr: Twice(&Point{1, &Point{2, nil}})[1]
    want: {X: 1, Next: {X: 2}}
  - expr: Twice(Roll())
hidden:
  - expr: Twice(secretCases[0] + 24680)
reference: |
  func Halves(values ...float64) (secretReference []float64, err error) {
    if len(values) == 0 { return nil, errors.New("empty") }
    for _, v := range values { secretReference = append(secretReference, v/2) }
    return secretReference, nil
  }
  func Twice[T any](v T) []T { return []T{v, v} }
solutions:
  accepted:
    - |
      // These are also the names of a helper and of the tests' package.
      func join() {}
      func expect() {}
      func Halves(values ...float64) ([]float64, error) {
        if len(values) == 0 { return nil, fmt.Errorf("no values") }
        for i := range values { values[i] /= 2 }
        return values, nil
      }
      func Twice[T any](v T) []T { return slices.Repeat([]T{v}, 2) }
  rejected:
    - |
      func Halves(values ...float64) ([]float64, error) { return []float64{0.5, 1.5}, nil }
      func Twice[T any](v T) []T { return []T{v, v} }
