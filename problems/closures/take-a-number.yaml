title: Take a number
difficulty: easy
order: 10
tags: [closures]
statement: |
  Every counter at the market has a ticket machine, and each machine knows only its own next number.

  Write `Dispenser(first)`, which returns a function. That function returns `first` when it is first called,
  then `first + 1`, and so on. Dispensers do not affect each other.

  The driver makes one dispenser for each of `firsts`, then pulls a ticket from the dispensers at the indexes
  in `pulls`. Numbers start between -1,000 and 1,000.
hints:
  - >-
    A function literal can use the variables of the function around it, and they live for as long as it does.
  - Each call of `Dispenser` has its own `first`. A package-level variable would be shared.
signature: func Dispenser(first int) func() int
driver: |
  func pullTickets(firsts, pulls []int) (tickets []int) {
    var dispensers []func() int
    for _, first := range firsts {
      dispensers = append(dispensers, Dispenser(first))
    }
    for _, i := range pulls {
      tickets = append(tickets, dispensers[i]())
    }
    return tickets
  }
tests:
  - args: [[1], [0, 0, 0]]
    want: [1, 2, 3]
  - name: two dispensers
    args: [[10, 50], [0, 1, 0, 1, 1]]
    want: [10, 50, 11, 51, 52]
hidden:
  - args: [[-1], [0, 0, 0]]
  - args: [[5, 5], [0, 0, 1]]
generate: |
  func Generate(r *rand.Rand) (firsts, pulls []int) {
    firsts = append(ints(r, 3, -1000, 1000), r.IntN(10))
    return firsts, ints(r, 12, 0, len(firsts)-1)
  }

  func ints(r *rand.Rand, most, low, high int) (xs []int) {
    for range r.IntN(most + 1) {
      xs = append(xs, low+r.IntN(high-low+1))
    }
    return xs
  }
reference: |
  func Dispenser(first int) func() int {
    pulled := -1
    return func() int { pulled++; return first + pulled }
  }
solutions:
  accepted:
    - |
      func Dispenser(first int) func() int {
        return func() int { first++; return first - 1 }
      }
  rejected:
    - why: All dispensers share one counter.
      verdict: wrong_answer
      code: |
        var next int

        func Dispenser(first int) func() int {
          next = first
          return func() int { next++; return next - 1 }
        }
