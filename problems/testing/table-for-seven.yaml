title: A table for seven
kind: write-tests
difficulty: medium
par: 139
order: 30
added: 2026-12-31
tags: [testing, errors, wrapping]
statement: |
  The restaurant's booking code has only ever been tried on guests who get a table. It is time to try the others.

  Write tests for `Book(party, free)`. It seats a party of any `int` size, in a room with `free` seats, 0 or more.

  - A party must have 1 to 6 people. Any other size, be it too large, zero or negative, gives `ErrPartySize`.
  - A party of more people than there are free seats, as when there are none, gives `ErrFull`.
  - If both apply, the error is `ErrPartySize`.
  - With either error nobody is seated, so `left` is `free`.
  - Otherwise the error is `nil`, and `left` is `free - party`, which may be 0.

  So `Book(4, 10)` gives `6, nil`, and `Book(4, 3)` gives 3 and `ErrFull`.

  An error may come as it is or wrapped, in any words. All that is promised is that `errors.Is` finds the right one in it,
  and not the other.
  Your tests must pass on every correct version, and fail on every faulty one.
hints:
  - "`err != nil` lets the wrong error through, and `err == ErrFull` turns away a wrapped one. Ask `errors.Is(err, want)`, which also works when `want` is `nil`."
  - Check `left` in every case, even when there is an error.
  - Try both sides of each limit while the other rule is met, and then one party that breaks both rules.
signature: func Book(party, free int) (left int, err error)
provided: |
  var (
    ErrPartySize = errors.New("no table for a party of that size")
    ErrFull      = errors.New("not enough free seats")
  )
starter: |
  func TestBook(t *testing.T) {
  	if left, err := Book(4, 10); left != 6 || err != nil {
  		t.Errorf("Book(4, 10) = %d, %v, want 6, nil", left, err)
  	}
  }
correct:
  - why: Returns the errors as they are.
    code: |
      func Book(party, free int) (left int, err error) {
        if party < 1 || party > 6 {
          return free, ErrPartySize
        }
        if party > free {
          return free, ErrFull
        }
        return free - party, nil
      }
  - why: Wraps the errors twice, in words of its own.
    code: |
      type refusal struct{ cause error }

      func (r refusal) Error() string { return "sorry" }
      func (r refusal) Unwrap() error { return r.cause }

      func Book(party, free int) (left int, err error) {
        switch {
        case party <= 0 || party >= 7:
          err = ErrPartySize
        case free < party:
          err = ErrFull
        default:
          return free - party, nil
        }
        return free, fmt.Errorf("booking for %d: %w", party, refusal{err})
      }
bugs:
  - {why: Seats a party of seven., replace: party > 6, with: party > 7}
  - {why: Will not give away the last seats., replace: party > free, with: party >= free}
  - {why: Keeps the words of ErrFull but does not wrap it., replace: 'free, ErrFull', with: 'free, fmt.Errorf("%v", ErrFull)'}
  - {why: Loses the free seats when a party does not fit., replace: 'free, ErrFull', with: '0, ErrFull'}
  - {why: Gives the wrong error when both apply., replace: party > 6, with: party > 6 && party <= free}
hidden:
  - {why: Books a table for nobody., replace: party < 1, with: party < 0}
  - {why: Seats a negative party., replace: party < 1, with: party == 0}
  - {why: Turns away the smallest party., replace: party < 1, with: party < 2}
  - {why: Turns away the largest party., replace: party > 6, with: party > 5}
  - {why: Squeezes in one more than there are seats., replace: party > free, with: party-1 > free || free == 0}
  - {why: Takes no free seats to mean no limit., replace: party > free, with: party > free && free > 0}
  - {why: Keeps the words of ErrPartySize but does not wrap it., replace: 'free, ErrPartySize', with: 'free, errors.New(ErrPartySize.Error())'}
  - {why: Miscounts the free seats when a party is the wrong size., replace: 'free, ErrPartySize', with: 'free - party, ErrPartySize'}
  - {why: Miscounts the seats that a booking leaves., replace: 'free - party, nil', with: 'free, nil'}
  - {why: Seats a party but gives an error too., replace: 'free - party, nil', with: 'free - party, errors.New("enjoy your meal")'}
reference: |
  func TestEverySmallBooking(t *testing.T) {
    for party := -1; party <= 7; party++ {
      for free := range 9 {
        left, err := Book(party, free)
        ok := err == nil && left == free-party
        if party < 1 || party > 6 {
          ok = errors.Is(err, ErrPartySize) && left == free
        } else if party > free {
          ok = errors.Is(err, ErrFull) && left == free
        }
        if !ok {
          t.Fatalf("Book(%d, %d) = %d, %v", party, free, left, err)
        }
      }
    }
  }
solutions:
  accepted:
    - |
      func TestBook(t *testing.T) {
        tests := []struct {
          party, free, left int
          err               error
        }{
          {1, 10, 9, nil},
          {6, 6, 0, nil},
          {0, 10, 10, ErrPartySize},
          {-1, 10, 10, ErrPartySize},
          {7, 10, 10, ErrPartySize},
          {7, 3, 3, ErrPartySize},
          {4, 3, 3, ErrFull},
          {1, 0, 0, ErrFull},
        }
        for _, test := range tests {
          left, err := Book(test.party, test.free)
          if left != test.left || !errors.Is(err, test.err) {
            t.Errorf("Book(%d, %d) = %d, %v, want %d, %v", test.party, test.free, left, err, test.left, test.err)
          }
        }
      }
  rejected:
    - why: Compares errors with ==, and so fails a correct version that wraps them.
      code: |
        func TestBook(t *testing.T) {
          for want, calls := range map[error][][3]int{
            nil:          {{1, 10, 9}, {6, 6, 0}},
            ErrPartySize: {{0, 10, 10}, {-1, 10, 10}, {7, 10, 10}, {7, 3, 3}},
            ErrFull:      {{4, 3, 3}, {1, 0, 0}},
          } {
            for _, c := range calls {
              if left, err := Book(c[0], c[1]); left != c[2] || err != want {
                t.Error(c)
              }
            }
          }
        }
    - why: Checks that there is an error, but not which.
      code: |
        func TestBook(t *testing.T) {
          for _, c := range [][3]int{{1, 10, 9}, {6, 6, 0}, {0, 10, 10}, {-1, 10, 10}, {7, 10, 10}, {7, 3, 3}, {4, 3, 3}, {1, 0, 0}} {
            if left, err := Book(c[0], c[1]); left != c[2] || (err != nil) != (left == c[1]) {
              t.Error(c)
            }
          }
        }
