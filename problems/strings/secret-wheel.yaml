title: The secret wheel
difficulty: easy
par: 88
order: 30
tags: [strings, runes, numbers]
statement: |
  The cereal box came with two cardboard alphabets on a pin. Turn the inner one three places, and A becomes D,
  B becomes E, and Z comes round to C.

  Write `Shift(text, turn)`, which moves each letter `turn` places along the alphabet, wrapping round.

  - Only `a` to `z` and `A` to `Z` move, and they keep their case. Everything else, é included, stays as it
    is.
  - `turn` is from -1,000 to 1,000. A negative turn goes backwards, and so decodes.
  - `text` is valid UTF-8 of at most 10,000 characters, and may be empty.

  `Shift("Zebra, run!", 3)` is `"Cheud, uxq!"`.
hints:
  - >-
    `c - 'a'` is a letter's place in the alphabet, from 0 to 25.
  - In Go, `-1 % 26` is -1, not 25. Bring the turn into 0 to 25 before you use it.
signature: func Shift(text string, turn int) string
tests:
  - args: ["Zebra, run!", 3]
    want: "Cheud, uxq!"
  - args: ["Cheud", -3]
    want: Zebra
  - args: ["café", 27]
    want: dbgé
hidden:
  - args: ["", 5]
  - args: [azAZ, 0]
  - args: [azAZ, 26]
  - args: [azAZ, -1]
  - args: [azAZ, -1000]
  - args: [azAZ, 1000]
  - args: ["@[`{ 09 É", 1]
  - args: [azAZ, -26]
  - args: [azAZ, -27]
  - args: [azAZ, 128]
  - args: [azAZ, -989]
  - args: [abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ, 25]
  - args: [abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ, -25]
  - {args: ["İ\u212AıſšŁáÁａ\U00010061", 1], name: letters that only resemble ASCII}
  - args: [" a\uFFFDb\0c\u007F%d_^]\\\t🎲e\u0301\r\n", 13]
valid: edge.In(edge.Chars(text), 0, 10_000) && edge.In(turn, -1000, 1000)
cover:
  wraps round forwards: turn%26 > 0 && strings.Contains(text, "z") && strings.Contains(text, "Z")
  wraps round backwards, many times: turn < -900 && turn%26 != 0 && strings.Contains(text, "a")
  whole turns backwards: turn < 0 && turn%26 == 0 && strings.Contains(text, "a")
large:
  a long letter: strings.Repeat("Zebra, café 🎲 run!\t\n", 500), -999
generate: |
  func Generate(r *rand.Rand) (string, int) {
    return edge.Text(r, edge.Size(r, 0, 70), "abmnyzABMNYZ", edge.Awkward), edge.Int(r, -1000, 1000)
  }
cases: 70
reference: |
  func Shift(text string, turn int) string {
    data := []byte(text)
    for i, b := range data {
      for _, first := range []int{'a', 'A'} {
        if place := int(b) - first; place >= 0 && place < 26 {
          data[i] = byte(first + (place+turn+26*40)%26)
        }
      }
    }
    return string(data)
  }
solutions:
  accepted:
    - |
      func Shift(text string, turn int) string {
        by := rune((turn%26 + 26) % 26)
        return strings.Map(func(c rune) rune {
          switch {
          case c >= 'a' && c <= 'z':
            return 'a' + (c-'a'+by)%26
          case c >= 'A' && c <= 'Z':
            return 'A' + (c-'A'+by)%26
          }
          return c
        }, text)
      }
  rejected:
    - why: A long way backwards leaves the alphabet.
      verdict: wrong_answer
      code: |
        func Shift(text string, turn int) string {
          by := rune((turn + 26) % 26)
          return strings.Map(func(c rune) rune {
            switch {
            case c >= 'a' && c <= 'z':
              return 'a' + (c-'a'+by)%26
            case c >= 'A' && c <= 'Z':
              return 'A' + (c-'A'+by)%26
            }
            return c
          }, text)
        }
    - why: Moves accented letters too.
      verdict: wrong_answer
      code: |
        func Shift(text string, turn int) string {
          by := rune((turn%26 + 26) % 26)
          return strings.Map(func(c rune) rune {
            switch {
            case unicode.IsLower(c):
              return 'a' + (c-'a'+by)%26
            case c >= 'A' && c <= 'Z':
              return 'A' + (c-'A'+by)%26
            }
            return c
          }, text)
        }
