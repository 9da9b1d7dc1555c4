title: Share the lemonade
difficulty: trivial
par: 20
order: 40
added: 2026-12-31
tags: [numbers, conversions]
statement: |
  Three litres of lemonade, four thirsty guests, and Go says that each of them gets 0.

  `/` divides. But an `int` holds only whole numbers, so dividing one by another drops the fraction. A number with
  a fraction has another *type*, called `float64`. Go never changes a variable's type for you. You *convert* its
  value, by writing the type that you want and then the value in brackets:

  ```go
  apples := 7
  whole := apples / 2          // 3
  exact := float64(apples) / 2 // 3.5
  ```

  A plain number such as `2` fits in with either type. Two variables must have the same type, or Go complains of
  "mismatched types".

  Finish `Share(litres, guests)`, which returns how many litres each guest gets when all get the same. Do not
  round it: the tests allow an error of one part in a billion. `litres` is from 0 to 1,000,000, and `guests` from 1 to
  1,000,000.

  `Share(3, 4)` is 0.75.
hints:
  - >-
    `float64(litres / guests)` converts too late. The fraction has already gone.
  - Convert `litres`, convert `guests`, and then divide the one by the other.
signature: func Share(litres, guests int) float64
starter: |
  func Share(litres, guests int) float64 {
  	// Replace the 0 on the next line with each guest's share.
  	return 0
  }
tests:
  - args: [3, 4]
    want: 0.75
  - args: [10, 5]
    want: 2
  - args: [7, 2]
    want: 3.5
hidden:
  - args: [0, 1]
  - args: [0, 1000000]
  - args: [1, 1]
  - args: [1, 3]
  - args: [7, 7]
  - args: [1, 1000000]
  - args: [1, 999983]
  - args: [1000000, 1]
  - args: [1000000, 7]
  - args: [1000000, 1000000]
  - args: [999999, 1000000]
  - args: [1000000, 999999]
valid: edge.In(litres, 0, 1_000_000) && edge.In(guests, 1, 1_000_000)
generate: |
  func Generate(r *rand.Rand) (litres, guests int) { return edge.Int(r, 0, 1_000_000), edge.Int(r, 1, 1_000_000) }
cases: 50
reference: |
  func Share(litres, guests int) float64 {
    share, _ := big.NewRat(int64(litres), int64(guests)).Float64()
    return share
  }
solutions:
  accepted:
    - |
      func Share(litres, guests int) float64 {
        return float64(litres) / float64(guests)
      }
  rejected:
    - why: Converts after the fraction has gone.
      verdict: wrong_answer
      code: |
        func Share(litres, guests int) float64 { return float64(litres / guests) }
    - why: Shares the guests among the litres.
      verdict: wrong_answer
      code: |
        func Share(litres, guests int) float64 { return float64(guests) / float64(litres) }
    - why: Rounds down to a whole millilitre.
      verdict: wrong_answer
      code: |
        func Share(litres, guests int) float64 { return float64(1000*litres/guests) / 1000 }
