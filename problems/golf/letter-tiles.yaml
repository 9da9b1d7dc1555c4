title: Ten points for a Q
difficulty: easy
par: 82
order: 40
added: 2026-12-31
tags: [golf, strings]
statement: |
  The family word game has ended in an argument about adding up. From now on, a program keeps the score.

  | Letters | Points each |
  |---|--:|
  | A, E, I, L, N, O, R, S, T, U | 1 |
  | D, G | 2 |
  | B, C, M, P | 3 |
  | F, H, V, W, Y | 4 |
  | K | 5 |
  | J, X | 8 |
  | Q, Z | 10 |

  Write `Points(word)`, which returns the sum of the points of its letters. `word` has 0 to 100 letters, from `A` to `Z`
  and `a` to `z`. A small letter is worth the same as its capital, and an empty word is worth 0.

  `Points("Quiz")` is 10 + 1 + 1 + 10, which is 22.

  There is no pattern to find in the table. But a literal costs only one token for every 8 bytes, quotes included.
hints:
  - Twenty-six letters or numbers, written one by one, are twenty-six tokens. A string of twenty-six characters is four.
  - A string literal can be indexed, as in `"3141"[i]`. Take away `'0'` to get the digit. The character after `'9'` is `':'`.
  - >-
    `'A'` is 65 and `'a'` is 97, so `letter % 32` is the place in the alphabet of either, counting from 1.
signature: func Points(word string) int
tests:
  - args: [Quiz]
    want: 22
  - args: [gopher]
    want: 12
  - args: [JACKDAW]
    want: 24
hidden:
  - args: [""]
  - args: [a]
  - args: [Z]
  - args: [abcdefghijklmnopqrstuvwxyz]
  - args: [ABCDEFGHIJKLMNOPQRSTUVWXYZ]
  - args: [piZzAzz]
  - args: [bookkeeper]
  - name: each letter alone
    expr: eachLetter()
helpers: |
  func eachLetter() map[string]int {
    points := map[string]int{}
    for _, letter := range strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", "") {
      points[letter] = Points(letter)
    }
    return points
  }
valid:
  - edge.In(len(word), 0, 100)
  - strings.Trim(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz") == ""
cover:
  the highest score: len(word) == 100 && strings.Trim(word, "QZqz") == ""
  the longest word, of many letters: len(word) == 100 && edge.Distinct([]byte(word)) > 20
generate: |
  func Generate(r *rand.Rand) string {
    const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
    if r.IntN(10) == 0 {
      return edge.Text(r, 100, edge.Pick(r, letters, "QZqz"))
    }
    return edge.Text(r, r.IntN(20), letters)
  }
cases: 60
reference: |
  func Points(word string) (points int) {
    for worth, letters := range []string{1: "aeilnorstu", 2: "dg", 3: "bcmp", 4: "fhvwy", 5: "k", 8: "jx", 10: "qz"} {
      for _, letter := range letters {
        points += worth * strings.Count(strings.ToLower(word), string(letter))
      }
    }
    return points
  }
solutions:
  accepted:
    - |
      func Points(word string) int {
        points := 0
        for _, letter := range strings.ToUpper(word) {
          switch letter {
          case 'D', 'G':
            points += 2
          case 'B', 'C', 'M', 'P':
            points += 3
          case 'F', 'H', 'V', 'W', 'Y':
            points += 4
          case 'K':
            points += 5
          case 'J', 'X':
            points += 8
          case 'Q', 'Z':
            points += 10
          default:
            points++
          }
        }
        return points
      }
    - |
      func Points(word string) (points int) {
        for _, letter := range word {
          points += int("-1332142418513113:11114484:"[letter%32]) - '0'
        }
        return
      }
  rejected:
    - why: Knows only capitals.
      verdict: runtime_error
      code: |
        func Points(word string) (points int) {
          for _, letter := range word {
            points += int("1332142418513113:11114484:"[letter-'A']) - '0'
          }
          return
        }
    - why: Writes ten with two characters, which moves every later letter along.
      verdict: wrong_answer
      code: |
        func Points(word string) (points int) {
          for _, letter := range word {
            points += int("-1332142418513113101111448410"[letter%32]) - '0'
          }
          return
        }
    - why: Adds up in a byte, which overflows.
      verdict: wrong_answer
      code: |
        func Points(word string) int {
          var points byte
          for _, letter := range word {
            points += "-1332142418513113:11114484:"[letter%32] - '0'
          }
          return int(points)
        }
