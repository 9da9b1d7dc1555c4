title: The fax that never fails
difficulty: easy
par: 104
order: 30
tags: [debugging, errors, wrapping]
added: 2026-12-31
statement: |
  > **Bug report.** The paper jammed on page 2 of the contract, and the machine stopped there, as it should. Then
  > it reported success.

  The code in the editor has one bug. Step through a test that fails to find it, and then mend or rewrite the code.

  `Fax(pages, send, hangUp)` sends a document, and returns the seconds spent and an error.

  - Call `send` once for each page, in order, but skip pages that are `""`. Add up the seconds that it reports, even
    those of a call that fails.
  - If a page fails, send no more. Your error must **wrap** that page's, with the message `page N: CAUSE`. Pages are
    numbered from 1, and skipped ones count.
  - Then call `hangUp` exactly once, whatever was or was not sent. If no page failed, return its error as it is, or
    its `nil`. Otherwise ignore its error.

  There are 0 to 50 pages, which may be any strings, and must stay as they are. A call of `send` reports 0 to
  $10^{17}$ seconds. Neither function panics.

  In the driver, a page takes a second for each byte, and one that starts with `jam` fails. Hanging up fails if
  `stuck` is true. The pages `["hello", "", "jam", "bye"]` give 8 seconds and `page 3: paper jam`.
hints:
  - Step to the line that wraps the error, and then out of the loop. Keep your eye on `err`. How many are there?
  - >-
    `:=` declares every name on its left that is not yet declared **in the same block**. The inner variable then
    hides the outer one until the block ends.
  - Declare `seconds` on a line of its own, and assign both results with `=`.
signature: |
  func Fax(pages []string, send func(page string) (seconds int, err error), hangUp func() error) (int, error)
starter: &starter |
  func Fax(pages []string, send func(page string) (seconds int, err error), hangUp func() error) (int, error) {
  	var err error
  	total := 0
  	for i, page := range pages {
  		if page == "" {
  			continue
  		}
  		seconds, err := send(page)
  		total += seconds
  		if err != nil {
  			err = fmt.Errorf("page %d: %w", i+1, err)
  			break
  		}
  	}
  	if lineErr := hangUp(); err == nil {
  		err = lineErr
  	}
  	return total, err
  }
unchanged: [pages]
helpers: |
  // traced fails the second page with cause, unless that is nil, and then fails to hang up.
  func traced(cause error) (seconds int, message string, findsPage, findsLine, isLine bool) {
    line, calls := errors.New("no tone"), 0
    seconds, err := Fax([]string{"a", "a", "a"}, func(string) (int, error) {
      if calls++; calls == 2 {
        return 0, cause
      }
      return calls, nil
    }, func() error { return line })
    return seconds, fmt.Sprint(err), errors.Is(err, cause), errors.Is(err, line), err == line
  }

  func slowLine(pages, each int) (int, error) {
    return Fax(slices.Repeat([]string{"a"}, pages), func(string) (int, error) { return each, nil }, func() error { return nil })
  }
driver: |
  func office(pages []string, stuck bool) (seconds int, message string, diary []string) {
    seconds, err := Fax(pages, func(page string) (int, error) {
      diary = append(diary, "send "+page)
      if strings.HasPrefix(page, "jam") {
        return len(page), errors.New("paper jam")
      }
      return len(page), nil
    }, func() error {
      diary = append(diary, "hang up")
      if stuck {
        return errors.New("line stuck")
      }
      return nil
    })
    if err == nil {
      return seconds, "ok", diary
    }
    return seconds, err.Error(), diary
  }
tests:
  - name: all goes well
    args: [[hello, bye], false]
    want: [8, ok, [send hello, send bye, hang up]]
  - name: the line is stuck
    args: [[hi], true]
    want: [2, line stuck, [send hi, hang up]]
  - name: the paper jams
    args: [[hello, "", jam, bye], false]
    want: [8, "page 3: paper jam", [send hello, send jam, hang up]]
hidden:
  - args: [[], false]
  - args: [[], true]
  - args: [["", ""], true]
  - args: [[jam], true]
  - args: [[a, a, " ", "\n", "é%d", "", "", b, c, d, jam, jam], true]
  - name: a page's error is wrapped, and the line's is ignored
    expr: traced(errors.New("100% out of toner"))
  - name: io.EOF is a failure like any other
    expr: traced(io.EOF)
  - name: an error that wraps another is kept whole
    expr: 'traced(fmt.Errorf("modem: %w", io.ErrClosedPipe))'
  - name: the line's error comes back as it is
    expr: traced(nil)
  - name: very slow pages
    expr: slowLine(50, 1e17)
  - name: pages that are almost as slow
    expr: slowLine(3, 1e17-1)
  - name: pages that take no time
    expr: slowLine(2, 0)
valid: edge.In(len(pages), 0, 50)
large:
  a long page: '[]string{strings.Repeat("text", 500), "jam"}, false'
  the last page jams: append(slices.Repeat([]string{"text"}, 49), "jam"), true
generate: |
  func Generate(r *rand.Rand) (pages []string, stuck bool) {
    for range edge.Size(r, 0, 50) {
      pages = append(pages, edge.Pick(r, "", "", "memo", "memo", "map", "bill", "jam", edge.Text(r, 2)))
    }
    return pages, r.IntN(2) == 0
  }
cases: 40
reference: |
  func Fax(pages []string, send func(page string) (seconds int, err error), hangUp func() error) (int, error) {
    sum := 0
    for n := 1; n <= len(pages); n++ {
      if len(pages[n-1]) > 0 {
        took, cause := send(pages[n-1])
        if sum += took; cause != nil {
          hangUp()
          return sum, fmt.Errorf("page %d: %w", n, cause)
        }
      }
    }
    return sum, hangUp()
  }
solutions:
  accepted:
    - |
      func Fax(pages []string, send func(page string) (seconds int, err error), hangUp func() error) (int, error) {
        var err error
        total := 0
        for i, page := range pages {
          if page == "" {
            continue
          }
          var seconds int
          seconds, err = send(page)
          total += seconds
          if err != nil {
            err = fmt.Errorf("page %d: %w", i+1, err)
            break
          }
        }
        if lineErr := hangUp(); err == nil {
          err = lineErr
        }
        return total, err
      }
  rejected:
    - why: The starter, which stores the failure in a second err that lives only inside the loop.
      verdict: wrong_answer
      code: *starter
    - why: Returns from inside the loop, and never hangs up.
      verdict: wrong_answer
      code: |
        func Fax(pages []string, send func(page string) (seconds int, err error), hangUp func() error) (int, error) {
          var err error
          total := 0
          for i, page := range pages {
            if page == "" {
              continue
            }
            seconds, err := send(page)
            total += seconds
            if err != nil {
              return total, fmt.Errorf("page %d: %w", i+1, err)
            }
          }
          if lineErr := hangUp(); err == nil {
            err = lineErr
          }
          return total, err
        }
    - why: Lets the line's error take the place of the page's.
      verdict: wrong_answer
      code: |
        func Fax(pages []string, send func(page string) (seconds int, err error), hangUp func() error) (int, error) {
          var err error
          total := 0
          for i, page := range pages {
            if page == "" {
              continue
            }
            var seconds int
            seconds, err = send(page)
            total += seconds
            if err != nil {
              err = fmt.Errorf("page %d: %w", i+1, err)
              break
            }
          }
          if lineErr := hangUp(); lineErr != nil {
            err = lineErr
          }
          return total, err
        }
