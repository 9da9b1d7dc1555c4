title: A wheelbarrow of banknotes
difficulty: medium
par: 87
order: 30
tags: [big-numbers, aliasing]
added: 2026-12-31
statement: |
  Prices have run away, and the bank's balances no longer fit in an `int`. Each night it multiplies your balance
  by `factor`, and then adds that day's deposit.

  Write `Balances(opening, factor, deposits)`, which returns the opening balance, followed by the balance after
  each deposit.

  A `*big.Int` holds an integer of any size. Its methods put their result in the receiver: `z.Add(x, y)` sets `z`
  to `x + y` and returns `z`. So take care whose number you write on.

  - Leave the arguments as they are. The same pointer may be among them several times.
  - Every number that you return must be a separate one. The caller may change it in place, and no other result
    or argument may change with it.

  There are 0 to 300 deposits. Every argument is from $-10^{40}$ to $10^{40}$, and none is nil.

  With an opening balance of 5, a factor of 10 and deposits of 1 and -2, the balances are 5, 51 and 508.

  The driver also reports whether the arguments were `kept`, and whether the results are `separate`.
hints:
  - '`b := a` copies a pointer, so both name one number. `new(big.Int)` makes another, which is 0.'
  - '`b := *a` is no copy either: the two share their digits, as slices do. Copy with `new(big.Int).Set(a)`.'
  - Give each night's product a new number, and add the deposit to that.
signature: func Balances(opening, factor *big.Int, deposits []*big.Int) []*big.Int
helpers: |
  // pooled copies the numbers, and gives equal ones the same pointer.
  func pooled(opening, factor *big.Int, deposits []*big.Int) (copies []*big.Int) {
    pool := map[string]*big.Int{}
    for _, n := range append([]*big.Int{opening, factor}, deposits...) {
      digits := n.String()
      if pool[digits] == nil {
        pool[digits] = new(big.Int).Set(n)
      }
      copies = append(copies, pool[digits])
    }
    return copies
  }

  func copied(numbers []*big.Int) (copies []*big.Int) {
    for _, n := range numbers {
      if n != nil {
        n = new(big.Int).Set(n)
      }
      copies = append(copies, n)
    }
    return copies
  }

  func sameNumbers(a, b []*big.Int) bool {
    return slices.EqualFunc(a, b, func(x, y *big.Int) bool { return x != nil && y != nil && x.Cmp(y) == 0 })
  }

  // changeAlone writes a different number on each result, and sees that nothing else changes.
  func changeAlone(results, args []*big.Int) bool {
    before := copied(args)
    for i, n := range results {
      if n == nil {
        return false
      }
      n.SetInt64(int64(770_001 + i))
    }
    for i, n := range results {
      if !n.IsInt64() || n.Int64() != int64(770_001+i) {
        return false
      }
    }
    return sameNumbers(args, before)
  }

  func twoAccounts() (first, second []*big.Int) {
    first = Balances(big.NewInt(3), big.NewInt(2), []*big.Int{big.NewInt(1), big.NewInt(-14)})
    second = Balances(big.NewInt(0), big.NewInt(5), []*big.Int{big.NewInt(4), big.NewInt(4)})
    second[0].SetInt64(9)
    return first, second
  }

  func tenTo(power int64) *big.Int { return new(big.Int).Exp(big.NewInt(10), big.NewInt(power), nil) }
driver: |
  func audit(opening, factor *big.Int, deposits []*big.Int) (balances []*big.Int, kept, separate bool) {
    args := pooled(opening, factor, deposits)
    before := copied(args)
    results := Balances(args[0], args[1], args[2:])
    balances, kept = copied(results), sameNumbers(args, before)
    return balances, kept, changeAlone(results, args)
  }
tests:
  - args: [5, 10, [1, -2]]
    want: [[5, 51, 508], true, true]
  - args: [1, 1000000000000, [0, 7]]
    want: [[1, 1000000000000, 1000000000000000000000007], true, true]
  - args: [8, 2, []]
    want: [[8], true, true]
hidden:
  - args: [0, 0, []]
  - args: [0, 0, [0, 0]]
  - args: [0, 7, [3, 3]]
  - args: [4, 0, [3, 0, 3, 4]]
  - args: [4, 1, [0, 0, 5, 0]]
  - args: [4, -1, [0, 0, -4]]
  - args: [3, 3, [3, 3, 3]]
  - args: [1, 2, [-1, -1, -2, 0, 6]]
  - args: [9223372036854775807, 1, [1, 9223372036854775807, 1]]
  - args: [-9223372036854775808, -1, [0, -1]]
  - args: [4294967296, 4294967296, [0, 0]]
  - args: [18446744073709551616, 18446744073709551617, [18446744073709551616, 0]]
  - args: [2, 18446744073709551616, [1]]
  - args: [10000000000000000000000000000000000000000, -10000000000000000000000000000000000000000, [10000000000000000000000000000000000000000, -10000000000000000000000000000000000000000]]
  - args: [-10000000000000000000000000000000000000000, 10000000000000000000000000000000000000000, [1]]
  - args: [10000000000000000000000000000000000000000, 1, []]
  - name: two accounts have nothing in common
    expr: twoAccounts()
    want: [[3, 7, 0], [9, 4, 24]]
valid:
  - edge.In(len(deposits), 0, 300)
  - |
    return edge.All(append([]*big.Int{opening, factor}, deposits...), func(n *big.Int) bool {
      return n != nil && n.CmpAbs(tenTo(40)) <= 0
    })
large:
  the greatest balances: tenTo(40), tenTo(40), slices.Repeat([]*big.Int{tenTo(40)}, 300)
  a long quiet year: big.NewInt(1), big.NewInt(-1), edge.Of(300, func(i int) *big.Int { return big.NewInt(int64(i % 7)) })
generate: |
  func Generate(r *rand.Rand) (opening, factor *big.Int, deposits []*big.Int) {
    draw := func(int) *big.Int {
      if r.IntN(2) == 0 {
        return big.NewInt(int64(edge.Uniform(r, -3, 4)))
      }
      n := big.NewInt(int64(edge.Int(r, -9e18, 9e18)))
      return n.Mul(n, big.NewInt(edge.Pick(r, 1, r.Int64())))
    }
    return draw(0), draw(0), edge.Of(r.IntN(7), draw)
  }
cases: 30
reference: |
  func Balances(opening, factor *big.Int, deposits []*big.Int) (balances []*big.Int) {
    var balance, product big.Int
    for _, deposit := range append([]*big.Int{opening}, deposits...) {
      product.Mul(factor, &balance)
      balance.Add(deposit, &product)
      written, _ := new(big.Int).SetString(balance.Text(16), 16)
      balances = append(balances, written)
    }
    return balances
  }
solutions:
  accepted:
    - |
      func Balances(opening, factor *big.Int, deposits []*big.Int) []*big.Int {
        balance := new(big.Int).Set(opening)
        balances := []*big.Int{balance}
        for _, deposit := range deposits {
          balance = new(big.Int).Mul(balance, factor)
          balance.Add(balance, deposit)
          balances = append(balances, balance)
        }
        return balances
      }
  rejected:
    - why: Every result is the same number.
      verdict: wrong_answer
      code: |
        func Balances(opening, factor *big.Int, deposits []*big.Int) []*big.Int {
          balance := new(big.Int).Set(opening)
          balances := []*big.Int{balance}
          for _, deposit := range deposits {
            balance.Mul(balance, factor)
            balance.Add(balance, deposit)
            balances = append(balances, balance)
          }
          return balances
        }
    - why: Copies the struct, which shares its digits.
      verdict: wrong_answer
      code: |
        func Balances(opening, factor *big.Int, deposits []*big.Int) []*big.Int {
          first := *opening
          balance := &first
          balances := []*big.Int{balance}
          for _, deposit := range deposits {
            balance = new(big.Int).Mul(balance, factor)
            balance.Add(balance, deposit)
            balances = append(balances, balance)
          }
          return balances
        }
    - why: Writes the sum on the deposit.
      verdict: wrong_answer
      code: |
        func Balances(opening, factor *big.Int, deposits []*big.Int) []*big.Int {
          balance := new(big.Int).Set(opening)
          balances := []*big.Int{balance}
          for _, deposit := range deposits {
            balance = new(big.Int).Mul(balance, factor)
            balance.Set(deposit.Add(balance, deposit))
            balances = append(balances, balance)
          }
          return balances
        }
    - why: Takes the factor for an int64.
      verdict: wrong_answer
      code: |
        func Balances(opening, factor *big.Int, deposits []*big.Int) []*big.Int {
          balance := new(big.Int).Set(opening)
          balances := []*big.Int{balance}
          for _, deposit := range deposits {
            balance = new(big.Int).Mul(balance, big.NewInt(factor.Int64()))
            balance.Add(balance, deposit)
            balances = append(balances, balance)
          }
          return balances
        }
