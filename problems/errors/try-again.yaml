title: Try, try again
difficulty: medium
order: 60
tags: [errors, closures]
statement: |
  The network is having one of its days. Some failures are worth another try; a wrong password is not.

  Write `Retry(attempts, call)`, which calls `call` at most `attempts` times (1 to 10).

  - As soon as a call returns `nil`, return `nil`.
  - Stop early after an error that is, or wraps, the provided `ErrFatal`.
  - If no call succeeded, return all the errors so far, in order, joined as `errors.Join` does: one message to
    a line, and each still there for `errors.Is`.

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
generate: |
  func Generate(r *rand.Rand) (attempts int, script []string) {
    outcomes := strings.Fields("ok fatal busy busy lost slow")
    for range 1 + r.IntN(6) {
      script = append(script, outcomes[r.IntN(len(outcomes))])
    }
    return 1 + r.IntN(6), script
  }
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
