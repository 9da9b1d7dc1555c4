title: Your lucky digit
difficulty: easy
par: 38
order: 10
added: 2026-12-31
tags: [golf, numbers]
statement: |
  The fortune teller at the fair asks for your ticket number and adds up its digits. If the sum has more than one
  digit, those are added up too, and so on until a single digit is left. That one is lucky.

  Write `Lucky(ticket)`, which returns that digit, for `ticket` from 0 to $10^{18}$. A ticket of one digit is its own
  lucky digit, even 0.

  9875 gives 29, then 11, then 2, so `Lucky(9875)` is 2.

  In this track, being accepted is only the start: then make your code shorter. The golf score counts tokens, such as
  names, numbers, operators and brackets, and adds a little for nesting. Long names, layout, comments and imports cost
  nothing. This hole can be played with no loop at all.
hints:
  - Write down the lucky digits of the tickets from 1 to 30.
  - 10, 100 and 1,000 each leave 1 when divided by 9. So adding up a number's digits does not change its remainder.
  - The answers go round from 1 to 9, where remainders go from 0 to 8. Shift by one and back. In Go, `-1 % 9` is -1, which suits ticket 0.
  - For a last stroke or two, `^-n` is `n - 1`, and needs no brackets.
signature: func Lucky(ticket int) int
tests:
  - args: [9875]
    want: 2
  - args: [7]
    want: 7
  - args: [18]
    want: 9
  - args: [0]
    want: 0
hidden:
  - args: [1]
  - args: [9]
  - args: [10]
  - args: [19]
  - args: [99]
  - args: [100]
  - args: [199]
  - args: [1000001]
  - args: [2147483648]
  - args: [4294967296]
  - args: [9007199254740993]
  - args: [199999999999]
  - args: [999999999999999]
  - args: [199999999999999999]
  - args: [999999999999999991]
  - args: [999999999999999998]
  - args: [999999999999999999]
  - args: [900000000000000000]
  - args: [1000000000000000000]
valid: edge.In(ticket, 0, 1e18)
generate: |
  func Generate(r *rand.Rand) int { return edge.Pick(r, r.IntN(1000), r.IntN(1e18), edge.Int(r, 0, 1e18)) }
cases: 80
reference: |
  func Lucky(ticket int) (lucky int) {
    for _, digit := range strconv.Itoa(ticket) {
      if lucky += int(digit - '0'); lucky > 9 {
        lucky = 1 + lucky%10
      }
    }
    return lucky
  }
solutions:
  accepted:
    - |
      func Lucky(ticket int) int {
        for ticket > 9 {
          sum := 0
          for ; ticket > 0; ticket /= 10 {
            sum += ticket % 10
          }
          ticket = sum
        }
        return ticket
      }
    - |
      func Lucky(ticket int) int { return ^-ticket%9 + 1 }
  rejected:
    - why: Gives 9 for ticket 0.
      verdict: wrong_answer
      code: |
        func Lucky(ticket int) int { return (ticket+8)%9 + 1 }
    - why: Adds up the digits only twice.
      verdict: wrong_answer
      code: |
        func Lucky(ticket int) int {
          sum := 0
          for ; ticket > 0; ticket /= 10 {
            sum += ticket % 10
          }
          return sum/100 + sum/10%10 + sum%10
        }
    - why: A float loses the last digits of a long ticket.
      verdict: wrong_answer
      code: |
        func Lucky(ticket int) int { return int(math.Mod(float64(ticket-1), 9)) + 1 }
