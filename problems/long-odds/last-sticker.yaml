title: The last sticker
difficulty: medium
par: 40
order: 30
added: 2026-12-31
tags: [probability, expectation]
statement: |
  Every packet of cereal holds one sticker for the album. At first nearly all of them are new. By the end you
  are eating your way through a heap of swaps in search of a single goalkeeper.

  Write `MeanPackets(kinds, have, want)`: the mean number of further packets that you must open until you own at
  least `want` different stickers, when you own `have` different ones now.

  - There are `kinds` stickers, from 1 to 10,000. Each packet is equally likely to hold any of them,
    independently of the others.
  - `have` and `want` are each from 0 to `kinds`. If you have enough already, the answer is 0.
  - An answer within one part in $10^9$ of the true mean is close enough.

  `MeanPackets(6, 0, 6)` is 14.7, which is also how many rolls it takes to see every face of a die. The last
  face alone, `MeanPackets(6, 5, 6)`, takes 6.
hints:
  - >-
    If each try succeeds with chance $p$, the first success takes $1/p$ tries on average. What is $p$ when you
    own $k$ stickers and any new one will do?
  - >-
    The whole wait is the wait for the next new sticker, then for the one after, and so on. The mean of a sum is
    the sum of the means.
signature: func MeanPackets(kinds, have, want int) float64
compare: {relative: 1e-9, absolute: 1e-12}
tests:
  - name: every face of a die
    args: [6, 0, 6]
    want: 14.7
  - name: the last face
    args: [6, 5, 6]
    want: 6
  - name: two more of ten
    args: [10, 2, 4]
    want: 75/28
  - name: enough already
    args: [10, 7, 4]
    want: 0
hidden:
  - args: [1, 0, 0]
  - args: [1, 0, 1]
  - args: [1, 1, 0]
  - args: [1, 1, 1]
  - args: [2, 0, 2]
  - args: [50, 20, 20]
  - args: [50, 21, 20]
  - args: [50, 50, 50]
  - args: [50, 0, 49]
  - args: [10_000, 0, 1]
  - args: [10_000, 1, 2]
  - args: [10_000, 10_000, 0]
  - args: [10_000, 9999, 10_000]
  - args: [10_000, 9998, 9999]
  - args: [1500, 0, 1500]
valid: edge.In(kinds, 1, 10_000) && edge.In(have, 0, kinds) && edge.In(want, 0, kinds)
large:
  the biggest album from nothing: 10_000, 0, 10_000
  most of the biggest album: 9999, 17, 9990
generate: |
  func Generate(r *rand.Rand) (kinds, have, want int) {
    kinds = int(math.Pow(10_000, r.Float64()))
    have = edge.Int(r, 0, kinds)
    return kinds, have, max(0, min(kinds, have+edge.Uniform(r, -5, 100)))
  }
cases: 60
reference: |
  // Counts the packets that hold a new sticker, and then the swaps before each.
  func MeanPackets(kinds, have, want int) float64 {
    swaps := 0.0
    for missing := kinds - want + 1; missing <= kinds-have; missing++ {
      swaps += float64(kinds-missing) / float64(missing)
    }
    return float64(max(want-have, 0)) + swaps
  }
solutions:
  accepted:
    - why: Adds up the mean wait for each new sticker.
      code: |
        func MeanPackets(kinds, have, want int) float64 {
          mean := 0.0
          for owned := have; owned < want; owned++ {
            mean += float64(kinds) / float64(kinds-owned)
          }
          return mean
        }
    - why: The difference of two harmonic numbers.
      code: |
        var harmonic = []float64{0}

        func MeanPackets(kinds, have, want int) float64 {
          for n := len(harmonic); n <= kinds; n++ {
            harmonic = append(harmonic, harmonic[n-1]+1/float64(n))
          }
          return max(0, float64(kinds)*(harmonic[kinds-have]-harmonic[kinds-want]))
        }
  rejected:
    - why: Divides whole numbers.
      verdict: wrong_answer
      code: |
        func MeanPackets(kinds, have, want int) float64 {
          mean := 0.0
          for owned := have; owned < want; owned++ {
            mean += float64(kinds / (kinds - owned))
          }
          return mean
        }
    - why: Waits for particular stickers, when any new one will do.
      verdict: wrong_answer
      code: |
        func MeanPackets(kinds, have, want int) float64 {
          mean := 0.0
          for owned := have; owned < want; owned++ {
            mean += float64(kinds) / float64(want-owned)
          }
          return mean
        }
    - why: Forgets that the stickers you began with can come again.
      verdict: wrong_answer
      code: |
        func MeanPackets(kinds, have, want int) float64 {
          mean := 0.0
          for owned := have; owned < want; owned++ {
            mean += float64(kinds-have) / float64(kinds-owned)
          }
          return mean
        }
    - why: Uses the estimate n ln n + 0.577n + 1/2 for a big album.
      verdict: wrong_answer
      code: |
        func MeanPackets(kinds, have, want int) (mean float64) {
          n := float64(kinds)
          if kinds > 1000 && have == 0 && want == kinds {
            return n*math.Log(n) + 0.577*n + 0.5
          }
          for owned := have; owned < want; owned++ {
            mean += n / float64(kinds-owned)
          }
          return mean
        }
