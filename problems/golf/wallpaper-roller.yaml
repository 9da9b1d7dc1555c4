title: The wallpaper roller
difficulty: medium
par: 61
order: 50
added: 2026-12-31
tags: [golf, strings]
statement: |
  A wallpaper border is printed by a roller, which lays down the same pattern on every turn. You have a strip of it, and
  want the smallest roller that could have printed it.

  Write `Roller(strip)`, which returns the length of the shortest pattern that gives exactly `strip` when it is repeated a
  whole number of times. Once is a whole number, so there always is one. `strip` has 1 to 10,000 letters, from `a` to `z`.

  `Roller("abcabcabc")` is 3. `Roller("ababa")` is 5, since the roller may not stop halfway round.

  The library has no function for this. It does have one that will do your loop for you.
hints:
  - Glue the ends of the strip together into a ring. How far must you turn the ring before it looks the same?
  - Every turn of the ring can be found somewhere in `strip + strip`.
  - >-
    `strings.Index` would find the strip at the very start of that. Spoil the first copy, and see where the next one begins.
signature: func Roller(strip string) int
tests:
  - args: [abcabcabc]
    want: 3
  - args: [ababa]
    want: 5
  - args: [zzzz]
    want: 1
  - args: [abaaba]
    want: 3
hidden:
  - args: [a]
  - args: [aa]
  - args: [ab]
  - args: [aba]
  - args: [abab]
  - args: [abba]
  - args: [aaaaaaa]
  - args: [aaaaab]
  - args: [baaaaa]
  - args: [aaabaaa]
  - args: [abababab]
  - args: [ababababab]
  - args: [abababba]
  - args: [ababbaab]
  - args: [abcabcab]
  - args: [abcabdabc]
  - args: [abcbcacab]
  - args: [aabaaabaaaba]
  - args: [abaababaab]
  - args: [aabaaaabaa]
  - args: [ababcababc]
  - args: [abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz]
  - {name: a roller of 257, expr: 'Roller(strings.Repeat(strings.Repeat("ab", 128)+"a", 3))', want: 257}
  - {name: a prime number of turns, expr: 'Roller(strings.Repeat("xy", 4999))', want: 2}
  - {name: one letter all the way, expr: 'Roller(strings.Repeat("z", 10000))', want: 1}
  - {name: halves that are easily confused, expr: "Roller(mirrored(11))", want: 2048}
helpers: |
  // mirrored is a strip whose second half is its first with a and b exchanged, as are the halves of each half.
  func mirrored(doublings int) string {
    a, b := "a", "b"
    for range doublings {
      a, b = a+b, b+a
    }
    return a
  }
valid:
  - edge.In(len(strip), 1, 10_000)
  - strings.Trim(strip, "abcdefghijklmnopqrstuvwxyz") == ""
large:
  a flaw at the very end: strings.Repeat("a", 9999) + "b"
  a flaw in the middle: strings.Repeat("ab", 2600) + "ba" + strings.Repeat("ab", 2399)
  two turns of a large roller: strings.Repeat(strings.Repeat("a", 2500)+"b"+strings.Repeat("a", 2499), 2)
generate: |
  func Generate(r *rand.Rand) string {
    letters := edge.Pick(r, "ab", "ab", "xyz", "abcdefghijklmnopqrstuvwxyz")
    pattern := edge.Text(r, 1+r.IntN(9), letters)
    strip := []byte(strings.Repeat(pattern, 1+r.IntN(9)))
    switch r.IntN(5) {
    case 0:
      strip = append(strip, pattern[:r.IntN(len(pattern))]...)
    case 1:
      strip[r.IntN(len(strip))] = letters[r.IntN(len(letters))]
    }
    return string(strip)
  }
cases: 80
reference: |
  // Roller starts from the whole strip, and divides the roller by each factor that it can.
  func Roller(strip string) int {
    for turns := 2; turns <= len(strip); {
      size := len(strip) / turns
      if len(strip)%turns == 0 && strings.HasPrefix(strip, strip[size:]) {
        strip = strip[:size]
      } else {
        turns++
      }
    }
    return len(strip)
  }
solutions:
  accepted:
    - |
      func Roller(strip string) int {
        for size := 1; size < len(strip); size++ {
          if len(strip)%size == 0 && strings.Repeat(strip[:size], len(strip)/size) == strip {
            return size
          }
        }
        return len(strip)
      }
    - |
      func Roller(strip string) int { return strings.Index(strip[1:]+strip, strip) + 1 }
  rejected:
    - why: Lets the roller stop partway round.
      verdict: wrong_answer
      code: |
        func Roller(strip string) int {
          size := 1
          for !strings.HasPrefix(strip, strip[size:]) {
            size++
          }
          return size
        }
    - why: Takes the pattern to end where its first letter comes again.
      verdict: wrong_answer
      code: |
        func Roller(strip string) int { return strings.Index(strip[1:]+strip, strip[:1]) + 1 }
    - why: Only ever halves the strip.
      verdict: wrong_answer
      code: |
        func Roller(strip string) int {
          if half := len(strip) / 2; strip[:half] == strip[half:] {
            return Roller(strip[half:])
          }
          return len(strip)
        }
