title: The pretend courier
kind: write-tests
difficulty: hard
par: 231
order: 60
added: 2026-12-31
tags: [testing, interfaces, aliasing]
statement: |
  `Invite(guests, courier)` sends out the wedding invitations. Nobody wants real ones to arrive each time the tests run, so
  hand it a *fake*: a `Courier` of your own, which notes its calls and fails when you want it to.

  Write tests for `Invite`, which does this and makes no other calls:

  - It takes the guests in the order of the list, which need not be sorted, and calls `courier.Deliver` for each.
  - If that gives an error, it tries the same guest once more, straight away. There is never a third try.
  - A guest for whom both tries fail is *missed*. It carries on with the rest, and returns all the missed guests, in the order
    of the list. If there are none, the result is empty, and may or may not be `nil`.
  - A name that came anywhere earlier in the list is skipped, whether that guest was reached or missed.
  - An empty list is fine, and makes no calls.
  - It leaves the caller's `guests` as it was, whoever is missed or repeated.

  With the guests `vicar`, `aunt`, `vicar`, and a courier who can never find the vicar, the calls are for `vicar`, `vicar`
  and `aunt`, and the result is `[vicar]`.

  Your tests must pass on every correct version, and fail on every faulty one. Much of what `Invite` does is not in its result.
  No version calls the courier from another goroutine or writes past the end of `guests`, so you need not guard against either.
hints:
  - Let the fake append each name to a slice, and keep a map of how many more times to fail for each guest. Its method needs a pointer receiver.
  - Compare the whole list of calls with the one that you expect. `slices.Equal` takes `nil` and empty for the same.
  - Give `Invite` a clone of your list, and compare the two afterwards. A plain assignment would share the array.
  - Have a guest who is reached at once, one reached at the second try, and two who are missed, out of alphabetical order. Repeat a reached one and a missed one further on.
signature: func Invite(guests []string, courier Courier) (missed []string)
provided: |
  type Courier interface {
    Deliver(guest string) error
  }
starter: |
  type fakeCourier struct{}

  func (f *fakeCourier) Deliver(guest string) error { return nil }

  func TestInvite(t *testing.T) {
  	if missed := Invite([]string{"vicar", "aunt"}, &fakeCourier{}); len(missed) > 0 {
  		t.Errorf("missed %q, want nobody", missed)
  	}
  }
correct:
  - why: Returns nil if nobody is missed.
    code: |
      func Invite(guests []string, courier Courier) (missed []string) {
        seen := map[string]bool{}
        for _, guest := range guests {
          if seen[guest] {
            continue
          }
          seen[guest] = true
          if courier.Deliver(guest) != nil && courier.Deliver(guest) != nil {
            missed = append(missed, guest)
          }
        }
        return missed
      }
  - why: Returns an empty slice if nobody is missed.
    code: |
      func Invite(guests []string, courier Courier) []string {
        missed := []string{}
        for i, guest := range guests {
          done := slices.Contains(guests[:i], guest)
          for try := 0; try < 2 && !done; try++ {
            done = courier.Deliver(guest) == nil
          }
          if !done {
            missed = append(missed, guest)
          }
        }
        return missed
      }
bugs:
  - {why: Tries a third time., replace: '!= nil {', with: '!= nil && courier.Deliver(guest) != nil {'}
  - why: Calls a guest missed though the second try worked.
    replace: '&& courier.Deliver(guest) != nil {'
    with: '{ courier.Deliver(guest);'
  - {why: Skips a repeated name only if it comes straight after itself., replace: 'seen[guest] = true', with: 'seen = map[string]bool{guest: true}'}
  - {why: Crosses missed guests off the caller's list., replace: 'append(missed, guest)', with: 'append(missed, guest); guests[slices.Index(guests, guest)] = ""'}
  - {why: Delivers in alphabetical order., replace: 'range guests {', with: 'range slices.Sorted(slices.Values(guests)) { defer func() { slices.SortFunc(missed, func(a, b string) int { return slices.Index(guests, a) - slices.Index(guests, b) }) }();'}
hidden:
  - {why: Never tries again., replace: ' && courier.Deliver(guest) != nil', with: ' '}
  - why: Delivers again to a guest who was reached at once.
    replace: 'courier.Deliver(guest) != nil && courier.Deliver(guest) != nil'
    with: 'a, b := courier.Deliver(guest), courier.Deliver(guest); a != nil && b != nil'
  - why: Leaves the second tries until the end.
    code: |
      func Invite(guests []string, courier Courier) (missed []string) {
        for i, guest := range guests {
          if !slices.Contains(guests[:i], guest) && courier.Deliver(guest) != nil {
            missed = append(missed, guest)
          }
        }
        return slices.DeleteFunc(missed, func(guest string) bool { return courier.Deliver(guest) == nil })
      }
  - {why: Gives up on the rest when a guest is missed., replace: 'append(missed, guest)', with: 'append(missed, guest); break'}
  - {why: Returns the missed guests in the wrong order., replace: 'append(missed, guest)', with: 'slices.Insert(missed, 0, guest)'}
  - {why: Tries a missed guest again when the name is repeated., replace: 'append(missed, guest)', with: 'append(missed, guest); delete(seen, guest)'}
  - {why: Invites a reached guest again when the name is repeated., replace: 'if seen[guest] {', with: 'if slices.Contains(missed, guest) {'}
  - {why: Returns a missed guest twice when the name is repeated., replace: 'if seen[guest] {', with: 'if seen[guest] { if slices.Contains(missed, guest) { missed = append(missed, guest) };'}
  - {why: Panics on an empty list., replace: 'seen := map[string]bool{}', with: 'seen := map[string]bool{guests[0]: false}'}
  - why: Blanks out repeated names in the caller's slice.
    replace: "_, guest := range guests {\n    if seen[guest] {"
    with: "i, guest := range guests {\n    if seen[guest] { guests[i] = \"\";"
reference: |
  type courierFunc func(string) error

  func (f courierFunc) Deliver(guest string) error { return f(guest) }

  func TestScripts(t *testing.T) {
    // Each script has the guests, the calls with a ! after each that fails, and the missed.
    for _, script := range [][3]string{{"", "", ""}, {"dcbacda", "dc!c!b!ba!a!", "ca"}} {
      guests, calls := strings.Split(script[0], ""), ""
      missed := Invite(guests, courierFunc(func(guest string) error {
        if calls += guest; strings.HasPrefix(script[1], calls+"!") {
          calls += "!"
          return io.EOF
        }
        return nil
      }))
      if got := [3]string{strings.Join(guests, ""), calls, strings.Join(missed, "")}; got != script {
        t.Errorf("got %q, want %q", got, script)
      }
    }
  }
solutions:
  accepted:
    - |
      type fakeCourier struct {
        failures map[string]int
        calls    []string
      }

      func (f *fakeCourier) Deliver(guest string) error {
        f.calls = append(f.calls, guest)
        if f.failures[guest] > 0 {
          f.failures[guest]--
          return errors.New("nobody home")
        }
        return nil
      }

      func TestInvite(t *testing.T) {
        for _, test := range []struct{ guests, calls, missed string }{
          {"", "", ""},
          {"niece vicar cook aunt vicar niece", "niece vicar vicar cook cook aunt aunt", "vicar aunt"},
        } {
          courier := &fakeCourier{failures: map[string]int{"cook": 1, "vicar": 2, "aunt": 2}}
          guests := strings.Fields(test.guests)
          missed := Invite(guests, courier)
          check := func(what string, got []string, want string) {
            if !slices.Equal(got, strings.Fields(want)) {
              t.Errorf("%s: got %q, want %q", what, got, want)
            }
          }
          check("calls", courier.calls, test.calls)
          check("missed", missed, test.missed)
          check("guests afterwards", guests, test.guests)
        }
      }
  rejected:
    - why: Looks only at the result, and not at the calls.
      code: |
        type failures map[string]int

        func (f failures) Deliver(guest string) error {
          if f[guest]--; f[guest] >= 0 {
            return io.EOF
          }
          return nil
        }

        func TestInvite(t *testing.T) {
          missed := Invite(strings.Split("dcbacd", ""), failures{"b": 1, "c": 2, "a": 2})
          if !slices.Equal(missed, []string{"c", "a"}) || len(Invite(nil, failures{})) > 0 {
            t.Error(missed)
          }
        }
    - why: Its copy of the list shares the array, and so changes with it.
      code: |
        type fake struct{ calls string }

        func (f *fake) Deliver(guest string) error {
          if f.calls += guest; guest == "c" || guest == "a" || f.calls == "dccb" {
            return io.EOF
          }
          return nil
        }

        func TestInvite(t *testing.T) {
          guests, courier := strings.Split("dcbacd", ""), &fake{}
          before := guests
          missed := append(Invite(nil, courier), Invite(guests, courier)...)
          if !slices.Equal(missed, []string{"c", "a"}) || courier.calls != "dccbbaa" || !slices.Equal(guests, before) {
            t.Error(missed, courier.calls, guests)
          }
        }
