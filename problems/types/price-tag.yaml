title: The price tag
difficulty: easy
order: 30
tags: [methods, interfaces, formatting]
statement: |
  The shop wisely keeps its prices in whole cents. Less wisely, it prints them that way, and a sofa now
  appears to cost 129900.

  `fmt` prints any value that has a `String() string` method by calling it. Give the provided type `Cents`
  one:

  - a dollar sign, the dollars with a comma between groups of three digits, a point, and two digits of cents;
  - for a negative amount, a minus sign before the dollar sign.

  Amounts are from $-10^{15}$ to $10^{15}$ cents. `Cents(129900)` prints as `$1,299.00`, and `Cents(-5)` as
  `-$0.05`.
hints:
  - Deal with the sign first, and work with a positive amount from then on.
  - >-
    Convert to `int` before formatting. Passing a `Cents` to `fmt.Sprint` inside its own `String` method calls
    that method again, for ever.
  - Peel groups off the right with `% 1000`. All but the leftmost need `%03d`.
signature: func (c Cents) String() string
provided: |
  type Cents int
driver: |
  func priceTag(amount int) string { return fmt.Sprint(Cents(amount)) }
tests:
  - args: [129900]
    want: "$1,299.00"
  - args: [-5]
    want: "-$0.05"
  - args: [0]
    want: "$0.00"
hidden:
  - args: [-1]
  - args: [100]
  - args: [99999]
  - args: [100000]
  - args: [-10000000]
  - args: [100200304]
  - args: [1000000000000000]
  - args: [-999999999999999]
generate: |
  func Generate(r *rand.Rand) int { return int(math.Pow(10, 12*r.Float64())) * (1 - 2*r.IntN(2)) }
reference: |
  func (c Cents) String() string {
    if c < 0 {
      return "-" + (-c).String()
    }
    digits := strconv.Itoa(int(c) / 100)
    for i := len(digits) - 3; i > 0; i -= 3 {
      digits = digits[:i] + "," + digits[i:]
    }
    return fmt.Sprintf("$%s.%02d", digits, int(c)%100)
  }
solutions:
  accepted:
    - |
      func (c Cents) String() string {
        n, sign := int(c), ""
        if n < 0 {
          n, sign = -n, "-"
        }
        tail := fmt.Sprintf(".%02d", n%100)
        for n /= 100; n >= 1000; n /= 1000 {
          tail = fmt.Sprintf(",%03d", n%1000) + tail
        }
        return sign + "$" + strconv.Itoa(n) + tail
      }
  rejected:
    - why: Drops the zeros inside a group.
      verdict: wrong_answer
      code: |
        func (c Cents) String() string {
          n, sign := int(c), ""
          if n < 0 {
            n, sign = -n, "-"
          }
          tail := fmt.Sprintf(".%02d", n%100)
          for n /= 100; n >= 1000; n /= 1000 {
            tail = fmt.Sprintf(",%d", n%1000) + tail
          }
          return sign + "$" + strconv.Itoa(n) + tail
        }
    - why: Misses the comma in exactly a thousand.
      verdict: wrong_answer
      code: |
        func (c Cents) String() string {
          n, sign := int(c), ""
          if n < 0 {
            n, sign = -n, "-"
          }
          tail := fmt.Sprintf(".%02d", n%100)
          for n /= 100; n > 1000; n /= 1000 {
            tail = fmt.Sprintf(",%03d", n%1000) + tail
          }
          return sign + "$" + strconv.Itoa(n) + tail
        }
