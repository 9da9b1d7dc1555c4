title: The mascot election
difficulty: medium
order: 50
tags: [maps, sorting]
statement: |
  The school is choosing a mascot, and the ballots are in a bucket. The head teacher wants a shortlist, and
  wants the same one however many times you count.

  Write `Shortlist(votes, n)`, which returns the `n` animals with the most votes, most first. Break ties in
  alphabetical order. If fewer than `n` animals got a vote, return all of those.

  There are 0 to 100 votes, in the small letters a to z. `n` is from 0 to 20.

  With votes `[yak owl yak ant owl eel]` and `n = 3`, the list is `[owl yak ant]`.
hints:
  - Count in a map. Its order is unpredictable, so move the keys to a slice and sort that.
  - >-
    Compare the counts first, and the names only when the counts are equal. See `slices.SortFunc` and
    `cmp.Or`.
signature: func Shortlist(votes []string, n int) []string
tests:
  - args: [[yak, owl, yak, ant, owl, eel], 3]
    want: [owl, yak, ant]
  - args: [[emu, bat, emu], 5]
    want: [emu, bat]
  - args: [[emu], 0]
    want: []
hidden:
  - args: [[], 0]
  - args: [[], 3]
  - args: [[eel, cat, bat, ant], 4]
  - args: [[ant, yak, yak, yak, owl, owl], 1]
generate: |
  func Generate(r *rand.Rand) ([]string, int) { return randomWords(r, 30), r.IntN(12) }

  func randomWords(r *rand.Rand, most int) (words []string) {
    all := strings.Fields("ant ape bee bat cat crab eel emu gopher heron ibis newt otter owl yak")
    for range r.IntN(most + 1) {
      words = append(words, all[r.IntN(len(all))])
    }
    return words
  }
reference: |
  func Shortlist(votes []string, n int) (list []string) {
    counts := map[string]int{}
    for _, animal := range votes {
      counts[animal]++
    }
    for len(list) < n && len(counts) > 0 {
      best := ""
      for animal, count := range counts {
        if count > counts[best] || count == counts[best] && animal < best {
          best = animal
        }
      }
      list = append(list, best)
      delete(counts, best)
    }
    return list
  }
solutions:
  accepted:
    - |
      func Shortlist(votes []string, n int) (list []string) {
        counts := map[string]int{}
        for _, animal := range votes {
          if counts[animal]++; counts[animal] == 1 {
            list = append(list, animal)
          }
        }
        sort.Strings(list)
        sort.SliceStable(list, func(i, j int) bool { return counts[list[i]] > counts[list[j]] })
        return list[:min(n, len(list))]
      }
  rejected:
    - why: Leaves ties in the order of the ballots.
      verdict: wrong_answer
      code: |
        func Shortlist(votes []string, n int) (list []string) {
          counts := map[string]int{}
          for _, animal := range votes {
            if counts[animal]++; counts[animal] == 1 {
              list = append(list, animal)
            }
          }
          sort.SliceStable(list, func(i, j int) bool { return counts[list[i]] > counts[list[j]] })
          return list[:min(n, len(list))]
        }
    - why: Asks for more animals than there are.
      verdict: runtime_error
      code: |
        func Shortlist(votes []string, n int) (list []string) {
          counts := map[string]int{}
          for _, animal := range votes {
            if counts[animal]++; counts[animal] == 1 {
              list = append(list, animal)
            }
          }
          sort.Strings(list)
          sort.SliceStable(list, func(i, j int) bool { return counts[list[i]] > counts[list[j]] })
          return list[:n]
        }
