title: Roll five dice
difficulty: easy
par: 33
order: 40
tags: [dice, random]
statement: |
  Your dice game needs dice, and its players will notice if they are loaded. So will this judge: it rolls
  yours thousands of times and looks for patterns.

  Write `RollFiveDice()`, which returns a new slice of five rolls of a fair six-sided die, in the order rolled.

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

  // keptApart spoils one roll, and sees whether the next call writes over it.
  func keptApart() bool {
    first := RollFiveDice()
    clear(first)
    RollFiveDice()
    return slices.Max(first) == 0
  }

  // longNight looks for faults too slight or too rare to show in a few thousand rolls, and describes the first.
  func longNight(rolls int) string {
    var byFace [7]int
    var byRoll [7776]int
    last, repeats, allAlike := -1, 0, 0
    for range rolls {
      dice, roll := RollFiveDice(), 0
      if len(dice) != 5 || slices.Min(dice) < 1 || slices.Max(dice) > 6 {
        return fmt.Sprint(dice, " is not five dice from 1 to 6")
      }
      for _, face := range dice {
        byFace[face]++
        roll = 6*roll + face - 1
      }
      byRoll[roll]++
      if roll == last {
        repeats++
      }
      if slices.Min(dice) == slices.Max(dice) {
        allAlike++
      }
      last = roll
    }
    doubts := append(doubt("Five of a kind came up", allAlike, rolls, 6.0/7776), doubt("A roll repeated the last", repeats, rolls-1, 1.0/7776)...)
    for face, upTo := 1, 0; face <= 6; face++ {
      doubts = append(doubts, doubt(fmt.Sprint("Face ", face, " came up"), byFace[face], 5*rolls, 1.0/6)...)
      if upTo += byFace[face]; face < 6 {
        doubts = append(doubts, doubt(fmt.Sprint("Faces 1 to ", face, " came up"), upTo, 5*rolls, float64(face)/6)...)
      }
    }
    for roll, count := range byRoll {
      dice := []int{roll/1296 + 1, roll/216%6 + 1, roll/36%6 + 1, roll/6%6 + 1, roll%6 + 1}
      doubts = append(doubts, doubt(fmt.Sprint(dice, " came up"), count, rolls, 1.0/7776)...)
    }
    return append(doubts, "")[0]
  }

  // doubt describes a count that fair dice give with a chance below e⁻³⁰ on either side, by Chernoff's bound.
  func doubt(what string, count, tries int, chance float64) (doubts []string) {
    surprise := func(seen int, share float64) float64 {
      return float64(seen) * math.Log(float64(max(seen, 1))/(share*float64(tries)))
    }
    if surprise(count, chance)+surprise(tries-count, 1-chance) <= 30 {
      return nil
    }
    return []string{fmt.Sprintf("%s %d times in %d; chance would give about %.0f", what, count, tries, chance*float64(tries))}
  }
tests:
  - name: five dice from 1 to 6
    args: []
hidden:
  - name: each roll is a new slice
    expr: keptApart()
    want: true
  - name: nothing is amiss in 250,000 rolls
    expr: longNight(250_000)
    want: ""
    large: true
# Room for code that seeds a new generator on every call.
limits: {cpu: 10s}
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
    - why: A byte's 256 values do not divide evenly among six faces.
      verdict: wrong_answer
      code: |
        func RollFiveDice() (dice []int) {
          for range 5 {
            dice = append(dice, int(uint8(rand.Uint32()))%6+1)
          }
          return dice
        }
