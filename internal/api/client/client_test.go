package client_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/model"

	"github.com/fore-judge/fore/internal/api/client"
)

func serve(t *testing.T, handler http.HandlerFunc) client.Client {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return client.Client{Server: client.Server(server.URL), Token: "secret"}
}

func TestParseServer(t *testing.T) {
	for text, want := range map[string]client.Server{
		" HTTPS://Fore.Example.org:443/ ": "https://fore.example.org",
		"fore.example.org":                "https://fore.example.org",
		"localhost:8080":                  "http://localhost:8080",
		"[::1]:8080":                      "http://[::1]:8080",
		"http://example.org:8080/go/":     "http://example.org:8080/go",
		"":                                "",
		"ftp://example.org":               "",
		"https://me:pw@example.org":       "",
		"https://example.org/?a=b":        "",
	} {
		if got, err := client.ParseServer(text); got != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestFailuresAreExplained(t *testing.T) {
	for _, c := range []struct {
		status     int
		body, want string
	}{
		{401, `{"error": {"message": "no"}}`, "does not accept your token: it may have been revoked. Run: judge login http://127.0.0.1"},
		{429, `{"error": {"message": "Too many runs. Try again in 7s."}}`, "Too many runs. Try again in 7s."},
		{429, `<h1>Slow down</h1>`, "Try again in 12s."},
		{502, `<h1>Bad gateway</h1>`, "is not working (HTTP 502)"},
		{404, `<h1>Not found</h1>`, "does not answer like a Fore server"},
		{200, `<h1>Welcome</h1>`, "does not answer like a Fore server"},
		{200, `{"verdict": "splendid"}`, "does not answer like a Fore server"},
		{400, `{"error": {"message": "a\u001b[2Jb\nc"}}`, `a\x1b[2Jb c`},
	} {
		_, err := serve(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Retry-After", "12")
			w.WriteHeader(c.status)
			_, _ = io.WriteString(w, c.body)
		}).Submit(t.Context(), "choose", "", nil)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%d %s: got %v, want %q", c.status, c.body, err, c.want)
		}
	}
}

func TestSubmitWaitsOutPendingChecks(t *testing.T) {
	const soFar = `{"verdict": "accepted", "pending": "2 large cases"}`
	answers := []string{soFar, `{"result": ` + soFar + `}`, `{"result": {"verdict": "time_limit"}}`}
	c := serve(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Location", "/api/v1/submissions/7")
		_, _ = io.WriteString(w, answers[0])
		answers = answers[1:]
	})
	told := ""
	result, err := c.Submit(t.Context(), "choose", "", func(r model.Result) { told += r.Title() })
	if err != nil || result.Verdict != model.TimeLimit || told != "Passed so far" {
		t.Errorf("got %q, %v, after %q", result.Verdict, err, told)
	}
}

func TestSubmitNeverEndsOnAQuickRejection(t *testing.T) {
	const quick = `{"verdict": "wrong_answer", "checking": true}`
	submit := func(later ...string) (model.Result, error) {
		return serve(t, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Location", "/api/v1/submissions/7")
			switch {
			case r.URL.Query().Get("quick") == "true":
				_, _ = io.WriteString(w, quick)
			case len(later) == 0:
				_, _ = io.WriteString(w, `{"result": `+quick+`}`)
			default:
				_, _ = io.WriteString(w, later[0])
				later = later[1:]
			}
		}).Submit(t.Context(), "choose", "", func(model.Result) {})
	}
	if result, err := submit("cut off", `{"result": {"verdict": "accepted"}}`); err != nil || result.Verdict != model.Accepted {
		t.Errorf("got %+v, %v", result, err)
	}
	if _, err := submit(); err == nil || !strings.Contains(err.Error(), "has not come") {
		t.Errorf("with no word from the compiler, got %v", err)
	}
}

func TestSubmitShowsTheSmallestCaseIfItGetsOne(t *testing.T) {
	for _, c := range []struct {
		status       int
		answer, want string
	}{
		{http.StatusOK, `{"verdict": "wrong_answer", "tests": [{"call": "F(1)", "shrunk_from": "F(99)"}]}`, "F(1)"},
		{http.StatusOK, `{}`, "F(99)"},
		{http.StatusServiceUnavailable, `{"error": {"message": "The judge is busy."}}`, "F(99)"},
	} {
		result, err := serve(t, func(w http.ResponseWriter, r *http.Request) {
			if r.Method == http.MethodPost && r.URL.Path == "/api/v1/submissions/7/shrink" {
				w.WriteHeader(c.status)
				_, _ = io.WriteString(w, c.answer)
				return
			}
			w.Header().Set("Location", "/api/v1/submissions/7")
			_, _ = io.WriteString(w, `{"verdict": "wrong_answer", "tests": [{"call": "F(99)", "case": "generated/7"}]}`)
		}).Submit(t.Context(), "choose", "", nil)
		if err != nil || len(result.Tests) != 1 || result.Tests[0].Call != c.want {
			t.Errorf("after %d %s, got %+v, %v", c.status, c.answer, result, err)
		}
	}
}

func TestTheTokenStaysWithItsServer(t *testing.T) {
	other := serve(t, func(_ http.ResponseWriter, r *http.Request) { t.Errorf("the other server was asked for %s", r.URL) })

	redirecting := serve(t, func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, other.Server.URL(r.URL.Path), http.StatusTemporaryRedirect)
	})
	if _, err := redirecting.Me(t.Context()); err == nil || !strings.Contains(err.Error(), "not followed") {
		t.Errorf("got %v", err)
	}

	overturning := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodGet {
			_, _ = io.WriteString(w, `{"result": {"verdict": "wrong_answer"}}`)
			return
		}
		w.Header().Set("Location", other.Server.URL("/api/v1/submissions/7"))
		_, _ = io.WriteString(w, `{"verdict": "accepted"}`)
	})
	if result, err := overturning.Submit(t.Context(), "choose", "", nil); err != nil || result.Verdict != "wrong_answer" {
		t.Errorf("got %q, %v; want the compiler's verdict", result.Verdict, err)
	}
}
