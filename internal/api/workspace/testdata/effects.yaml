title: Postpone
difficulty: easy
statement: Postpone the events, print how many there are, and return the square of the fee.
provided: type event struct{ at time.Time }
signature: func Postpone(events []event, by time.Duration, fee *big.Int) *big.Rat
changes: events
prints: true
tests:
  - args: [[{at: "2026-12-25T01:00:00+01:00"}], 90m, 1e20]
    want: [1e40, [{at: 2026-12-25 01:30}], "1\n"]
solutions:
  accepted:
    - |
      func Postpone(events []event, by time.Duration, fee *big.Int) *big.Rat {
        for i := range events { events[i].at = events[i].at.Add(by) }
        fmt.Println(len(events))
        return new(big.Rat).SetInt(fee.Mul(fee, fee))
      }
  rejected:
    - func Postpone([]event, time.Duration, *big.Int) *big.Rat { return nil }
