title: Every possible pizza
difficulty: medium
par: 97
order: 50
tags: [recursion, slices, aliasing]
statement: |
  The sign says "any combination of toppings", and a customer has asked to see them all written down.

  Write `Pizzas(toppings)`, which returns every subset of the toppings, from the plain pizza with none to the
  one with everything.

  There are 0 to 7 different toppings, and any string may be one. The pizzas may be in any order, but each must
  list its toppings in the order given. Loops are off the menu: `for` and `goto` are forbidden, and so are
  iterators and the library's functions that call yours again and again.

  `[ham egg]` gives `[] [ham] [egg] [ham egg]`.
hints:
  - Every pizza either has the first topping or does not. That leaves a smaller problem, twice.
  - A helper can take the toppings chosen so far and those still to decide.
  - If pizzas change after you have made them, two slices are sharing an array. Copy before you append.
signature: func Pizzas(toppings []string) [][]string
forbid: [loops]
compare: {order: any}
unchanged: [toppings]
helpers: |
  func firstOfTwoMenus() [][]string {
    first := Pizzas([]string{"ham", "egg"})
    Pizzas([]string{"fig", "kale"})
    return first
  }
tests:
  - args: [[ham, egg]]
    want: [[], [ham], [egg], [ham, egg]]
  - name: one plain pizza
    args: [[]]
    want: [[]]
hidden:
  - args: [[fig]]
  - args: [[ham, egg, fig, corn, kale, leek, brie]]
  - name: toppings whose names run together
    args: [[ab, a, b, "a b", "a,b"]]
  - args: [[ham, "", Ham, " ham", jalapeño, ham and egg]]
  - args: [[""]]
  - name: an earlier menu is kept while another is made
    expr: firstOfTwoMenus()
    want: [[], [ham], [egg], [ham, egg]]
  - name: toppings with every character that could part them
    args: [["a\0b\tc\nd\x01\x1f", "e|f;g:h/i+j-k_l.m#n&o*p~q", "\uFFFD\uFFFF"]]
valid:
  - edge.In(len(toppings), 0, 7) && edge.Distinct(toppings) == len(toppings)
cover:
  three toppings, not in alphabetical order: len(toppings) == 3 && !slices.IsSorted(toppings)
  four toppings: len(toppings) == 4
  a topping with no name: slices.Contains(toppings, "")
generate: |
  func Generate(r *rand.Rand) []string {
    all := strings.Split("basil/brie/corn/egg/eggplant/fig/ham/Ham/red onion/salt, pepper/jalapeño/🍍/", "/")
    return edge.Shuffled(r, all)[:r.IntN(6)]
  }
cases: 20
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
