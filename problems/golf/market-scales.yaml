title: The market scales
difficulty: medium
par: 80
order: 70
added: 2026-12-31
tags: [golf, recursion]
statement: |
  The spice stall has a pair of scales and a box of brass weights. A parcel goes in the left pan. Each weight can go in
  the right pan, go in the left pan beside the parcel, or stay in the box.

  Write `Balances(weights, parcel)`, which says whether the two pans can be made to weigh exactly the same.

  There are 0 to 10 weights, in any order, each from 1 to $10^{12}$. Some may be equal, and each can be used only once.
  `parcel` is from 0 to $10^{13}$, and a parcel of 0 balances with no weights at all. Leave `weights` as it is.

  `Balances([]int{1, 3, 9}, 5)` is `true`, since 5 + 1 + 3 is 9. `Balances([]int{2, 7}, 4)` is `false`.

  You can keep track of everything that could be weighed. Or you can keep track of nothing.
hints:
  - Once you have decided where the first weight goes, what is left is the same question, with fewer weights and another parcel.
  - Let `Balances` call itself, and let the parcel go below 0. Since `||` and `&&` stop early, they can do the work of an `if`.
  - Two calls are shorter than three. In a `range` over the weights, going on to the next one leaves this one in the box.
signature: func Balances(weights []int, parcel int) bool
tests:
  - args: [[1, 3, 9], 5]
    want: true
  - args: [[2, 7], 4]
    want: false
  - args: [[4, 50, 4], 8]
    want: true
  - args: [[], 0]
    want: true
hidden:
  - args: [[], 1]
  - args: [[], 10000000000000]
  - args: [[5], 0]
  - args: [[3, 8], 0]
  - args: [[1], 1]
  - args: [[1], 2]
  - args: [[5, 5], 10]
  - args: [[5, 5], 15]
  - args: [[5, 5, 5], 15]
  - args: [[5, 5, 7], 3]
  - args: [[2, 7], 5]
  - args: [[7, 2], 5]
  - args: [[7, 2], 2]
  - args: [[7, 2], 7]
  - args: [[7, 2], 3]
  - args: [[9, 1, 3], 13]
  - args: [[9, 1, 3], 14]
  - args: [[100, 98, 40], 2]
  - args: [[10, 6, 6], 12]
  - args: [[20, 31, 49], 2]
  - args: [[4294967297], 1]
  - args: [[1], 4294967297]
  - args: [[1000000000000, 999999999999], 1]
  - args: [[1000000000000, 999999999998], 1]
  - args: [[1000000000000, 999999999998], 1999999999999]
  - args: [[1000000000000, 1000000000000, 999999999999, 999999999997], 4]
  - {name: ten of the heaviest, args: [[1e12, 1e12, 1e12, 1e12, 1e12, 1e12, 1e12, 1e12, 1e12, 1e12], 1e13], large: true}
unchanged: [weights]
valid: edge.In(len(weights), 0, 10) && edge.AllIn(weights, 1, 1e12) && edge.In(parcel, 0, 1e13)
large:
  all but the heaviest go beside the parcel: "[]int{27, 1, 6561, 243, 9, 2187, 81, 3, 729, 19683}, 9842"
  the last way that most would try: "[]int{1e12, 1e11, 1e10, 1e9, 1e8, 1e7, 1e6, 1e5, 1e4, 1e3}, 888_888_889_000"
  one short: "[]int{1e3, 1e11, 1e5, 1e9, 1e7, 1e8, 1e6, 1e10, 1e4, 1e12}, 1_111_111_110_999"
generate: |
  func Generate(r *rand.Rand) (weights []int, parcel int) {
    heaviest := edge.Pick[int](r, 10, 200, 1e12)
    for range r.IntN(7) {
      weight := edge.Uniform(r, 1, heaviest)
      weights = append(weights, weight)
      parcel += weight * edge.Uniform(r, -1, 1)
    }
    if len(weights) > 0 {
      parcel += edge.Pick(r, 0, 0, 1, -1, 2*edge.Pick(r, weights...))
    }
    return weights, max(parcel, -parcel)
  }
cases: 60
reference: |
  // Balances counts through the ways to place each half of the weights in base 3, and matches them up.
  func Balances(weights []int, parcel int) bool {
    ways := func(half []int) []int {
      totals := make([]int, int(math.Pow(3, float64(len(half)))))
      for way := range totals {
        digits := way
        for _, weight := range half {
          totals[way] += (digits%3 - 1) * weight
          digits /= 3
        }
      }
      return totals
    }
    front := ways(weights[:len(weights)/2])
    return slices.ContainsFunc(ways(weights[len(weights)/2:]), func(back int) bool { return slices.Contains(front, parcel-back) })
  }
solutions:
  accepted:
    - |
      func Balances(weights []int, parcel int) bool {
        possible := map[int]bool{0: true}
        for _, weight := range weights {
          next := map[int]bool{}
          for total := range possible {
            next[total] = true
            next[total+weight] = true
            next[total-weight] = true
          }
          possible = next
        }
        return possible[parcel]
      }
    - |
      func Balances(weights []int, parcel int) bool {
        for _, weight := range weights {
          weights = weights[1:]
          if Balances(weights, parcel-weight) || Balances(weights, parcel+weight) {
            return true
          }
        }
        return parcel == 0
      }
  rejected:
    - why: Never puts a weight beside the parcel.
      verdict: wrong_answer
      code: |
        func Balances(weights []int, parcel int) bool {
          return parcel == 0 || len(weights) > 0 && (Balances(weights[1:], parcel) || Balances(weights[1:], parcel-weights[0]))
        }
    - why: Never leaves a weight in the box and goes on to the next.
      verdict: wrong_answer
      code: |
        func Balances(weights []int, parcel int) bool {
          return parcel == 0 || len(weights) > 0 && (Balances(weights[1:], parcel+weights[0]) || Balances(weights[1:], parcel-weights[0]))
        }
    - why: Gives up when the right pan is the heavier, though a later weight could make up for it.
      verdict: wrong_answer
      code: |
        func Balances(weights []int, parcel int) bool {
          for i, weight := range weights {
            if parcel >= weight && Balances(weights[i+1:], parcel-weight) || Balances(weights[i+1:], parcel+weight) {
              return true
            }
          }
          return parcel == 0
        }
