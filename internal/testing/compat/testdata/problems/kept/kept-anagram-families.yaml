title: Anagram families
difficulty: medium
order: 60
tags: [maps, strings]
statement: |
  A crossword setter's most useful list is of words that share their letters: least, slate, stale, steal.

  Write `Families(words)`, which puts words in the same group exactly when they use the same letters the same
  number of times. A word with no relatives is a group of one.

  There are 0 to 50 different words, each of 1 to 10 small letters from a to z. The groups may be in any
  order, and so may the words in each.

  `[tea pot eat top kettle]` gives `[[tea eat] [pot top] [kettle]]`.
hints:
  - Find something that all the words of a family have in common, and use it as a map key.
  - >-
    Their sorted letters will do. So will a `[26]int` of counts: arrays, unlike slices, can be keys.
signature: func Families(words []string) [][]string
compare: {order: any_deep}
tests:
  - args: [[tea, pot, eat, top, kettle]]
    want: [[tea, eat], [pot, top], [kettle]]
  - args: [[loop, pool, poll]]
    want: [[loop, pool], [poll]]
  - args: [[]]
    want: []
hidden:
  - args: [[a]]
  - args: [[ad, bc, da]]
  - args: [[ab, aab, abb, bab]]
  - args: [[az, za, zz]]
generate: |
  func Generate(r *rand.Rand) (words []string) {
    for range r.IntN(20) {
      if word := text(r, "abcd", 4); word != "" && !slices.Contains(words, word) {
        words = append(words, word)
      }
    }
    return words
  }

  func text(r *rand.Rand, alphabet string, most int) string {
    letters := []rune(alphabet)
    picked := make([]rune, r.IntN(most+1))
    for i := range picked {
      picked[i] = letters[r.IntN(len(letters))]
    }
    return string(picked)
  }
reference: |
  func Families(words []string) (groups [][]string) {
    places := map[string]int{}
    for _, word := range words {
      letters := strings.Split(word, "")
      sort.Strings(letters)
      key := strings.Join(letters, "")
      if _, ok := places[key]; !ok {
        places[key] = len(groups)
        groups = append(groups, nil)
      }
      groups[places[key]] = append(groups[places[key]], word)
    }
    return groups
  }
solutions:
  accepted:
    - |
      func Families(words []string) (groups [][]string) {
        families := map[[26]int][]string{}
        for _, word := range words {
          var counts [26]int
          for _, c := range word {
            counts[c-'a']++
          }
          families[counts] = append(families[counts], word)
        }
        for _, family := range families {
          groups = append(groups, family)
        }
        return groups
      }
  rejected:
    - why: Ignores how often a letter occurs.
      verdict: wrong_answer
      code: |
        func Families(words []string) (groups [][]string) {
          families := map[[26]int][]string{}
          for _, word := range words {
            var counts [26]int
            for _, c := range word {
              counts[c-'a'] = 1
            }
            families[counts] = append(families[counts], word)
          }
          for _, family := range families {
            groups = append(groups, family)
          }
          return groups
        }
    - why: Different letters can have the same sum.
      verdict: wrong_answer
      code: |
        func Families(words []string) (groups [][]string) {
          families := map[[26]int][]string{}
          for _, word := range words {
            var counts [26]int
            for _, c := range word {
              counts[0] += int(c)
            }
            families[counts] = append(families[counts], word)
          }
          for _, family := range families {
            groups = append(groups, family)
          }
          return groups
        }
