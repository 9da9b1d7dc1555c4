title: No soggy sandwiches
difficulty: medium
par: 61
order: 60
added: 2026-12-31
tags: [golf, regexp, strings]
statement: |
  The café writes down a sandwich from the bottom up, with a letter for each layer: `B` for bread, and `C`, `L` and `T` for
  the fillings, which are cheese, lettuce and tomato. The cook has standards.

  - The bottom layer and the top layer are bread. There may be more bread in between.
  - There is at least one filling.
  - Bread never touches bread.
  - Tomato never touches bread, which would go soggy.
  - Lettuce never touches lettuce, which would slide.

  Write `Proper(layers)`, which says whether a sandwich keeps all five rules. `layers` has 0 to 1,000 letters, each `B`, `C`,
  `L` or `T`.

  `Proper("BCTLB")` and `Proper("BCBLB")` are `true`. `Proper("BCTB")` is `false`, and so are `Proper("B")` and `Proper("")`.

  Five rules need not take five checks.
hints:
  - A literal costs one token for every 8 bytes. Is there a package that lets you write the rules inside a string?
  - >-
    `regexp.MustCompile(pattern).MatchString(layers)` looks for a pattern anywhere in the text. In it, `|` means "or", `^` and
    `$` are the two ends, and `[^B]` is anything but bread.
  - A proper sandwich is hard to describe, and a bad one is easy. List the faults with `|` between them, and put `!` before the call.
signature: func Proper(layers string) bool
tests:
  - args: [BCTLB]
    want: true
  - args: [BCBLB]
    want: true
  - args: [BCTB]
    want: false
  - args: [BLLB]
    want: false
  - args: [BCL]
    want: false
  - args: [B]
    want: false
hidden:
  - args: [""]
  - args: [C]
  - args: [BB]
  - args: [BC]
  - args: [BCB]
  - args: [BLB]
  - args: [BTB]
  - args: [CBCB]
  - args: [LBCB]
  - args: [TCB]
  - args: [BCBC]
  - args: [BCBL]
  - args: [BCT]
  - args: [BBCB]
  - args: [BCBB]
  - args: [BTCB]
  - args: [BCCB]
  - args: [BCBBCB]
  - args: [BCTBCB]
  - args: [BCBTCB]
  - args: [BCLLCB]
  - args: [BCLLLCB]
  - args: [BLTTTLB]
  - args: [BLCLBLTLBLB]
  - args: [BCCCCTTTTCCCCB]
  - {name: every sandwich of up to six layers, expr: properOnes(6), large: true}
  - {name: a fault at each height, expr: missedFaults(), want: [], large: true}
helpers: |
  func properOnes(most int) (proper []string) {
    all := []string{""}
    for i := 0; i < len(all); i++ {
      if Proper(all[i]) {
        proper = append(proper, all[i])
      }
      if len(all[i]) < most {
        all = append(all, all[i]+"B", all[i]+"C", all[i]+"L", all[i]+"T")
      }
    }
    return proper
  }

  // missedFaults lists the faults that pass for proper in a tall sandwich of cheese.
  func missedFaults() (missed []string) {
    for _, fault := range []string{"BB", "BT", "TB", "LL"} {
      for _, at := range []int{2, 7, 15, 31, 32, 63, 64, 99, 127, 255, 256, 499, 511, 512, 995, 996} {
        if Proper("B" + strings.Repeat("C", at-1) + fault + strings.Repeat("C", 997-at) + "B") {
          missed = append(missed, fmt.Sprintf("%s above %d layers", fault, at))
        }
      }
    }
    return missed
  }
valid:
  - edge.In(len(layers), 0, 1000)
  - strings.Trim(layers, "BCLT") == ""
large:
  many decks: strings.Repeat("BL", 498) + "BCLB"
  one deep deck: '"B" + strings.Repeat("C", 256) + strings.Repeat("T", 256) + strings.Repeat("LT", 242) + "CLB"'
  no lid: strings.Repeat("BC", 500)
generate: |
  func Generate(r *rand.Rand) string {
    mayFollow := map[byte]string{'B': "CL", 'C': "BCLT", 'L': "BCT", 'T': "CLT"}
    layers := []byte("B")
    for least := 2 + r.IntN(20); len(layers) < least || layers[len(layers)-1] != 'B'; {
      next := mayFollow[layers[len(layers)-1]]
      layers = append(layers, next[r.IntN(len(next))])
    }
    if r.IntN(4) > 0 {
      layers[r.IntN(len(layers))] = "BCLT"[r.IntN(4)]
    }
    return string(layers)
  }
cases: 60
reference: |
  func Proper(layers string) bool {
    decks := strings.Split(layers, "B")
    if len(decks) < 3 || decks[0] != "" || decks[len(decks)-1] != "" {
      return false
    }
    for _, deck := range decks[1 : len(decks)-1] {
      if deck == "" || deck != strings.Trim(deck, "T") || strings.Contains(deck, "LL") {
        return false
      }
    }
    return true
  }
solutions:
  accepted:
    - |
      func Proper(layers string) bool {
        for _, fault := range []string{"BB", "BT", "TB", "LL"} {
          if strings.Contains(layers, fault) {
            return false
          }
        }
        return len(layers) > 1 && strings.HasPrefix(layers, "B") && strings.HasSuffix(layers, "B")
      }
    - |
      func Proper(layers string) bool {
        return !regexp.MustCompile("^B?$|^[^B]|[^B]$|B[BT]|TB|LL").MatchString(layers)
      }
  rejected:
    - why: Takes a lone slice of bread, or nothing at all, for a sandwich.
      verdict: wrong_answer
      code: |
        func Proper(layers string) bool { return !regexp.MustCompile("^[^B]|[^B]$|B[BT]|TB|LL").MatchString(layers) }
    - why: Minds tomato on bread, but not bread on tomato.
      verdict: wrong_answer
      code: |
        func Proper(layers string) bool { return !regexp.MustCompile("^B?$|^[^B]|[^B]$|B[BT]|LL").MatchString(layers) }
    - why: Without ^ and $, it is enough that some part of the sandwich is proper.
      verdict: wrong_answer
      code: |
        func Proper(layers string) bool {
          return regexp.MustCompile("(B[CL](T*[CL])*)+B").MatchString(layers) && !strings.Contains(layers, "LL")
        }
    - why: Allows no bread in the middle.
      verdict: wrong_answer
      code: |
        func Proper(layers string) bool { return !regexp.MustCompile("^B?$|^[^B]|[^B]$|.B.|B[BT]|TB|LL").MatchString(layers) }
