title: The mascot election
difficulty: medium
par: 98
order: 50
tags: [maps, sorting]
statement: |
  The school is choosing a mascot, and the ballots are in a bucket. The head teacher wants a shortlist, and
  wants the same one however many times you count.

  Write `Shortlist(votes, n)`, which returns the `n` animals with the most votes, most first. Break ties in
  alphabetical order. If fewer than `n` animals got a vote, return all of those.

  There are 0 to 100 votes, each of 1 to 50 small letters from a to z. `n` is from 0 to 20.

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
  - args: [[], 20]
  - args: [[anteater, ants, ant, an, b, a], 6]
  - args: [[yak, zzzzzzzz, z, zz], 4]
  - args: [[yak, yak, owl, owl, ant, ant], 1]
  - args: [[ant, bat, cat, cat, eel, eel, eel], 2]
  - args: [[ant, bat, ant, bat, cat, cat, cat, ant, ant, bat, bat, bat], 3]
  - args: [[tan, nat, ant, tan], 20]
  - args: [[hippopotamuses, hippopotamusem, hippopotamusea], 2]
  - name: the widest margin
    expr: Shortlist(append(slices.Repeat([]string{"yak"}, 99), "ant"), 2)
  - name: margins of every size
    expr: Shortlist(slices.Concat(slices.Repeat([]string{"owl"}, 91), slices.Repeat([]string{"yak"}, 8), []string{"ant"}), 3)
  - name: one result is kept while another is made
    expr: '[][]string{Shortlist([]string{"owl", "yak"}, 2), Shortlist([]string{"ant", "eel"}, 2)}'
valid:
  - edge.In(len(votes), 0, 100) && edge.In(n, 0, 20)
  - edge.AllIn(edge.Of(len(votes), func(i int) int { return len(votes[i]) }), 1, 50)
  - strings.Trim(strings.Join(votes, ""), "abcdefghijklmnopqrstuvwxyz") == ""
cover:
  100 animals tie for the longest list: edge.Distinct(votes) == 100 && n == 20
  the hundredth vote decides among 99 animals: len(votes) == 100 && edge.Distinct(votes) == 99 && n > 0
  many ties at several counts: len(votes) == 100 && edge.In(edge.Distinct(votes), 25, 60) && n == 20
  one animal has every vote: len(votes) == 100 && edge.Distinct(votes) == 1 && n > 1
  a landslide against a few votes: len(votes) == 100 && edge.Distinct(votes) == 3 && count(votes, "yak") == 65 && n > 2
  ten votes against nine: count(votes, "yak") == 10 && count(votes, "ant") == 9 && n > 1
  long names that differ only at the end: edge.Distinct(votes) > 4 && len(votes[0]) == 50 && n > 4
generate: |
  func Generate(r *rand.Rand) ([]string, int) {
    animals := strings.Fields("a ant anteater ape bee bat cat crab eel emu gopher heron newt owl yak zebra")
    crowd := edge.Shuffled(r, edge.Of(100, func(i int) string { return string([]rune{'a' + rune(i%26), 'w' + rune(i/26)}) }))
    times := func(animal string, n int) []string { return slices.Repeat([]string{animal}, n) }
    switch r.IntN(50) {
    case 0:
      return crowd, 20
    case 1:
      return append(crowd[:99], crowd[98]), 20
    case 2:
      return edge.Of(100, func(int) string { return crowd[r.IntN(40)] }), 20
    case 3:
      return times("owl", 100), 2
    case 4:
      return edge.Shuffled(r, slices.Concat(times("yak", 65), times("owl", 33), times("ant", 2))), 3
    case 5:
      return edge.Shuffled(r, slices.Concat(times("yak", 10), times("ant", 9), times("owl", 2))), 3
    case 6, 7:
      animals = edge.Of(8, func(i int) string { return strings.Repeat("z", 49) + crowd[i][:1] })
    }
    return edge.Order(r, edge.Of(r.IntN(25), func(int) string { return edge.Pick(r, animals...) })), edge.Int(r, 0, 20)
  }

  func count(votes []string, animal string) int {
    return len(slices.DeleteFunc(slices.Clone(votes), func(vote string) bool { return vote != animal }))
  }
cases: 60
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
      func Shortlist(votes []string, n int) []string {
        counts := map[string]int{}
        for _, animal := range votes {
          counts[animal]++
        }
        list := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
          return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b))
        })
        return list[:min(n, len(list))]
      }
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
    - why: The second sort is not stable, which shows only among more than 12 animals.
      verdict: wrong_answer
      code: |
        func Shortlist(votes []string, n int) []string {
          counts := map[string]int{}
          for _, animal := range votes {
            counts[animal]++
          }
          list := slices.Sorted(maps.Keys(counts))
          sort.Slice(list, func(i, j int) bool { return counts[list[i]] > counts[list[j]] })
          return list[:min(n, len(list))]
        }
