title: First sightings
difficulty: easy
par: 57
order: 10
tags: [slices, maps]
statement: |
  A wildlife diary lists every animal that you saw, in order. Your life list has each of them only once, in
  the order that you first met.

  Write `FirstSightings(diary)`, which returns the diary without its repeats. It has 0 to 100 entries, which may
  be any strings, even empty ones. Two are the same only if they are equal.

  `[owl yak owl ant yak]` gives `[owl yak ant]`.
hints:
  - A `map[string]bool` remembers what you have seen. A missing key reads as `false`.
  - A map forgets the order, so build the answer in a slice as you go.
  - >-
    `seen := map[string]bool{}` makes an empty map, `seen[animal] = true` stores an entry, and `seen[animal]`
    reads it.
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
  - args: [[""]]
  - args: [["", "", owl]]
  - args: [[owl, "owl ", " owl", "owl\t", "owl\n", " ", "owl\0", owl]]
  - args: [[anteater, ant, eater, tan, ant, anteaters, a]]
  - args: [[sea, lion, sea lion, sealion, "sea,lion", "sea|lion", "sea\0lion", "sea\nlion", sea lion]]
  - args: [["a b", "c,d", "e|f", "g\0h", "i\nj", a, b, c, d, e, f, g, h, i, j]]
  - args: [["émeu", "e\u0301meu", emeu, "èmeu", "Émeu", "\uFFFD", "🦉", "🦊", "émeu"]]
  - args: [["1", "01", "1.0", Aa, BB, costarring, liquid]]
  - name: different bytes that are not UTF-8
    expr: len(FirstSightings([]string{"\xff", "\xfe", "\uFFFD", "\xff"}))
    want: 3
valid: edge.In(len(diary), 0, 100)
cover:
  100 different entries: edge.Distinct(diary) == 100
  100 equal entries: len(diary) == 100 && edge.Distinct(diary) == 1
  only the last of 100 repeats the first: len(diary) == 100 && edge.Distinct(diary) == 99 && diary[99] == diary[0]
  only the last of 100 repeats a late one: len(diary) == 100 && edge.Distinct(diary) == 99 && diary[99] == diary[97]
  long entries that differ only at the end: edge.Distinct(diary) > 2 && edge.All(diary, func(s string) bool { return len(s) > 300 })
generate: |
  func Generate(r *rand.Rand) []string {
    if r.IntN(12) == 0 {
      diary := edge.Shuffled(r, edge.Of(100, func(i int) string { return fmt.Sprint("ant ", i) }))
      diary[99] = diary[edge.Pick(r, 0, 97, 99)]
      return edge.Pick(r, diary, diary, diary, slices.Repeat(diary[:1], 100))
    }
    animals := strings.Fields("ant ape bee bat cat crab eel emu gopher heron ibis newt otter owl yak")
    switch r.IntN(12) {
    case 0:
      animals = edge.Of(4, func(i int) string { return strings.Repeat("very ", 60) + animals[i] })
    case 1, 2, 3:
      animals = edge.Of(6, func(int) string { return edge.Text(r, r.IntN(3)) })
    }
    return edge.Order(r, edge.Of(r.IntN(16), func(int) string { return edge.Pick(r, animals...) }))
  }
cases: 50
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
