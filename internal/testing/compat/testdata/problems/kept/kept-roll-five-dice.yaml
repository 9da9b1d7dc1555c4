title: Roll five dice
difficulty: easy
order: 40
tags: [dice, random]
statement: |
  Your dice game needs dice, and its players will notice if they are loaded. So will this judge: it rolls
  yours thousands of times and looks for patterns.

  Write `RollFiveDice()`, which returns five rolls of a fair six-sided die, in the order rolled.

  - Each die shows 1 to 6, all equally likely.
  - No die tells you anything about the others, in the same call or in another. So do not sort them.

  One call might return `[3 6 1 3 2]`. Fair dice fail these checks less than once in a million submissions.

  `rand` means `math/rand/v2`, with `rand.IntN`, unless you import `math/rand`. Neither needs seeding.
hints:
  - >-
    `rand.IntN(6)` gives 0 to 5.
  - Call it afresh for each of the five dice.
signature: func RollFiveDice() []int
helpers: |
  func faces() []int { return []int{1, 2, 3, 4, 5, 6} }

  func differentFaces(dice []int) int {
    seen := map[int]bool{}
    for _, face := range dice {
      seen[face] = true
    }
    return len(seen)
  }

  // Dice can be independent in pairs while the last is fixed by the other four.
  func totalModSix(dice []int) int { return (dice[0] + dice[1] + dice[2] + dice[3] + dice[4]) % 6 }
tests:
  - name: five dice from 1 to 6
    args: []
random:
  noun: rolls
  checks:
    - always: len(got) == 5
      says: There are five dice
    - always: slices.Min(got) >= 1 && slices.Max(got) <= 6
      says: Every die shows 1 to 6
    - each: got
      uniform: faces()
      independent: [between, within]
      label: Face {}
      says: came up
    - value: differentFaces(got)
      weights: "map[int]float64{1: 6, 2: 450, 3: 3000, 4: 3600, 5: 720}"
      label: A roll with {} different faces
      says: came up
    - value: totalModSix(got)
      uniform: "[]int{0, 1, 2, 3, 4, 5}"
      label: A total that leaves {} when divided by 6
      says: came up
reference: dice.RollFiveDice
solutions:
  accepted:
    - |
      func RollFiveDice() (dice []int) {
        for range 5 {
          dice = append(dice, rand.IntN(6)+1)
        }
        return dice
      }
    - why: The older rand package, and one number read in base 6.
      code: |
        import "math/rand"

        func RollFiveDice() (dice []int) {
          for roll := rand.Intn(7776); len(dice) < 5; roll /= 6 {
            dice = append(dice, roll%6+1)
          }
          return dice
        }
    - why: Rejection sampling from three random bits.
      code: |
        func RollFiveDice() (dice []int) {
          for len(dice) < 5 {
            if face := int(rand.Uint32() & 7); face >= 1 && face <= 6 {
              dice = append(dice, face)
            }
          }
          return dice
        }
  rejected:
    - why: A die that cycles from 1 to 6 has perfect counts.
      verdict: wrong_answer
      code: |
        var rolls int

        func RollFiveDice() (dice []int) {
          for range 5 {
            dice = append(dice, rolls%6+1)
            rolls++
          }
          return dice
        }
    - why: Five copies of one die.
      verdict: wrong_answer
      code: |
        func RollFiveDice() []int {
          face := rand.IntN(6) + 1
          return []int{face, face, face, face, face}
        }
    - why: A permutation never repeats a face.
      verdict: wrong_answer
      code: |
        func RollFiveDice() []int {
          dice := rand.Perm(6)[:5]
          for i := range dice {
            dice[i]++
          }
          return dice
        }
    - why: Never rolls a six.
      verdict: wrong_answer
      code: |
        func RollFiveDice() (dice []int) {
          for range 5 {
            dice = append(dice, rand.IntN(5)+1)
          }
          return dice
        }
    - why: Rounding gives 1 and 6 half their share.
      verdict: wrong_answer
      code: |
        func RollFiveDice() (dice []int) {
          for range 5 {
            dice = append(dice, int(math.Round(rand.Float64()*5))+1)
          }
          return dice
        }
    - why: Sorted dice depend on each other.
      verdict: wrong_answer
      code: |
        func RollFiveDice() (dice []int) {
          for range 5 {
            dice = append(dice, rand.IntN(6)+1)
          }
          slices.Sort(dice)
          return dice
        }
    - why: The last die is fixed by the other four.
      verdict: wrong_answer
      code: |
        func RollFiveDice() (dice []int) {
          for range 4 {
            dice = append(dice, rand.IntN(6)+1)
          }
          return append(dice, (dice[0]+dice[1]+dice[2]+dice[3])%6+1)
        }
    - why: Starts from the same seed on every call.
      verdict: wrong_answer
      code: |
        func RollFiveDice() (dice []int) {
          r := rand.New(rand.NewPCG(1, 2))
          for range 5 {
            dice = append(dice, r.IntN(6)+1)
          }
          return dice
        }
