title: One book at a time
difficulty: easy
par: 109
order: 40
tags: [debugging, defer, errors]
added: 2026-12-31
statement: |
  > **Bug report.** The reading room lends one book at a time. Our program gets its first book, and is refused the
  > second. The librarian agrees that every book does come back.

  The code in the editor has one bug. Step through a test that fails to find it, and then mend or rewrite the code.

  `Study(titles, goal, borrow)` goes through the titles in order. It borrows each book, calls its `Read` once, and
  adds up the facts that `Read` reports.

  - Borrow no more once you have at least `goal` facts, or the titles run out. Return all your facts and `nil`.
  - If `borrow` or `Read` fails, stop. Return the facts from the books before that one, and the error as it is.
  - Call `Return` exactly once on each book that you were lent, after reading it and **before you borrow another**.
    A `borrow` that fails lends nothing.
  - If `Read` panics, the book must still be returned. Let the panic carry on to your caller as it is.

  There are 0 to 50 titles, which may be any strings, and must stay as they are. One that is listed twice is borrowed
  twice. `goal`, and the facts in a book, are from 0 to $10^{18}$.

  In the driver, a book has a fact for each byte of its title. `lost` cannot be borrowed, reading `torn` fails, and
  reading `cursed` panics. It reports the facts, how the study ended, and the librarian's diary. With a goal of 6,
  `[owls, bees, yaks]` gives 8 facts from two books.
hints:
  - Step through the test with two books. At which step would you expect the first to go back, and when does it?
  - A deferred call runs when its **function** ends, not when a round of the loop does.
  - >-
    Only `defer` survives a panic, so keep it, and give it a function that ends sooner: one that reads and
    returns a single book.
provided: |
  type Book interface {
    Read() (facts int, err error)
    Return()
  }
signature: func Study(titles []string, goal int, borrow func(title string) (Book, error)) (int, error)
starter: &starter |
  func Study(titles []string, goal int, borrow func(title string) (Book, error)) (int, error) {
  	facts := 0
  	for _, title := range titles {
  		if facts >= goal {
  			break
  		}
  		book, err := borrow(title)
  		if err != nil {
  			return facts, err
  		}
  		defer book.Return()
  		found, err := book.Read()
  		if err != nil {
  			return facts, err
  		}
  		facts += found
  	}
  	return facts, nil
  }
unchanged: [titles]
helpers: |
  type loan struct {
    read func() (int, error)
    back func()
  }

  func (l loan) Read() (int, error) { return l.read() }
  func (l loan) Return()            { l.back() }

  // readingRoom lends one book at a time, and notes what happens.
  func readingRoom(note func(entry string)) func(title string) (Book, error) {
    out := 0
    return func(title string) (Book, error) {
      if out > 0 {
        return nil, errors.New("one book at a time")
      }
      if title == "lost" {
        note("search in vain")
        return nil, errors.New("not on the shelf")
      }
      out++
      note("lend " + title)
      return loan{func() (int, error) {
        note("read " + title)
        switch title {
        case "torn":
          return len(title), errors.New("pages missing")
        case "cursed":
          panic("a curse")
        }
        return len(title), nil
      }, func() { out--; note("return " + title) }}, nil
    }
  }

  // mishap has the second book go wrong with cause, at the step "borrow", "read" or "panic".
  func mishap(step string, cause error) (facts, returned int, sameError, samePanic bool) {
    defer func() { samePanic = recover() == any(cause) }()
    lent := 0
    facts, err := Study([]string{"a", "a", "a"}, 100, func(string) (Book, error) {
      lent++
      book := loan{func() (int, error) {
        if lent == 2 && step == "panic" {
          panic(cause)
        } else if lent == 2 {
          return 100, cause
        }
        return 7, nil
      }, func() { returned++ }}
      if lent == 2 && step == "borrow" {
        return book, cause
      }
      return book, nil
    })
    return facts, returned, err == cause, false
  }

  func tomes(goal int, each ...int) (facts, lent int, err error) {
    facts, err = Study(make([]string, len(each)), goal, func(string) (Book, error) {
      lent++
      return loan{func() (int, error) { return each[lent-1], nil }, func() {}}, nil
    })
    return facts, lent, err
  }
driver: |
  func visit(titles []string, goal int) (facts int, ending string, diary []string) {
    defer func() {
      if value := recover(); value != nil {
        ending = fmt.Sprint("panic: ", value)
      }
    }()
    facts, err := Study(titles, goal, readingRoom(func(entry string) { diary = append(diary, entry) }))
    if err != nil {
      return facts, err.Error(), diary
    }
    return facts, "ok", diary
  }
tests:
  - name: one book
    args: [[owls], 10]
    want: [4, ok, [lend owls, read owls, return owls]]
  - name: two books are enough
    args: [[owls, bees, yaks], 6]
    want: [8, ok, [lend owls, read owls, return owls, lend bees, read bees, return bees]]
  - name: reading panics
    args: [[cursed], 10]
    want: [0, "panic: a curse", [lend cursed, read cursed, return cursed]]
hidden:
  - args: [[], 0]
  - args: [[], 5]
  - args: [[owls], 0]
  - args: [[lost], 0]
  - args: [[owls, lost], 4]
  - args: [[owls, lost, bees], 5]
  - args: [[owls, torn, bees], 5]
  - args: [[owls, bees, cursed, yaks], 1e18]
  - args: [["", owls, owls, "", é], 11]
  - args: [["\towls ", "\uFFFDowls", Lost], 20]
  - name: a failed borrow lends nothing, and its error comes back as it is
    expr: mishap("borrow", io.EOF)
  - name: a failed read counts for nothing, and its error comes back as it is
    expr: mishap("read", io.EOF)
  - name: a panic carries on as it is
    expr: mishap("panic", io.EOF)
  - name: one fact short of a great goal
    expr: tomes(1e18, 1e18-1, 0, 1e18, 5)
valid:
  - edge.In(len(titles), 0, 50)
  - edge.In(goal, 0, 1e18)
large:
  a long title: '[]string{strings.Repeat("owls", 500), "bees"}, 2001'
  fifty books: slices.Repeat([]string{"owls"}, 50), 1e18
  the fiftieth is cursed: append(slices.Repeat([]string{"owls"}, 49), "cursed"), 197
generate: |
  func Generate(r *rand.Rand) (titles []string, goal int) {
    for range r.IntN(8) {
      titles = append(titles, edge.Pick(r, "owls", "ants", "elk", "", "herons", edge.Pick(r, "lost", "torn", "cursed")))
    }
    return titles, edge.Pick(r, r.IntN(16), edge.Int(r, 0, 1e18))
  }
cases: 30
reference: |
  func Study(titles []string, goal int, borrow func(title string) (Book, error)) (facts int, err error) {
    var held Book
    defer func() {
      if held != nil {
        held.Return()
      }
    }()
    for ; len(titles) > 0 && facts < goal; titles = titles[1:] {
      if held != nil {
        held.Return()
        held = nil
      }
      book, err := borrow(titles[0])
      if err != nil {
        return facts, err
      }
      held = book
      more, err := held.Read()
      if err != nil {
        return facts, err
      }
      facts += more
    }
    return facts, nil
  }
solutions:
  accepted:
    - |
      func Study(titles []string, goal int, borrow func(title string) (Book, error)) (int, error) {
        facts := 0
        for _, title := range titles {
          if facts >= goal {
            break
          }
          book, err := borrow(title)
          if err != nil {
            return facts, err
          }
          found, err := readAndReturn(book)
          if err != nil {
            return facts, err
          }
          facts += found
        }
        return facts, nil
      }

      func readAndReturn(book Book) (int, error) {
        defer book.Return()
        return book.Read()
      }
  rejected:
    - why: The starter, which keeps every book until Study ends.
      verdict: wrong_answer
      code: *starter
    - why: Drops the defer, and so keeps a book whose reading panics.
      verdict: wrong_answer
      code: |
        func Study(titles []string, goal int, borrow func(title string) (Book, error)) (int, error) {
          facts := 0
          for _, title := range titles {
            if facts >= goal {
              break
            }
            book, err := borrow(title)
            if err != nil {
              return facts, err
            }
            found, err := book.Read()
            book.Return()
            if err != nil {
              return facts, err
            }
            facts += found
          }
          return facts, nil
        }
    - why: Puts the defer in a function of its own, which ends before the reading.
      verdict: wrong_answer
      code: |
        func Study(titles []string, goal int, borrow func(title string) (Book, error)) (int, error) {
          facts := 0
          for _, title := range titles {
            if facts >= goal {
              break
            }
            book, err := borrow(title)
            if err != nil {
              return facts, err
            }
            func() { defer book.Return() }()
            found, err := book.Read()
            if err != nil {
              return facts, err
            }
            facts += found
          }
          return facts, nil
        }
    - why: Moves the round into a closure, whose return no longer ends the loop.
      verdict: wrong_answer
      code: |
        func Study(titles []string, goal int, borrow func(title string) (Book, error)) (facts int, err error) {
          for _, title := range titles {
            if facts >= goal {
              break
            }
            err = func() error {
              book, err := borrow(title)
              if err != nil {
                return err
              }
              defer book.Return()
              found, err := book.Read()
              if err != nil {
                return err
              }
              facts += found
              return nil
            }()
          }
          return facts, err
        }
