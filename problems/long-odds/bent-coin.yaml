title: The bent coin
difficulty: medium
par: 33
order: 60
added: 2026-12-31
tags: [random, independence, functions]
statement: |
  The match cannot start without a toss, and the only coin in the ground has been under the roller. It favours
  one face, and nobody knows by how much. You can still get a perfectly fair toss out of it.

  Write `FairToss(flip)`, which returns `true` or `false`, each with a chance of exactly one half. Each call of
  `flip` flips the coin, and gives `true` for heads.

  - The flips are independent. The chance of heads is fixed, somewhere from 0.001 to 0.999.
  - The coin is your only source of luck, so the `rand` packages are forbidden. Each call may bring a different
    coin, and no toss may tell you anything about the next.
  - A run of one face, however long, settles nothing. Do not answer until this call has seen both faces.
  - The crowd is waiting. If the chance of heads is from 0.05 to 0.95, use at most 30 flips on average.

  A fair toss fails these checks less than once in a million submissions. The driver gives your answer for one
  coin, such as `true`, and then how many heads and tails you saw.
hints:
  - >-
    Flip twice. If heads has chance $p$, what are the chances of the four results? Are any two of them equal,
    whatever $p$ is?
  - >-
    Heads then tails is exactly as likely as tails then heads. If the two flips match, throw **both** away and
    flip a new pair.
signature: func FairToss(flip func() bool) bool
forbid: [math/rand, math/rand/v2]
driver: |
  func toss(chanceOfHeads float64) (answer bool, heads, tails int) {
    luck := caseRand()
    answer = FairToss(func() bool {
      if luck.Float64() < chanceOfHeads {
        heads++
        return true
      }
      tails++
      return false
    })
    return answer, heads, tails
  }
helpers: |
  // watchTosses tosses with each coin in turn, over and over, and describes the first fault.
  func watchTosses(tosses int, coins ...float64) string {
    luck := rand.New(rand.NewPCG(caseRand().Uint64(), 1))
    wins, flips := make([]int, len(coins)), make([]int, len(coins))
    last, repeats := false, 0
    for round := range tosses {
      for i, p := range coins {
        heads, tails := 0, 0
        answer := FairToss(func() bool {
          if luck.Float64() < p {
            heads++
            return true
          }
          tails++
          return false
        })
        if heads == 0 || tails == 0 {
          return fmt.Sprintf("With a chance of heads of %v, an answer came after %d heads and %d tails", p, heads, tails)
        }
        if answer {
          wins[i]++
        }
        if answer == last && round+i > 0 {
          repeats++
        }
        last = answer
        flips[i] += heads + tails
      }
    }
    var doubts []string
    for i, p := range coins {
      doubts = append(doubts, doubt(wins[i], tosses, 0.5, "With a chance of heads of %v, the answer was true", p)...)
      // The two flips over are for a method whose mean is just within the limit.
      if mean := float64(flips[i]) / float64(tosses); p >= 0.05 && p <= 0.95 && mean > 32 {
        doubts = append(doubts, fmt.Sprintf("With a chance of heads of %v, a toss took %.0f flips on average", p, mean))
      }
    }
    doubts = append(doubts, doubt(repeats, tosses*len(coins)-1, 0.5, "A toss repeated the one before")...)
    return append(doubts, "")[0]
  }

  // outlasts says whether a toss waits for the end of a run of one face, after which the coin is an even one.
  func outlasts(face bool, run int) bool {
    luck, flips := caseRand(), 0
    FairToss(func() bool {
      if flips++; flips <= run {
        return face
      }
      return luck.IntN(2) == 0
    })
    return flips > run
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
  - name: a coin that likes heads
    args: [0.8]
  - name: a coin that likes tails
    args: [0.1]
hidden:
  - args: [0.5]
  - args: [0.001]
  - args: [0.999]
  - name: nothing is amiss with bent coins
    expr: watchTosses(100_000, 0.05, 0.3, 0.5, 0.55, 0.8, 0.95)
    want: ""
    large: true
  - name: nothing is amiss with very bent coins
    expr: watchTosses(5000, 0.001, 0.01, 0.99, 0.999)
    want: ""
    large: true
  - name: a very long run of heads or of tails settles nothing
    expr: outlasts(true, 250_000) && outlasts(false, 250_000)
    want: true
    large: true
limits: {cpu: 4s}
valid: edge.In(chanceOfHeads, 0.001, 0.999)
generate: |
  func Generate(r *rand.Rand) float64 { return float64(edge.Uniform(r, 1, 99)) / 100 }
cases: 20
random:
  noun: tosses
  samples: 1500
  sets:
    - args: [0.75]
    - args: [0.4]
  checks:
    - always: got2 > 0 && got3 > 0
      says: The answer comes only after both faces have been seen
    - value: got
      uniform: [true, false]
      independent: [between]
      label: The answer {}
      says: came up
reference: |
  // Flips four at a time, and also makes use of two matching pairs that differ from each other.
  func FairToss(flip func() bool) bool {
    for {
      a, b, c, d := flip(), flip(), flip(), flip()
      switch {
      case a != b:
        return b
      case c != d:
        return d
      case a != c:
        return c
      }
    }
  }
solutions:
  accepted:
    - why: Flips pairs until the two differ.
      code: |
        func FairToss(flip func() bool) bool {
          for {
            first, second := flip(), flip()
            if first != second {
              return first
            }
          }
        }
  rejected:
    - why: Whether the first run is odd or even is nearly fair for a very bent coin, but not for others.
      verdict: wrong_answer
      code: |
        func FairToss(flip func() bool) (odd bool) {
          for first := flip(); flip() == first; {
            odd = !odd
          }
          return odd
        }
    - why: Gives up after a thousand pairs.
      verdict: wrong_answer
      code: |
        func FairToss(flip func() bool) bool {
          for range 1000 {
            first, second := flip(), flip()
            if first != second {
              return first
            }
          }
          return flip()
        }
    - why: Wastes twenty flips before each pair.
      verdict: wrong_answer
      code: |
        func FairToss(flip func() bool) bool {
          for {
            for range 20 {
              flip()
            }
            first, second := flip(), flip()
            if first != second {
              return first
            }
          }
        }
    - why: Takes turns, which is even but not random.
      verdict: wrong_answer
      code: |
        var last bool

        func FairToss(flip func() bool) bool {
          for flip() == flip() {
          }
          last = !last
          return last
        }
