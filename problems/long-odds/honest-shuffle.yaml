title: An honest shuffle
difficulty: medium
par: 49
order: 50
added: 2026-12-31
tags: [random, slices, cards]
statement: |
  The card room's program shuffles by swapping each card with one picked from anywhere in the deck. It looks
  thorough. But three cards can then go 27 ways, which cannot be shared evenly among 6 orders, and one of the
  regulars has noticed.

  Write `Shuffle(deck)`, which puts the cards in a random order, in place.

  - The deck has 0 to 52 cards. They are any numbers, and some may be equal.
  - Every order is equally likely, including the one that the deck came in.
  - No shuffle tells you anything about the next.
  - The library's own `Shuffle` and `Perm` are forbidden.

  `[1 2 3]` might become `[3 1 2]`. A fair shuffle fails these checks less than once in a million submissions.
hints:
  - >-
    Deal the new order one place at a time. Which cards should have a chance of the first place? And then of
    the second?
  - >-
    Swap the card at `i` with one picked evenly from `i` to the end, itself included. That makes
    $n \times (n-1) \times \dots \times 1$ ways, one for each order. It is the Fisher–Yates shuffle.
signature: func Shuffle(deck []int)
forbid: [math/rand.Shuffle, math/rand.Perm, math/rand.Rand.Shuffle, math/rand.Rand.Perm, math/rand/v2.Shuffle, math/rand/v2.Perm, math/rand/v2.Rand.Shuffle, math/rand/v2.Rand.Perm]
driver: |
  func shuffled(cards []int) []int {
    deck := slices.Clone(cards)
    Shuffle(deck)
    return deck
  }
helpers: |
  func sameCards(a, b []int) bool {
    a, b = slices.Clone(a), slices.Clone(b)
    slices.Sort(a)
    slices.Sort(b)
    return slices.Equal(a, b)
  }

  // orders gives each order of the cards, and the number of ways to reach it.
  func orders(cards []int) map[string]float64 {
    ways := map[string]float64{}
    var deal func(deck []int, from int)
    deal = func(deck []int, from int) {
      if from == len(deck) {
        ways[fmt.Sprint(deck)]++
      }
      for i := from; i < len(deck); i++ {
        next := slices.Clone(deck)
        next[from], next[i] = next[i], next[from]
        deal(next, from+1)
      }
    }
    deal(cards, 0)
    return ways
  }

  // watchDealer shuffles a new deck of the cards 0 to n - 1 many times, and describes the first sign of bias.
  func watchDealer(n, shuffles int) string {
    var at, follows [52][52]int
    var byCycles, stayed [53]int
    byOrder, seen := map[int]int{}, map[uint64]bool{}
    deck := make([]int, n)
    odd, deranged, parted, repeats, rising := 0, 0, 0, 0, 0
    for range shuffles {
      for i := range deck {
        deck[i] = i
      }
      Shuffle(deck)
      var cards, print uint64
      fixed, joined, cycles := 0, 0, 0
      for i, card := range deck {
        if card < 0 || card >= n || cards>>card&1 == 1 {
          return fmt.Sprintf("The cards 0 to %d became %v", n-1, deck)
        }
        cards |= 1 << card
        print = print*0x9e3779b97f4a7c15 + uint64(card)
        at[i][card]++
        if card == i {
          fixed++
        }
        if i > 0 {
          follows[deck[i-1]][card]++
          if card == deck[i-1]+1 {
            joined++
          }
          if i%2 == 1 && card > deck[i-1] {
            rising++
          }
        }
      }
      for ; cards != 0; cycles++ {
        for i := bits.TrailingZeros64(cards); cards>>i&1 == 1; i = deck[i] {
          cards &^= 1 << i
        }
      }
      byCycles[cycles]++
      stayed[fixed]++
      odd += (n - cycles) % 2
      deranged += 1 - min(fixed, 1)
      parted += 1 - min(joined, 1)
      if n <= 6 {
        byOrder[int(print)]++
      } else if n >= 30 {
        if seen[print] {
          repeats++
        }
        seen[print] = true
      }
    }
    var doubts []string
    note := func(count int, chance float64, format string, values ...any) {
      doubts = append(doubts, doubt(count, shuffles, chance, format, values...)...)
    }
    for i := range n {
      upTo := 0
      for card := range n {
        note(at[i][card], 1/float64(n), "card %d ended at index %d", card, i)
        if upTo += at[i][card]; card == n/2 {
          note(upTo, float64(card+1)/float64(n), "a card up to %d ended at index %d", card, i)
        }
        if card != i {
          note(follows[i][card], 1/float64(n), "card %d came just after card %d", card, i)
        }
      }
    }
    // none[k] is the chance that none of k cards stays in its place, and ways is n!.
    none, ways := []float64{1}, 1.0
    for k := 1; k <= n; k++ {
      ways *= float64(k)
      none = append(none, none[k-1]+float64(1-k%2*2)/ways)
    }
    doubts = append(doubts, doubt(rising, n/2*shuffles, 0.5, "two neighbours were in rising order")...)
    note(deranged, none[n], "every card moved")
    note(parted, none[n]+none[n-1]/float64(n), "no card was followed by the same one as before")
    note(stayed[n], 1/ways, "the deck stayed as it was")
    note(odd, 0.5, "the new order was an odd number of swaps from the old")
    note(byCycles[1], 1/float64(n), "the cards took each other's places in a single ring")
    if n <= 6 {
      counts := slices.Sorted(maps.Values(byOrder))
      if len(counts) < int(ways) {
        counts[0] = 0
      }
      note(counts[0], 1/ways, "one order came up")
      note(counts[len(counts)-1], 1/ways, "one order came up")
    }
    // A few repeats are allowed, for a generator that is given a new 31-bit seed on every call.
    if repeats > 40 {
      doubts = append(doubts, fmt.Sprintf("%d of %d shuffles repeated an earlier one", repeats, shuffles))
    }
    if len(doubts) > 0 {
      return fmt.Sprintf("With the cards 0 to %d, %s", n-1, doubts[0])
    }
    return ""
  }

  // watchDecks tries each size in turn.
  func watchDecks(least, most, shuffles int) string {
    for n := least; n <= most; n++ {
      if fault := watchDealer(n, shuffles); fault != "" {
        return fault
      }
    }
    return ""
  }

  // doubt describes a count that chance gives less than once in e³³ times on either side, by the Chernoff bound.
  func doubt(count, tries int, chance float64, format string, values ...any) []string {
    surprise := func(seen int, share float64) float64 {
      if seen == 0 {
        return 0
      }
      return float64(seen) * math.Log(float64(seen)/(max(share, 1e-15)*float64(tries)))
    }
    if surprise(count, chance)+surprise(tries-count, 1-chance) <= 33 {
      return nil
    }
    return []string{fmt.Sprintf(format, values...) + fmt.Sprintf(" %d times in %d; chance would give about %.0f", count, tries, chance*float64(tries))}
  }
tests:
  - name: the same three cards
    args: [[1, 2, 3]]
  - name: equal cards are all kept
    args: [[7, 7, 0, -2, 7]]
  - name: no cards
    args: [[]]
hidden:
  - args: [[5]]
  - args: [[0, 0]]
  - args: [[9223372036854775807, -9223372036854775808, 9007199254740993, -1, 0]]
  - name: nothing is amiss with 2 to 6 cards
    expr: watchDecks(2, 6, 50_000)
    want: ""
    large: true
  - name: nothing is amiss with 7 to 51 cards
    expr: watchDecks(7, 51, 2000)
    want: ""
    large: true
  - name: nothing is amiss with 52 cards
    expr: watchDealer(52, 80_000)
    want: ""
    large: true
# Room for code that seeds a new generator on every call.
limits: {cpu: 10s}
valid: edge.In(len(cards), 0, 52)
generate: |
  func Generate(r *rand.Rand) []int { return edge.Ints(r, edge.Size(r, 0, 52), -1e18, 1e18) }
cases: 30
random:
  noun: shuffles
  samples: 1500
  sets:
    - {args: [[1, 2, 3]], samples: 3000}
    - args: [[0, 0, -1, 9]]
  checks:
    - always: sameCards(got, cards)
      says: The deck has the same cards as before
    - value: fmt.Sprint(got)
      weights: orders(cards)
      independent: [between]
      label: The order {}
      says: came up
reference: |
  func Shuffle(deck []int) {
    for i := range deck {
      j := rand.IntN(i + 1)
      deck[i], deck[j] = deck[j], deck[i]
    }
  }
solutions:
  accepted:
    - why: Fills each place with one of the cards that are left.
      code: |
        func Shuffle(deck []int) {
          for i := range deck {
            j := i + rand.IntN(len(deck)-i)
            deck[i], deck[j] = deck[j], deck[i]
          }
        }
  rejected:
    - why: Swaps each card with one from anywhere in the deck.
      verdict: wrong_answer
      code: |
        func Shuffle(deck []int) {
          for i := range deck {
            j := rand.IntN(len(deck))
            deck[i], deck[j] = deck[j], deck[i]
          }
        }
    - why: Never lets a card stay where it is.
      verdict: wrong_answer
      code: |
        func Shuffle(deck []int) {
          for i := range len(deck) - 1 {
            j := i + 1 + rand.IntN(len(deck)-i-1)
            deck[i], deck[j] = deck[j], deck[i]
          }
        }
    - why: The 256 values of a byte do not divide evenly among 52 cards.
      verdict: wrong_answer
      code: |
        func Shuffle(deck []int) {
          for i := range deck {
            j := i + rand.IntN(256)%(len(deck)-i)
            deck[i], deck[j] = deck[j], deck[i]
          }
        }
    - why: A hundred swaps mix a few cards well, but leave too many of 52 untouched.
      verdict: wrong_answer
      code: |
        func Shuffle(deck []int) {
          for n := 0; n < 100 && len(deck) > 0; n++ {
            i, j := rand.IntN(len(deck)), rand.IntN(len(deck))
            deck[i], deck[j] = deck[j], deck[i]
          }
        }
