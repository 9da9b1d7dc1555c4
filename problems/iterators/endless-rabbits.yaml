title: Endless rabbits
difficulty: easy
par: 47
order: 10
tags: [iterators, closures]
statement: |
  Each month's rabbits number the last two months' put together. There is no last month, so you cannot return
  them in a slice. Hand them over one at a time instead, for as long as anyone is interested.

  Write `Rabbits(a, b)`, an endless sequence that starts `a`, `b`, and goes on with the sum of the two values
  before. `Rabbits(1, 1)` gives 1, 1, 2, 3, 5, 8 and so on.

  An `iter.Seq[int]` is a function that calls `yield` with each value, and must stop as soon as `yield`
  returns false. Every loop over the same sequence starts from the beginning, even while another is under way.

  `a` and `b` are from -100 to 100. The driver ranges over your sequence twice, taking `n` values each
  time: from 1 to 100,000, but never so many that one of them overflows an `int`.
hints:
  - Return `func(yield func(int) bool) { ... }`, with a loop inside that ends when `yield` says false.
  - >-
    If the loop changes `a` and `b` themselves, the second pass carries on from the first. Copy them inside
    the inner function.
signature: func Rabbits(a, b int) iter.Seq[int]
helpers: |
  // nested takes the first values of inner at each of the first values of outer.
  func nested(outer, inner iter.Seq[int]) (seen []int) {
    for x := range outer {
      seen = append(seen, x)
      for y := range inner {
        if seen = append(seen, y); len(seen)%4 == 0 {
          break
        }
      }
      if len(seen) >= 20 {
        break
      }
    }
    return seen
  }

  func withinItself(rabbits iter.Seq[int]) []int { return nested(rabbits, rabbits) }
driver: |
  func breedTwice(a, b, n int) (passes [2][]int) {
    rabbits := Rabbits(a, b)
    for i := range passes {
      for count := range rabbits {
        passes[i] = append(passes[i], count)
        if len(passes[i]) == n {
          break
        }
      }
    }
    return passes
  }
tests:
  - args: [1, 1, 6]
    want: [[1, 1, 2, 3, 5, 8], [1, 1, 2, 3, 5, 8]]
  - args: [2, -1, 1]
    want: [[2], [2]]
hidden:
  - args: [0, 0, 3]
  - args: [2, 1, 2]
  - args: [0, 1, 5]
  - args: [1, 0, 5]
  - args: [89, -55, 16]
  - name: up to the last value that fits
    args: [1, 1, 92]
  - args: [100, 100, 82]
  - args: [-100, -100, 82]
  - args: [-89, 55, 104]
  - args: [0, 0, 300]
  - name: a loop inside a loop over the same sequence
    expr: withinItself(Rabbits(1, 2))
  - name: two sequences at once
    expr: nested(Rabbits(1, 2), Rabbits(-5, 40))
valid:
  - edge.In(a, -100, 100) && edge.In(b, -100, 100)
  - edge.In(n, 1, 100_000)
  - fits(a, b, n)
cover:
  the next value would overflow: "!fits(a, b, n+1)"
  falling: a > b && n > 2
  a sum of zero: a != 0 && a+b == 0 && n > 3
large:
  endless zeros: 0, 0, 100_000
generate: |
  func Generate(r *rand.Rand) (a, b, n int) {
    return edge.Int(r, -100, 100), edge.Int(r, -100, 100), 1 + r.IntN(15)
  }

  func fits(a, b, n int) bool {
    now, next := big.NewInt(int64(a)), big.NewInt(int64(b))
    for range n - 1 {
      now, next = next, now.Add(now, next)
      if !now.IsInt64() {
        return false
      }
    }
    return true
  }
cases: 50
reference: |
  func Rabbits(a, b int) iter.Seq[int] {
    return func(yield func(int) bool) {
      if yield(a) {
        Rabbits(b, a+b)(yield)
      }
    }
  }
solutions:
  accepted:
    - |
      func Rabbits(a, b int) iter.Seq[int] {
        return func(yield func(int) bool) {
          now, next := a, b
          for yield(now) {
            now, next = next, now+next
          }
        }
      }
  rejected:
    - why: Starts afresh each time, but all loops share one pair of counts.
      verdict: wrong_answer
      code: |
        func Rabbits(a, b int) iter.Seq[int] {
          var now, next int
          return func(yield func(int) bool) {
            for now, next = a, b; yield(now); {
              now, next = next, now+next
            }
          }
        }
    - why: The second pass carries on from the first.
      verdict: wrong_answer
      code: |
        func Rabbits(a, b int) iter.Seq[int] {
          now, next := a, b
          return func(yield func(int) bool) {
            for yield(now) {
              now, next = next, now+next
            }
          }
        }
    - why: Carries on after the loop has had enough.
      verdict: runtime_error
      code: |
        func Rabbits(a, b int) iter.Seq[int] {
          return func(yield func(int) bool) {
            now, next := a, b
            for range 40 {
              yield(now)
              now, next = next, now+next
            }
          }
        }
    - why: A long list is not endless.
      verdict: wrong_answer
      code: |
        func Rabbits(a, b int) iter.Seq[int] {
          months := []int{a, b}
          for i := range 100 {
            months = append(months, months[i]+months[i+1])
          }
          return slices.Values(months)
        }
