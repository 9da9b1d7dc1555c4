title: The safety net
difficulty: medium
par: 68
order: 50
tags: [recover, defer, errors]
statement: |
  Your server runs plug-ins written by other people. When one of them panics, that should be its problem, not
  everyone's.

  Write `Safely(task)`, which calls `task` once and never panics itself.

  - If `task` returns, return the very error that it returned, or `nil`.
  - If it panics, return an error whose message is `panic: ` followed by the panic's value, as `%v` prints it.
    The value may be of any type, and the panic may be one of Go's own, such as a division by zero.
  - If that value is itself an `error`, your error must wrap it, so that `errors.Is` finds it.

  The driver reports your error's message (empty for `nil`), and whether `errors.Is` finds the task's own
  error in it. `panic(42)` gives `panic: 42`.
hints:
  - >-
    `recover()` stops a panic and returns its value, but only when a deferred function calls it directly.
  - By then it is too late to `return` a value. Name the result, and assign to it.
  - >-
    `value.(error)` with a second result asks whether the value is an error. `%w` wraps one.
signature: func Safely(task func() error) error
helpers: |
  func timesCalled(result error) (calls int) {
    Safely(func() error { calls++; return result })
    return calls
  }

  type fuse struct{ Amps int }

  func (f *fuse) Error() string { return strconv.Itoa(f.Amps) + " amps" }

  func (f *fuse) String() string { return "a fuse" }

  // messages gives the message for a panic with each value.
  func messages(values ...any) (texts []string) {
    for _, value := range values {
      texts = append(texts, fmt.Sprint(Safely(func() error { panic(value) })))
    }
    return texts
  }

  func panicsWith(cause error) (message string, wraps bool) {
    err := Safely(func() error { panic(cause) })
    return fmt.Sprint(err), errors.Is(err, cause)
  }

  // crash says whether a task's panic is reported with the message that its value has, and wrapped.
  func crash(task func()) (rightMessage, wraps bool) {
    var value any
    func() {
      defer func() { value = recover() }()
      task()
    }()
    err := Safely(func() error { task(); return nil })
    var cause interface{ RuntimeError() }
    _, isRuntime := value.(interface{ RuntimeError() })
    return fmt.Sprint(err) == fmt.Sprint("panic: ", value), errors.As(err, &cause) == isRuntime
  }

  func callsBeforePanic() (calls int) {
    Safely(func() error { calls++; panic("oh no") })
    return calls
  }

  // nestedNets has a task that survives a panic in a net of its own, and then succeeds or panics.
  func nestedNets() (inner, survived, rethrown string) {
    var caught error
    first := Safely(func() error {
      caught = Safely(func() error { panic("inner") })
      return nil
    })
    second := Safely(func() error { panic(caught) })
    return fmt.Sprint(caught), fmt.Sprint(first), fmt.Sprint(second)
  }
driver: |
  func runPlugin(behaviour, text string) (message string, wraps bool) {
    own := errors.New(text)
    err := Safely(func() error {
      switch behaviour {
      case "fail":
        return own
      case "panic with text":
        panic(text)
      case "panic with number":
        panic(len(text))
      case "panic with error":
        panic(own)
      }
      return nil
    })
    if err != nil {
      message = err.Error()
    }
    return message, errors.Is(err, own)
  }
tests:
  - args: [succeed, fine]
    want: ["", false]
  - args: [fail, disk full]
    want: [disk full, true]
  - args: [panic with text, oh no]
    want: ["panic: oh no", false]
  - args: [panic with error, bad fuse]
    want: ["panic: bad fuse", true]
hidden:
  - args: [panic with number, four]
  - args: [panic with number, ""]
  - args: [panic with text, ""]
  - args: [panic with text, "100%d"]
  - name: a task that succeeds is called once
    expr: timesCalled(nil)
    want: 1
  - name: a task that fails is called once
    expr: timesCalled(io.EOF)
    want: 1
  - args: [panic with text, "panic: é\n"]
  - args: [panic with error, "100%d %w"]
  - args: [panic with error, ""]
  - args: [fail, ""]
  - name: a task that panics is called once
    expr: callsBeforePanic()
    want: 1
  - name: the task's own error comes back as it is
    expr: Safely(func() error { return io.EOF }) == io.EOF
    want: true
  - name: panics with other types of value
    expr: >-
      messages(2.5, false, 'x', int64(-7), []byte("hi"), []string{"a", "b"}, []int(nil), map[string]int{"a": 1},
      struct{ X, Y int }{1, 2}, &struct{ X int }{3}, struct{}{}, time.Second, (*int)(nil))
  - name: a panic with an error that wraps another
    expr: 'panicsWith(fmt.Errorf("reading: %w", io.EOF))'
    want: ["panic: reading: EOF", true]
  - name: a panic with an error that also has a String method
    expr: panicsWith(&fuse{13})
    want: ["panic: 13 amps", true]
  - name: a panic with an error that is a nil pointer
    expr: panicsWith((*fuse)(nil))
    want: ["panic: <nil>", true]
  - name: a division by zero
    expr: crash(func() { zero := 0; _ = 1 / zero })
    want: [true, true]
  - name: a panic with nil
    expr: crash(func() { panic(nil) })
    want: [true, true]
  - name: a net within a net
    expr: nestedNets()
    want: ["panic: inner", "<nil>", "panic: panic: inner"]
valid:
  - slices.Contains(behaviours, behaviour)
cover:
  a panic with a percent sign: behaviour == "panic with text" && strings.Contains(text, "%")
  a panic with an error that has no message: behaviour == "panic with error" && text == ""
  a panic with 0: behaviour == "panic with number" && text == ""
generate: |
  func Generate(r *rand.Rand) (behaviour, text string) {
    return edge.Pick(r, behaviours...), edge.Text(r, edge.Size(r, 0, 300))
  }

  var behaviours = []string{"succeed", "fail", "panic with text", "panic with number", "panic with error"}
cases: 10
reference: |
  func Safely(task func() error) (err error) {
    defer func() {
      value := recover()
      if cause, ok := value.(error); ok {
        err = fmt.Errorf("panic: %w", cause)
      } else if value != nil {
        err = errors.New("panic: " + fmt.Sprint(value))
      }
    }()
    return task()
  }
solutions:
  accepted:
    - |
      func Safely(task func() error) (err error) {
        defer func() {
          switch value := recover().(type) {
          case nil:
          case error:
            err = fmt.Errorf("panic: %w", value)
          default:
            err = fmt.Errorf("panic: %v", value)
          }
        }()
        return task()
      }
  rejected:
    - why: Does not wrap an error.
      verdict: wrong_answer
      code: |
        func Safely(task func() error) (err error) {
          defer func() {
            switch value := recover().(type) {
            case nil:
            case error:
              err = fmt.Errorf("panic: %v", value)
            default:
              err = fmt.Errorf("panic: %v", value)
            }
          }()
          return task()
        }
    - why: Expects every other panic to be a string.
      verdict: wrong_answer
      code: |
        func Safely(task func() error) (err error) {
          defer func() {
            switch value := recover().(type) {
            case nil:
            case error:
              err = fmt.Errorf("panic: %w", value)
            case string:
              err = fmt.Errorf("panic: %v", value)
            }
          }()
          return task()
        }
    - why: Assigns to a local, which is not the result.
      verdict: wrong_answer
      code: |
        func Safely(task func() error) error {
          var err error
          defer func() {
            switch value := recover().(type) {
            case nil:
            case error:
              err = fmt.Errorf("panic: %w", value)
            default:
              err = fmt.Errorf("panic: %v", value)
            }
          }()
          err = task()
          return err
        }
    - why: Calls the task again to get its error.
      verdict: wrong_answer
      code: |
        func Safely(task func() error) (err error) {
          defer func() {
            switch value := recover().(type) {
            case nil:
            case error:
              err = fmt.Errorf("panic: %w", value)
            default:
              err = fmt.Errorf("panic: %v", value)
            }
          }()
          if task() != nil {
            return task()
          }
          return nil
        }
    - why: Takes the value's text for a format.
      verdict: wrong_answer
      code: |
        func Safely(task func() error) (err error) {
          defer func() {
            switch value := recover().(type) {
            case nil:
            case error:
              err = fmt.Errorf("panic: %w", value)
            default:
              err = fmt.Errorf("panic: " + fmt.Sprint(value))
            }
          }()
          return task()
        }
