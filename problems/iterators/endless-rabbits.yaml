title: Endless rabbits
difficulty: easy
order: 10
tags: [iterators, closures]
statement: |
  Each month's rabbits number the last two months' put together. There is no last month, so you cannot return
  them in a slice. Hand them over one at a time instead, for as long as anyone is interested.

  Write `Rabbits(a, b)`, an endless sequence that starts `a`, `b`, and goes on with the sum of the two values
  before. `Rabbits(1, 1)` gives 1, 1, 2, 3, 5, 8 and so on.

  An `iter.Seq[int]` is a function that calls `yield` with each value, and must stop as soon as `yield`
  returns false. Ranging over the same sequence again starts it from the beginning.

  `a` and `b` are from -100 to 100. The driver ranges over your sequence twice, taking `n` values each
  time: at least one, and never so many that they overflow an `int`.
hints:
  - Return `func(yield func(int) bool) { ... }`, with a loop inside that ends when `yield` says false.
  - >-
    If the loop changes `a` and `b` themselves, the second pass carries on from the first. Copy them inside
    the inner function.
signature: func Rabbits(a, b int) iter.Seq[int]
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
  - args: [100, 100, 40]
  - args: [1, 1, 90]
  - args: [0, 0, 1000]
generate: |
  func Generate(r *rand.Rand) (a, b, n int) {
    return r.IntN(201) - 100, r.IntN(201) - 100, 1 + r.IntN(15)
  }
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
