title: Did you mean…?
difficulty: hard
par: 126
order: 20
tags: [dynamic-programming, runes]
statement: |
  Somebody searched for "gofer". To suggest "gopher", you need a way to say how far apart two words are.

  Write `Distance(a, b)`: the fewest edits that turn `a` into `b`. An edit inserts one character, deletes one,
  or replaces one with another. Swapping two neighbours is not a single edit.

  Characters are runes, and capitals differ from small letters. Each word is valid UTF-8 of 0 to 60
  characters of any kind, so trying every sequence of edits would take far too long.

  `Distance("gofer", "gopher")` is 2: replace f with p, and insert h.
hints:
  - >-
    Look at the last character of each word. Either one is deleted, or the other is inserted, or they are
    lined up with each other.
  - >-
    That gives the distance between two prefixes from three slightly shorter pairs. There are only 61 × 61
    pairs, so keep them in a table.
signature: func Distance(a, b string) int
tests:
  - args: [gofer, gopher]
    want: 2
  - args: [café, cafe]
    want: 1
  - args: [form, from]
    want: 2
  - args: ["", owl]
    want: 3
hidden:
  - args: ["", ""]
  - args: [owl, ""]
  - args: [same, same]
  - args: [Go, go]
  - args: [abcdef, bcdefa]
  - args: ["日本語", "本"]
  - args: [the quick brown gopher jumps over the lazy compiler again, a slow grey heron wades under the busy linker once more]
  - args: ["", "語🎲"]
  - args: ["語🎲", ""]
  - args: [aa, aaa]
  - args: [ababa, aba]
  - args: [ab, ba]
  - args: [ab, ab]
  - args: [a, bab]
  - args: [abxyz, xyzcd]
  - {args: ["🎲", "🎳"], name: characters that start with the same bytes}
  - {args: ["語é", "誟©"], name: characters that share bytes at either end}
  - {args: ["aaé", "š\U00010061É"], name: characters with the same low bits}
  - args: ["e\u0301", "é"]
  - args: ["\uFFFDa\uFFFD", "a"]
  - args: ["\0a\0", "a"]
  - args: [" a\tb\n", "a b"]
  - args: ["#$", "x#$ "]
valid: edge.In(edge.Chars(a), 0, 60) && edge.In(edge.Chars(b), 0, 60)
cover:
  the longest word becomes nothing: len(a) == 240 && b == ""
  nothing becomes the longest word: a == "" && len(b) == 240
  the longest word and a short one: edge.Chars(a) == 60 && edge.In(edge.Chars(b), 1, 3)
  a short word and the longest: edge.Chars(b) == 60 && edge.In(edge.Chars(a), 1, 3)
large:
  nothing in common: different('🌀', 60), different('🐀', 60)
  a shared part far to the left: different('a', 25) + different('世', 35), different('世', 35) + different('A', 25)
  a shared part far to the right: different('世', 35) + different('A', 25), different('a', 25) + different('世', 35)
  few letters, often repeated: string(edge.Of(60, func(int) rune { return 'a' + r.Int32N(3) })), string(edge.Of(60, func(int) rune { return 'a' + r.Int32N(3) }))
generate: |
  func Generate(r *rand.Rand) (a, b string) {
    part := func(most int) string { return edge.Text(r, r.IntN(most+1), "abcé", "abA語", edge.Awkward) }
    shared := part(4)
    a, b = part(4)+shared+part(2), part(2)+shared+part(4)
    if r.IntN(16) == 0 {
      a, b = different('🌀', 60), edge.Pick(r, "", "🌈a🌀")
    }
    if r.IntN(2) == 0 {
      return b, a
    }
    return a, b
  }

  // different is n characters in a row.
  func different(first rune, n int) string { return string(edge.Of(n, func(i int) rune { return first + rune(i) })) }
cases: 40
reference: |
  func Distance(a, b string) int {
    s, t := []rune(a), []rune(b)
    table := make([][]int, len(s)+1)
    for i := range table {
      table[i] = make([]int, len(t)+1)
      for j := range table[i] {
        switch {
        case i == 0 || j == 0:
          table[i][j] = i + j
        case s[i-1] == t[j-1]:
          table[i][j] = table[i-1][j-1]
        default:
          table[i][j] = 1 + min(table[i-1][j-1], table[i-1][j], table[i][j-1])
        }
      }
    }
    return table[len(s)][len(t)]
  }
solutions:
  accepted:
    - |
      func Distance(a, b string) int {
        target := []rune(b)
        row := make([]int, len(target)+1)
        for j := range row {
          row[j] = j
        }
        for _, c := range a {
          next := []int{row[0] + 1}
          for j, d := range target {
            replace := row[j]
            if c != d {
              replace++
            }
            next = append(next, min(replace, row[j+1]+1, next[j]+1))
          }
          row = next
        }
        return row[len(target)]
      }
  rejected:
    - why: Counts a replacement as two edits.
      verdict: wrong_answer
      code: |
        func Distance(a, b string) int {
          target := []rune(b)
          row := make([]int, len(target)+1)
          for j := range row {
            row[j] = j
          }
          for _, c := range a {
            next := []int{row[0] + 1}
            for j, d := range target {
              replace := row[j]
              if c != d {
                replace += 2
              }
              next = append(next, min(replace, row[j+1]+1, next[j]+1))
            }
            row = next
          }
          return row[len(target)]
        }
    - why: Compares bytes.
      verdict: wrong_answer
      code: |
        func Distance(a, b string) int {
          s, t := []byte(a), []byte(b)
          table := make([][]int, len(s)+1)
          for i := range table {
            table[i] = make([]int, len(t)+1)
            for j := range table[i] {
              switch {
              case i == 0 || j == 0:
                table[i][j] = i + j
              case s[i-1] == t[j-1]:
                table[i][j] = table[i-1][j-1]
              default:
                table[i][j] = 1 + min(table[i-1][j-1], table[i-1][j], table[i][j-1])
              }
            }
          }
          return table[len(s)][len(t)]
        }
