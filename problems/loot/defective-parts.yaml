title: The inspector calls
difficulty: medium
par: 130
order: 100
tags: [hypergeometric, counting]
statement: |
  A crate of 60 parts holds 12 bad ones. An inspector takes out 10, and sends the crate back if two or more
  are bad. One in five, ten tries, at least two: is that the hammer problem again? Not quite. A troll never
  runs out of hammers, but a part that is taken out stays out.

  Write `AtLeastDefective(parts, defective, sample, want)`: the chance that `sample` parts, drawn at random
  **without replacement**, include `want` or more of the defective ones.

  - `parts` is from 1 to 1,000. `defective` and `sample` are each from 0 to `parts`, and `want` is from 0 to
    1,001.
  - With `want = 0` the answer is 1. If `want` is more than `sample` or `defective`, it is 0.
  - An answer within $10^{-9}$ is close enough, so only a chance below that may come out as 0.
  - The counts involved overflow an `int`.

  `AtLeastDefective(60, 12, 10, 2)` is about 0.6463, where the hammers gave 0.6242.
hints:
  - >-
    Count samples, as you counted lottery tickets: choose $k$ of the bad parts, and the rest from the good
    ones.
  - >-
    Divide by the number of all samples, and add up over $k$. A large sample may be unable to avoid some bad
    parts, so make sure that impossible choices count as 0.
  - Every $\binom{n}{k}$ up to $n = 1000$ fits in a `float64`.
signature: func AtLeastDefective(parts, defective, sample, want int) float64
tests:
  - name: the crate
    args: [60, 12, 10, 2]
    want: 0.646311565559267
  - args: [4, 2, 2, 2]
    want: 1/6
  - name: there are only two good parts
    args: [10, 8, 5, 3]
    want: 1
  - args: [10, 2, 5, 3]
    want: 0
hidden:
  - args: [1, 0, 0, 0]
  - args: [1, 1, 1, 1]
  - args: [1, 0, 1, 1]
  - args: [5, 5, 0, 1]
  - args: [10, 8, 5, 4]
  - args: [10, 6, 3, 4]
  - args: [10, 3, 10, 3]
  - args: [1000, 500, 500, 250]
  - args: [1000, 1, 999, 1]
  - args: [1000, 990, 900, 892]
  - args: [1000, 1000, 1000, 1001]
  - args: [1000, 100, 100, 0]
  - args: [1, 1, 0, 0]
  - args: [1, 0, 0, 1001]
  - args: [10, 0, 5, 0]
  - args: [10, 10, 4, 4]
  - args: [10, 10, 4, 5]
  - args: [10, 3, 10, 4]
  - args: [10, 8, 5, 1]
  - args: [68, 34, 34, 17]
  - args: [171, 3, 2, 1]
  - args: [1000, 3, 3, 3]
  - args: [1000, 1, 1, 1]
  - args: [1000, 997, 3, 1]
  - args: [200, 100, 100, 1]
  - args: [200, 100, 100, 99]
valid:
  - edge.In(parts, 1, 1000) && edge.In(want, 0, 1001)
  - edge.In(defective, 0, parts) && edge.In(sample, 0, parts)
cover:
  none wanted of an empty sample: want == 0 && sample == 0
  more wanted than are drawn: want > sample && want <= defective
  more wanted than are bad: want > defective && want <= sample
  fewer wanted than the sample must hold: want > 0 && want < sample-(parts-defective)
  every part is bad, and some are drawn: defective == parts && sample < parts && want > 0 && want == sample
  a tiny answer that still counts: parts == 1000 && defective == 3 && sample == 3 && want == 3
  the most samples: parts == 1000 && sample == 500 && defective == 500
large:
  far below the mean: 1000, 500, 500, 205
  far above the mean: 1000, 500, 500, 296
  too few good parts to fill the sample: 1000, 700, 600, 420
  the whole crate, all bad: 1000, 1000, 1000, 1000
generate: |
  func Generate(r *rand.Rand) (parts, defective, sample, want int) {
    parts = 1 + r.IntN(40)
    if r.IntN(8) == 0 {
      parts = 1 + r.IntN(300)
    }
    defective, sample = r.IntN(parts+1), r.IntN(parts+1)
    if r.IntN(5) == 0 {
      return parts, edge.Int(r, 0, parts), edge.Int(r, 0, parts), edge.Int(r, 0, parts+1)
    }
    // Far from the mean, the answer is too near 0 or 1 to tell formulas apart.
    return parts, defective, sample, max(0, defective*sample/parts+r.IntN(5)-1)
  }
cases: 30
compare: {absolute: 1e-9}
reference: loot.AtLeastDefective
solutions:
  accepted:
    - |
      func AtLeastDefective(parts, defective, sample, want int) float64 {
        bad, good := pascalRow(defective), pascalRow(parts-defective)
        samples := 0.0
        for k := want; k <= min(sample, defective); k++ {
          if sample-k < len(good) {
            samples += bad[k] * good[sample-k]
          }
        }
        return samples / pascalRow(parts)[sample]
      }

      func pascalRow(n int) []float64 {
        row := []float64{1}
        for k := range n {
          row = append(row, row[k]*float64(n-k)/float64(k+1))
        }
        return row
      }
    - why: One minus the lower tail, from logarithms.
      code: |
        func AtLeastDefective(parts, defective, sample, want int) float64 {
          chance := 1.0
          for k := range want {
            chance -= math.Exp(logChoose(defective, k) + logChoose(parts-defective, sample-k) - logChoose(parts, sample))
          }
          return chance
        }

        func logChoose(n, k int) float64 {
          if k < 0 || k > n {
            return math.Inf(-1)
          }
          all, _ := math.Lgamma(float64(n + 1))
          in, _ := math.Lgamma(float64(k + 1))
          out, _ := math.Lgamma(float64(n - k + 1))
          return all - in - out
        }
  rejected:
    - why: Gives the chance of strictly more.
      verdict: wrong_answer
      code: |
        func AtLeastDefective(parts, defective, sample, want int) float64 {
          bad, good := pascalRow(defective), pascalRow(parts-defective)
          samples := 0.0
          for k := want + 1; k <= min(sample, defective); k++ {
            if sample-k < len(good) {
              samples += bad[k] * good[sample-k]
            }
          }
          return samples / pascalRow(parts)[sample]
        }

        func pascalRow(n int) []float64 {
          row := []float64{1}
          for k := range n {
            row = append(row, row[k]*float64(n-k)/float64(k+1))
          }
          return row
        }
    - why: Puts each part back, which is the loot answer.
      verdict: wrong_answer
      code: |
        func AtLeastDefective(parts, defective, sample, want int) (chance float64) {
          p, orders := float64(defective)/float64(parts), 1.0
          for k := 0; k <= sample; k++ {
            if k >= want {
              chance += orders * math.Pow(p, float64(k)) * math.Pow(1-p, float64(sample-k))
            }
            orders *= float64(sample-k) / float64(k+1)
          }
          return chance
        }
