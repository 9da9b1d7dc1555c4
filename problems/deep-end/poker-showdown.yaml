title: The showdown
difficulty: hard
par: 286
order: 60
tags: [cards, sorting, maps]
statement: |
  The betting is over and two hands are face up. Both players are reaching for the pot.

  Write `Showdown(a, b)`, which returns 1 if hand `a` wins, -1 if `b` wins, and 0 for a tie.

  A hand is five different cards in any order, separated by single spaces: `"TH JH 2C 2D AS"`. A card is a
  rank (`23456789TJQKA`, low to high) and a suit (`CDHS`). The two hands may share cards. From best to worst:

  | Hand | What it is |
  |---|---|
  | Straight flush | A straight and a flush at once |
  | Four of a kind | Four of one rank |
  | Full house | Three of one rank and two of another |
  | Flush | Five of one suit |
  | Straight | Five ranks in a row |
  | Three of a kind | Three of one rank |
  | Two pair | Two of one rank and two of another |
  | Pair | Two of one rank |
  | High card | None of these |

  Between hands of the same kind, list each hand's ranks with the most frequent first, and higher first among
  equally frequent ones. The first difference decides. Suits never break a tie.

  The ace is high, except in `A 2 3 4 5`, where it counts as 1 and makes the lowest straight. Straights do not
  wrap round: `Q K A 2 3` is not one.
hints:
  - >-
    Turn each hand into something that is easy to compare: its kind, followed by its ranks in tie-breaking
    order.
  - >-
    Count each rank, then sort the ranks by count and then by rank. The number of different ranks and the
    largest count tell most kinds apart.
  - >-
    Five different ranks are a straight when the highest is four above the lowest. Rewrite `A 5 4 3 2` as
    `5 4 3 2 1` first.
signature: func Showdown(a, b string) int
helpers: |
  // ladder has the ranks of one hand of each strength, from the worst to the best, with an f after a flush.
  func ladder() (hands []string) {
    const ranks, wheel = "23456789TJQKA", "5432A"
    straights := []string{wheel}
    for high := 8; high >= 0; high-- {
      straights = append(straights, "AKQJT98765432"[high:high+5])
    }
    var fill func(hand, counts, mark string, below int)
    fill = func(hand, counts, mark string, below int) {
      if counts == "" {
        if hand != "A5432" && !slices.Contains(straights, hand) {
          hands = append(hands, hand+mark)
        }
        return
      }
      for i := range below {
        next := len(ranks)
        if len(counts) > 1 && counts[1] == counts[0] {
          next = i
        }
        if rank := ranks[i : i+1]; !strings.Contains(hand, rank) {
          fill(hand+strings.Repeat(rank, int(counts[0]-'0')), counts[1:], mark, next)
        }
      }
    }
    for _, counts := range []string{"11111", "2111", "221", "311"} {
      fill("", counts, "", len(ranks))
    }
    hands = append(hands, straights...)
    fill("", "11111", "f", len(ranks))
    fill("", "32", "", len(ranks))
    fill("", "41", "", len(ranks))
    for _, straight := range straights {
      hands = append(hands, straight+"f")
    }
    return hands
  }

  // suited gives a hand of the ladder its suits and an order.
  func suited(r *rand.Rand, hand string) string {
    cards, suit := make([]string, 5), r.IntN(4)
    for i, place := range r.Perm(5) {
      if len(hand) == 5 {
        suit = (suit + 1) % 4
      }
      cards[place] = hand[i:i+1] + "CDHS"[suit:suit+1]
    }
    return strings.Join(cards, " ")
  }

  // climb plays each strength against the one below, and some against themselves. It stops at the first mistake.
  func climb() (strengths int, mistake string) {
    hands, r := ladder(), rand.New(rand.NewPCG(1, 2))
    play := func(i, j int) {
      a, b := suited(r, hands[i]), suited(r, hands[j])
      if got, want := Showdown(a, b), cmp.Compare(i, j); got != want {
        mistake = fmt.Sprintf("Showdown(%q, %q) is %d, not %d", a, b, got, want)
      }
    }
    for i := 1; i < len(hands) && mistake == ""; i++ {
      play(i-i%2, i-1+i%2)
      if i%13 == 0 {
        play(i, i)
      }
    }
    return len(hands), mistake
  }
tests:
  - name: a pair beats an ace
    args: [2C 2D 5H 9S KD, AC QD 9H 7S 3D]
    want: 1
  - name: the three decide a full house
    args: [3C 3D 3H AS AD, 4C 4D 4H 2S 2D]
    want: -1
  - name: the lowest straight
    args: [AC 2D 3H 4S 5D, 2C 3D 4H 5S 6D]
    want: -1
  - args: [TC JD 4H 4S 8D, 8C 4D 4C JS TH]
    want: 0
hidden:
  - args: [AH 2H 3H 4H 5H, AC AD AH AS KD]
  - args: [2C 2D 2H 2S 3D, AC AD AH KS KD]
  - args: [2C 2D 2H 3S 3D, AH KH QH JH 9H]
  - args: [2H 3H 4H 5H 7H, AC KD QH JS TD]
  - args: [AC 2D 3H 4S 5D, AC AD AH KS QD]
  - args: [2C 2D 2H 3S 4D, AC AD KH KS QD]
  - args: [2C 2D 3H 3S 4D, AC AD KH QS JD]
  - args: [QC KD AH 2S 3D, 2C 2D 3H 4S 5D]
  - args: [AC 2D 3H 4S 6D, KC QD JH 9S 8D]
  - args: [AH 2H 3H 4H 5H, 2S 3S 4S 5S 6S]
  - args: [AH KH QH JH TH, AS KS QS JS TS]
  - args: [9C 9D 5H 5S 3D, 9H 9S 5C 5D 2D]
  - args: [9C 9D 2H 2S 3D, 8H 8S 7C 7D AD]
  - args: [9C 9D 5H 5S 2D, 9H 9S 4C 4D AD]
  - args: [AH 9H 7H 5H 3H, AS 9S 7S 5S 2S]
  - args: [7C 7D 7H 7S 2D, 7C 7D 7H 7S 3D]
  - args: [3C 3D AH KS QD, 4C 4D 2H 5S 6D]
  - args: [2H 4H 6H 8H TC, 2C 2D 3H 4S 5D]
  - args: [KC AD 2H 3S 4D, 2C 2D 3H 4S 5D]
  - args: [JH QH KH AH 2H, 2C 2D 2H 3S 3D]
  - args: [2C 3D 3H 5S 6D, 2C 2D 3H 3S 4D]
  - args: [AC 2D 3H 5S 5D, 5C 5H KH QS JD]
  - args: [TC JD QH KS AD, 5C 4D 3H 2S AD]
  - args: [AC 2D 3H 4S 5D, 5C 4D 3S 2H AH]
  - args: [AH 9H 7H 5H 3H, 3S 5S 7S 9S AS]
  - args: [7C 7D 7H 2S 2D, 7C 7D 7S 3H 3D]
  - args: [7C 7D 7H AS 2D, 7C 7D 7S AH 3D]
  - args: [7C 7D AH KS 3D, 7H 7S AD KH 2D]
  - args: [7C 7D 7H 7S 2D, 7C 7D 7H 7S 2D]
  - args: [2C 4H 6H 8H TH, 2C 2D 3H 4S 5D]
  - args: [2H 4H 6C 8H TH, 2C 2D 3H 4S 5D]
  - args: [2H 4C 6H 8H TH, 2H 4H 6H 8C TH]
  - {name: every strength against its neighbour, expr: climb(), want: [7462, ""], large: true}
valid: isHand(a) && isHand(b)
cover:
  the hands share a card: edge.Distinct(strings.Fields(a+" "+b)) < 10
  the same hand twice: a == b
  two flushes: strings.Count(a, a[1:2]) == 5 && strings.Count(b, b[1:2]) == 5
  four cards of a suit: strings.Count(a, "H") == 4
generate: |
  func Generate(r *rand.Rand) (a, b string) {
    // Dealt hands would be nearly all pairs and high cards, and seldom of the same kind.
    shapes := []string{"abcde", "flush", "straight", "straight flush", "aabcd", "aabbc", "aaabc", "aaabb", "aaaab"}
    first, second := shapes[r.IntN(9)], shapes[r.IntN(9)]
    if r.IntN(2) == 0 {
      second = first
    }
    ranks := r.Perm(13)
    a = deal(r, first, ranks)
    // Changing only one rank makes the later tie-breakers matter.
    i, j := r.IntN(5), r.IntN(13)
    ranks[i], ranks[j] = ranks[j], ranks[i]
    return a, deal(r, second, ranks)
  }

  func deal(r *rand.Rand, shape string, ranks []int) string {
    cards, suit, low := make([]string, 5), r.IntN(4), r.IntN(10)
    for i, place := range r.Perm(5) {
      rank := ranks[i]
      if strings.HasPrefix(shape, "straight") {
        rank = (low + 12 + i) % 13
      } else if shape != "flush" {
        rank = ranks[shape[i]-'a']
      }
      if !strings.HasSuffix(shape, "flush") {
        suit = (suit + 1) % 4
      }
      cards[place] = "23456789TJQKA"[rank:rank+1] + "CDHS"[suit:suit+1]
    }
    return strings.Join(cards, " ")
  }

  var fiveCards = regexp.MustCompile(`^([2-9TJQKA][CDHS] ){5}$`)

  func isHand(hand string) bool { return fiveCards.MatchString(hand+" ") && edge.Distinct(strings.Fields(hand)) == 5 }
cases: 80
reference: |
  func Showdown(a, b string) int { return strings.Compare(strength(a), strength(b)) }

  // strength spells a hand's kind and ranks so that the better hand sorts later.
  func strength(hand string) string {
    shape, ranks := "", ""
    for count := 4; count > 0; count-- {
      for i, rank := range "AKQJT98765432" {
        if strings.Count(hand, string(rank)) == count {
          shape += strconv.Itoa(count)
          ranks += string(rune('n' - i))
        }
      }
    }
    if ranks == "nedcb" {
      ranks = "edcba"
    }
    if len(ranks) == 5 && ranks[0]-ranks[4] == 4 {
      shape += " straight"
    }
    if strings.Count(hand, hand[1:2]) == 5 {
      shape += " flush"
    }
    kinds := []string{"11111", "2111", "221", "311", "11111 straight", "11111 flush", "32", "41", "11111 straight flush"}
    return strconv.Itoa(slices.Index(kinds, shape)) + ranks
  }
solutions:
  accepted:
    - |
      func Showdown(a, b string) int { return slices.Compare(score(a), score(b)) }

      func score(hand string) []int {
        counts, suits := map[int]int{}, map[byte]bool{}
        var ranks []int
        for _, card := range strings.Fields(hand) {
          rank := 2 + strings.IndexByte("23456789TJQKA", card[0])
          if counts[rank]++; counts[rank] == 1 {
            ranks = append(ranks, rank)
          }
          suits[card[1]] = true
        }
        sort.Slice(ranks, func(i, j int) bool {
          a, b := ranks[i], ranks[j]
          if counts[a] != counts[b] {
            return counts[a] > counts[b]
          }
          return a > b
        })
        most := counts[ranks[0]]
        if slices.Equal(ranks, []int{14, 5, 4, 3, 2}) {
          ranks = []int{5, 4, 3, 2, 1}
        }
        straight, flush := most == 1 && ranks[0]-ranks[4] == 4, len(suits) == 1
        kinds := []bool{
          straight && flush, most == 4, len(ranks) == 2, flush, straight, most == 3, len(ranks) == 3, most == 2, true,
        }
        return append([]int{-slices.Index(kinds, true)}, ranks...)
      }
  rejected:
    - why: Does not know the lowest straight.
      verdict: wrong_answer
      code: |
        func Showdown(a, b string) int { return slices.Compare(score(a), score(b)) }

        func score(hand string) []int {
          counts, suits := map[int]int{}, map[byte]bool{}
          var ranks []int
          for _, card := range strings.Fields(hand) {
            rank := 2 + strings.IndexByte("23456789TJQKA", card[0])
            if counts[rank]++; counts[rank] == 1 {
              ranks = append(ranks, rank)
            }
            suits[card[1]] = true
          }
          sort.Slice(ranks, func(i, j int) bool {
            a, b := ranks[i], ranks[j]
            if counts[a] != counts[b] {
              return counts[a] > counts[b]
            }
            return a > b
          })
          most := counts[ranks[0]]
          straight, flush := most == 1 && ranks[0]-ranks[4] == 4, len(suits) == 1
          kinds := []bool{
            straight && flush, most == 4, len(ranks) == 2, flush, straight, most == 3, len(ranks) == 3, most == 2, true,
          }
          return append([]int{-slices.Index(kinds, true)}, ranks...)
        }
    - why: Breaks ties by the highest card, even outside the pair.
      verdict: wrong_answer
      code: |
        func Showdown(a, b string) int { return slices.Compare(score(a), score(b)) }

        func score(hand string) []int {
          counts, suits := map[int]int{}, map[byte]bool{}
          var ranks []int
          for _, card := range strings.Fields(hand) {
            rank := 2 + strings.IndexByte("23456789TJQKA", card[0])
            if counts[rank]++; counts[rank] == 1 {
              ranks = append(ranks, rank)
            }
            suits[card[1]] = true
          }
          sort.Slice(ranks, func(i, j int) bool {
            a, b := ranks[i], ranks[j]
            if counts[a] != counts[b] {
              return counts[a] > counts[b]
            }
            return a > b
          })
          most := counts[ranks[0]]
          if slices.Equal(ranks, []int{14, 5, 4, 3, 2}) {
            ranks = []int{5, 4, 3, 2, 1}
          }
          straight, flush := most == 1 && ranks[0]-ranks[4] == 4, len(suits) == 1
          kinds := []bool{
            straight && flush, most == 4, len(ranks) == 2, flush, straight, most == 3, len(ranks) == 3, most == 2, true,
          }
          sort.Sort(sort.Reverse(sort.IntSlice(ranks)))
          return append([]int{-slices.Index(kinds, true)}, ranks...)
        }
    - why: Ignores the last tie-breakers.
      verdict: wrong_answer
      code: |
        func Showdown(a, b string) int { return slices.Compare(score(a), score(b)) }

        func score(hand string) []int {
          counts, suits := map[int]int{}, map[byte]bool{}
          var ranks []int
          for _, card := range strings.Fields(hand) {
            rank := 2 + strings.IndexByte("23456789TJQKA", card[0])
            if counts[rank]++; counts[rank] == 1 {
              ranks = append(ranks, rank)
            }
            suits[card[1]] = true
          }
          sort.Slice(ranks, func(i, j int) bool {
            a, b := ranks[i], ranks[j]
            if counts[a] != counts[b] {
              return counts[a] > counts[b]
            }
            return a > b
          })
          most := counts[ranks[0]]
          if slices.Equal(ranks, []int{14, 5, 4, 3, 2}) {
            ranks = []int{5, 4, 3, 2, 1}
          }
          straight, flush := most == 1 && ranks[0]-ranks[4] == 4, len(suits) == 1
          kinds := []bool{
            straight && flush, most == 4, len(ranks) == 2, flush, straight, most == 3, len(ranks) == 3, most == 2, true,
          }
          return append([]int{-slices.Index(kinds, true)}, ranks[:2]...)
        }
    - why: Puts a straight above a flush.
      verdict: wrong_answer
      code: |
        func Showdown(a, b string) int { return slices.Compare(score(a), score(b)) }

        func score(hand string) []int {
          counts, suits := map[int]int{}, map[byte]bool{}
          var ranks []int
          for _, card := range strings.Fields(hand) {
            rank := 2 + strings.IndexByte("23456789TJQKA", card[0])
            if counts[rank]++; counts[rank] == 1 {
              ranks = append(ranks, rank)
            }
            suits[card[1]] = true
          }
          sort.Slice(ranks, func(i, j int) bool {
            a, b := ranks[i], ranks[j]
            if counts[a] != counts[b] {
              return counts[a] > counts[b]
            }
            return a > b
          })
          most := counts[ranks[0]]
          if slices.Equal(ranks, []int{14, 5, 4, 3, 2}) {
            ranks = []int{5, 4, 3, 2, 1}
          }
          straight, flush := most == 1 && ranks[0]-ranks[4] == 4, len(suits) == 1
          kinds := []bool{
            straight && flush, most == 4, len(ranks) == 2, straight, flush, most == 3, len(ranks) == 3, most == 2, true,
          }
          return append([]int{-slices.Index(kinds, true)}, ranks...)
        }
