title: The price tag
difficulty: easy
par: 80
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
  - args: [-1000000000000000]
  - args: [999999999999999]
  - args: [-99]
  - args: [-100]
  - args: [10]
  - args: [29]
  - args: [-12345]
  - args: [-100000]
  - args: [99999999]
  - args: [100000000]
  - args: [100000000000]
  - args: [100000000000001]
  - args: [-2147483648]
  - args: [214748364800]
valid:
  - edge.In(amount, -1e15, 1e15)
cover:
  less than a dollar owed: edge.In(amount, -99, -1)
  a negative amount whose first group is full: amount < -1e5 && len(strconv.Itoa(-amount/100))%3 == 0
  a group of zeros between others: amount > 1e8 && amount/1e5%1000 == 0 && amount/100%1000 > 0
generate: |
  func Generate(r *rand.Rand) int {
    if r.IntN(3) == 0 {
      return edge.Int(r, -1e15, 1e15)
    }
    dollars := 0
    for range 1 + r.IntN(4) {
      dollars = 1000*dollars + edge.Pick(r, 0, r.IntN(10), r.IntN(100), r.IntN(1000), 999)
    }
    return edge.Pick(r, 1, -1) * (100*dollars + r.IntN(100))
  }
cases: 40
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
