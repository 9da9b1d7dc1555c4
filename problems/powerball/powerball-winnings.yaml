title: Check your ticket
difficulty: easy
par: 76
order: 80
tags: [powerball, slices]
statement: |
  The draw is in, and it is a strange one: the white balls are **1 2 3 4 5** and the powerball is **20**. It
  was exactly as likely as any other. A queue is forming at your counter.

  Write `Winnings(ticket)`: the ticket's prize in dollars. A ticket is six numbers: five different white balls
  from 1 to 59 in any order, then its powerball, from 1 to 35. White balls match only white balls, and the
  powerball only the powerball.

  | White balls matched | With the powerball | Without |
  |---|--:|--:|
  | 5 | 200,000,000 | 1,000,000 |
  | 4 | 10,000 | 100 |
  | 3 | 100 | 7 |
  | 2 | 7 | 0 |
  | 1 | 4 | 0 |
  | 0 | 4 | 0 |

  `Winnings([]int{3, 41, 1, 17, 5, 20})` is 100: three white balls and the powerball.
hints:
  - >-
    Only two things matter: how many of the first five numbers are at most 5, and whether the last is 20.
  - The table's two columns can be two slices, indexed by the number of matches.
signature: func Winnings(ticket []int) int
tests:
  - name: the jackpot
    args: [[1, 2, 3, 4, 5, 20]]
    want: 200000000
  - args: [[3, 41, 1, 17, 5, 20]]
    want: 100
  - args: [[10, 11, 12, 13, 14, 20]]
    want: 4
  - args: [[1, 2, 30, 40, 50, 7]]
    want: 0
hidden:
  - args: [[5, 4, 3, 2, 1, 20]]
  - args: [[2, 1, 5, 3, 4, 19]]
  - args: [[6, 2, 3, 4, 5, 20]]
  - args: [[1, 2, 3, 4, 20, 5]]
  - args: [[59, 5, 6, 1, 2, 20]]
  - args: [[3, 4, 5, 6, 7, 21]]
  - args: [[9, 4, 8, 2, 7, 20]]
  - args: [[1, 2, 30, 40, 50, 3]]
  - args: [[6, 7, 8, 9, 5, 20]]
  - args: [[6, 7, 8, 9, 1, 35]]
  - args: [[6, 7, 8, 9, 59, 20]]
  - args: [[20, 21, 22, 23, 24, 1]]
  - args: [[1, 2, 3, 4, 5, 1]]
  - args: [[1, 2, 3, 4, 5, 35]]
  - args: [[4, 3, 2, 1, 6, 2]]
  - args: [[20, 1, 2, 3, 4, 20]]
  - args: [[33, 34, 35, 36, 37, 20]]
  - args: [[55, 56, 57, 58, 59, 20]]
  - args: [[51, 52, 53, 54, 1, 4]]
valid:
  - len(ticket) == 6 && edge.Distinct(ticket[:5]) == 5
  - edge.AllIn(ticket[:5], 1, 59) && edge.In(ticket[5], 1, 35)
cover:
  five with the powerball: matches(ticket) == 5 && ticket[5] == 20
  five without the powerball: matches(ticket) == 5 && ticket[5] != 20
  four with the powerball: matches(ticket) == 4 && ticket[5] == 20
  four without the powerball: matches(ticket) == 4 && ticket[5] != 20
  three with the powerball: matches(ticket) == 3 && ticket[5] == 20
  three without the powerball: matches(ticket) == 3 && ticket[5] != 20
  two with the powerball: matches(ticket) == 2 && ticket[5] == 20
  two without the powerball: matches(ticket) == 2 && ticket[5] != 20
  one with the powerball: matches(ticket) == 1 && ticket[5] == 20
  one without the powerball: matches(ticket) == 1 && ticket[5] != 20
  none with the powerball: matches(ticket) == 0 && ticket[5] == 20
  none without the powerball: matches(ticket) == 0 && ticket[5] != 20
  a white 20 without the powerball: slices.Contains(ticket[:5], 20) && ticket[5] != 20
  a white 20 with the powerball: slices.Contains(ticket[:5], 20) && ticket[5] == 20
  the powerball is the missing white ball: matches(ticket) == 4 && ticket[5] <= 5 && !slices.Contains(ticket[:5], ticket[5])
  the powerball repeats a matched white ball: matches(ticket) == 4 && ticket[5] <= 5 && slices.Contains(ticket[:5], ticket[5])
  the jackpot out of order: matches(ticket) == 5 && ticket[5] == 20 && !slices.IsSorted(ticket)
generate: |
  func Generate(r *rand.Rand) []int {
    // Uniform tickets would almost all lose, so pick the number of matches first.
    var ticket []int
    for _, ball := range r.Perm(5)[:r.IntN(6)] {
      ticket = append(ticket, 1+ball)
    }
    for len(ticket) < 5 {
      if ball := 6 + r.IntN(54); !slices.Contains(ticket, ball) {
        ticket = append(ticket, ball)
      }
    }
    r.Shuffle(5, func(i, j int) { ticket[i], ticket[j] = ticket[j], ticket[i] })
    if r.IntN(2) == 0 {
      return append(ticket, 20)
    }
    return append(ticket, edge.Pick(r, edge.Int(r, 1, 35), edge.Uniform(r, 1, 35)))
  }

  func matches(ticket []int) int {
    return len(slices.DeleteFunc(slices.Clone(ticket[:5]), func(ball int) bool { return ball > 5 }))
  }
cases: 80
reference: powerball.Winnings
solutions:
  accepted:
    - |
      func Winnings(ticket []int) int {
        matches := 0
        for _, ball := range ticket[:5] {
          if ball <= 5 {
            matches++
          }
        }
        if ticket[5] == 20 {
          return []int{4, 4, 7, 100, 10_000, 200_000_000}[matches]
        }
        return []int{0, 0, 0, 7, 100, 1_000_000}[matches]
      }
  rejected:
    - why: Counts a low powerball as a white match.
      verdict: wrong_answer
      code: |
        func Winnings(ticket []int) int {
          matches := 0
          for _, ball := range ticket {
            if ball <= 5 && matches < 5 {
              matches++
            }
          }
          if ticket[5] == 20 {
            return []int{4, 4, 7, 100, 10_000, 200_000_000}[matches]
          }
          return []int{0, 0, 0, 7, 100, 1_000_000}[matches]
        }
    - why: Takes a white 20 for the powerball.
      verdict: wrong_answer
      code: |
        func Winnings(ticket []int) int {
          matches := 0
          for _, ball := range ticket[:5] {
            if ball <= 5 {
              matches++
            }
          }
          if slices.Contains(ticket, 20) {
            return []int{4, 4, 7, 100, 10_000, 200_000_000}[matches]
          }
          return []int{0, 0, 0, 7, 100, 1_000_000}[matches]
        }
    - why: Wants the white balls in the order drawn.
      verdict: wrong_answer
      code: |
        func Winnings(ticket []int) int {
          matches := 0
          for i, ball := range ticket[:5] {
            if ball == i+1 {
              matches++
            }
          }
          if ticket[5] == 20 {
            return []int{4, 4, 7, 100, 10_000, 200_000_000}[matches]
          }
          return []int{0, 0, 0, 7, 100, 1_000_000}[matches]
        }
    - why: One rare tier is wrong.
      verdict: wrong_answer
      code: |
        func Winnings(ticket []int) int {
          matches := 0
          for _, ball := range ticket[:5] {
            if ball <= 5 {
              matches++
            }
          }
          if ticket[5] == 20 {
            return []int{4, 4, 7, 100, 10_000, 200_000_000}[matches]
          }
          return []int{0, 0, 0, 7, 100, 100_000}[matches]
        }
    - why: Right for 97% of uniform tickets.
      verdict: wrong_answer
      code: |
        func Winnings([]int) int { return 0 }
