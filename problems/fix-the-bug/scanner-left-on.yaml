title: Who left the scanner on?
difficulty: hard
par: 123
order: 90
tags: [debugging, goroutines, channels]
added: 2026-12-31
statement: |
  > **Bug report.** Searches of the archive give the right page. But after most of those that find something, the
  > scanner's lamp stays on all night, and the server needs a little more memory every day.

  The code in the editor has one bug. Step through a test that fails to find it, and then mend or rewrite the code.

  `Find(scan, switchOff, wanted)` searches a book. Each call of `scan` gives the next page, or `ok` false after the
  last. Call `wanted` once on each page in order, until it says true. Return that page's number, counting from 1, or
  0 if the pages run out.

  - Scanning and reading are both slow, so make the next call of `scan` **at the same time** as each call of `wanted`.
  - Never get further ahead than that: the paper is fragile. Page 3 may be scanned only after `wanted` has said false
    of page 1, and so on. Calls of `scan` must not overlap, and none may follow one that gave `ok` false.
  - Call `switchOff` exactly once, when the last call of `scan` has returned. That may be before or after you return.
  - Leave no goroutine behind.

  There are 0 to 50 pages, which may be any strings. Several searches may run at once, and no call panics. Timers and
  deadlines are forbidden.

  The driver wants a page that equals `word`. Each `wanted` and the next `scan` wait for each other to begin. After
  `Find` returns, the driver waits for the scanner to go off, so one that stays on shows as a deadlock. It reports your
  answer, the number of scans, and the first rule that was broken. Looking for `owl` in `[ant, owl, yak, eel]` gives
  page 2 after 3 scans.
hints:
  - >-
    The trace opens at the deadlock, after `Find` has returned. Choose the other goroutine's lane. What is it
    waiting for, and who could ever give it that?
  - >-
    A goroutine does not end with the function that started it. It must be told that nobody is listening any more.
    A buffer would only let it run further ahead.
  - >-
    Make a `done` channel, and defer closing it in `Find`. Let the goroutine `select` between sending its page and
    receiving from `done`.
signature: |
  func Find(scan func() (page string, ok bool), switchOff func(), wanted func(page string) bool) int
starter: &starter |
  func Find(scan func() (page string, ok bool), switchOff func(), wanted func(page string) bool) int {
  	pages := make(chan string)
  	go func() {
  		defer switchOff()
  		defer close(pages)
  		for {
  			page, ok := scan()
  			if !ok {
  				return
  			}
  			pages <- page
  		}
  	}()
  	number := 0
  	for page := range pages {
  		number++
  		if wanted(page) {
  			return number
  		}
  	}
  	return 0
  }
forbid: [timers]
no_leaks: true
helpers: |
  // A scanner holds a book, and notes the first rule that its user breaks. Its pauses only give a mistake
  // the time to show.
  type scanner struct {
    off                    chan bool
    pages                  []string
    word                   string
    pause                  time.Duration
    mu                     sync.Mutex
    changed                *sync.Cond
    scans, reads, rejected int
    busy, isOff, found     bool
    fault                  string
  }

  func newScanner(pages []string, word string) *scanner {
    s := &scanner{off: make(chan bool), pages: pages, word: word, pause: 100 * time.Microsecond}
    s.changed = sync.NewCond(&s.mu)
    return s
  }

  func (s *scanner) note(broken bool, fault string) {
    if broken && s.fault == "" {
      s.fault = fault
    }
    s.changed.Broadcast()
  }

  func (s *scanner) rest() {
    s.mu.Unlock()
    time.Sleep(s.pause)
    s.mu.Lock()
  }

  func (s *scanner) scan() (string, bool) {
    s.mu.Lock()
    defer s.mu.Unlock()
    i := s.scans
    s.scans++
    s.note(s.isOff, "scanned after switching off")
    s.note(s.busy, "two scans at once")
    s.note(i > len(s.pages), "scanned again after the end")
    s.note(i > s.rejected+1, "scanned too far ahead")
    s.busy = true
    for s.reads < i && s.fault == "" {
      s.changed.Wait()
    }
    if i > 0 && i <= len(s.pages) && s.pages[i-1] == s.word {
      s.rest()
    }
    s.busy = false
    if i >= len(s.pages) {
      return "", false
    }
    return s.pages[i], true
  }

  func (s *scanner) wanted(page string) bool {
    s.mu.Lock()
    defer s.mu.Unlock()
    i := s.reads
    s.reads++
    s.note(s.found, "read on after finding the page")
    s.note(i != s.rejected || i >= len(s.pages) || page != s.pages[i], "read a page out of turn")
    for s.scans < i+2 && s.fault == "" {
      s.changed.Wait()
    }
    if i == 0 {
      s.rest()
    }
    if page != s.word {
      s.rejected++
      return false
    }
    s.found = true
    return true
  }

  func (s *scanner) switchOff() {
    s.mu.Lock()
    defer s.mu.Unlock()
    s.note(s.busy, "switched off during a scan")
    s.note(s.isOff, "switched off twice")
    if !s.isOff {
      s.isOff = true
      close(s.off)
    }
  }

  func (s *scanner) report() (scans int, fault string) {
    s.mu.Lock()
    defer s.mu.Unlock()
    s.rest()
    return s.scans, s.fault
  }

  func slowSearch(pause time.Duration, pages ...string) (number, scans int, fault string) {
    s := newScanner(pages, "owl")
    s.pause = pause
    number = Find(s.scan, s.switchOff, s.wanted)
    <-s.off
    scans, fault = s.report()
    return number, scans, fault
  }

  // crossReference makes a whole second search while it reads each page of the first.
  func crossReference() (number int, inner []int, fault string) {
    s := newScanner([]string{"ant", "owl", "yak"}, "owl")
    number = Find(s.scan, s.switchOff, func(page string) bool {
      n, _, _ := search([]string{"owl", "ant", "eel"}, page)
      inner = append(inner, n)
      return s.wanted(page)
    })
    <-s.off
    _, fault = s.report()
    return number, inner, fault
  }
driver: |
  func search(pages []string, word string) (number, scans int, fault string) {
    s := newScanner(pages, word)
    number = Find(s.scan, s.switchOff, s.wanted)
    <-s.off // closed by switchOff
    scans, fault = s.report()
    return number, scans, fault
  }
tests:
  - name: no page is wanted
    args: [[ant, bee], owl]
    want: [0, 3, ""]
  - name: the last page is wanted
    args: [[ant, owl], owl]
    want: [2, 3, ""]
  - name: an earlier page is wanted
    args: [[ant, owl, yak, eel], owl]
    want: [2, 3, ""]
hidden:
  - args: [[], ""]
  - args: [[owl], owl]
  - args: [[owl, owl], owl]
  - args: [[ant, ant, "", owl, ant, owl, bee], owl]
  - args: [[ant, "", bee], ""]
  - args: [[ant], ""]
  - name: a search during a search
    expr: crossReference()
    want: [2, [2, 1], ""]
  - name: a slow reader and a slow scanner
    expr: slowSearch(50*time.Millisecond, "ant", "bee", "owl", "yak", "eel")
    want: [3, 4, ""]
    large: true
valid: edge.In(len(pages), 0, 50)
large:
  the last of fifty: append(slices.Repeat([]string{"ant"}, 49), "owl"), "owl"
  the first of fifty: slices.Repeat([]string{"owl"}, 50), "owl"
generate: |
  func Generate(r *rand.Rand) (pages []string, word string) {
    animal := func(int) string { return edge.Pick(r, "ant", "bee", "owl", "yak", "eel", "") }
    return edge.Of(r.IntN(10), animal), animal(0)
  }
cases: 8
reference: |
  func Find(scan func() (page string, ok bool), switchOff func(), wanted func(page string) bool) int {
    defer switchOff()
    page, ok := scan()
    for number := 1; ok; number++ {
      verdict := make(chan bool)
      go func(page string) { verdict <- wanted(page) }(page)
      page, ok = scan()
      if <-verdict {
        return number
      }
    }
    return 0
  }
solutions:
  accepted:
    - |
      func Find(scan func() (page string, ok bool), switchOff func(), wanted func(page string) bool) int {
        pages := make(chan string)
        done := make(chan struct{})
        defer close(done)
        go func() {
          defer switchOff()
          defer close(pages)
          for {
            page, ok := scan()
            if !ok {
              return
            }
            select {
            case pages <- page:
            case <-done:
              return
            }
          }
        }()
        number := 0
        for page := range pages {
          number++
          if wanted(page) {
            return number
          }
        }
        return 0
      }
  rejected:
    - why: The starter, whose goroutine waits for ever to send a page that nobody wants.
      code: *starter
    - why: Gives the channel room for the whole book, and so scans too far ahead.
      verdict: wrong_answer
      code: |
        func Find(scan func() (page string, ok bool), switchOff func(), wanted func(page string) bool) int {
          pages := make(chan string, 50)
          go func() {
            defer switchOff()
            defer close(pages)
            for {
              page, ok := scan()
              if !ok {
                return
              }
              pages <- page
            }
          }()
          number := 0
          for page := range pages {
            number++
            if wanted(page) {
              return number
            }
          }
          return 0
        }
    - why: Does without the goroutine, and so never scans while it reads.
      code: |
        func Find(scan func() (page string, ok bool), switchOff func(), wanted func(page string) bool) int {
          defer switchOff()
          for number := 1; ; number++ {
            page, ok := scan()
            if !ok {
              return 0
            }
            if wanted(page) {
              return number
            }
          }
        }
