title: Ways to roll two pair
difficulty: medium
par: 25
order: 60
tags: [dice, counting]
statement: |
  You could count the two-pair rolls of ordinary dice by trying all 7,776. Then a friend turns up with
  hundred-sided dice, and there are ten billion rolls to try. It is time to count without looking.

  Write `TwoPairWays(sides)`: the number of ordered rolls of five dice that show one value exactly twice,
  another exactly twice, and a third once.

  - Each die has the faces 1 to `sides`, and `sides` is from 1 to 1,000.
  - Order matters: 1 1 2 2 3 and 3 2 2 1 1 are two rolls.
  - With fewer than three sides the answer is 0.

  `TwoPairWays(6)` is 1800.
hints:
  - >-
    Make two separate choices: which faces show, and which dice show them.
  - >-
    Pick the two paired faces together. "Twos and fives" is the same choice as "fives and twos". Then pick the
    odd face out.
  - >-
    The lower pair can sit on $\binom{5}{2}$ sets of dice, and the higher on $\binom{3}{2}$ of what is left.
signature: func TwoPairWays(sides int) int
tests:
  - name: ordinary dice
    args: [6]
    want: 1800
  - args: [3]
    want: 90
  - args: [2]
    want: 0
hidden:
  - args: [1]
  - args: [4]
  - args: [100]
  - args: [1000]
  - args: [5]
  - args: [999]
valid:
  - edge.In(sides, 1, 1000)
cover:
  too few sides: sides == 2
  just enough sides: sides == 3
  as many sides as dice: sides == 5
  the two-pair rolls are beyond 32 bits: 15*sides*(sides-1)*(sides-2) > 1<<32
generate: |
  func Generate(r *rand.Rand) int { return edge.Pick(r, edge.Int(r, 1, 1000), edge.Uniform(r, 1, 1000)) }
cases: 90
reference: dice.TwoPairWays
solutions:
  accepted:
    - |
      func TwoPairWays(sides int) int { return 15 * sides * (sides - 1) * (sides - 2) }
  rejected:
    - why: Counts each choice of two pairs in both orders.
      verdict: wrong_answer
      code: |
        func TwoPairWays(sides int) int { return 30 * sides * (sides - 1) * (sides - 2) }
    - why: Right only for six sides and fewer than four.
      verdict: wrong_answer
      code: |
        func TwoPairWays(sides int) int { return map[int]int{3: 90, 6: 1800}[sides] }
