title: Never odd or even
difficulty: easy
order: 20
tags: [strings, runes, unicode]
statement: |
  The palindrome society is strict about letters and relaxed about everything else. "Was it a rat I saw?" gets
  in.

  Write `IsPalindrome(s)`, which reports whether the letters and digits of `s` read the same in both
  directions.

  - Letters and digits are those of `unicode.IsLetter` and `unicode.IsDigit`. Ignore all other characters.
  - Ignore case, as `unicode.ToLower` does. Accents count: é is not e.
  - A text with no letters or digits is a palindrome. `s` is valid UTF-8 of at most 100 characters.
hints:
  - First collect the runes that count, in lower case.
  - Then walk inwards from both ends.
signature: func IsPalindrome(s string) bool
tests:
  - args: ["Was it a rat I saw?"]
    want: true
  - args: ["Was it a rat I heard?"]
    want: false
  - args: ["Été"]
    want: true
  - args: ["?!"]
    want: true
hidden:
  - args: [""]
  - args: [ab]
  - args: ["éte"]
  - args: ["1a2"]
  - args: ["12:21"]
  - args: ["Жук, куж"]
  - args: ["жук"]
  - args: [abca]
  - args: ["a_ba"]
generate: |
  func Generate(r *rand.Rand) string {
    half := []rune(text(r, "abcéж17", 6))
    letters := slices.Clone(half)
    for i := len(half) - 1 - r.IntN(2); i >= 0; i-- {
      letters = append(letters, half[i])
    }
    if len(letters) > 0 && r.IntN(2) == 0 {
      letters[r.IntN(len(letters))] = []rune("eю3")[r.IntN(3)]
    }
    s := ""
    for _, c := range letters {
      if r.IntN(3) == 0 {
        c = unicode.ToUpper(c)
      }
      s += string(c) + text(r, " ,!_—", 1)
    }
    return s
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
  func IsPalindrome(s string) bool {
    var forward, backward string
    for _, c := range strings.ToLower(s) {
      if unicode.IsLetter(c) || unicode.IsDigit(c) {
        forward += string(c)
        backward = string(c) + backward
      }
    }
    return forward == backward
  }
solutions:
  accepted:
    - |
      func IsPalindrome(s string) bool {
        var kept []rune
        for _, c := range s {
          if unicode.IsLetter(c) || unicode.IsDigit(c) {
            kept = append(kept, unicode.ToLower(c))
          }
        }
        for i, c := range kept {
          if c != kept[len(kept)-1-i] {
            return false
          }
        }
        return true
      }
  rejected:
    - why: Ignores digits.
      verdict: wrong_answer
      code: |
        func IsPalindrome(s string) bool {
          var kept []rune
          for _, c := range s {
            if unicode.IsLetter(c) {
              kept = append(kept, unicode.ToLower(c))
            }
          }
          for i, c := range kept {
            if c != kept[len(kept)-1-i] {
              return false
            }
          }
          return true
        }
    - why: Knows only ASCII letters.
      verdict: wrong_answer
      code: |
        func IsPalindrome(s string) bool {
          var kept []rune
          for _, c := range s {
            if c < 128 && unicode.IsLetter(c) || unicode.IsDigit(c) {
              kept = append(kept, unicode.ToLower(c))
            }
          }
          for i, c := range kept {
            if c != kept[len(kept)-1-i] {
              return false
            }
          }
          return true
        }
