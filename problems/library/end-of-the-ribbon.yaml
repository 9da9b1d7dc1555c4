title: The end of the ribbon
difficulty: medium
par: 164
order: 40
tags: [big-numbers, parsing]
added: 2026-12-31
statement: |
  Cut a third of a yard from a yard of ribbon three times, and `float64` says that a sliver is left. The ribbon
  shop wants its books exact, which is what the fractions of `big.Rat` are for.

  Write `Left(roll, cuts)`, which returns the length of the roll less all the cuts. Customers write a length in
  any of four ways:

  | Form | Examples |
  |---|---|
  | A whole number | `3`, `0` |
  | A decimal | `0.1`, `2.050` |
  | A fraction | `3/4`, `10/4` |
  | A whole number, one space and a fraction | `1 1/2`, `0 7/3` |

  There are 0 to 200 cuts. No length has a sign, and no denominator is 0. Each run of digits is 1 to 30 long, and
  has no needless zero in front, unless it follows a decimal point.

  Write the answer as a whole number, a space, and a fraction below 1 in lowest terms: `2 1/4`. Leave out
  a part that is zero, as in `2` or `1/4`, but write `0` if both are. If the cuts come to more than the roll, write how
  much is missing, with a minus in front: `-2 1/4` or `-1/4`.

  A roll of `5` less `1 1/2`, `0.25` and `2/3` leaves `2 7/12`.
hints:
  - '`new(big.Rat).SetString` reads `3`, `0.1` and `3/4` exactly. The fourth form is the sum of two of those.'
  - A `big.Rat` is always in lowest terms. `Num` and `Denom` give its two halves, and `IsInt` says whether it is whole.
  - Note the sign and take the `Abs`. Then `QuoRem` of the two halves gives the whole part and the new numerator.
signature: func Left(roll string, cuts []string) string
unchanged: [cuts]
tests:
  - args: ["5", ["1 1/2", "0.25", "2/3"]]
    want: "2 7/12"
  - args: ["1", ["1/3", "1/3", "1/3"]]
    want: "0"
  - args: ["0.1", ["0.35"]]
    want: "-1/4"
  - args: ["10/4", []]
    want: "2 1/2"
hidden:
  - args: ["0", []]
  - args: ["7", []]
  - args: ["0 0/5", ["0.000", "0/1", "0"]]
  - args: ["0 7/3", []]
  - args: ["2 6/3", []]
  - args: ["3 0/9", ["2"]]
  - args: ["2.050", []]
  - args: ["100.00", ["10.010", "0.08", "0.09"]]
  - args: ["1", ["3 1/4"]]
  - args: ["1", ["2 1/2"]]
  - args: ["1", ["2"]]
  - args: ["0", ["10", "20/1"]]
  - args: ["1", ["1/1", "1/11"]]
  - args: ["1", ["5", "1/2", "1/2", "1/2"]]
  - args: ["9223372036854775808", ["0.5"]]
  - args: ["18446744073709551616 1/2", []]
  - args: ["0", ["9223372036854775807", "1"]]
  - args: ["1/18446744073709551617", []]
  - args: ["1 18446744073709551616/18446744073709551617", []]
  - args: ["1", ["1/4294967291", "1/4294967279", "1/4294967231"]]
  - args: ["999999999999999999999999999999.999999999999999999999999999999", ["0.000000000000000000000000000001"]]
  - args: ["999999999999999999999999999999", ["999999999999999999999999999999 999999999999999999999999999999/999999999999999999999999999998"]]
  - args: ["1", ["1.000000000000000000000000000001"]]
  - args: ["0", ["999999999999999999999999999999", "999999999999999999999999999999/1"]]
valid:
  - edge.In(len(cuts), 0, 200)
  - |
    whole, fraction := `(0|[1-9]\d{0,29})`, `/[1-9]\d{0,29}`
    form := regexp.MustCompile(`^` + whole + `(\.\d{1,30}|` + fraction + `| ` + whole + fraction + `)?$`)
    return form.MatchString(roll) && edge.All(cuts, form.MatchString)
large:
  long denominators that all differ: '"1", edge.Of(200, func(i int) string { return fmt.Sprintf("1/1%029d", 2*i+1) })'
  a sliver below zero: '"1", edge.Of(200, func(i int) string { return fmt.Sprintf("0.005%027d", i) })'
generate: |
  func Generate(r *rand.Rand) (string, []string) {
    long := r.IntN(4) == 0
    number := func(least int) string {
      if long && r.IntN(2) == 0 {
        return strconv.Itoa(1+r.IntN(9)) + edge.Text(r, r.IntN(30), "0123456789")
      }
      return strconv.Itoa(edge.Uniform(r, least, 12))
    }
    length := func(int) string {
      fraction := number(0) + "/" + number(1)
      return edge.Pick(r, number(0), number(0)+edge.Pick(r, ".", ".0")+strconv.Itoa(r.IntN(101)), fraction, number(0)+" "+fraction)
    }
    return length(0), edge.Of(r.IntN(edge.Pick(r, 3, 7)), length)
  }
cases: 50
reference: |
  func Left(roll string, cuts []string) string {
    integer := func(digits string) *big.Int {
      n, _ := new(big.Int).SetString(digits, 10)
      return n
    }
    top, bottom := big.NewInt(0), big.NewInt(1)
    for i, length := range append([]string{roll}, cuts...) {
      for _, part := range strings.Split(length, " ") {
        above, below, isFraction := strings.Cut(part, "/")
        if !isFraction {
          whole, places, _ := strings.Cut(part, ".")
          above, below = whole+places, "1"+strings.Repeat("0", len(places))
        }
        if i > 0 {
          above = "-" + above
        }
        a, b := integer(above), integer(below)
        top.Add(top.Mul(top, b), a.Mul(a, bottom))
        bottom.Mul(bottom, b)
      }
    }
    if top.Sign() == 0 {
      return "0"
    }
    sign := ""
    if top.Sign() < 0 {
      sign = "-"
      top.Neg(top)
    }
    common := new(big.Int).GCD(nil, nil, top, bottom)
    top.Div(top, common)
    bottom.Div(bottom, common)
    text := fmt.Sprintf("%v %v/%v", new(big.Int).Div(top, bottom), new(big.Int).Mod(top, bottom), bottom)
    return sign + strings.TrimPrefix(strings.TrimSuffix(text, " 0/1"), "0 ")
  }
solutions:
  accepted:
    - |
      func Left(roll string, cuts []string) string {
        left := length(roll)
        for _, cut := range cuts {
          left.Sub(left, length(cut))
        }
        whole, rest := new(big.Int).QuoRem(left.Num(), left.Denom(), new(big.Int))
        if whole.Sign() == 0 || left.IsInt() {
          return left.RatString()
        }
        return fmt.Sprintf("%v %v/%v", whole, rest.Abs(rest), left.Denom())
      }

      func length(text string) *big.Rat {
        sum := new(big.Rat)
        for _, field := range strings.Fields(text) {
          part, _ := new(big.Rat).SetString(field)
          sum.Add(sum, part)
        }
        return sum
      }
  rejected:
    - why: Reads a decimal by way of float64.
      verdict: wrong_answer
      code: |
        func Left(roll string, cuts []string) string {
          left := length(roll)
          for _, cut := range cuts {
            left.Sub(left, length(cut))
          }
          whole, rest := new(big.Int).QuoRem(left.Num(), left.Denom(), new(big.Int))
          if whole.Sign() == 0 || left.IsInt() {
            return left.RatString()
          }
          return fmt.Sprintf("%v %v/%v", whole, rest.Abs(rest), left.Denom())
        }

        func length(text string) *big.Rat {
          sum := new(big.Rat)
          for _, field := range strings.Fields(text) {
            part, _ := new(big.Rat).SetString(field)
            if f, err := strconv.ParseFloat(field, 64); err == nil {
              part.SetFloat64(f)
            }
            sum.Add(sum, part)
          }
          return sum
        }
    - why: Divides with `DivMod`, which takes a negative length down to the next whole number.
      verdict: wrong_answer
      code: |
        func Left(roll string, cuts []string) string {
          left := length(roll)
          for _, cut := range cuts {
            left.Sub(left, length(cut))
          }
          whole, rest := new(big.Int).DivMod(left.Num(), left.Denom(), new(big.Int))
          if whole.Sign() == 0 || left.IsInt() {
            return left.RatString()
          }
          return fmt.Sprintf("%v %v/%v", whole, rest.Abs(rest), left.Denom())
        }

        func length(text string) *big.Rat {
          sum := new(big.Rat)
          for _, field := range strings.Fields(text) {
            part, _ := new(big.Rat).SetString(field)
            sum.Add(sum, part)
          }
          return sum
        }
    - why: Writes a whole number as a fraction over 1.
      verdict: wrong_answer
      code: |
        func Left(roll string, cuts []string) string {
          left := length(roll)
          for _, cut := range cuts {
            left.Sub(left, length(cut))
          }
          whole, rest := new(big.Int).QuoRem(left.Num(), left.Denom(), new(big.Int))
          if whole.Sign() == 0 || left.IsInt() {
            return left.String()
          }
          return fmt.Sprintf("%v %v/%v", whole, rest.Abs(rest), left.Denom())
        }

        func length(text string) *big.Rat {
          sum := new(big.Rat)
          for _, field := range strings.Fields(text) {
            part, _ := new(big.Rat).SetString(field)
            sum.Add(sum, part)
          }
          return sum
        }
    - why: Takes the whole part for an int64.
      verdict: wrong_answer
      code: |
        func Left(roll string, cuts []string) string {
          left := length(roll)
          for _, cut := range cuts {
            left.Sub(left, length(cut))
          }
          whole, rest := new(big.Int).QuoRem(left.Num(), left.Denom(), new(big.Int))
          if whole.Sign() == 0 || left.IsInt() {
            return left.RatString()
          }
          return fmt.Sprintf("%v %v/%v", whole.Int64(), rest.Abs(rest), left.Denom())
        }

        func length(text string) *big.Rat {
          sum := new(big.Rat)
          for _, field := range strings.Fields(text) {
            part, _ := new(big.Rat).SetString(field)
            sum.Add(sum, part)
          }
          return sum
        }
