title: Take a number
difficulty: easy
par: 25
order: 10
tags: [closures]
statement: |
  Every counter at the market has a ticket machine, and each machine knows only its own next number.

  Write `Dispenser(first)`, which returns a function. That function returns `first` when it is first called,
  then `first + 1`, and so on. Dispensers do not affect each other.

  The driver makes one dispenser for each of `firsts`, then pulls a ticket from the dispensers at the indexes
  in `pulls`. There are 1 to 2,000 dispensers, each starting from -1,000 to 1,000, and up to 100,000 pulls.
hints:
  - >-
    A function literal can use the variables of the function around it, and they live for as long as it does.
  - Each call of `Dispenser` has its own `first`. A package-level variable would be shared.
signature: func Dispenser(first int) func() int
helpers: |
  // lateOpening opens two more counters when the first has begun to serve.
  func lateOpening() []int {
    early := Dispenser(0)
    tickets := []int{early(), early()}
    late, other := Dispenser(0), Dispenser(7)
    return append(tickets, early(), late(), other(), early(), late())
  }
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
  - args: [[1000, -1000, 999, 0], [0, 0, 0, 1, 1, 2, 2, 2, 3, 3]]
  - args: [[3], []]
  - name: dispensers are made after another has given out tickets
    expr: lateOpening()
    want: [0, 1, 2, 0, 7, 3, 1]
valid:
  - edge.In(len(firsts), 1, 2000) && edge.AllIn(firsts, -1000, 1000)
  - len(pulls) <= 100_000 && edge.AllIn(pulls, 0, len(firsts)-1)
cover:
  two dispensers start alike: edge.Distinct(firsts) < len(firsts) && edge.Distinct(pulls) == len(firsts)
  the numbers pass 0: len(firsts) == 1 && firsts[0] < 0 && firsts[0]+len(pulls) > 1
large:
  one busy dispenser: "[]int{1000}, make([]int, 100_000)"
  a whole market: edge.Range(-999, 1000), edge.Of(6000, func(i int) int { return i % 2000 })
generate: |
  func Generate(r *rand.Rand) (firsts, pulls []int) {
    firsts = edge.Ints(r, 1+r.IntN(4), -1000, 1000)
    return firsts, edge.Of(r.IntN(13), func(int) int { return r.IntN(len(firsts)) })
  }
cases: 25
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
