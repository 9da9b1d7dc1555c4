title: Every possible pizza
difficulty: medium
order: 50
tags: [recursion, slices, aliasing]
statement: |
  The sign says "any combination of toppings", and a customer has asked to see them all written down.

  Write `Pizzas(toppings)`, which returns every subset of the toppings, from the plain pizza with none to the
  one with everything.

  There are 0 to 7 different toppings. The pizzas may be in any order, but each must list its toppings in the
  order given. Loops are off the menu: `for` and `goto` are forbidden, and so are iterators and the library's
  functions that call yours again and again.

  `[ham egg]` gives `[] [ham] [egg] [ham egg]`.
hints:
  - Every pizza either has the first topping or does not. That leaves a smaller problem, twice.
  - A helper can take the toppings chosen so far and those still to decide.
  - If pizzas change after you have made them, two slices are sharing an array. Copy before you append.
signature: func Pizzas(toppings []string) [][]string
forbid: [loops]
compare: {order: any}
tests:
  - args: [[ham, egg]]
    want: [[], [ham], [egg], [ham, egg]]
  - name: one plain pizza
    args: [[]]
    want: [[]]
hidden:
  - args: [[fig]]
  - args: [[ham, egg, fig, corn, kale, leek, brie]]
generate: |
  func Generate(r *rand.Rand) (toppings []string) {
    all := strings.Fields("basil brie corn egg fig ham kale leek olive onion")
    for _, i := range r.Perm(len(all))[:r.IntN(6)] {
      toppings = append(toppings, all[i])
    }
    return toppings
  }
cases: 30
reference: |
  func Pizzas(toppings []string) [][]string {
    pizzas := make([][]string, 1<<len(toppings))
    for set := range pizzas {
      for i, topping := range toppings {
        if set>>i&1 == 1 {
          pizzas[set] = append(pizzas[set], topping)
        }
      }
    }
    return pizzas
  }
solutions:
  accepted:
    - |
      func Pizzas(toppings []string) [][]string { return decide(nil, toppings) }

      func decide(chosen, rest []string) [][]string {
        if len(rest) == 0 {
          return [][]string{chosen}
        }
        with := append(append([]string{}, chosen...), rest[0])
        return append(decide(chosen, rest[1:]), decide(with, rest[1:])...)
      }
  rejected:
    - why: Pizzas share an array, and overwrite each other's toppings.
      verdict: wrong_answer
      code: |
        func Pizzas(toppings []string) [][]string { return decide(nil, toppings) }

        func decide(chosen, rest []string) [][]string {
          if len(rest) == 0 {
            return [][]string{chosen}
          }
          with := append(chosen, rest[0])
          return append(decide(chosen, rest[1:]), decide(with, rest[1:])...)
        }
    - why: Loops.
      verdict: forbidden
      code: |
        func Pizzas(toppings []string) [][]string {
          pizzas := make([][]string, 1<<len(toppings))
          for set := range pizzas {
            for i, topping := range toppings {
              if set>>i&1 == 1 {
                pizzas[set] = append(pizzas[set], topping)
              }
            }
          }
          return pizzas
        }
