title: The fastest mirror
difficulty: hard
par: 125
order: 70
tags: [goroutines, context, errors]
statement: |
  The file is on several mirrors. Some are down, and some accept your request and then think about it for
  ever. Ask them all, take the first good answer, and hang up on the rest.

  Write `Fastest(mirrors)`, which calls all of its 0 to 6 mirrors at the same time, each with a context.

  - As soon as one returns a nil error, return its answer and `nil`. Do not wait for the others: some are slow
    to notice that you have hung up, and some will still answer.
  - If all fail, or there are none, return an error. Any error will do.
  - The contexts must be cancelled by the time that you return, and not before you have your result. A good
    answer may take any time, so timers and deadlines are forbidden.
  - Leave no goroutine behind: those that lost must be able to finish after you have returned.

  Several calls of `Fastest` may run at once. In the driver, a mirror is `down` (it fails), `slow` (it waits to
  be cancelled), or answers with its own name. At most one answers, and if none does, none is slow.
hints:
  - >-
    `context.WithCancel` gives a context and a function that cancels it. Defer that function.
  - >-
    Let each goroutine send its answer and error on one channel, and receive at most once for each mirror.
  - Give the channel room for every result, so that the losers can still finish after you have gone.
signature: func Fastest(mirrors []func(ctx context.Context) (string, error)) (string, error)
forbid: [timers]
helpers: |
  // stubborn has six mirrors, of which the losers take no notice of their contexts, and reply only after
  // Fastest has returned.
  func stubborn(winner int, lateError error) (string, error) {
    returned := make(chan bool)
    defer close(returned)
    var mirrors []func(context.Context) (string, error)
    for i := range 6 {
      mirrors = append(mirrors, func(context.Context) (string, error) {
        if i == winner {
          return "prompt", nil
        }
        <-returned
        return "late", lateError
      })
    }
    return Fastest(mirrors)
  }

  // deadHeat has six mirrors that all answer together, so any of their answers is right.
  func deadHeat() (oneOfTheirs bool, err error) {
    names := []string{"a", "b", "c", "d", "e", "f"}
    var asked sync.WaitGroup
    asked.Add(len(names))
    var mirrors []func(context.Context) (string, error)
    for _, name := range names {
      mirrors = append(mirrors, func(context.Context) (string, error) { asked.Done(); asked.Wait(); return name, nil })
    }
    answer, err := Fastest(mirrors)
    return slices.Contains(names, answer), err
  }

  // afterFailures has a mirror that answers a while after others have failed with a context's own errors.
  func afterFailures(pause time.Duration) (string, error) {
    failed := make(chan context.Context, 2)
    return Fastest([]func(context.Context) (string, error){
      func(ctx context.Context) (string, error) { failed <- ctx; return "", context.Canceled },
      func(ctx context.Context) (string, error) {
        one, other := <-failed, <-failed
        time.Sleep(pause)
        if ctx.Err() != nil || one.Err() != nil || other.Err() != nil {
          return "a context was cancelled too soon", nil
        }
        return "north", nil
      },
      func(ctx context.Context) (string, error) { failed <- ctx; return "", context.DeadlineExceeded },
    })
  }

  // relay has a mirror that gets its answer from mirrors of its own.
  func relay() (string, error) {
    return Fastest([]func(context.Context) (string, error){func(ctx context.Context) (string, error) {
      answer, _, _ := download([]string{"slow", "north"})
      return "by way of " + answer, ctx.Err()
    }})
  }
driver: |
  func download(kinds []string) (answer string, failed, allCancelled bool) {
    contexts := make(chan context.Context, len(kinds))
    var asked sync.WaitGroup
    asked.Add(len(kinds))
    var mirrors []func(context.Context) (string, error)
    for _, kind := range kinds {
      mirrors = append(mirrors, func(ctx context.Context) (string, error) {
        contexts <- ctx
        asked.Done()
        asked.Wait() // nobody replies until all have been asked
        switch kind {
        case "down":
          return "error page", errors.New("down")
        case "slow":
          <-ctx.Done()
        default:
          time.Sleep(200 * time.Microsecond) // bad news travels faster
        }
        return kind, ctx.Err()
      })
    }
    answer, err := Fastest(mirrors)
    allCancelled = true
    for range kinds {
      if ctx := <-contexts; ctx.Err() == nil {
        allCancelled = false
      }
    }
    if err != nil {
      return "", true, allCancelled
    }
    return answer, false, allCancelled
  }
no_leaks: true
tests:
  - args: [[slow, down, north]]
    want: [north, false, true]
  - args: [[down, down]]
    want: ["", true, true]
  - args: [[]]
    want: ["", true, true]
hidden:
  - args: [[east]]
  - args: [[down]]
  - args: [["", down]]
  - args: [[west, slow, slow]]
  - args: [[down, down, down, down, down, south]]
  - args: [[slow, "", slow, slow, slow, slow]]
  - args: [[down, down, down, down, down, down]]
  - name: the losers answer after the return
    expr: stubborn(5, nil)
    want: [prompt, null]
  - name: the losers fail after the return
    expr: stubborn(0, io.EOF)
    want: [prompt, null]
  - name: all answer together
    expr: deadHeat()
    want: [true, null]
  - name: a failure cancels nothing, whatever its error
    expr: afterFailures(200 * time.Microsecond)
    want: [north, null]
  - name: a mirror that has mirrors of its own
    expr: relay()
    want: [by way of north, null]
  - name: a slow answer is waited for
    expr: afterFailures(300 * time.Millisecond)
    want: [north, null]
    large: true
valid:
  - edge.In(len(kinds), 0, 6)
  - answering(kinds) == 1 || answering(kinds) == 0 && !slices.Contains(kinds, "slow")
cover:
  all fail: len(kinds) > 1 && answering(kinds) == 0
  an answer among failures and silence: slices.Contains(kinds, "down") && slices.Contains(kinds, "slow")
  an empty answer: slices.Contains(kinds, "")
generate: |
  func Generate(r *rand.Rand) []string {
    kinds, working := make([]string, 1+r.IntN(6)), r.IntN(4) > 0
    for i := range kinds {
      kinds[i] = "down"
      if working && r.IntN(2) == 0 {
        kinds[i] = "slow"
      }
    }
    if working {
      kinds[r.IntN(len(kinds))] = fmt.Sprint("mirror ", r.IntN(100))
    }
    return kinds
  }

  func answering(kinds []string) (count int) {
    for _, kind := range kinds {
      if kind != "down" && kind != "slow" {
        count++
      }
    }
    return count
  }
cases: 8
reference: |
  func Fastest(mirrors []func(ctx context.Context) (string, error)) (string, error) {
    ctx, cancel := context.WithCancel(context.Background())
    defer cancel()
    answers, failures := make(chan string, len(mirrors)), make(chan error, len(mirrors))
    for _, mirror := range mirrors {
      go func() {
        if answer, err := mirror(ctx); err != nil {
          failures <- err
        } else {
          answers <- answer
        }
      }()
    }
    for range mirrors {
      select {
      case answer := <-answers:
        return answer, nil
      case <-failures:
      }
    }
    return "", errors.New("no mirror answered")
  }
solutions:
  accepted:
    - |
      type reply struct {
        answer string
        err    error
      }

      func Fastest(mirrors []func(ctx context.Context) (string, error)) (string, error) {
        ctx, cancel := context.WithCancel(context.Background())
        defer cancel()
        replies := make(chan reply, len(mirrors))
        for _, mirror := range mirrors {
          go func() { answer, err := mirror(ctx); replies <- reply{answer, err} }()
        }
        for range mirrors {
          if r := <-replies; r.err == nil {
            return r.answer, nil
          }
        }
        return "", errors.New("every mirror failed")
      }
  rejected:
    - why: Hangs up, and then waits for the losers.
      code: |
        func Fastest(mirrors []func(ctx context.Context) (string, error)) (string, error) {
          ctx, cancel := context.WithCancel(context.Background())
          defer cancel()
          answers := make(chan string, len(mirrors))
          var calls sync.WaitGroup
          for _, mirror := range mirrors {
            calls.Go(func() {
              if answer, err := mirror(ctx); err == nil {
                answers <- answer
                cancel()
              }
            })
          }
          if calls.Wait(); len(answers) == 0 {
            return "", errors.New("every mirror failed")
          }
          return <-answers, nil
        }
    - why: Takes the first reply, even a failure.
      verdict: wrong_answer
      code: |
        type reply struct {
          answer string
          err    error
        }

        func Fastest(mirrors []func(ctx context.Context) (string, error)) (string, error) {
          ctx, cancel := context.WithCancel(context.Background())
          defer cancel()
          replies := make(chan reply, len(mirrors))
          for _, mirror := range mirrors {
            go func() { answer, err := mirror(ctx); replies <- reply{answer, err} }()
          }
          for range mirrors {
            r := <-replies
            return r.answer, r.err
          }
          return "", errors.New("every mirror failed")
        }
    - why: Never hangs up.
      verdict: wrong_answer
      code: |
        type reply struct {
          answer string
          err    error
        }

        func Fastest(mirrors []func(ctx context.Context) (string, error)) (string, error) {
          ctx := context.Background()
          replies := make(chan reply, len(mirrors))
          for _, mirror := range mirrors {
            go func() { answer, err := mirror(ctx); replies <- reply{answer, err} }()
          }
          for range mirrors {
            if r := <-replies; r.err == nil {
              return r.answer, nil
            }
          }
          return "", errors.New("every mirror failed")
        }
    - why: Waits a while in place of counting the failures.
      verdict: forbidden
      code: |
        func Fastest(mirrors []func(ctx context.Context) (string, error)) (string, error) {
          ctx, cancel := context.WithTimeout(context.Background(), 20*time.Millisecond)
          defer cancel()
          answers := make(chan string, len(mirrors))
          for _, mirror := range mirrors {
            go func() {
              if answer, err := mirror(ctx); err == nil {
                answers <- answer
              }
            }()
          }
          select {
          case answer := <-answers:
            return answer, nil
          case <-ctx.Done():
            return "", ctx.Err()
          }
        }
    - why: Leaves the losers waiting to send on a channel that nobody reads any more.
      verdict: runtime_error
      code: |
        type reply struct {
          answer string
          err    error
        }

        func Fastest(mirrors []func(ctx context.Context) (string, error)) (string, error) {
          ctx, cancel := context.WithCancel(context.Background())
          defer cancel()
          replies := make(chan reply)
          for _, mirror := range mirrors {
            go func() { answer, err := mirror(ctx); replies <- reply{answer, err} }()
          }
          for range mirrors {
            if r := <-replies; r.err == nil {
              return r.answer, nil
            }
          }
          return "", errors.New("every mirror failed")
        }
