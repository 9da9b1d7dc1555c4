title: First sightings
difficulty: easy
order: 10
tags: [slices, maps]
statement: |
  A wildlife diary lists every animal that you saw, in order. Your life list has each of them only once, in
  the order that you first met.

  Write `FirstSightings(diary)`, which returns the diary without its repeats. It has 0 to 100 entries, and two
  are the same only if they are equal strings.

  `[owl yak owl ant yak]` gives `[owl yak ant]`.
hints:
  - A `map[string]bool` remembers what you have seen. A missing key reads as `false`.
  - A map forgets the order, so build the answer in a slice as you go.
signature: func FirstSightings(diary []string) []string
tests:
  - args: [[owl, yak, owl, ant, yak]]
    want: [owl, yak, ant]
  - args: [[eel, eel, eel]]
    want: [eel]
  - args: [[]]
    want: []
hidden:
  - args: [[Owl, owl, "", Owl, ""]]
  - args: [[yak, owl, ant]]
generate: |
  func Generate(r *rand.Rand) []string { return randomWords(r, 20) }

  func randomWords(r *rand.Rand, most int) (words []string) {
    all := strings.Fields("ant ape bee bat cat crab eel emu gopher heron ibis newt otter owl yak")
    for range r.IntN(most + 1) {
      words = append(words, all[r.IntN(len(all))])
    }
    return words
  }
reference: |
  func FirstSightings(diary []string) (firsts []string) {
    for i, animal := range diary {
      if slices.Index(diary, animal) == i {
        firsts = append(firsts, animal)
      }
    }
    return firsts
  }
solutions:
  accepted:
    - |
      func FirstSightings(diary []string) (firsts []string) {
        seen := map[string]bool{}
        for _, animal := range diary {
          if !seen[animal] {
            firsts = append(firsts, animal)
          }
          seen[animal] = true
        }
        return firsts
      }
  rejected:
    - why: Removes only repeats that are next to each other.
      verdict: wrong_answer
      code: |
        func FirstSightings(diary []string) []string { return slices.Compact(diary) }
    - why: Loses the order.
      verdict: wrong_answer
      code: |
        func FirstSightings(diary []string) []string {
          slices.Sort(diary)
          return slices.Compact(diary)
        }
