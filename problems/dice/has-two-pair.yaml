title: Two pair
difficulty: easy
par: 54
order: 50
tags: [dice, slices]
statement: |
  In poker dice, **two pair** is the hand that you keep getting when you wanted a full house. Before you can
  ask how likely it is, you have to know one when you see one.

  Write `HasTwoPair(dice)`, which reports whether five dice show one value exactly twice, another value
  exactly twice, and a third value once.

  - There are always five dice, each from 1 to 6, in any order.
  - A full house (three and two) is not two pair. Nor is four or five of a kind.

  `HasTwoPair([]int{2, 5, 2, 6, 5})` is true, and `HasTwoPair([]int{3, 3, 3, 4, 4})` is false.
hints:
  - The order of the dice does not matter, only how often each face shows.
  - Count each face, then count the faces whose count is exactly 2.
signature: func HasTwoPair(dice []int) bool
tests:
  - args: [[2, 5, 2, 6, 5]]
    want: true
  - args: [[1, 1, 2, 2, 3]]
    want: true
  - name: a full house
    args: [[3, 3, 3, 4, 4]]
    want: false
  - name: one pair
    args: [[1, 2, 3, 4, 4]]
    want: false
  - args: [[1, 2, 3, 4, 5]]
    want: false
hidden:
  - args: [[4, 4, 4, 4, 2]]
  - args: [[6, 6, 6, 6, 6]]
  - args: [[2, 2, 2, 5, 6]]
  - args: [[1, 6, 1, 6, 1]]
  - args: [[6, 6, 5, 5, 1]]
  - args: [[1, 3, 3, 6, 6]]
  - args: [[1, 1, 3, 6, 6]]
  - args: [[4, 1, 2, 1, 4]]
  - args: [[5, 2, 5, 5, 5]]
  - args: [[2, 3, 4, 5, 6]]
  - args: [[1, 1, 1, 1, 1]]
  - args: [[5, 5, 3, 5, 5]]
  - args: [[2, 2, 6, 6, 6]]
  - args: [[4, 6, 4, 1, 4]]
  - args: [[1, 2, 3, 6, 6]]
  - args: [[2, 2, 3, 5, 6]]
  - args: [[1, 1, 1, 2, 3]]
  - args: [[1, 3, 3, 3, 5]]
  - args: [[1, 2, 6, 6, 6]]
  - args: [[1, 6, 6, 6, 6]]
  # Each choice of two faces, and each way to place two pairs.
  - args: [[3, 1, 1, 2, 2]]
  - args: [[4, 3, 1, 3, 1]]
  - args: [[5, 1, 4, 4, 1]]
  - args: [[5, 6, 5, 1, 1]]
  - args: [[1, 2, 6, 1, 6]]
  - args: [[3, 4, 2, 2, 3]]
  - args: [[2, 2, 5, 4, 4]]
  - args: [[5, 2, 6, 5, 2]]
  - args: [[2, 6, 1, 6, 2]]
  - args: [[4, 4, 3, 2, 3]]
  - args: [[3, 5, 3, 4, 5]]
  - args: [[6, 3, 3, 5, 6]]
  - args: [[4, 4, 5, 5, 1]]
  - args: [[6, 4, 6, 4, 2]]
  - args: [[5, 6, 6, 5, 3]]
valid:
  - len(dice) == 5 && edge.AllIn(dice, 1, 6)
cover:
  five ones: slices.Max(dice) == 1
  a full house, three first: dice[0] == dice[2] && dice[1] == dice[2] && dice[2] != dice[3] && dice[3] == dice[4]
  a full house, two first: dice[0] == dice[1] && dice[1] != dice[2] && dice[2] == dice[3] && dice[3] == dice[4]
  four of a kind, split in the middle: dice[0] == dice[1] && dice[1] == dice[3] && dice[3] == dice[4] && dice[2] != dice[0]
  three of a kind, none side by side: dice[0] == dice[2] && dice[2] == dice[4] && edge.Distinct(dice) == 3
generate: |
  func Generate(r *rand.Rand) []int {
    // Fair rolls would seldom reach the rare hands, so pick the shape first.
    shapes := []string{"aabbc", "aabbc", "aabbc", "aabbc", "abcde", "aabcd", "aaabc", "aaabb", "aaaab", "aaaaa"}
    shape, faces := shapes[r.IntN(len(shapes))], r.Perm(6)
    dice := make([]int, 5)
    for i, place := range r.Perm(5) {
      dice[place] = 1 + faces[shape[i]-'a']
    }
    return dice
  }
cases: 70
reference: dice.HasTwoPair
solutions:
  accepted:
    - |
      func HasTwoPair(dice []int) bool {
        var counts [7]int
        for _, face := range dice {
          counts[face]++
        }
        pairs := 0
        for _, count := range counts {
          if count == 2 {
            pairs++
          }
        }
        return pairs == 2
      }
    - why: Each die matches itself, and four of them match one other.
      code: |
        func HasTwoPair(dice []int) bool {
          matches := 0
          for _, a := range dice {
            for _, b := range dice {
              if a == b {
                matches++
              }
            }
          }
          return matches == 9
        }
  rejected:
    - why: Takes a full house for two pair.
      verdict: wrong_answer
      code: |
        func HasTwoPair(dice []int) bool {
          var counts [7]int
          for _, face := range dice {
            counts[face]++
          }
          pairs := 0
          for _, count := range counts {
            if count >= 2 {
              pairs++
            }
          }
          return pairs == 2
        }
    - why: Takes four of a kind for two pair.
      verdict: wrong_answer
      code: |
        func HasTwoPair(dice []int) bool {
          var counts [7]int
          for _, face := range dice {
            counts[face]++
          }
          pairs := 0
          for _, count := range counts {
            if count%2 == 0 {
              pairs += count / 2
            }
          }
          return pairs == 2
        }
    - why: Three of a kind also shows three different faces.
      verdict: wrong_answer
      code: |
        func HasTwoPair(dice []int) bool {
          slices.Sort(dice)
          return len(slices.Compact(dice)) == 3
        }
    - why: A lookup table of the visible tests.
      verdict: wrong_answer
      code: |
        func HasTwoPair(dice []int) bool {
          roll := fmt.Sprint(dice)
          return roll == "[2 5 2 6 5]" || roll == "[1 1 2 2 3]"
        }
    - why: A coin flip.
      verdict: wrong_answer
      code: |
        func HasTwoPair([]int) bool { return rand.IntN(2) == 0 }
