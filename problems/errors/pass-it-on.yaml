title: Pass the bad news on
difficulty: easy
order: 20
tags: [errors, wrapping]
statement: |
  "Out of stock," says the till. *What* is? An error should gain context on its way up, without losing its
  identity for code that wants to test it.

  Write `Total(basket, price)`, which looks up each item in order and returns the sum of the prices.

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
generate: |
  func Generate(r *rand.Rand) (basket []string, prices map[string]int) {
    items := strings.Fields("egg fig ham jam tea yam")
    prices = map[string]int{}
    for _, item := range items {
      if r.IntN(5) > 0 {
        prices[item] = r.IntN(20)
      }
    }
    for range r.IntN(6) {
      basket = append(basket, items[r.IntN(len(items))])
    }
    return basket, prices
  }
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
