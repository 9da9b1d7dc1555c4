title: Close every gate behind you
difficulty: medium
par: 62
order: 40
tags: [defer, errors]
statement: |
  The rule of the countryside is to close every gate that you open. It applies when you turn back, and it
  applies when you are being chased by a bull.

  Write `Walk(gates, open, picnic)`. `open(gate)` returns either a function that closes the gate or an error.

  1. Open the gates in order. If one fails, open no more, skip the picnic, and return that error.
  2. Once all are open, call `picnic`, and return its error.
  3. Whatever happens, even if `picnic`, `open` or a closing function panics, close every gate that you opened,
     once each and last first. Let a panic carry on to your caller.

  Errors and panics must arrive as they are, not wrapped. There are up to 10,000 gates, and two may have one name.

  In the driver, a gate called `stuck` will not open, and the day is `"fine"`, `"rain"` (an error) or `"bull"`
  (a panic). It returns a diary of what happened.
hints:
  - A deferred call runs when the function ends, whether by `return` or by panic.
  - >-
    Deferred calls run last first. Deferring in a loop is often a mistake, but here it is just what you want.
signature: |
  func Walk(gates []string, open func(gate string) (shut func(), err error), picnic func() error) error
unchanged: [gates]
helpers: |
  func keepsTheErrors() (ofGate, ofPicnic bool) {
    rust, wasps := errors.New("rust"), errors.New("wasps")
    open := func(string) (func(), error) { return nil, rust }
    picnic := func() error { return wasps }
    return Walk([]string{"iron"}, open, picnic) == rust, Walk(nil, open, picnic) == wasps
  }

  // mishap walks through three gates of one name, and panics with a value at one step, such as "open 2".
  func mishap(step string, value any) (diary []string, samePanic bool) {
    defer func() { samePanic = recover() == value }()
    note := func(entry string) {
      if diary = append(diary, entry); entry == step {
        panic(value)
      }
    }
    opened := 0
    Walk([]string{"oak", "oak", "oak"}, func(string) (func(), error) {
      opened++
      number := strconv.Itoa(opened)
      note("open " + number)
      return func() { note("shut " + number) }, nil
    }, func() error { note("picnic"); return nil })
    return diary, false
  }

  // stroll takes a second walk during the picnic.
  func stroll() (diary []string) {
    open := func(gate string) (func(), error) {
      diary = append(diary, "open "+gate)
      return func() { diary = append(diary, "shut "+gate) }, nil
    }
    Walk([]string{"red", "old"}, open, func() error {
      Walk([]string{"far"}, open, func() error { return nil })
      diary = append(diary, "back")
      return nil
    })
    return diary
  }

  // splinters ends the walk with an error, from the picnic or a stuck gate, and has every closing function panic.
  func splinters(gates ...string) (shut []string, panicked bool) {
    defer func() { panicked = recover() != nil }()
    Walk(gates, func(gate string) (func(), error) {
      if gate == "stuck" {
        return nil, errors.New("stuck")
      }
      return func() { shut = append(shut, gate); panic("splinter") }, nil
    }, func() error { return errors.New("rain") })
    return shut, false
  }
driver: |
  func outing(gates []string, day string) (diary []string) {
    note := func(entry string) { diary = append(diary, entry) }
    defer func() {
      if recover() != nil {
        note("ran from the bull")
      }
    }()
    open := func(gate string) (func(), error) {
      if gate == "stuck" {
        return nil, errors.New("stuck")
      }
      note("open " + gate)
      return func() { note("shut " + gate) }, nil
    }
    err := Walk(gates, open, func() error {
      note("picnic")
      if day == "bull" {
        panic("bull")
      }
      if day == "rain" {
        return errors.New("rain")
      }
      return nil
    })
    if err != nil {
      note("error " + err.Error())
    }
    return diary
  }
tests:
  - args: [[red, old], fine]
    want: [open red, open old, picnic, shut old, shut red]
  - args: [[red, stuck, old], fine]
    want: [open red, shut red, error stuck]
  - args: [[red], bull]
    want: [open red, picnic, shut red, ran from the bull]
hidden:
  - args: [[], fine]
  - args: [[], rain]
  - args: [[stuck], bull]
  - args: [[red, red, old], rain]
  - args: [[red, old, low], bull]
  - name: the errors returned are the very ones that the gate and the picnic gave
    expr: keepsTheErrors()
    want: [true, true]
  - args: [[], bull]
  - args: [["\tcafé ", "\uFFFD", Stuck], fine]
  - args: [[red, old, low, stuck], rain]
  - args: [[red, "", old, red, stuck, stuck], bull]
  - name: the picnic panics with a number
    expr: mishap("picnic", 0)
  - name: the picnic panics with an error
    expr: mishap("picnic", io.EOF)
  - name: opening the third gate panics
    expr: mishap("open 3", "nettles")
  - name: closing the second gate panics
    expr: mishap("shut 2", "splinter")
  - name: a second walk during the picnic
    expr: stroll()
    want: [open red, open old, open far, shut far, back, shut old, shut red]
  - name: every gate panics as it closes, after the picnic has failed
    expr: splinters("red", "old", "low", "far", "top")
    want: [[top, far, low, old, red], true]
  - name: a gate panics as it closes, after the next has stuck
    expr: splinters("red", "stuck")
    want: [[red], true]
valid:
  - edge.In(len(gates), 0, 10_000)
  - slices.Contains([]string{"fine", "rain", "bull"}, day)
cover:
  a gate sticks after several have opened: slices.Index(gates, "stuck") > 1
  the bull comes with several gates open: day == "bull" && len(gates) > 2 && !slices.Contains(gates, "stuck")
  a name comes twice: edge.Distinct(gates) < len(gates) && !slices.Contains(gates, "stuck")
large:
  the longest walk: edge.Of(10_000, strconv.Itoa), "fine"
  the last gate sticks: append(edge.Of(9999, strconv.Itoa), "stuck"), "rain"
  a long way from the bull: edge.Of(1100, strconv.Itoa), "bull"
generate: |
  func Generate(r *rand.Rand) (gates []string, day string) {
    names := strings.Fields("red old low iron oak far top stuck")
    for range r.IntN(6) {
      gates = append(gates, names[r.IntN(len(names))])
    }
    return gates, []string{"fine", "rain", "bull"}[r.IntN(3)]
  }
cases: 40
reference: |
  func Walk(gates []string, open func(gate string) (shut func(), err error), picnic func() error) error {
    if len(gates) == 0 {
      return picnic()
    }
    shut, err := open(gates[0])
    if err != nil {
      return err
    }
    defer shut()
    return Walk(gates[1:], open, picnic)
  }
solutions:
  accepted:
    - |
      func Walk(gates []string, open func(gate string) (shut func(), err error), picnic func() error) error {
        for _, gate := range gates {
          shut, err := open(gate)
          if err != nil {
            return err
          }
          defer shut()
        }
        return picnic()
      }
  rejected:
    - why: Shuts each gate before the picnic.
      verdict: wrong_answer
      code: |
        func Walk(gates []string, open func(gate string) (shut func(), err error), picnic func() error) error {
          for _, gate := range gates {
            shut, err := open(gate)
            if err != nil {
              return err
            }
            shut()
          }
          return picnic()
        }
    - why: Leaves the gates open when the bull comes.
      verdict: wrong_answer
      code: |
        func Walk(gates []string, open func(gate string) (shut func(), err error), picnic func() error) error {
          if len(gates) == 0 {
            return picnic()
          }
          shut, err := open(gates[0])
          if err != nil {
            return err
          }
          err = Walk(gates[1:], open, picnic)
          shut()
          return err
        }
    - why: Swallows the panic.
      verdict: wrong_answer
      code: |
        func Walk(gates []string, open func(gate string) (shut func(), err error), picnic func() error) error {
          defer func() { recover() }()
          for _, gate := range gates {
            shut, err := open(gate)
            if err != nil {
              return err
            }
            defer shut()
          }
          return picnic()
        }
    - why: Returns a new error that only reads the same.
      verdict: wrong_answer
      code: |
        func Walk(gates []string, open func(gate string) (shut func(), err error), picnic func() error) error {
          for _, gate := range gates {
            shut, err := open(gate)
            if err != nil {
              return errors.New(err.Error())
            }
            defer shut()
          }
          return picnic()
        }
