title: Socks before shoes
difficulty: hard
par: 183
order: 30
tags: [graphs, checker, errors]
statement: |
  Socks go on before shoes, and the shirt before the jacket. Build systems, package managers and toddlers all
  face the same problem.

  Write `Order(items, rules)`, which returns all the items, each once, in an order that obeys every rule. A
  rule `{a, b}` says that `a` must come somewhere before `b`.

  - If several orders work, any of them is accepted. If none does, return an error.
  - There are 0 to 30 different items, which may be any strings, and up to 100 rules, which name only those
    items.
  - A rule may be repeated. A rule `{a, a}` can never be obeyed.

  For `[shoes hat socks]` with the rule `{socks, shoes}`, `[hat socks shoes]` is one answer.
hints:
  - Something can go on now if no rule makes it wait for an item that is still on the floor.
  - Count what each item is waiting for. When you put one on, lower the counts of those that wait for it.
  - If items are left and none is free, the rules go round in a circle.
signature: func Order(items []string, rules [][2]string) ([]string, error)
checker: |
  func Check(items []string, rules [][2]string, order []string, err error) error {
    if circular(items, rules) {
      if err == nil {
        return errors.New("the rules go round in a circle, so an error is wanted")
      }
      return nil
    }
    if err != nil {
      return errors.New("an order exists, but an error was returned")
    }
    place := map[string]int{}
    for i, item := range order {
      place[item] = i + 1
    }
    for _, item := range items {
      if place[item] == 0 {
        return fmt.Errorf("%q is missing", item)
      }
    }
    if len(order) != len(items) {
      return fmt.Errorf("the order has %d items, not %d", len(order), len(items))
    }
    for _, rule := range rules {
      if place[rule[0]] > place[rule[1]] {
        return fmt.Errorf("%q must come before %q", rule[0], rule[1])
      }
    }
    return nil
  }

  // Without a circle no chain of rules is as long as the list, so the depths settle.
  func circular(items []string, rules [][2]string) bool {
    depth := map[string]int{}
    for range len(items) + 1 {
      settled := true
      for _, rule := range rules {
        if depth[rule[1]] <= depth[rule[0]] {
          depth[rule[1]] = depth[rule[0]] + 1
          settled = false
        }
      }
      if settled {
        return false
      }
    }
    return true
  }
tests:
  - args: [[shoes, hat, socks], [[socks, shoes]]]
    want: [[hat, socks, shoes], null]
  - args: [[coat, vest, shirt], [[shirt, coat], [vest, shirt]]]
    want: [[vest, shirt, coat], null]
  - args: [[belt, coat], [[belt, coat], [coat, belt]]]
    want: [[], the rules go round in a circle]
hidden:
  - args: [[], []]
  - args: [[hat], []]
  - args: [[hat], [[hat, hat]]]
  - args: [[shoes, socks], [[socks, shoes], [socks, shoes]]]
  - args: [[d, c, b, a], [[a, b], [a, c], [b, d], [c, d]]]
  - args: [[hat, a, b, c], [[a, b], [b, c], [c, a]]]
  - args: [[hat, "", Hat, " hat", é], [[é, ""], ["", Hat], [Hat, hat]]]
  - args: [["top\that", top hat, "\uFFFD"], [["\uFFFD", top hat], [top hat, "top\that"]]]
  - args: [["\ttie", "tie\t", tie], []]
  - args: [["", hat], [["", hat], [hat, ""]]]
  - name: rules that look alike when their names are joined
    args: [[c, bc, ab, a], [[a, bc], [ab, c]]]
  - name: rules that look alike when joined with a space
    args: [[c, b c, a b, a], [[a, b c], [a b, c]]]
  - name: an item waits for itself, among rules that can be obeyed
    args: [[a, b, c], [[a, b], [b, b], [b, c]]]
  - name: a circle that is entered from a free item, and leads to another
    args: [[a, b, c, d], [[a, b], [b, c], [c, b], [c, d]]]
  - name: a repeated rule does not stand in for another
    args: [[c, a, d, b], [[a, c], [a, c], [b, c], [d, b]]]
  - name: a repeated rule does not open a circle
    args: [[a, b, c], [[a, b], [a, b], [b, c], [c, b]]]
  - name: one order is kept while another is made
    expr: twoOrders()
    want: [[socks, shoes], [shirt, coat]]
valid:
  - edge.In(len(items), 0, 30) && edge.Distinct(items) == len(items)
  - edge.In(len(rules), 0, 100)
  - edge.All(rules, func(rule [2]string) bool { return slices.Contains(items, rule[0]) && slices.Contains(items, rule[1]) })
cover:
  a repeated rule: edge.Distinct(rules) < len(rules)
  an item before itself: edge.Any(rules, func(rule [2]string) bool { return rule[0] == rule[1] })
  items but no rules: len(items) > 1 && len(rules) == 0
large:
  one chain, backwards: edge.Reversed(wardrobe(30)), edge.Reversed(ladder(30, 1))
  a ladder with countless paths: edge.Shuffled(r, wardrobe(30)), ladder(30, 4)[:100]
  a circle through every item, closed by the last rule: wardrobe(30), append(ladder(30, 4)[:99], [2]string{"item 29", "item 0"})
  a small circle after many free items: wardrobe(30), [][2]string{{"item 28", "item 29"}, {"item 29", "item 28"}}
helpers:
  func twoOrders() (first, second []string) {
    first, _ = Order([]string{"shoes", "socks"}, [][2]string{{"socks", "shoes"}})
    second, _ = Order([]string{"coat", "shirt"}, [][2]string{{"shirt", "coat"}})
    return first, second
  }
generate: |
  func Generate(r *rand.Rand) (items []string, rules [][2]string) {
    items = strings.Fields("belt boots coat gloves hat scarf shirt socks tie vest")[:2+r.IntN(9)]
    rank := r.Perm(len(items))
    for range r.IntN(15) {
      a, b := r.IntN(len(items)), r.IntN(len(items))
      // An occasional rule against the ranking may close a circle.
      if rank[a] < rank[b] || r.IntN(8) == 0 {
        rules = append(rules, [2]string{items[a], items[b]})
      }
    }
    return items, rules
  }

  func wardrobe(n int) []string { return edge.Of(n, func(i int) string { return fmt.Sprint("item ", i) }) }

  // ladder puts each item of a wardrobe before the next few.
  func ladder(n, reach int) (rules [][2]string) {
    items := wardrobe(n)
    for step := 1; step <= reach; step++ {
      for i := range n - step {
        rules = append(rules, [2]string{items[i], items[i+step]})
      }
    }
    return rules
  }
cases: 50
reference: |
  func Order(items []string, rules [][2]string) (order []string, err error) {
    worn := map[string]bool{}
    for range items {
      for _, item := range items {
        free := !worn[item]
        for _, rule := range rules {
          if rule[1] == item && !worn[rule[0]] {
            free = false
          }
        }
        if free {
          worn[item] = true
          order = append(order, item)
        }
      }
    }
    if len(order) < len(items) {
      return nil, errors.New("the rules go round in a circle")
    }
    return order, nil
  }
solutions:
  accepted:
    - why: Counts what each item waits for.
      code: |
        func Order(items []string, rules [][2]string) (order []string, err error) {
          waits, unlocks := map[string]int{}, map[string][]string{}
          for _, rule := range rules {
            waits[rule[1]]++
            unlocks[rule[0]] = append(unlocks[rule[0]], rule[1])
          }
          for _, item := range items {
            if waits[item] == 0 {
              order = append(order, item)
            }
          }
          for i := 0; i < len(order); i++ {
            for _, next := range unlocks[order[i]] {
              if waits[next]--; waits[next] == 0 {
                order = append(order, next)
              }
            }
          }
          if len(order) < len(items) {
            return nil, errors.New("circular rules")
          }
          return order, nil
        }
    - why: A depth-first search, which finds other orders.
      code: |
        func Order(items []string, rules [][2]string) (order []string, err error) {
          entered, done := map[string]bool{}, map[string]bool{}
          var wear func(item string)
          wear = func(item string) {
            if entered[item] {
              if !done[item] {
                err = fmt.Errorf("%s waits for itself", item)
              }
              return
            }
            entered[item] = true
            for _, rule := range rules {
              if rule[1] == item {
                wear(rule[0])
              }
            }
            done[item] = true
            order = append(order, item)
          }
          for _, item := range items {
            wear(item)
          }
          return order, err
        }
  rejected:
    - why: Does not notice a circle.
      verdict: wrong_answer
      code: |
        func Order(items []string, rules [][2]string) (order []string, err error) {
          waits, unlocks := map[string]int{}, map[string][]string{}
          for _, rule := range rules {
            waits[rule[1]]++
            unlocks[rule[0]] = append(unlocks[rule[0]], rule[1])
          }
          for _, item := range items {
            if waits[item] == 0 {
              order = append(order, item)
            }
          }
          for i := 0; i < len(order); i++ {
            for _, next := range unlocks[order[i]] {
              if waits[next]--; waits[next] == 0 {
                order = append(order, next)
              }
            }
          }
          return order, nil
        }
    - why: Takes any second visit for a circle.
      verdict: wrong_answer
      code: |
        func Order(items []string, rules [][2]string) (order []string, err error) {
          entered, done := map[string]bool{}, map[string]bool{}
          var wear func(item string)
          wear = func(item string) {
            if entered[item] {
              if len(rules) > 0 {
                err = fmt.Errorf("%s waits for itself", item)
              }
              return
            }
            entered[item] = true
            for _, rule := range rules {
              if rule[1] == item {
                wear(rule[0])
              }
            }
            done[item] = true
            order = append(order, item)
          }
          for _, item := range items {
            wear(item)
          }
          return order, err
        }
