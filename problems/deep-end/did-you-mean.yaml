title: Did you mean…?
difficulty: hard
order: 20
tags: [dynamic-programming, runes]
statement: |
  Somebody searched for "gofer". To suggest "gopher", you need a way to say how far apart two words are.

  Write `Distance(a, b)`: the fewest edits that turn `a` into `b`. An edit inserts one character, deletes one,
  or replaces one with another. Swapping two neighbours is not a single edit.

  Characters are runes, and capitals differ from small letters. Each word has 0 to 60 of them, so trying every
  sequence of edits would take far too long.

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
generate: |
  func Generate(r *rand.Rand) (a, b string) {
    shared := text(r, "abcdé", 4)
    return text(r, "abcé", 4) + shared + text(r, "abc", 2), text(r, "abc語", 2) + shared + text(r, "abcé", 4)
  }

  func text(r *rand.Rand, alphabet string, most int) string {
    letters := []rune(alphabet)
    picked := make([]rune, r.IntN(most+1))
    for i := range picked {
      picked[i] = letters[r.IntN(len(letters))]
    }
    return string(picked)
  }
cases: 60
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
