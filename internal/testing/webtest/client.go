package webtest

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"path"
	"strconv"
	"strings"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/store"
)

// Client is one person: a browser without JavaScript for pages, and a token for the API.
// It follows no redirects.
type Client struct {
	store.User
	Token string
	// Header goes with every request.
	Header http.Header

	site *Site
	http *http.Client
}

// Guest returns a client that has no account and no cookies.
func (s *Site) Guest() *Client {
	jar, _ := cookiejar.New(nil) // fails only for bad options
	return &Client{site: s, Header: http.Header{}, http: &http.Client{
		Jar:           jar,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// At returns the same person, with the same cookies, visiting another site.
func (c *Client) At(site *Site) *Client {
	moved := *c
	jar, _ := cookiejar.New(nil)
	jar.SetCookies(site.address(), c.Cookies())
	moved.site, moved.http = site, &http.Client{Jar: jar, CheckRedirect: c.http.CheckRedirect}
	return &moved
}

// Cookies returns what the client's browser holds.
func (c *Client) Cookies() []*http.Cookie { return c.http.Jar.Cookies(c.site.address()) }

// Get asks for a page.
func (c *Client) Get(path string) Response {
	c.site.t.Helper()
	return c.Do(c.Request(http.MethodGet, path, ""))
}

// Post sends a form as a page would. Its fields are pairs of name and value.
func (c *Client) Post(path string, fields ...string) Response {
	c.site.t.Helper()
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Add(fields[i], fields[i+1])
	}
	return c.Do(c.Request(http.MethodPost, path, form.Encode()+"&csrf="+c.CSRF()))
}

// CSRF returns the token that the client's pages carry.
func (c *Client) CSRF() string {
	c.site.t.Helper()
	for _, cookie := range c.Cookies() {
		if cookie.Name == "fore_csrf" {
			return cookie.Value
		}
	}
	return c.Get("/leaderboard").Cookie("fore_csrf").Value
}

// API calls a path under /api/v1 with the client's token, and no cookies.
func (c *Client) API(method, path, body string) Response {
	c.site.t.Helper()
	request := c.Request(method, apiv1.Prefix+path, body)
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	return c.send(http.DefaultClient, request)
}

// Solve submits code that must be accepted, waits for its confirmation, and returns the solution's ID.
func (c *Client) Solve(slug, code string) int64 {
	t := c.site.t
	t.Helper()
	answer := c.API(http.MethodPost, "/problems/"+slug+"/submit", CodeJSON(code))
	if result := Decode[model.Result](answer); result.Verdict != model.Accepted {
		t.Fatalf("%s's solution to %s got %+v", c.Name, slug, result)
	}
	id, err := strconv.ParseInt(path.Base(answer.Header.Get("Location")), 10, 64)
	if err != nil {
		t.Fatal(err)
	}
	if submission, err := c.site.Queue.AwaitConfirmation(t.Context(), id, patience); err != nil || submission.Confirming {
		t.Fatalf("submission %d is not confirmed: %v", id, err)
	}
	return id
}

// CodeJSON is the body of an API call about some code.
func CodeJSON(code string) string { return JSON(apiv1.Code{Code: &code}) }

// JSON encodes one of the API's bodies.
func JSON[T any](body T) string {
	data, _ := json.Marshal(body) // they hold nothing that can fail
	return string(data)
}

// Request prepares a request for Do. Like curl -d, it calls any body a form.
func (c *Client) Request(method, path, body string) *http.Request {
	c.site.t.Helper()
	request, err := http.NewRequestWithContext(c.site.t.Context(), method, c.site.URL+path, strings.NewReader(body))
	if err != nil {
		c.site.t.Fatal(err)
	}
	request.Header = c.Header.Clone()
	if body != "" {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	return request
}

// Do sends a request with the client's cookies.
func (c *Client) Do(request *http.Request) Response {
	c.site.t.Helper()
	return c.send(c.http, request)
}

func (c *Client) send(via *http.Client, request *http.Request) Response {
	t := c.site.t
	t.Helper()
	response, err := via.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return Response{Status: response.StatusCode, Header: response.Header, Body: string(body), Request: request, t: t}
}

// WithSession returns the same browser with another login, or with "" after its login has ended.
func (c *Client) WithSession(secret string) *Client {
	moved := c.At(c.site)
	moved.http.Jar.SetCookies(c.site.address(), []*http.Cookie{{Name: sessionCookie, Value: secret}})
	return moved
}

// Session returns the secret of the browser's login.
func (c *Client) Session() string {
	for _, cookie := range c.Cookies() {
		if cookie.Name == sessionCookie {
			return cookie.Value
		}
	}
	return ""
}

const sessionCookie = "fore_session"
