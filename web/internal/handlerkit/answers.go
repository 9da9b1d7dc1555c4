package handlerkit

import (
	"bytes"
	"container/list"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/labstack/echo/v4"
)

const (
	// doubleClickTime is how long a redirect is repeated. After that its notice might be untrue.
	doubleClickTime = 10 * time.Second
	// reloadTime is how long a page is repeated, with any secret that it shows.
	reloadTime = 10 * time.Minute

	answersBytes = 16 << 20
	// answerOverhead is charged for each answer beside its body.
	answerOverhead = 2 << 10
)

// An answer is a handler's response, held in memory so that it can be sent more than once.
type answer struct {
	status int
	header http.Header
	body   bytes.Buffer

	browser, request string
	at               time.Time
}

func (a *answer) Header() http.Header            { return a.header }
func (a *answer) WriteHeader(status int)         { a.status = status }
func (a *answer) Write(data []byte) (int, error) { return a.body.Write(data) }

// record runs a handler, and returns its response in place of sending it.
func record(c echo.Context, handler echo.HandlerFunc) (*answer, error) {
	made, response := &answer{status: http.StatusOK, header: c.Response().Header().Clone()}, c.Response()
	c.SetResponse(echo.NewResponse(made, c.Echo()))
	defer c.SetResponse(response)
	if err := handler(c); err != nil {
		return nil, err
	}
	return made, nil
}

func (a *answer) send(c echo.Context) error {
	for name, values := range a.header {
		c.Response().Header()[name] = slices.Clone(values)
	}
	c.Response().WriteHeader(a.status)
	_, err := c.Response().Write(a.body.Bytes())
	return err
}

// repeatsFor reports whether a request is to get this answer again. A page needs a login that still
// stands. A redirect does not, since the form may have ended that login, as a new password does.
func (a *answer) repeatsFor(c echo.Context, request string, now time.Time) bool {
	if a.status == http.StatusSeeOther {
		return a.request == request && now.Sub(a.at) < doubleClickTime
	}
	return a.request == request && now.Sub(a.at) < reloadTime && User(c) != nil
}

// lastAnswers holds the answer to each browser's latest change, which no later one can have made
// untrue. When it is full, the oldest go. The zero value is empty.
type lastAnswers struct {
	mu        sync.Mutex
	bytes     int
	byBrowser map[string]*list.Element
	byAge     list.List
}

func (l *lastAnswers) get(browser string) (*answer, bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if element := l.byBrowser[browser]; element != nil {
		return element.Value.(*answer), true
	}
	return nil, false
}

func (l *lastAnswers) put(browser string, a *answer) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.byBrowser == nil {
		l.byBrowser = map[string]*list.Element{}
	}
	if element := l.byBrowser[browser]; element != nil {
		l.remove(element)
	}
	a.browser = browser
	l.byBrowser[browser] = l.byAge.PushBack(a)
	l.bytes += a.size()
	for l.bytes > answersBytes {
		l.remove(l.byAge.Front())
	}
}

func (l *lastAnswers) remove(element *list.Element) {
	a := l.byAge.Remove(element).(*answer)
	delete(l.byBrowser, a.browser)
	l.bytes -= a.size()
}

func (a *answer) size() int { return a.body.Cap() + len(a.browser) + len(a.request) + answerOverhead }
