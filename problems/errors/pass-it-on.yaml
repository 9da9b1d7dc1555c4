title: Pass the bad news on
difficulty: easy
par: 66
order: 20
tags: [errors, wrapping]
statement: |
  "Out of stock," says the till. *What* is? An error should gain context on its way up, without losing its
  identity for code that wants to test it.

  Write `Total(basket, price)`, which looks up each item in order and returns the sum of the prices. An item is
  looked up once for each time that it is in the basket. There are up to 10,000 items, any string may be one, and
  prices are from $-10^{14}$ to $10^{14}$.

  At the first lookup that fails, stop. Return 0 and an error that **wraps** the lookup's error, with the
  message `pricing ITEM: CAUSE`. For example: `pricing fig: out of stock`.

  The driver looks prices up in a map. It reports your total, your error's message (empty for `nil`), and
  whether `errors.Is` can still find the cause.
hints:
  - >-
    `fmt.Errorf` builds the message.
  - >-
    `%v` and `%w` print the same text, but only `%w` keeps the original error inside.
signature: func Total(basket []string, price func(item string) (int, error)) (int, error)
unchanged: [basket]
helpers: |
  func lookups(basket ...string) (asked []string) {
    Total(basket, func(item string) (int, error) {
      asked = append(asked, item)
      if item == "fig" {
        return 0, errors.New("out of stock")
      }
      return 1, nil
    })
    return asked
  }

  // rising asks a till whose price goes up with each lookup.
  func rising(basket ...string) (total int, asked []string) {
    total, _ = Total(basket, func(item string) (int, error) {
      asked = append(asked, item)
      return len(asked), nil
    })
    return total, asked
  }

  // layered fails with a cause that itself wraps another error.
  func layered() (message string, findsOuter, findsInner bool) {
    cause := fmt.Errorf("pricing tea: 100%% gone: %w", io.EOF)
    _, err := Total([]string{"tea"}, func(string) (int, error) { return 0, cause })
    return fmt.Sprint(err), errors.Is(err, cause), errors.Is(err, io.EOF)
  }
driver: |
  func ringUp(basket []string, prices map[string]int) (total int, message string, wraps bool) {
    cause := errors.New("out of stock")
    total, err := Total(basket, func(item string) (int, error) {
      if price, ok := prices[item]; ok {
        return price, nil
      }
      return 0, cause
    })
    if err != nil {
      message = err.Error()
    }
    return total, message, errors.Is(err, cause)
  }
tests:
  - args: [[egg, ham, egg], {egg: 2, ham: 5}]
    want: [9, "", false]
  - args: [[egg, fig, yam], {egg: 2}]
    want: [0, "pricing fig: out of stock", true]
hidden:
  - args: [[], {}]
  - args: [[egg], {egg: 0}]
  - args: [["100%"], {}]
  - name: another cause
    expr: |-
      fmt.Sprint(Total([]string{"tea"}, func(string) (int, error) { return 3, io.EOF }))
  - name: nothing is looked up after the fig fails
    expr: lookups("egg", "fig", "ham")
    want: [egg, fig]
  - args: [[egg, "", ham], {egg: 1, ham: 2}]
  - args: [[tea, "", Tea, " tea", tea], {tea: 0, "": 3, Tea: -10, " tea": 1}]
  - args: [[" Crème \"brûlée\"\t%s%w\uFFFD "], {}]
  - args: [[yam, fig], {}]
  - args: [[gold, gold, debt, egg], {gold: 1e14, debt: -1e14, egg: 1}]
  - name: each item is looked up in its turn, even a repeated one
    expr: rising("yam", "egg", "egg", "yam")
    want: [10, [yam, egg, egg, yam]]
  - name: an empty basket needs no lookup
    expr: lookups()
    want: []
  - name: the cause has a cause of its own
    expr: layered()
    want: ["pricing tea: pricing tea: 100% gone: EOF", true, true]
valid:
  - edge.In(len(basket), 0, 10_000)
  - edge.AllIn(slices.Collect(maps.Values(prices)), -1e14, 1e14)
cover:
  two different items fail: edge.Distinct(missing(basket, prices)) > 1
  only the last item fails: len(basket) > 2 && slices.Equal(missing(basket, prices), basket[len(basket)-1:])
  a refund: len(missing(basket, prices)) == 0 && edge.Any(basket, func(item string) bool { return prices[item] < 0 })
large:
  the dearest basket: |
    append(slices.Repeat([]string{"gold"}, 9999), "egg"), map[string]int{"gold": 1e14 - 1, "egg": 2}
  the last of many fails: |
    append(slices.Repeat([]string{"egg"}, 9999), "fig"), map[string]int{"egg": 2}
generate: |
  func Generate(r *rand.Rand) (basket []string, prices map[string]int) {
    items := strings.Fields("egg fig ham jam tea yam")
    prices = map[string]int{}
    for _, item := range items {
      if r.IntN(5) > 0 {
        prices[item] = edge.Pick(r, r.IntN(20), edge.Int(r, -1e14, 1e14))
      }
    }
    for range r.IntN(6) {
      basket = append(basket, items[r.IntN(len(items))])
    }
    return basket, prices
  }

  func missing(basket []string, prices map[string]int) []string {
    return slices.DeleteFunc(slices.Clone(basket), func(item string) bool { _, ok := prices[item]; return ok })
  }
cases: 25
reference: |
  func Total(basket []string, price func(item string) (int, error)) (int, error) {
    if len(basket) == 0 {
      return 0, nil
    }
    first, err := price(basket[0])
    if err != nil {
      return 0, fmt.Errorf("pricing %s: %w", basket[0], err)
    }
    rest, err := Total(basket[1:], price)
    if err != nil {
      return 0, err
    }
    return first + rest, nil
  }
solutions:
  accepted:
    - |
      func Total(basket []string, price func(item string) (int, error)) (int, error) {
        total := 0
        for _, item := range basket {
          cost, err := price(item)
          if err != nil {
            return 0, fmt.Errorf("pricing %s: %w", item, err)
          }
          total += cost
        }
        return total, nil
      }
  rejected:
    - why: Keeps the text but loses the cause.
      verdict: wrong_answer
      code: |
        func Total(basket []string, price func(item string) (int, error)) (int, error) {
          total := 0
          for _, item := range basket {
            cost, err := price(item)
            if err != nil {
              return 0, fmt.Errorf("pricing %s: %v", item, err)
            }
            total += cost
          }
          return total, nil
        }
    - why: Returns a partial total.
      verdict: wrong_answer
      code: |
        func Total(basket []string, price func(item string) (int, error)) (int, error) {
          total := 0
          for _, item := range basket {
            cost, err := price(item)
            if err != nil {
              return total, fmt.Errorf("pricing %s: %w", item, err)
            }
            total += cost
          }
          return total, nil
        }
    - why: Carries on looking up after a failure.
      verdict: wrong_answer
      code: |
        func Total(basket []string, price func(item string) (int, error)) (total int, first error) {
          for _, item := range basket {
            cost, err := price(item)
            if err != nil && first == nil {
              first = fmt.Errorf("pricing %s: %w", item, err)
            }
            total += cost
          }
          if first != nil {
            return 0, first
          }
          return total, nil
        }
