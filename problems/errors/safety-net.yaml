title: The safety net
difficulty: medium
order: 50
tags: [recover, defer, errors]
statement: |
  Your server runs plug-ins written by other people. When one of them panics, that should be its problem, not
  everyone's.

  Write `Safely(task)`, which calls `task` once and never panics itself.

  - If `task` returns, return what it returned.
  - If it panics, return an error whose message is `panic: ` followed by the panic's value, as `%v` prints it.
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
generate: |
  func Generate(r *rand.Rand) (behaviour, text string) {
    behaviours := []string{"succeed", "fail", "panic with text", "panic with number", "panic with error"}
    return behaviours[r.IntN(5)], fmt.Sprint("fuse ", r.IntN(2000))
  }
cases: 40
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
