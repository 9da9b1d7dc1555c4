title: The back button
kind: write-tests
difficulty: medium
par: 203
order: 40
added: 2026-12-31
tags: [testing, methods, state]
statement: |
  A browser's tab remembers a row of pages, and shows one of them. Write tests for `Tab`. Pages are any strings but `""`.

  - `Open(home)` makes a tab with that one page, and shows it. Tabs that are open at the same time do not affect each other.
  - `Page()` gives the page that is shown, and changes nothing.
  - `Back()` moves one page back. At the first page it changes nothing, not even the pages ahead.
  - `Forward()` moves one page forward. At the last page it changes nothing, not even the pages behind.
  - `Visit(page)` forgets all the pages ahead, however many there are, and keeps those behind. It then adds `page` at the end and shows it,
    even if it is already somewhere behind.
  - But a `Visit` to the page that is shown is only a reload. It adds no page, and keeps those ahead.

  After `Open("home")`, `Visit("news")`, `Back()` and `Visit("maps")`, the row is `home`, `maps`, and `maps` is shown.

  You cannot see the row, and a faulty call may show the right page while it spoils the rest. Only later calls will tell.
  Your tests must pass on every correct version, and fail on every faulty one.
hints:
  - Write a test as a story of calls, and check `Page()` after each one. With only two pages, one step back and all the way back look the same.
  - After a call that should change nothing, walk to the other end of the row, and see that each page is where it was.
  - Visit with two pages ahead, then go both forward and back. Reload in the middle of the row, and do the same. Use one tab again after opening another.
signature: |
  type Tab struct{}
  func Open(home string) *Tab
  func (t *Tab) Page() string
  func (t *Tab) Visit(page string)
  func (t *Tab) Back()
  func (t *Tab) Forward()
starter: |
  func TestVisit(t *testing.T) {
  	tab := Open("home")
  	tab.Visit("news")
  	if got := tab.Page(); got != "news" {
  		t.Errorf("the tab shows %q, want %q", got, "news")
  	}
  }
correct:
  - |
    type Tab struct {
      pages []string
      at    int
    }

    func Open(home string) *Tab { return &Tab{pages: []string{home}} }

    func (t *Tab) Page() string { return t.pages[t.at] }

    func (t *Tab) Visit(page string) {
      if page == t.Page() {
        return
      }
      t.pages = append(t.pages[:t.at+1], page)
      t.at++
    }

    func (t *Tab) Back() { t.at = max(t.at-1, 0) }

    func (t *Tab) Forward() { t.at = min(t.at+1, len(t.pages)-1) }
bugs:
  - {why: Back goes all the way to the first page., replace: 'max(t.at-1, 0)', with: '0'}
  - {why: Back at the first page forgets the pages ahead., replace: 't.at = max(t.at-1, 0)', with: 'if t.at == 0 { t.pages = t.pages[:1] } else { t.at-- }'}
  - {why: Visit forgets only one of the pages ahead., replace: 'append(t.pages[:t.at+1], page)', with: 'slices.Replace(t.pages, t.at+1, min(t.at+2, len(t.pages)), page)'}
  - {why: A reload forgets the pages ahead., replace: 'if page == t.Page() {', with: 'if page == t.Page() { t.pages = t.pages[:t.at+1];'}
  - {why: Opening a tab takes over the one before., replace: 'func Open(home string) *Tab { return &Tab{pages: []string{home}} }', with: 'var only Tab; func Open(home string) *Tab { only = Tab{pages: []string{home}}; return &only }'}
hidden:
  - why: Shows nothing until the first move.
    code: |
      type Tab struct {
        pages []string
        at    int
        shown string
      }

      func Open(home string) *Tab { return &Tab{pages: []string{home}} }
      func (t *Tab) Page() string { return t.shown }
      func (t *Tab) move(by int)  { t.at = max(0, min(t.at+by, len(t.pages)-1)); t.shown = t.pages[t.at] }
      func (t *Tab) Back()        { t.move(-1) }
      func (t *Tab) Forward()     { t.move(1) }

      func (t *Tab) Visit(page string) {
        if page != t.pages[t.at] {
          t.pages = append(t.pages[:t.at+1], page)
          t.at++
        }
        t.move(0)
      }
  - why: Asking for the page forgets the pages ahead.
    code: |
      type Tab struct {
        pages []string
        at    int
      }

      func Open(home string) *Tab { return &Tab{pages: []string{home}} }
      func (t *Tab) Page() string { t.pages = t.pages[:t.at+1]; return t.pages[t.at] }
      func (t *Tab) Back()        { t.at = max(t.at-1, 0) }
      func (t *Tab) Forward()     { t.at = min(t.at+1, len(t.pages)-1) }

      func (t *Tab) Visit(page string) {
        if page != t.pages[t.at] {
          t.pages = append(t.pages[:t.at+1], page)
          t.at++
        }
      }
  - {why: Back at the first page goes round to the last., replace: 'max(t.at-1, 0)', with: '(t.at + len(t.pages) - 1) % len(t.pages)'}
  - {why: Forward goes all the way to the last page., replace: 'min(t.at+1, len(t.pages)-1)', with: 'len(t.pages) - 1'}
  - {why: Forward at the last page goes round to the first., replace: 'min(t.at+1, len(t.pages)-1)', with: '(t.at + 1) % len(t.pages)'}
  - {why: Forward at the last page adds that page again., replace: 't.at = min(t.at+1, len(t.pages)-1)', with: 'if t.at == len(t.pages)-1 { t.pages = append(t.pages, t.Page()) }; t.at++'}
  - {why: Visit leaves the pages that were ahead behind the new one., replace: "append(t.pages[:t.at+1], page)\n  t.at++", with: "append(t.pages, page)\n  t.at = len(t.pages) - 1"}
  - {why: A visit to a page that is behind goes back to it., replace: 'if page == t.Page() {', with: 'if i := slices.Index(t.pages[:t.at+1], page); i >= 0 && page != t.Page() { t.at = i }; if page == t.Page() {'}
  - {why: A reload adds the page again behind itself., replace: 'if page == t.Page() {', with: 'if page == t.Page() { t.pages = slices.Insert(t.pages, t.at, page); t.at++;'}
reference: |
  func TestAgainstTwoStacks(t *testing.T) {
    r := rand.New(rand.NewPCG(1, 2))
    for range 40 {
      tab, behind, ahead := Open("a"), []string{"a"}, []string{}
      if Open("elsewhere").Page() != "elsewhere" {
        t.Fatal("a new tab does not show its home page")
      }
      for range 25 {
        last := len(behind) - 1
        switch page := string(rune('a' + r.IntN(3))); r.IntN(3) {
        case 0:
          if tab.Visit(page); page != behind[last] {
            behind, ahead = append(behind, page), nil
          }
        case 1:
          if tab.Back(); last > 0 {
            ahead, behind = slices.Insert(ahead, 0, behind[last]), behind[:last]
          }
        case 2:
          if tab.Forward(); len(ahead) > 0 {
            behind, ahead = append(behind, ahead[0]), ahead[1:]
          }
        }
        if tab.Page() != behind[len(behind)-1] {
          t.Fatalf("the tab shows %q, want the last of %q", tab.Page(), behind)
        }
      }
    }
  }
solutions:
  accepted:
    - |
      // follow takes the steps in a new tab, and checks the page after each. A step is "<", ">" or a page to visit.
      func follow(t *testing.T, steps, pages string) {
        tab := Open("home")
        for i, step := range strings.Fields(steps) {
          switch step {
          case "<":
            tab.Back()
          case ">":
            tab.Forward()
          default:
            tab.Visit(step)
          }
          if want := strings.Fields(pages)[i]; tab.Page() != want {
            t.Errorf("%s: step %d shows %q, want %q", steps, i+1, tab.Page(), want)
          }
        }
      }

      func TestOneTab(t *testing.T) {
        follow(t, "a b < < < > > > <", "a b a home home a b b a")
        follow(t, "a b < < c > <", "a b a home c c home")
        follow(t, "a b a < <", "a b a b a")
        follow(t, "a b < a > < <", "a b a a b a home")
      }

      func TestTwoTabs(t *testing.T) {
        first, second := Open("a"), Open("b")
        second.Visit("c")
        if first.Page() != "a" {
          t.Errorf("the first tab shows %q, want a", first.Page())
        }
      }
  rejected:
    - why: Checks the page that each call shows, but not what the call has done to the rest.
      code: |
        func TestTab(t *testing.T) {
          tab := Open("home")
          Open("other")
          check := func(want string) {
            if tab.Page() != want {
              t.Errorf("got %q, want %q", tab.Page(), want)
            }
          }
          tab.Back(); check("home")
          tab.Visit("a"); check("a")
          tab.Visit("b"); check("b")
          tab.Back(); check("a")
          tab.Forward(); check("b")
          tab.Forward(); check("b")
          tab.Visit("b"); check("b")
          tab.Visit("a"); check("a")
        }
    - why: Never has two tabs open.
      code: |
        func TestTab(t *testing.T) {
          for steps, pages := range map[string]string{"ab<<<>>><": "abahhabba", "ab<<c><": "abahcch", "aba<<": "ababa", "ab<a><<": "abaabah"} {
            tab := Open("h")
            if tab.Page() != "h" {
              t.Error("not at home")
            }
            for i, step := range steps {
              switch step {
              case '<':
                tab.Back()
              case '>':
                tab.Forward()
              default:
                tab.Visit(string(step))
              }
              if tab.Page() != pages[i:i+1] {
                t.Error(steps, i)
              }
            }
          }
        }
