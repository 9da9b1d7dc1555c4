title: All at once
difficulty: medium
par: 72
order: 40
tags: [goroutines, wait-groups]
statement: |
  You need a quote from each of a dozen suppliers, and each keeps you on hold for an hour. Luckily you have a
  dozen telephones.

  Write `AskAll(suppliers, ask)`, which calls `ask` once for each supplier, **all at the same time**. When
  every call has finished, it returns the answers in the order of `suppliers`, and leaves no goroutine behind.

  There are 0 to 20 suppliers, which may be any `int`s. One that is listed twice is asked twice. Leave the list
  as it is. A call may take any time, and may itself use `AskAll`.

  In the driver, no supplier answers until all have been called, so calling them one by one waits for ever.
  Then the answers come back last first.

  Nothing here may give up waiting, so timers and deadlines are forbidden.
hints:
  - Start a goroutine for each supplier, and wait for them all with a `sync.WaitGroup`.
  - >-
    Make the result slice at its full length first. Goroutines can safely write to different elements of it.
signature: func AskAll(suppliers []int, ask func(supplier int) string) []string
forbid: [timers]
helpers: |
  // quotes lets the suppliers answer, in any order, once all have been called.
  func quotes(suppliers ...int) (answers []string, suppliersAfter []int) {
    var called sync.WaitGroup
    called.Add(len(suppliers))
    answers = AskAll(suppliers, func(supplier int) string {
      called.Done()
      called.Wait()
      return fmt.Sprint("quote ", supplier)
    })
    return answers, suppliers
  }

  func twoRounds() (first, second []string) {
    return AskAll([]int{1, 2, 3}, strconv.Itoa), AskAll([]int{3, 2}, func(int) string { return "closed" })
  }

  func middlemen(suppliers ...int) []string {
    return AskAll(suppliers, func(supplier int) string {
      answers, _ := quotes(10*supplier, 10*supplier+1)
      return strings.Join(answers, ", ")
    })
  }

  // onHold keeps the second of three suppliers from answering for a while.
  func onHold(pause time.Duration) []string {
    return AskAll([]int{0, 1, 2}, func(supplier int) string {
      time.Sleep(time.Duration(supplier%2) * pause)
      return strconv.Itoa(supplier)
    })
  }

  // differing asks one supplier three times, and counts the different answers that come back.
  func differing() int {
    var calls atomic.Int64
    answers := AskAll([]int{7, 7, 7}, func(int) string { return fmt.Sprint(calls.Add(1)) })
    slices.Sort(answers)
    return len(slices.Compact(answers))
  }
driver: |
  func ringRound(answers []string) []string {
    n := len(answers)
    suppliers, answered := make([]int, n), make([]chan bool, n+1)
    for i := range answered {
      answered[i] = make(chan bool)
    }
    for i := range suppliers {
      suppliers[i] = 100 + i
    }
    close(answered[n])
    var called sync.WaitGroup
    called.Add(n)
    return AskAll(suppliers, func(supplier int) string {
      called.Done()
      called.Wait()
      i := supplier - 100
      <-answered[i+1]
      defer close(answered[i])
      return answers[i]
    })
  }
no_leaks: true
tests:
  - args: [[cheap, dear, sold out]]
    want: [cheap, dear, sold out]
  - args: [[]]
    want: []
hidden:
  - args: [[one]]
  - args: [[a, b, c, d, e, f, g, h, i, j, k, l, m, "n", o, p, q, r, s, t]]
  - args: [["", dear, "", " dear\n", dear, ""]]
  - name: suppliers that repeat, in no order
    expr: quotes(7, 0, -3, 7, math.MaxInt, 0, math.MinInt, 2)
  - name: a second round leaves the answers of the first alone
    expr: twoRounds()
  - name: suppliers who ask their own suppliers
    expr: middlemen(2, 1, 3)
  - name: twenty suppliers who ask their own
    expr: middlemen(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20)
    large: true
  - name: a slow supplier is waited for
    expr: onHold(300 * time.Millisecond)
    want: ["0", "1", "2"]
    large: true
  - name: a supplier who is asked three times gives three answers
    expr: differing()
    want: 3
valid: edge.In(len(answers), 0, 20)
cover:
  an empty answer: slices.Contains(answers, "")
  equal answers: edge.Distinct(answers) < len(answers)
generate: |
  func Generate(r *rand.Rand) []string { return randomWords(r, 10) }

  func randomWords(r *rand.Rand, most int) (words []string) {
    all := strings.Fields("ant ape bee bat cat crab eel emu gopher heron ibis newt otter owl yak")
    for range r.IntN(most + 1) {
      words = append(words, all[r.IntN(len(all))])
    }
    return words
  }
cases: 16
reference: |
  func AskAll(suppliers []int, ask func(supplier int) string) (answers []string) {
    var lines []chan string
    for _, supplier := range suppliers {
      line := make(chan string)
      lines = append(lines, line)
      go func() { line <- ask(supplier) }()
    }
    for _, line := range lines {
      answers = append(answers, <-line)
    }
    return answers
  }
solutions:
  accepted:
    - |
      func AskAll(suppliers []int, ask func(supplier int) string) []string {
        answers := make([]string, len(suppliers))
        var calls sync.WaitGroup
        for i, supplier := range suppliers {
          calls.Go(func() { answers[i] = ask(supplier) })
        }
        calls.Wait()
        return answers
      }
  rejected:
    - why: Finds an answer's place by searching for its supplier, who may be listed twice.
      verdict: wrong_answer
      code: |
        func AskAll(suppliers []int, ask func(supplier int) string) []string {
          answers := make([]string, len(suppliers))
          var calls sync.WaitGroup
          for _, supplier := range suppliers {
            calls.Go(func() { answers[slices.Index(suppliers, supplier)] = ask(supplier) })
          }
          calls.Wait()
          return answers
        }
    - why: Keeps the answers in the order that they arrive.
      verdict: wrong_answer
      code: |
        func AskAll(suppliers []int, ask func(supplier int) string) (answers []string) {
          line := make(chan string)
          for _, supplier := range suppliers {
            go func() { line <- ask(supplier) }()
          }
          for range suppliers {
            answers = append(answers, <-line)
          }
          return answers
        }
    - why: Returns without waiting.
      verdict: wrong_answer
      code: |
        func AskAll(suppliers []int, ask func(supplier int) string) []string {
          answers := make([]string, len(suppliers))
          var calls sync.WaitGroup
          for i, supplier := range suppliers {
            calls.Go(func() { answers[i] = ask(supplier) })
          }
          return answers
        }
    - why: Asks one at a time.
      code: |
        func AskAll(suppliers []int, ask func(supplier int) string) (answers []string) {
          for _, supplier := range suppliers {
            answers = append(answers, ask(supplier))
          }
          return answers
        }
    - why: Asks one at a time, last first.
      code: |
        func AskAll(suppliers []int, ask func(supplier int) string) []string {
          answers := make([]string, len(suppliers))
          for i, supplier := range slices.Backward(suppliers) {
            answers[i] = ask(supplier)
          }
          return answers
        }
    - why: Lets every goroutine write to one map, with no lock.
      verdict: runtime_error
      code: |
        func AskAll(suppliers []int, ask func(supplier int) string) (answers []string) {
          byIndex := map[int]string{}
          var calls sync.WaitGroup
          for i, supplier := range suppliers {
            calls.Go(func() { byIndex[i] = ask(supplier) })
          }
          calls.Wait()
          for i := range suppliers {
            answers = append(answers, byIndex[i])
          }
          return answers
        }
