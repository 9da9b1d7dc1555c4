title: Stacking coupons
difficulty: medium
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
    `Coupon`, even another `Best`, but none raises a price. With no choices, the price is unchanged.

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
generate: |
  func Generate(r *rand.Rand) (price, cents, off int) { return r.IntN(3000), r.IntN(1500), r.IntN(101) }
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
