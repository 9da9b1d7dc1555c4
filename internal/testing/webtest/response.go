package webtest

import (
	"encoding/json"
	"html"
	"net/http"
	"regexp"
	"strings"
	"testing"
)

// Response is a whole answer. Its checks fail the test, and return it for more checks.
type Response struct {
	Status  int
	Header  http.Header
	Body    string
	Request *http.Request

	t testing.TB
}

// Is stops the test unless the answer has the status.
func (r Response) Is(status int) Response {
	r.t.Helper()
	if r.Status != status {
		r.t.Fatalf("%s %s: status %d, want %d\n%.1000s", r.Request.Method, r.Request.URL.Path, r.Status, status, r.Text())
	}
	return r
}

// RedirectsTo checks that the answer sends the browser to a location.
func (r Response) RedirectsTo(location string) Response {
	r.t.Helper()
	if got := r.Is(http.StatusSeeOther).Header.Get("Location"); got != location {
		r.t.Errorf("%s %s: goes to %q, want %q", r.Request.Method, r.Request.URL.Path, got, location)
	}
	return r
}

// Says checks that each phrase is in the answer's Text.
func (r Response) Says(phrases ...string) Response {
	r.t.Helper()
	for _, phrase := range phrases {
		if text := r.Text(); !strings.Contains(text, phrase) {
			r.t.Errorf("%s %s: no %q in\n%.2000s", r.Request.Method, r.Request.URL.Path, phrase, text)
		}
	}
	return r
}

// Lacks checks that no phrase is in the answer, as text or in its markup.
func (r Response) Lacks(phrases ...string) Response {
	r.t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(r.Body, phrase) || strings.Contains(r.Text(), phrase) {
			r.t.Errorf("%s %s: holds %q", r.Request.Method, r.Request.URL.Path, phrase)
		}
	}
	return r
}

// IsHTML reports whether the answer is a page or part of one.
func (r Response) IsHTML() bool { return strings.HasPrefix(r.Header.Get("Content-Type"), "text/html") }

var tag = regexp.MustCompile(`<[^>]*>`)

// Text is what a person reads of a page, with single spaces. For any other answer it is the body.
func (r Response) Text() string {
	if !r.IsHTML() {
		return r.Body
	}
	return strings.Join(strings.Fields(html.UnescapeString(tag.ReplaceAllString(r.Body, ""))), " ")
}

// Find returns the first match of a pattern in the body.
func (r Response) Find(pattern string) string {
	r.t.Helper()
	match := regexp.MustCompile(pattern).FindString(r.Body)
	if match == "" {
		r.t.Fatalf("%s %s: nothing matches %s", r.Request.Method, r.Request.URL.Path, pattern)
	}
	return match
}

// Cookie returns a cookie that the answer sets.
func (r Response) Cookie(name string) *http.Cookie {
	r.t.Helper()
	for _, line := range r.Header.Values("Set-Cookie") {
		if cookie, err := http.ParseSetCookie(line); err == nil && cookie.Name == name {
			return cookie
		}
	}
	r.t.Fatalf("%s %s: sets no cookie %s", r.Request.Method, r.Request.URL.Path, name)
	return nil
}

// Decode reads a successful answer's JSON.
func Decode[T any](r Response) (body T) {
	r.t.Helper()
	if r.Status != http.StatusCreated {
		r.Is(http.StatusOK)
	}
	if err := json.Unmarshal([]byte(r.Body), &body); err != nil {
		r.t.Fatalf("%s %s: %v", r.Request.Method, r.Request.URL.Path, err)
	}
	return body
}
