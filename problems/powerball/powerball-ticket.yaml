title: Quick pick
difficulty: medium
par: 44
order: 70
tags: [powerball, random]
statement: |
  Most players let the machine choose their numbers. Today you are the machine, and the lottery's auditors are
  watching.

  Write `RandomTicket()`, which returns a new slice of six numbers: five **different** white balls from 1 to
  59, then one red ball from 1 to 35.

  - Every set of five white balls is equally likely. They may be in any order, sorted or not.
  - The red ball comes from its own drum. Each is equally likely, and it may equal one of the white numbers.
  - No ticket tells you anything about the next.

  One call might return `[41 7 23 58 12 7]`. A fair machine fails these checks less than once in a million
  submissions.
hints:
  - Five calls of `rand.IntN(59)` repeat a ball in about one ticket out of six.
  - >-
    Either draw again whenever you get a repeat, or shuffle the whole drum and take five. See `rand.Perm`.
signature: func RandomTicket() []int
helpers: |
  func balls(n int) (all []int) {
    for i := range n {
      all = append(all, i+1)
    }
    return all
  }

  func different(whites []int) bool {
    for i, ball := range whites {
      if slices.Contains(whites[:i], ball) {
        return false
      }
    }
    return true
  }

  func lowBalls(whites []int) (n int) {
    for _, ball := range whites {
      if ball <= 30 {
        n++
      }
    }
    return n
  }

  func redRepeats(ticket []int) string {
    if slices.Contains(ticket[:5], ticket[5]) {
      return "equal to a white one"
    }
    return "unlike the white ones"
  }

  // keptApart spoils one ticket, and sees whether the next call writes over it.
  func keptApart() bool {
    first := RandomTicket()
    clear(first)
    RandomTicket()
    return slices.Max(first) == 0
  }

  // audit looks for faults too slight or too rare to show in a few thousand tickets, and describes the first.
  func audit(tickets int) string {
    var together [60][60]int
    var withRed [60][36]int
    var byRed, byGap [36]int
    var byNeighbours [5]int
    repeated, sameStart, lastStart := 0, 0, 0
    for i := range tickets {
      ticket := RandomTicket()
      if len(ticket) != 6 || !different(ticket[:5]) || slices.Min(ticket) < 1 || slices.Max(ticket) > 59 || ticket[5] > 35 {
        return fmt.Sprint(ticket, " is not a ticket")
      }
      total, neighbours, red := 0, 0, ticket[5]
      for _, a := range ticket[:5] {
        total += a
        withRed[a][red]++
        for _, b := range ticket[:5] {
          together[a][b]++
          if b == a+1 {
            neighbours++
          }
        }
      }
      if slices.Contains(ticket[:5], red) {
        repeated++
      }
      if i%2 == 1 && ticket[0] == lastStart {
        sameStart++
      }
      lastStart = ticket[0]
      byRed[red]++
      byGap[(total+35-red)%35]++
      byNeighbours[neighbours]++
    }
    var doubts []string
    note := func(count int, chance float64, format string, values ...any) {
      doubts = append(doubts, doubt(fmt.Sprintf(format, values...), count, tickets, chance)...)
    }
    note(repeated, 5.0/59, "The red ball was equal to a white one")
    // However they are ordered, independent tickets start alike at least once in 59.
    if sameStart < tickets/2/59 {
      doubts = append(doubts, doubt("A ticket started like the one before", sameStart, tickets/2, 1.0/59)...)
    }
    // C(4, k) C(55, 5 - k) sets have k pairs of neighbours.
    for k, sets := range []float64{3478761, 1364220, 157410, 5940, 55} {
      note(byNeighbours[k], sets/5006386, "A ticket had %d pairs of consecutive white balls", k)
    }
    for red := 1; red <= 35; red++ {
      note(byRed[red], 1.0/35, "Red ball %d was picked", red)
      note(byGap[red-1], 1.0/35, "The white total less the red ball was %d modulo 35", red-1)
    }
    for a, upTo := 1, 0; a <= 34; a++ {
      upTo += byRed[a]
      note(upTo, float64(a)/35, "Red balls 1 to %d were picked", a)
    }
    for a := 1; a <= 59; a++ {
      note(together[a][a], 5.0/59, "White ball %d was picked", a)
      for b := 1; b < a; b++ {
        note(together[a][b], 5.0/59*4/58, "White balls %d and %d were picked together", b, a)
      }
      for red := 1; red <= 35; red++ {
        note(withRed[a][red], 5.0/59/35, "White ball %d was picked with red ball %d", a, red)
      }
    }
    return append(doubts, "")[0]
  }

  // doubt describes a count that fair machines give with a chance below e⁻³⁰ on either side, by Chernoff's bound.
  func doubt(what string, count, tries int, chance float64) (doubts []string) {
    surprise := func(seen int, share float64) float64 {
      return float64(seen) * math.Log(float64(max(seen, 1))/(share*float64(tries)))
    }
    if surprise(count, chance)+surprise(tries-count, 1-chance) <= 30 {
      return nil
    }
    return []string{fmt.Sprintf("%s %d times in %d; chance would give about %.0f", what, count, tries, chance*float64(tries))}
  }
tests:
  - name: five different white balls, then a red one
    args: []
hidden:
  - name: each ticket is a new slice
    expr: keptApart()
    want: true
  - name: nothing is amiss in 100,000 tickets
    expr: audit(100_000)
    want: ""
    large: true
# Room for code that seeds a new generator on every call.
limits: {cpu: 10s}
random:
  noun: tickets
  checks:
    - always: len(got) == 6
      says: A ticket has six numbers
    - always: slices.Min(got[:5]) >= 1 && slices.Max(got[:5]) <= 59
      says: The white balls are from 1 to 59
    - always: different(got[:5])
      says: The white balls are all different
    - always: got[5] >= 1 && got[5] <= 35
      says: The red ball is from 1 to 35
    - subset: got[:5]
      uniform: balls(59)
      size: 5
      independent: [between]
      label: White ball {}
      says: was picked
    - value: got[5]
      uniform: balls(35)
      independent: [between]
      label: Red ball {}
      says: was picked
    # C(30, k) C(29, 5 - k): each ball can have its fair share while the five clump together.
    - value: lowBalls(got[:5])
      weights: "map[int]float64{0: 118755, 1: 712530, 2: 1589490, 3: 1648360, 4: 794745, 5: 142506}"
      label: A ticket with {} white balls up to 30
      says: was picked
    - value: redRepeats(got)
      weights: 'map[string]float64{"equal to a white one": 5, "unlike the white ones": 54}'
      label: A red ball {}
      says: was picked
reference: powerball.RandomTicket
solutions:
  accepted:
    - why: Shuffles the drum.
      code: |
        func RandomTicket() []int {
          ticket := append(rand.Perm(59)[:5], rand.IntN(35))
          for i := range ticket {
            ticket[i]++
          }
          return ticket
        }
    - why: Draws again on a repeat, with the older rand package, and sorts.
      code: |
        import "math/rand"

        func RandomTicket() (ticket []int) {
          for len(ticket) < 5 {
            if ball := rand.Intn(59) + 1; !slices.Contains(ticket, ball) {
              ticket = append(ticket, ball)
            }
          }
          sort.Ints(ticket)
          return append(ticket, rand.Intn(35)+1)
        }
  rejected:
    - why: White balls can repeat.
      verdict: wrong_answer
      code: |
        func RandomTicket() (ticket []int) {
          for range 5 {
            ticket = append(ticket, rand.IntN(59)+1)
          }
          return append(ticket, rand.IntN(35)+1)
        }
    - why: Never picks ball 59.
      verdict: wrong_answer
      code: |
        func RandomTicket() []int {
          ticket := append(rand.Perm(58)[:5], rand.IntN(35))
          for i := range ticket {
            ticket[i]++
          }
          return ticket
        }
    - why: Never picks red ball 35.
      verdict: wrong_answer
      code: |
        func RandomTicket() []int {
          ticket := append(rand.Perm(59)[:5], rand.IntN(34))
          for i := range ticket {
            ticket[i]++
          }
          return ticket
        }
    - why: Keeps the red ball apart from the white ones.
      verdict: wrong_answer
      code: |
        import "math/rand"

        func RandomTicket() (ticket []int) {
          for len(ticket) < 5 {
            if ball := rand.Intn(59) + 1; !slices.Contains(ticket, ball) {
              ticket = append(ticket, ball)
            }
          }
          sort.Ints(ticket)
          for {
            if red := rand.Intn(35) + 1; !slices.Contains(ticket, red) {
              return append(ticket, red)
            }
          }
        }
    - why: Five balls in a row give each ball its fair share, but not each set.
      verdict: wrong_answer
      code: |
        func RandomTicket() (ticket []int) {
          first := rand.IntN(59)
          for i := range 5 {
            ticket = append(ticket, (first+i)%59+1)
          }
          return append(ticket, rand.IntN(35)+1)
        }
    - why: Moving on from a repeat to the next ball favours neighbours.
      verdict: wrong_answer
      code: |
        func RandomTicket() (ticket []int) {
          for range 5 {
            ball := rand.IntN(59) + 1
            for slices.Contains(ticket, ball) {
              ball = ball%59 + 1
            }
            ticket = append(ticket, ball)
          }
          return append(ticket, rand.IntN(35)+1)
        }
