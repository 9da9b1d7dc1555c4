title: Stacking coupons
difficulty: medium
par: 86
order: 40
tags: [interfaces, structs]
statement: |
  The till knows nothing about coupons, except that each can `Apply` itself to a price. That leaves marketing
  free to invent new ones every week. Here are this week's.

  Write the `Apply` method of three provided types, so that each is a `Coupon`. Prices are whole cents, from 0
  to 1,000,000.

  - `Flat` takes off `Cents` (0 to 10,000), but never takes the price below 0.
  - `Percent` takes off `Off` percent (0 to 100). The amount **taken off** is rounded down.
  - `Best` tries each of its `Choices` on the price, and gives the lowest result. A choice may be any
    `Coupon`, even another `Best`, but none is `nil`, raises a price or takes it below 0. With no choices, the
    price is unchanged. There are up to 1,000 choices in all, nested at most 10 deep, and `Apply` leaves them as
    they are.

  On a price of 999, `Flat{200}` gives 799, `Percent{25}` gives 750, and the best of the two is 750.
hints:
  - A type never says that it implements an interface. Having the method is enough.
  - >-
    `Best` need not know what its choices are. It just calls `Apply` on each, with the original price.
signature: |
  func (f Flat) Apply(price int) int
  func (p Percent) Apply(price int) int
  func (b Best) Apply(price int) int
provided: |
  type Coupon interface{ Apply(price int) int }

  type Flat struct{ Cents int }

  type Percent struct{ Off int }

  type Best struct{ Choices []Coupon }
helpers: |
  type halfPrice struct{}

  func (halfPrice) Apply(price int) int { return price / 2 }

  // priceList is a coupon that == cannot compare.
  type priceList map[int]int

  func (l priceList) Apply(price int) int {
    if special, ok := l[price]; ok {
      return special
    }
    return price
  }

  func bestOf(price int, choices ...Coupon) int { return Best{choices}.Apply(price) }

  // reused applies one Best to several prices, and then each of its choices to 1,000.
  func reused(prices ...int) (results []int) {
    choices := []Coupon{Flat{50}, Best{[]Coupon{Percent{1}, Flat{60}, Flat{2}}}, Percent{20}, Flat{70}}
    best := Best{choices[:3]}
    for _, price := range prices {
      results = append(results, best.Apply(price))
    }
    for _, choice := range choices {
      results = append(results, choice.Apply(1000))
    }
    return results
  }

  // longList has 1,000 choices, of which the one at an index is the best.
  func longList(best int) int {
    choices := make([]Coupon, 1000)
    for i := range choices {
      choices[i] = Flat{i % 7}
    }
    choices[best] = Flat{9}
    return Best{choices}.Apply(1_000_000)
  }

  func nested(depth int) int {
    var coupon Coupon = Flat{500}
    for range depth {
      coupon = Best{[]Coupon{Flat{1}, coupon}}
    }
    return coupon.Apply(1000)
  }

  // everyPercent takes each percentage off a price.
  func everyPercent(price int) (results []int) {
    for off := range 101 {
      results = append(results, Percent{off}.Apply(price))
    }
    return results
  }
driver: |
  func checkout(price, cents, off int) (flat, percent, best int) {
    both := Best{[]Coupon{Flat{cents}, Best{[]Coupon{Percent{off}}}}}
    return Flat{cents}.Apply(price), Percent{off}.Apply(price), both.Apply(price)
  }
tests:
  - args: [999, 200, 25]
    want: [799, 750, 750]
  - args: [100, 200, 10]
    want: [0, 90, 0]
  - name: no choices
    expr: Best{}.Apply(500)
    want: 500
hidden:
  - args: [0, 0, 0]
  - args: [1, 1, 99]
  - args: [1000000, 10000, 100]
  - args: [100, 0, 29]
  - name: a coupon from next week
    expr: Best{[]Coupon{Flat{1}, halfPrice{}, Percent{10}}}.Apply(500)
  - args: [1000000, 0, 0]
  - args: [999999, 10000, 99]
  - args: [999901, 1, 99]
  - args: [10000, 10000, 1]
  - args: [0, 10000, 100]
  - name: every percentage of 100
    expr: everyPercent(100)
  - name: every percentage of 999,900
    expr: everyPercent(999_900)
  - name: an empty list of choices
    expr: Best{[]Coupon{}}.Apply(1_000_000)
  - name: a free choice comes first
    expr: bestOf(100, Flat{100}, Flat{1}, Percent{50})
  - name: an empty Best among the choices
    expr: bestOf(100, Best{}, Flat{0}, Flat{3}, Best{}, Flat{3}, Percent{0})
  - name: the best choice comes last, after a tie and a worse one
    expr: bestOf(1000, Flat{100}, Percent{10}, Flat{5}, Percent{20}, Flat{201})
  - name: pointers to coupons
    expr: "[]int{bestOf(100, &Flat{7}), bestOf(100, &Percent{8}), bestOf(100, &Best{[]Coupon{halfPrice{}}})}"
  - name: coupons for particular prices
    expr: "bestOf(500, Flat{1}, priceList{499: 1}, Best{[]Coupon{priceList{500: 123}}})"
  - name: one Best is used on several prices
    expr: reused(100, 1000, 10, 100, 0, 5000)
  - name: the best of 1,000 is the last
    expr: longList(999)
    large: true
  - name: ten levels of Best
    expr: nested(10)
valid:
  - edge.In(price, 0, 1_000_000) && edge.In(cents, 0, 10_000) && edge.In(off, 0, 100)
cover:
  the coupon is worth more than the price: cents > price && price > 0
  the coupon is worth exactly the price: cents == price && price > 0
  the discount is almost a cent more: price*off%100 == 99 && price > 900_000
  the discount is a whole number and a half: price*off%100 == 50
generate: |
  func Generate(r *rand.Rand) (price, cents, off int) {
    return edge.Pick(r, r.IntN(3000), 50*r.IntN(20_001), edge.Int(r, 0, 1_000_000)), edge.Int(r, 0, 10_000), r.IntN(101)
  }
cases: 25
reference: |
  func (f Flat) Apply(price int) int { return price - min(price, f.Cents) }

  func (p Percent) Apply(price int) int { return (price*(100-p.Off) + 99) / 100 }

  func (b Best) Apply(price int) int {
    if len(b.Choices) == 0 {
      return price
    }
    return min(b.Choices[0].Apply(price), Best{b.Choices[1:]}.Apply(price))
  }
solutions:
  accepted:
    - |
      func (f Flat) Apply(price int) int { return max(0, price-f.Cents) }

      func (p Percent) Apply(price int) int { return price - price*p.Off/100 }

      func (b Best) Apply(price int) int {
        lowest := price
        for _, coupon := range b.Choices {
          lowest = min(lowest, coupon.Apply(price))
        }
        return lowest
      }
  rejected:
    - why: Applies every choice, one after another.
      verdict: wrong_answer
      code: |
        func (f Flat) Apply(price int) int { return max(0, price-f.Cents) }

        func (p Percent) Apply(price int) int { return price - price*p.Off/100 }

        func (b Best) Apply(price int) int {
          lowest := price
          for _, coupon := range b.Choices {
            lowest = min(lowest, coupon.Apply(lowest))
          }
          return lowest
        }
    - why: Rounds the price down rather than the discount.
      verdict: wrong_answer
      code: |
        func (f Flat) Apply(price int) int { return max(0, price-f.Cents) }

        func (p Percent) Apply(price int) int { return price * (100 - p.Off) / 100 }

        func (b Best) Apply(price int) int {
          lowest := price
          for _, coupon := range b.Choices {
            lowest = min(lowest, coupon.Apply(price))
          }
          return lowest
        }
