title: All at once
difficulty: medium
order: 40
tags: [goroutines, wait-groups]
statement: |
  You need a quote from each of a dozen suppliers, and each keeps you on hold for an hour. Luckily you have a
  dozen telephones.

  Write `AskAll(suppliers, ask)`, which calls `ask` once for each supplier, **all at the same time**. When
  every call has finished, it returns the answers in the order of `suppliers`, and leaves no goroutine behind.

  There are 0 to 20 suppliers. In the driver, none of them answers until all have been called, so calling them
  one by one waits for ever. Then the answers come back last first.
hints:
  - Start a goroutine for each supplier, and wait for them all with a `sync.WaitGroup`.
  - >-
    Make the result slice at its full length first. Goroutines can safely write to different elements of it.
signature: func AskAll(suppliers []int, ask func(supplier int) string) []string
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
generate: |
  func Generate(r *rand.Rand) []string { return randomWords(r, 10) }

  func randomWords(r *rand.Rand, most int) (words []string) {
    all := strings.Fields("ant ape bee bat cat crab eel emu gopher heron ibis newt otter owl yak")
    for range r.IntN(most + 1) {
      words = append(words, all[r.IntN(len(all))])
    }
    return words
  }
cases: 30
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
