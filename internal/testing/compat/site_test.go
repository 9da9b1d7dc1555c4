package compat

import (
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"strings"
	"testing"
)

const (
	apiPrefix = "/api/v1"
	password  = "a pässword of old"
)

// A site is a running server, as its users reach it.
type site struct {
	t *testing.T
	program
	url, database string
	// stop signals the server and waits for its end.
	stop func(os.Signal)
	// keys are facts about all the JSON that it and its commands have written.
	keys []string
}

// A user has a token for the API and a session for pages. The zero user is a guest.
type user struct{ Token, Session string }

type answer struct {
	status  int
	body    string
	header  http.Header
	cookies []*http.Cookie
}

func (s *site) send(u user, method, path, body string) answer {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.url+path, strings.NewReader(body))
	must(s.t, err)
	if strings.HasPrefix(path, apiPrefix) {
		request.Header.Set("Content-Type", "application/json")
		if u.Token != "" {
			request.Header.Set("Authorization", "Bearer "+u.Token)
		}
	} else {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		request.Header.Set("Cookie", "fore_csrf=token; fore_session="+u.Session)
		request.Header.Set("X-CSRF-Token", "token")
	}
	response, err := http.DefaultTransport.RoundTrip(request)
	must(s.t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	must(s.t, err)
	return answer{response.StatusCode, string(text), response.Header, response.Cookies()}
}

var pathNumber = regexp.MustCompile(`/\d+`)

// api makes a call such as "GET /me" that must succeed, and notes the keys of its answer.
func (s *site) api(u user, call, body string) answer {
	s.t.Helper()
	method, path, _ := strings.Cut(call, " ")
	a := s.send(u, method, apiPrefix+path, body)
	if a.status >= http.StatusMultipleChoices {
		s.t.Fatalf("%s: %d %s", call, a.status, a.body)
	}
	if a.body != "" {
		s.note(pathNumber.ReplaceAllString(call, "/ID"), a.body)
	}
	return a
}

func (s *site) note(source, text string) {
	s.t.Helper()
	s.keys = append(s.keys, keyFacts(source+" ", decode[any](s.t, text))...)
}

// post sends a page's form, given as names and values in turn. It must be accepted.
func (s *site) post(u user, path string, fields ...string) answer {
	s.t.Helper()
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	a := s.send(u, http.MethodPost, path, form.Encode())
	if a.status >= http.StatusBadRequest {
		s.t.Fatalf("POST %s: %d %s", path, a.status, a.body)
	}
	return a
}

func (s *site) page(u user, path string) string {
	s.t.Helper()
	a := s.send(u, http.MethodGet, path, "")
	if a.status != http.StatusOK {
		s.t.Fatalf("GET %s: %d %s", path, a.status, a.body)
	}
	return a.body
}

// logIn uses the password on both the page and the API.
func (s *site) logIn(name string) (u user) {
	s.t.Helper()
	for _, cookie := range s.post(user{}, "/login", "name", name, "password", password).cookies {
		if cookie.Name == "fore_session" {
			u.Session = cookie.Value
		}
	}
	login := s.api(user{}, "POST /login", object("name", name, "password", password, "label", "laptop"))
	u.Token = decode[struct{ Token string }](s.t, login.body).Token
	return u
}

// submit returns the final verdict.
func (s *site) submit(u user, slug, code string) string {
	s.t.Helper()
	location := s.api(u, "POST /problems/"+slug+"/submit", object("code", code)).header.Get("Location")
	_, path, _ := strings.Cut(location, apiPrefix)
	return s.finalVerdict(u, path)
}

// finalVerdict waits for the compiler, which with a cold cache may take longer than one request waits.
func (s *site) finalVerdict(u user, path string) string {
	s.t.Helper()
	for range 5 {
		submission := decode[struct {
			Confirming bool
			Result     struct{ Verdict string }
		}](s.t, s.api(u, "GET "+path+"?wait=true", "").body)
		if !submission.Confirming {
			return submission.Result.Verdict
		}
	}
	s.t.Fatalf("%s is still not confirmed", path)
	return ""
}

func (s *site) expectVerdict(want string, u user, slug, code string) {
	s.t.Helper()
	if got := s.submit(u, slug, code); got != want {
		s.t.Fatalf("%s: %s got %s, want %s", slug, code, got, want)
	}
}

// object writes names and strings, in turn, as JSON.
func object(pairs ...string) string {
	fields := map[string]string{}
	for i := 0; i < len(pairs); i += 2 {
		fields[pairs[i]] = pairs[i+1]
	}
	text, _ := json.Marshal(fields)
	return string(text)
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %.300s", err, text)
	}
	return value
}
