title: The camera in the woods
difficulty: hard
par: 80
order: 70
added: 2026-12-31
tags: [random, iterators, generics]
statement: |
  A camera in the woods takes a photo whenever something moves, and its card has room for only a few. It cannot
  know how many more are coming. Yet whenever you fetch it, the card should hold a fair sample of all that it saw.

  Write `Sample(photos, k)`, which returns `k` of the photos, in any order. Every set of `k` must be equally
  likely, whatever earlier calls chose.

  - There are 0 to 10,000 photos, and `k` is from 1 to 10. If there are fewer than `k` photos, return them all.
  - Photos that look alike are still separate photos. None may be chosen twice.
  - The sequence can be read only once. A second loop over it gets only what the first left unread.
  - You cannot keep them all and choose afterwards. A photo may take 50 KB, and you have 128 MiB.

  From 1, 2, 3, 4, 5, a sample of 2 might be `[4 2]`. A fair sample fails these checks less than once in a million
  submissions. The driver numbers its photos from 0, and sorts your answer.
hints:
  - >-
    Start with `k = 1`. If the stream might end with photo number $n$, counting from 1, with what chance must
    that photo replace the one that you hold?
  - >-
    Keep the first `k`. After that, photo number $n$ gets in with chance $k/n$, in place of one of the `k` picked
    evenly. This is reservoir sampling.
  - >-
    One draw does both jobs: take `j := rand.IntN(n)`, and if `j < k`, put the photo in place `j`.
signature: func Sample[T any](photos iter.Seq[T], k int) []T
driver: |
  func fetchCard(photos, k int) []int {
    next := 0
    card := slices.Clone(Sample(func(yield func(int) bool) {
      for next < photos {
        next++
        if !yield(next - 1) {
          return
        }
      }
    }, k))
    slices.Sort(card)
    return card
  }
helpers: |
  func numbers(n int) []int {
    all := make([]int, n)
    for i := range all {
      all[i] = i
    }
    return all
  }

  // isSample says whether a sorted card has the right number of photos, all real and all different.
  func isSample(card []int, photos, k int) bool {
    for i, photo := range card {
      if photo < 0 || photo >= photos || i > 0 && photo == card[i-1] {
        return false
      }
    }
    return len(card) == min(k, photos)
  }

  func readOnce[T any](n int, photo func(i int) T) iter.Seq[T] {
    next := 0
    return func(yield func(T) bool) {
      for next < n {
        next++
        if !yield(photo(next - 1)) {
          return
        }
      }
    }
  }

  func allAlike(n int, photo string) iter.Seq[string] { return readOnce(n, func(int) string { return photo }) }

  // keptApart takes a second sample, and sees whether that writes over the first.
  func keptApart() []string {
    first := Sample(allAlike(5, "fox"), 2)
    return slices.Concat(first, Sample(allAlike(5, "owl"), 2))
  }

  func bigPhoto(i int) []byte { return bytes.Repeat([]byte{byte(i)}, 50_000) }

  // watchCamera takes many samples, and describes the first sign of bias. The Chernoff bound holds for the pooled
  // counts too, since drawing without replacement only narrows their spread.
  func watchCamera(photos, k, cards int) string {
    kept, earliest, latest := make([]int, photos), make([]int, photos), make([]int, photos)
    var together [30][30]int
    apart := 0
    setting := fmt.Sprintf("With %d of the photos 0 to %d, ", k, photos-1)
    for range cards {
      card := fetchCard(photos, k)
      if !isSample(card, photos, k) {
        return fmt.Sprint(setting, "the card held ", card)
      }
      earliest[card[0]]++
      latest[card[k-1]]++
      neighbours := 0
      for i, photo := range card {
        kept[photo]++
        if i > 0 && photo == card[i-1]+1 {
          neighbours = 1
        }
        if photos <= 30 {
          for _, other := range card[:i] {
            together[photo][other]++
          }
        }
      }
      apart += 1 - neighbours
    }
    // within is the chance that the whole sample comes from m given photos.
    within := func(m int) float64 {
      chance := 1.0
      for i := range k {
        chance *= float64(max(m-i, 0)) / float64(photos-i)
      }
      return chance
    }
    n := float64(photos)
    doubts := doubt(apart, cards, within(photos-k+1), "no two kept photos were neighbours")
    upTo, allBefore, allAfter, odd := 0, 0, cards, 0
    for i := 0; i < photos && len(doubts) == 0; i++ {
      upTo, allBefore, allAfter, odd = upTo+kept[i], allBefore+latest[i], allAfter-earliest[i], odd+i%2*kept[i]
      doubts = slices.Concat(
        doubt(kept[i], cards, float64(k)/n, "photo %d was kept", i),
        doubt(upTo, cards*k, float64(i+1)/n, "a kept photo was one of the first %d", i+1),
        doubt(allBefore, cards, within(i+1), "all came from the first %d", i+1),
        doubt(allAfter, cards, within(photos-i-1), "none came from the first %d", i+1))
      for j := 0; j < i && photos <= 30; j++ {
        doubts = append(doubts, doubt(together[i][j], cards, float64(k*(k-1))/n/(n-1), "photos %d and %d were both kept", j, i)...)
      }
    }
    if len(doubts) == 0 {
      doubts = doubt(odd, cards*k, float64(photos/2)/n, "a kept photo had an odd number")
    }
    if len(doubts) > 0 {
      return setting + doubts[0]
    }
    return ""
  }

  // watchShortStreams tries every k, with a few photos to spare.
  func watchShortStreams(cards int) string {
    for k := 1; k <= 10; k++ {
      for _, photos := range []int{k + 1, k + 2, 2*k + 3} {
        if fault := watchCamera(photos, k, cards); fault != "" {
          return fault
        }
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
  - name: two of five
    args: [5, 2]
  - name: room to spare
    args: [2, 4]
  - name: photos that look alike
    expr: Sample(slices.Values([]string{"fox", "fox", "fox"}), 2)
    want: [fox, fox]
hidden:
  - args: [0, 1]
  - args: [0, 10]
  - args: [1, 1]
  - args: [9, 10]
  - args: [10, 10]
  - args: [11, 10]
  - name: blank photos count too
    expr: Sample(allAlike(4, ""), 3)
    want: ["", "", ""]
  - name: each sample is a new slice
    expr: keptApart()
    want: [fox, fox, owl, owl]
  - name: 10,000 photos of 50 KB
    expr: len(Sample(readOnce(10_000, bigPhoto), 10))
    want: 10
    large: true
  - name: nothing is amiss with a few photos
    expr: cmp.Or(watchShortStreams(4000), watchCamera(100, 1, 15_000), watchCamera(300, 10, 6000))
    want: ""
    large: true
  - name: nothing is amiss with 10,000 photos
    expr: cmp.Or(watchCamera(10_000, 10, 700), watchCamera(10_000, 1, 300))
    want: ""
    large: true
# Room for code that seeds a new generator on every call.
limits: {cpu: 10s, memory: 128MiB}
valid: edge.In(photos, 0, 10_000) && edge.In(k, 1, 10)
large:
  the most photos: 10_000, 7
generate: |
  func Generate(r *rand.Rand) (photos, k int) { return edge.Size(r, 0, 100), edge.Uniform(r, 1, 10) }
cases: 30
random:
  noun: samples
  samples: 1200
  sets:
    - args: [3, 1]
    - args: [5, 2]
  checks:
    - always: len(got) == min(k, photos)
      says: The card holds k photos, or all of them if there are fewer
    - always: isSample(got, photos, k)
      says: The photos come from the sequence, and none is chosen twice
    - subset: got
      uniform: numbers(photos)
      size: k
      independent: [between]
      label: Photo {}
      says: was kept
reference: |
  // Gives each photo a random ticket, and keeps the k lowest.
  func Sample[T any](photos iter.Seq[T], k int) (card []T) {
    var tickets []uint64
    for photo := range photos {
      ticket := rand.Uint64()
      if len(card) == k && ticket >= tickets[k-1] {
        continue
      }
      at, _ := slices.BinarySearch(tickets, ticket)
      n := min(k, len(card)+1)
      tickets, card = slices.Insert(tickets, at, ticket)[:n], slices.Insert(card, at, photo)[:n]
    }
    return card
  }
solutions:
  accepted:
    - why: Lets photo number n in with chance k/n.
      code: |
        func Sample[T any](photos iter.Seq[T], k int) []T {
          var card []T
          seen := 0
          for photo := range photos {
            seen++
            if len(card) < k {
              card = append(card, photo)
            } else if j := rand.IntN(seen); j < k {
              card[j] = photo
            }
          }
          return card
        }
  rejected:
    - why: Always replaces the same photo.
      verdict: wrong_answer
      code: |
        func Sample[T any](photos iter.Seq[T], k int) []T {
          var card []T
          seen := 0
          for photo := range photos {
            seen++
            if len(card) < k {
              card = append(card, photo)
            } else if j := rand.IntN(seen); j < k {
              card[0] = photo
            }
          }
          return card
        }
    - why: Stops counting at 4,096, which favours the end of a long sequence.
      verdict: wrong_answer
      code: |
        func Sample[T any](photos iter.Seq[T], k int) []T {
          var card []T
          seen := 0
          for photo := range photos {
            seen++
            if len(card) < k {
              card = append(card, photo)
            } else if j := rand.IntN(min(seen, 4096)); j < k {
              card[j] = photo
            }
          }
          return card
        }
    - why: Counts the photos first, and finds none left to choose from.
      verdict: wrong_answer
      code: |
        func Sample[T any](photos iter.Seq[T], k int) (card []T) {
          left := 0
          for range photos {
            left++
          }
          for photo := range photos {
            if rand.IntN(left) < k-len(card) {
              card = append(card, photo)
            }
            left--
          }
          return card
        }
    - why: Keeps every photo, and chooses afterwards.
      verdict: memory_limit
      code: |
        func Sample[T any](photos iter.Seq[T], k int) []T {
          all := slices.Collect(photos)
          rand.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
          return all[:min(k, len(all))]
        }
