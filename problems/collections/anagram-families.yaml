title: Anagram families
difficulty: medium
par: 92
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
  - {args: [[a, aa, aaa, b, ab, aab]], name: an a is not nothing}
  - {args: [[b, aa, aaaa, aaaaaaaa, aaaaaaaaa, aaaaaaaaaa, ab, bb]], name: a count does not carry into the next letter}
  - {args: [[aacc, bbbc, aaaac, bbbbb, aaaaaaaac, bbbbbbbbb]], name: nor does it between words of one length}
  - {args: [[aef, bcg, aehl, bcjk, aeir, bbkq, cx, ln, af, bc]], name: "equal sums, sums of squares and products"}
  - {args: [[bcdioqstwz, bdghimqqux]], name: products of primes that agree in 32 bits}
  - {args: [[aabb, ccdd, abab, aaab, abbb]], name: pairs do not cancel}
  - {args: [[abcdefghij, jihgfedcba, abcdefghik, bbcdefghij, abcdefghi]], name: long words that differ in one letter}
  - {args: [[zyxwvutsrq, qrstuvwxyz, vzqxsuwryt, zyxwvutsrp, zzzzzzzzzz, zzzzzzzzzy, yzzzzzzzzz, yyyyyyyyyy]], name: long words of late letters}
  - {args: [[zzzzzzzzxy, zzzzzzzzyy, yyzz, yzzz, yyyz, wx, wy, wz]], name: counts of late letters}
  - args: [[a, b, c, d, e, f, g, h, i, j, k, l, m, "n", o, p, q, r, s, t, u, v, w, x, "y", z]]
  - {args: [[abbbbc, aabbcc, abbbccd, aabcddb, aabbcdd, abbccdb]], name: "the same letters, length and sum"}
  - {args: [[aabbbbccde, abbbccccdd, aaabcccdde, abcdeaaaee, abcdebbddc, abcdecccbd, abcdebbbbd, abcdeaaccd]], name: the same letters in other numbers}
  - name: one result is kept while another is made
    expr: '[][][]string{Families([]string{"owl"}), Families([]string{"yak"})}'
valid:
  - edge.In(len(words), 0, 50) && edge.Distinct(words) == len(words)
  - edge.AllIn(edge.Of(len(words), func(i int) int { return len(words[i]) }), 1, 10)
  - strings.Trim(strings.Join(words, ""), "abcdefghijklmnopqrstuvwxyz") == ""
cover:
  one family of 50 long words: len(words) == 50 && countFamilies(words) == 1 && len(words[0]) == 10
  50 families: countFamilies(words) == 50
  50 words in many families: len(words) == 50 && edge.In(countFamilies(words), 15, 30)
generate: |
  func Generate(r *rand.Rand) (words []string) {
    n, alphabet := r.IntN(14), edge.Pick(r, "abcd", "wxyz", "aqz", "abcdefghijklmnopqrstuvwxyz")
    roots := edge.Of(1+n/2, func(int) string { return edge.Text(r, edge.Pick(r, 1+r.IntN(4), 1+r.IntN(10)), alphabet) })
    if r.IntN(16) == 0 {
      n = 50
      roots = edge.Of(edge.Pick(r, 1, 20, 50), func(int) string {
        return string(edge.Of(10, func(int) rune { return 'a' + r.Int32N(26) }))
      })
    }
    for i := range n {
      if word := string(edge.Shuffled(r, []rune(roots[i%len(roots)]))); !slices.Contains(words, word) {
        words = append(words, word)
      }
    }
    return edge.Shuffled(r, words)
  }

  func countFamilies(words []string) int {
    return edge.Distinct(edge.Of(len(words), func(i int) string { return string(edge.Sorted([]rune(words[i]))) }))
  }
cases: 40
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
    - why: Four bits for each of 26 letters do not fit in a number.
      verdict: wrong_answer
      code: |
        func Families(words []string) [][]string {
          families := map[uint64][]string{}
          for _, word := range words {
            var counts uint64
            for _, c := range word {
              counts += uint64(1) << (4 * uint(c-'a'))
            }
            families[counts] = append(families[counts], word)
          }
          return slices.Collect(maps.Values(families))
        }
