title: How many stamps?
kind: write-tests
difficulty: easy
par: 125
order: 20
added: 2026-12-31
tags: [testing, tables, boundaries]
statement: |
  The post office's new scales say how many stamps a parcel needs. Before the queue finds the bugs, write tests
  for `Stamps(grams)`, which takes any `int`.

  | `grams` | Stamps |
  |---|---|
  | Negative, as when the scales are upset | -1 |
  | 0 | 0 |
  | 1 to 100 | 1 |
  | 101 to 500 | 2 |
  | 501 to 2,000 | 5 |
  | Over 2,000, which is too heavy to post | -1 |

  Your tests must pass on every correct version, and fail on every faulty one. Bugs gather at the *boundaries*, where
  one answer gives way to the next, and they can be on either side.

  That makes for many cases, so Go programmers put them in a table and loop over it. `t.Run` makes each one a *subtest*,
  which passes or fails under its own name. The starter has such a table, as a slice of structs.
hints:
  - A parcel of 50 grams cannot tell `<= 100` from `< 100`. Which parcel can? And which can tell it from `<= 101`?
  - Test the first and the last weight of every row, where it has one. That is nine weights.
signature: func Stamps(grams int) int
starter: |
  func TestStamps(t *testing.T) {
  	tests := []struct{ grams, want int }{
  		{50, 1},
  		{300, 2},
  	}
  	for _, test := range tests {
  		t.Run(fmt.Sprint(test.grams, " grams"), func(t *testing.T) {
  			if got := Stamps(test.grams); got != test.want {
  				t.Errorf("got %d, want %d", got, test.want)
  			}
  		})
  	}
  }
correct:
  - |
    func Stamps(grams int) int {
      switch {
      case grams < 0:
        return -1
      case grams == 0:
        return 0
      case grams <= 100:
        return 1
      case grams <= 500:
        return 2
      case grams <= 2000:
        return 5
      }
      return -1
    }
bugs:
  - {why: Wants a stamp on nothing at all., replace: 'return 0', with: 'return 1'}
  - {why: Charges too much for the heaviest one-stamp parcel., replace: 'grams <= 100', with: 'grams < 100'}
  - {why: Charges too little for the lightest five-stamp parcel., replace: 'grams <= 500', with: 'grams <= 501'}
  - {why: Refuses the heaviest parcel that may be posted., replace: 'grams <= 2000', with: 'grams < 2000'}
hidden:
  - {why: Takes a weight just below zero for zero., replace: "grams < 0:\n    return -1\n  case grams == 0:", with: "grams < -1:\n    return -1\n  case grams <= 0:"}
  - {why: Takes an empty tray for upset scales., replace: 'grams < 0', with: 'grams <= 0'}
  - {why: Posts the lightest parcel for free., replace: 'grams == 0', with: 'grams <= 1'}
  - {why: Charges too little for the lightest two-stamp parcel., replace: 'grams <= 100', with: 'grams <= 101'}
  - {why: Charges too much for the heaviest two-stamp parcel., replace: 'grams <= 500', with: 'grams < 500'}
  - {why: Posts a parcel that is just too heavy., replace: 'grams <= 2000', with: 'grams <= 2001'}
  - {why: Refuses a heavy parcel with the wrong number., replace: "}\n  return -1", with: "}\n  return -2"}
reference: |
  func TestBothEndsOfEachBand(t *testing.T) {
    for _, band := range [][3]int{{math.MinInt, -1, -1}, {0, 0, 0}, {1, 100, 1}, {101, 500, 2}, {501, 2000, 5}, {2001, math.MaxInt, -1}} {
      if Stamps(band[0]) != band[2] || Stamps(band[1]) != band[2] {
        t.Errorf("%d to %d grams should give %d", band[0], band[1], band[2])
      }
    }
  }
solutions:
  accepted:
    - |
      func TestStamps(t *testing.T) {
        tests := []struct{ grams, want int }{
          {-1, -1},
          {0, 0},
          {1, 1}, {100, 1},
          {101, 2}, {500, 2},
          {501, 5}, {2000, 5},
          {2001, -1},
        }
        for _, test := range tests {
          t.Run(fmt.Sprint(test.grams, " grams"), func(t *testing.T) {
            if got := Stamps(test.grams); got != test.want {
              t.Errorf("got %d, want %d", got, test.want)
            }
          })
        }
      }
  rejected:
    - why: Tries the middle of each row, and no boundary.
      code: |
        func TestStamps(t *testing.T) {
          for grams, want := range map[int]int{-50: -1, 0: 0, 50: 1, 300: 2, 1000: 5, 3000: -1} {
            if Stamps(grams) != want {
              t.Error(grams)
            }
          }
        }
    - why: Tries only the lower side of each boundary.
      code: |
        func TestStamps(t *testing.T) {
          for grams, want := range map[int]int{-1: -1, 0: 0, 100: 1, 500: 2, 2000: 5, 3000: -1} {
            if Stamps(grams) != want {
              t.Error(grams)
            }
          }
        }
