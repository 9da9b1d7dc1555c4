title: Try, try again
difficulty: medium
par: 65
order: 60
tags: [errors, closures]
statement: |
  The network is having one of its days. Some failures are worth another try; a wrong password is not.

  Write `Retry(attempts, call)`, which calls `call` at most `attempts` times (1 to 10).

  - As soon as a call returns `nil`, return `nil`.
  - Stop early after an error in which `errors.Is` finds the provided `ErrFatal`.
  - If no call succeeded, return all the errors so far, in order and with any repeats, joined as `errors.Join`
    does: one message to a line, and each still there for `errors.Is`.

  The driver's calls follow a script of `ok`, `fatal` and other words, which are passing troubles. It reports
  the number of calls, your message, and whether your error holds `ErrFatal`.
hints:
  - Collect the errors in a slice, and give it to `errors.Join` at the end.
  - >-
    `err == ErrFatal` misses an error that has been wrapped. `errors.Is` looks inside.
signature: func Retry(attempts int, call func() error) error
provided: |
  var ErrFatal = errors.New("fatal")
helpers: |
  func stillFound(failures ...error) (found []bool) {
    calls := 0
    err := Retry(len(failures), func() error { calls++; return failures[(calls-1)%len(failures)] })
    for _, failure := range failures {
      found = append(found, errors.Is(err, failure))
    }
    return found
  }

  // troubles is an error that == cannot compare.
  type troubles []string

  func (t troubles) Error() string { return strings.Join(t, ", ") }

  // lockedOut counts as ErrFatal without wrapping it.
  type lockedOut struct{}

  func (lockedOut) Error() string { return "locked out" }

  func (lockedOut) Is(target error) bool { return target == ErrFatal }

  // failing allows one attempt for each failure.
  func failing(failures ...error) (calls int, message string) {
    err := Retry(len(failures), func() error { calls++; return failures[(calls-1)%len(failures)] })
    return calls, fmt.Sprint(err)
  }

  // twoRetries reads the first error only after a second Retry, whose calls use Retry themselves.
  func twoRetries() (first, second string) {
    a := Retry(2, func() error { return io.EOF })
    b := Retry(2, func() error { return Retry(2, func() error { return errors.New("busy") }) })
    return fmt.Sprint(a), fmt.Sprint(b)
  }
driver: |
  func dial(attempts int, script []string) (calls int, message string, fatal bool) {
    err := Retry(attempts, func() error {
      outcome := script[calls%len(script)]
      calls++
      switch outcome {
      case "ok":
        return nil
      case "fatal":
        return fmt.Errorf("call %d: %w", calls, ErrFatal)
      }
      return errors.New(outcome)
    })
    if err != nil {
      message = err.Error()
    }
    return calls, message, errors.Is(err, ErrFatal)
  }
tests:
  - args: [5, [busy, busy, ok]]
    want: [3, "", false]
  - args: [2, [busy, lost, ok]]
    want: [2, "busy\nlost", false]
  - args: [5, [busy, fatal, ok]]
    want: [2, "busy\ncall 2: fatal", true]
hidden:
  - args: [1, [ok]]
  - args: [1, [fatal]]
  - args: [10, [busy]]
  - args: [2, [busy, ok]]
  - args: [3, [not fatal, ok]]
  - name: errors.Is finds every failure
    expr: stillFound(errors.New("busy"), errors.New("lost"), ErrFatal)
    want: [true, true, true]
  - args: [1, [busy, ok]]
  - args: [10, [ok]]
  - args: [10, [fatal, ok]]
  - args: [10, [a, b, c, d, e, f, g, h, i, ok]]
  - args: [10, [j, i, h, g, f, e, d, c, b, fatal]]
  - args: [10, [a, b, c, d, e, f, g, h, i, j, ok]]
  - args: [5, ["", "100%d", "", " two\nlines\n", ""]]
  - name: errors.Is finds every failure when the attempts run out
    expr: 'stillFound(fmt.Errorf("reading: %w", io.EOF), errors.New("busy"), errors.New("busy"), errors.Join(io.EOF, io.EOF))'
    want: [true, true, true, true]
  - name: errors.Is finds the error that wraps ErrFatal
    expr: 'stillFound(errors.New("busy"), fmt.Errorf("login: %w", ErrFatal))'
    want: [true, true]
  - name: errors.Is finds a lone failure
    expr: stillFound(io.EOF)
    want: [true]
  - name: ErrFatal itself, after another error with the same message
    expr: failing(errors.New("fatal"), ErrFatal, io.EOF)
    want: [2, "fatal\nfatal"]
  - name: ErrFatal, wrapped twice
    expr: 'failing(fmt.Errorf("a: %w", fmt.Errorf("b: %w", ErrFatal)), io.EOF)'
    want: [1, "a: b: fatal"]
  - name: ErrFatal, joined to another error
    expr: failing(errors.Join(io.EOF, ErrFatal), io.EOF)
    want: [1, "EOF\nfatal"]
  - name: an error whose Is method says that it is ErrFatal
    expr: failing(lockedOut{}, io.EOF)
    want: [1, locked out]
  - name: the very same error each time
    expr: failing(io.EOF, io.EOF, io.EOF)
    want: [3, "EOF\nEOF\nEOF"]
  - name: errors that are slices
    expr: failing(troubles{"busy", "slow"}, troubles{"lost"})
    want: [2, "busy, slow\nlost"]
  - name: one Retry within another, and an earlier error is kept
    expr: twoRetries()
    want: ["EOF\nEOF", "busy\nbusy\nbusy\nbusy"]
valid:
  - edge.In(attempts, 1, 10) && len(script) > 0
cover:
  success at the last attempt: attempts > 1 && slices.Index(script, "ok") == attempts-1 && !slices.Contains(script, "fatal")
  success would come one call too late: slices.Index(script, "ok") == attempts && !slices.Contains(script, "fatal")
  a fatal error at the last attempt: attempts > 1 && slices.Index(script, "fatal") == attempts-1 && !slices.Contains(script, "ok")
generate: |
  func Generate(r *rand.Rand) (attempts int, script []string) {
    outcomes := strings.Fields("ok fatal busy busy lost slow")
    for range 1 + r.IntN(6) {
      script = append(script, outcomes[r.IntN(len(outcomes))])
    }
    return edge.Int(r, 1, 10), script
  }
cases: 25
reference: |
  func Retry(attempts int, call func() error) error {
    err := call()
    if err == nil || attempts == 1 || errors.Is(err, ErrFatal) {
      return err
    }
    if later := Retry(attempts-1, call); later != nil {
      return errors.Join(err, later)
    }
    return nil
  }
solutions:
  accepted:
    - |
      func Retry(attempts int, call func() error) error {
        var failures []error
        for range attempts {
          err := call()
          if err == nil {
            return nil
          }
          failures = append(failures, err)
          if errors.Is(err, ErrFatal) {
            break
          }
        }
        return errors.Join(failures...)
      }
  rejected:
    - why: Misses a wrapped ErrFatal.
      verdict: wrong_answer
      code: |
        func Retry(attempts int, call func() error) error {
          var failures []error
          for range attempts {
            err := call()
            if err == nil {
              return nil
            }
            failures = append(failures, err)
            if err == ErrFatal {
              break
            }
          }
          return errors.Join(failures...)
        }
    - why: Goes by the message.
      verdict: wrong_answer
      code: |
        func Retry(attempts int, call func() error) error {
          var failures []error
          for range attempts {
            err := call()
            if err == nil {
              return nil
            }
            failures = append(failures, err)
            if strings.HasSuffix(err.Error(), "fatal") {
              break
            }
          }
          return errors.Join(failures...)
        }
    - why: Keeps only the last error.
      verdict: wrong_answer
      code: |
        func Retry(attempts int, call func() error) error {
          var failures []error
          for range attempts {
            err := call()
            if err == nil {
              return nil
            }
            failures = []error{err}
            if errors.Is(err, ErrFatal) {
              break
            }
          }
          return errors.Join(failures...)
        }
    - why: Keeps only the text of the earlier errors.
      verdict: wrong_answer
      code: |
        func Retry(attempts int, call func() error) error {
          err := call()
          if err == nil || attempts == 1 || errors.Is(err, ErrFatal) {
            return err
          }
          if later := Retry(attempts-1, call); later != nil {
            return fmt.Errorf("%v\n%w", err, later)
          }
          return nil
        }
    - why: Leaves out an error that it has already seen.
      verdict: wrong_answer
      code: |
        func Retry(attempts int, call func() error) (all error) {
          for ; attempts > 0 && !errors.Is(all, ErrFatal); attempts-- {
            err := call()
            if err == nil {
              return nil
            }
            if !errors.Is(all, err) {
              all = errors.Join(all, err)
            }
          }
          return all
        }
