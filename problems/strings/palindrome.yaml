title: Never odd or even
difficulty: easy
par: 80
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
  - args: [x]
  - args: ["a!"]
  - args: ["!!a??b"]
  - args: ["0P"]
  - args: ["1Q"]
  - args: ["09"]
  - args: ["Zaz"]
  - args: ["@a[`b{/b:a"]
  - {args: ["\u0663a"], name: a digit beyond ASCII counts}
  - {args: ["\u06633"], name: digits of two scripts differ}
  - {args: ["²a½Ⅷ"], name: other numbers are not digits}
  - {args: ["日本"], name: letters without case count}
  - {args: ["ʰa"], name: a modifier letter counts}
  - {args: ["𐐀x𐐨"], name: case beyond 16 bits}
  - {args: ["𐐀𐐁"], name: different letters beyond 16 bits}
  - {args: ["aš"], name: letters with the same low byte}
  - {args: ["İxi"], name: a dotted capital I lowers to i}
  - {args: ["ıxI"], name: a dotless i is not i}
  - {args: ["\u212Axk"], name: the Kelvin sign lowers to k}
  - {args: ["ςοΣ"], name: a final sigma is not sigma}
  - {args: ["ſxs"], name: a long s is not s}
  - {args: ["ẞxß"], name: a capital sharp s}
  - {args: ["ȺxǅǆXⱥ"], name: a lower case that is longer and a title case}
  - {args: ["e\u0301te"], name: a combining mark is not a letter}
  - args: ["\uFFFDa\t\n\0\u00A0$+♥😀Ⓐ\u200Dba"]
  - args: ["a\uFFFDb"]
  - args: ["a\0b"]
valid: edge.In(edge.Chars(s), 0, 100)
cover:
  a palindrome of 100 letters: len(kept(s)) == 100 && len(flaws(s)) == 0 && edge.Distinct(kept(s)) > 2
  a palindrome of 400 bytes: len(s) == 400 && len(flaws(s)) == 0
  100 letters that differ only at the ends: len(kept(s)) == 100 && slices.Equal(flaws(s), []int{0})
  100 letters that differ only in the middle: len(kept(s)) == 100 && slices.Equal(flaws(s), []int{49})
  100 letters that differ only in between: len(kept(s)) == 100 && len(flaws(s)) == 1 && edge.In(flaws(s)[0], 10, 40)
  a palindrome of many digits: len(s) > 30 && strings.Trim(s, "0179") == "" && len(flaws(s)) == 0
generate: |
  func Generate(r *rand.Rand) (s string) {
    long := r.IntN(6) == 0
    half := []rune(edge.Text(r, r.IntN(7), "abzéж09", "ßıiſsςσ世\u0663"))
    if long {
      half = []rune(edge.Text(r, 50, edge.Pick(r, "abzéж", "𐐨𐐩𐐪", "0179")))
    }
    letters := slices.Concat(half, edge.Reversed(half))
    if !long && r.IntN(2) == 0 {
      letters = slices.Insert(letters, len(half), 'x')
    }
    if n := len(half); n > 0 && r.IntN(2) == 0 {
      letters[edge.Pick(r, 0, n-1, r.IntN(n))] = edge.Pick(r, 'e', 'ю', '3')
    }
    for _, c := range letters {
      s += string(edge.Pick(r, c, c, unicode.ToUpper(c)))
      if !long && r.IntN(2) == 0 {
        s += edge.Text(r, 1, " ,!_—", edge.ASCII+edge.Spaces+"²♥😀\uFFFD\u0301")
      }
    }
    return s
  }

  func kept(s string) []rune {
    return slices.DeleteFunc([]rune(strings.ToLower(s)), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
  }

  // flaws lists the places in the first half that differ from their mirror image.
  func flaws(s string) (places []int) {
    letters := kept(s)
    for i, c := range letters[:len(letters)/2] {
      if c != letters[len(letters)-1-i] {
        places = append(places, i)
      }
    }
    return places
  }
cases: 50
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
    - why: Folds case, which is not the same as lowering it.
      verdict: wrong_answer
      code: |
        func IsPalindrome(s string) bool {
          var forward, backward string
          for _, c := range s {
            if unicode.IsLetter(c) || unicode.IsDigit(c) {
              forward, backward = forward+string(c), string(c)+backward
            }
          }
          return strings.EqualFold(forward, backward)
        }
