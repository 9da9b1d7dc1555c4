package app_test

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/app"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/testing/apptest"
	"github.com/fore-judge/fore/store"
)

// longEnough allows for preparing the native engine with an empty build cache, on a slow machine.
const longEnough = 5 * time.Minute

const (
	doubleProblem = "title: Double\ndifficulty: easy\nstatement: Double it.\nsignature: func Double(n int) int\n" +
		"reference: 'func Double(n int) int { return n + n }'\ntests:\n  - {args: [2], want: 4}\n"
	stricterTest = "  - {args: [3], want: 6}\n"
	squareCode   = "func Double(n int) int { return n * n }"
)

// A workshop is a site with a folder that holds the problem double, and one user.
type workshop struct {
	*app.Server
	t      *testing.T
	config app.Config
	userID int64
}

func newWorkshop(t *testing.T) *workshop {
	w := &workshop{t: t, config: apptest.Config(t)}
	w.config.Problems, w.config.MetricsAddr = t.TempDir(), "127.0.0.1:0"
	w.save(doubleProblem)
	w.start()
	user, err := w.Store.CreateUser(t.Context(), store.NewUser{Name: "solver", NameKey: "solver"})
	w.ok(err)
	w.userID = user.ID
	return w
}

func (w *workshop) start() { w.Server = apptest.Start(w.t, func(c *app.Config) { *c = w.config }) }

func (w *workshop) ok(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *workshop) file() string { return filepath.Join(w.config.Problems, "double.yaml") }

func (w *workshop) save(text string) { w.ok(os.WriteFile(w.file(), []byte(text), 0o600)) }

// solve submits code that must be accepted, and waits for its confirmation.
func (w *workshop) solve(code string) store.Submission {
	w.t.Helper()
	p, err := w.Problem(w.t.Context(), "double")
	w.ok(err)
	outcome, err := w.Queue.Submit(w.t.Context(), w.userID, p, code)
	w.ok(err)
	sub, err := w.Queue.AwaitConfirmation(w.t.Context(), outcome.ID, longEnough)
	if err != nil || sub.Result.Verdict != model.Accepted || sub.Confirming {
		w.t.Fatalf("%s: %+v, %v", code, sub, err)
	}
	return sub
}

func (w *workshop) untilOverall(score int) {
	w.t.Helper()
	for deadline := time.Now().Add(longEnough); ; time.Sleep(10 * time.Millisecond) {
		standing, err := w.Store.Standing(w.t.Context(), w.userID)
		if standing.Overall.Score == score {
			return
		} else if err != nil || time.Now().After(deadline) {
			w.t.Fatalf("standing = %+v, %v; want %d overall", standing, err, score)
		}
	}
}

func (w *workshop) get(url string) (int, string) {
	response, err := http.Get(url)
	w.ok(err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	w.ok(err)
	return response.StatusCode, string(body)
}

// A sole solver has the best golf and steps, which add 40% to a problem's weight.
const easyAndBest, hardAndBest = 280, 1120

func TestRankingsFollowEditsToAProblem(t *testing.T) {
	w := newWorkshop(t)
	sub := w.solve(squareCode)
	w.untilOverall(easyAndBest)
	record := func() int {
		judgements, err := w.Store.Judgements(t.Context(), sub.ID) //nolint:staticcheck // the whole record is what is tested
		w.ok(err)
		return len(judgements)
	}
	before := record()

	w.save(strings.NewReplacer("easy", "hard", "Double it.", "Twice.").Replace(doubleProblem))
	w.untilOverall(hardAndBest)
	w.ok(os.Remove(w.file()))
	w.untilOverall(0)
	w.save(doubleProblem)
	w.untilOverall(easyAndBest)
	if backlog, _ := w.Store.Backlog(t.Context()); backlog[store.Rejudge] != 0 || record() != before {
		t.Errorf("rewording or removing the problem rejudged it: backlog %v", backlog)
	}

	w.save(doubleProblem + stricterTest)
	w.untilOverall(0)
	if notices, err := w.Store.Notices(t.Context(), w.userID); len(notices) != 1 || !strings.Contains(notices[0].Message, "tests changed") {
		t.Errorf("notices = %+v, %v", notices, err)
	}

	apptest.Stop(w.Server)
	w.save(doubleProblem)
	w.start()
	w.untilOverall(easyAndBest)
}

func TestEndlessLoopsDoNotHoldUpAnotherClient(t *testing.T) {
	w := newWorkshop(t)
	p, err := w.Problem(t.Context(), "double")
	w.ok(err)
	// With so long a limit, no loop ends before the test does.
	patient := *p
	patient.Limits.CPU, patient.Version = longEnough, "patient"
	ended := make(chan error, 6)
	for range cap(ended) {
		go func() {
			_, err := w.Queue.Run(t.Context(), queue.Guest("192.0.2.1"), &patient, "func Double(n int) int { for {} }")
			ended <- err
		}()
	}
	for deadline := time.Now().Add(longEnough); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if _, metrics := w.get(w.MetricsURL); strings.Contains(metrics, `judge_queue_waiting{class="interactive"} 4`) {
			break
		}
	}
	w.solve(squareCode)
	if len(ended) > 0 {
		t.Errorf("the other client was served only after a loop ended with %v", <-ended)
	}
}

func TestMetricsHaveAnAddressOfTheirOwn(t *testing.T) {
	w := newWorkshop(t)
	w.solve(squareCode)
	if status, _ := w.get(w.URL + "/metrics"); status != http.StatusNotFound {
		t.Errorf("the site answers /metrics with %d", status)
	}
	w.get(w.URL + "/healthz")
	_, metrics := w.get(w.MetricsURL)
	for _, want := range []string{`mode="submit",verdict="accepted"} 1`, `judge_http_request_seconds_count{code="404"} 1`, "go_goroutines"} {
		if !strings.Contains(metrics, want) {
			t.Errorf("the metrics lack %s", want)
		}
	}
}
