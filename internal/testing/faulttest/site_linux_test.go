package faulttest

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/store"
)

const (
	users = 3

	rightCode = `func HasTwoPair(dice []int) bool {
	var seen [7]int
	pairs := 0
	for _, d := range dice {
		if seen[d]++; seen[d] == 2 { pairs++ }
	}
	return pairs == 2 && !slices.ContainsFunc(seen[:], func(n int) bool { return n > 2 })
}`
	wrongCode  = `func HasTwoPair(dice []int) bool { return false }`
	brokenCode = `func HasTwoPair(dice []int) bool { return 2 }`
	// sleepyCode uses no processor time, so only the judge or its death can end it.
	sleepyCode = `func HasTwoPair(dice []int) bool { time.Sleep(time.Hour); return false }`
)

// A site is a database with accounts, and whichever server is now serving it.
type site struct {
	t        *testing.T
	database string
	tokens   []string
	// compiles says that there is a toolchain, so that every verdict must end as the compiler's.
	compiles bool
	// url is nil while there is no server.
	url atomic.Pointer[string]
}

func newSite(t *testing.T) *site {
	s := &site{t: t, database: filepath.Join(t.TempDir(), "judge.db")}
	for n := range users {
		name := fmt.Sprint("solver", n)
		s.run("user", "add", name, "--password-stdin")
		s.tokens = append(s.tokens, strings.TrimSpace(s.run("user", "token", name)))
	}
	return s
}

// run returns the output of a command on the site's database.
func (s *site) run(args ...string) string {
	s.t.Helper()
	cmd := exec.Command(binary, append(args, "--db", s.database)...)
	cmd.Stdin, cmd.Stderr = strings.NewReader("a password for the fault tests\n"), s.t.Output()
	return string(must(cmd.Output())(s.t))
}

// serve starts a server, and returns once it says where it listens.
func (s *site) serve(env []string, args ...string) *process {
	s.t.Helper()
	flags := []string{"serve", "--addr", "127.0.0.1:0", "--db", s.database, "--rate-limit", "0", "--cores", "2", "--allow-unjailed"}
	server := launch(s.t, env, append(flags, args...)...)
	s.url.Store(&server.await(`serving on (\S+)\n`)[1])
	return server
}

func (s *site) healthy() bool {
	response, err := http.Get(*s.url.Load() + "/healthz")
	if err != nil {
		return false
	}
	defer response.Body.Close()
	return response.StatusCode == http.StatusOK
}

// awaitReadiness returns once /readyz answers with the status and the words.
func (s *site) awaitReadiness(status int, words string) {
	s.t.Helper()
	until(s.t, "/readyz says "+words, func() bool {
		response := must(http.Get(*s.url.Load() + "/readyz"))(s.t) //nolint:bodyclose // It is, on the next line.
		defer response.Body.Close()
		return response.StatusCode == status && bytes.Contains(must(io.ReadAll(response.Body))(s.t), []byte(words))
	})
}

// A reply is what the API answered. Its status is 0 if the connection broke.
type reply struct {
	status   int
	Verdict  model.Verdict
	Checking bool
	Drafts   []apiv1.TextDraft
	Error    struct{ Message string }
}

// post sends code to has-two-pair's run or submit route.
func (s *site) post(ctx context.Context, user int, route, code string) reply {
	return s.call(ctx, user, http.MethodPost, "/problems/has-two-pair/"+route, apiv1.Code{Code: &code})
}

func (s *site) call(ctx context.Context, user int, method, path string, content any) (r reply) {
	url := s.url.Load()
	if url == nil {
		return reply{}
	}
	var body []byte
	if content != nil {
		body, _ = json.Marshal(content)
	}
	request, _ := http.NewRequestWithContext(ctx, method, *url+apiv1.Prefix+path, bytes.NewReader(body))
	request.Header.Set("Authorization", "Bearer "+s.tokens[user])
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return reply{}
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusNoContent && json.NewDecoder(response.Body).Decode(&r) != nil {
		return reply{}
	}
	r.status = response.StatusCode
	return r
}

// drain waits until the server owes no more judging.
func (s *site) drain() {
	s.t.Helper()
	db := must(store.Open(s.t.Context(), s.database, store.Options{}))(s.t)
	defer db.Close()
	until(s.t, "the backlog drains", func() bool {
		backlog := must(db.Backlog(s.t.Context()))(s.t)
		return backlog[store.Judge]+backlog[store.Confirm]+backlog[store.Rejudge] == 0
	})
}

// audit checks that the database is sound, that it holds each acknowledged
// submission once, and that all that it holds has one current and right verdict.
func (s *site) audit(acknowledged []string) {
	t := s.t
	t.Helper()
	if err := store.Check(t.Context(), s.database); err != nil {
		t.Fatal(err)
	}
	db := must(store.Open(t.Context(), s.database, store.Options{}))(t)
	defer db.Close()
	stored := map[string]int{}
	for id := range int64(users) {
		solved := 0
		for _, sub := range must(db.UserSubmissions(t.Context(), id+1, 0, 1e6))(t) {
			stored[sub.Code]++
			if s.auditSubmission(db, sub) {
				solved = 1
			}
		}
		if got := must(db.Standing(t.Context(), id+1))(t).Solved.Score; got != solved {
			t.Errorf("user %d has solved %d problems, want %d", id+1, got, solved)
		}
	}
	for _, code := range acknowledged {
		if stored[code] != 1 {
			t.Errorf("an acknowledged submission is stored %d times:\n%s", stored[code], code)
		}
	}
	t.Logf("%d submissions were acknowledged, and %d stored and judged", len(acknowledged), len(stored))
}

func (s *site) auditSubmission(db *store.Store, sub store.Submission) (accepted bool) {
	s.t.Helper()
	current := 0
	for _, judgement := range must(db.Judgements(s.t.Context(), sub.ID))(s.t) { //nolint:staticcheck // the whole record is what is tested
		if judgement.Current {
			current++
		}
	}
	want := model.WrongAnswer
	if strings.HasPrefix(sub.Code, rightCode) {
		want = model.Accepted
	} else if strings.HasPrefix(sub.Code, brokenCode) {
		want = model.CompileError
	}
	unconfirmed := s.compiles && want != model.CompileError && !sub.Result.Confirmed
	if current != 1 || sub.Result.Verdict != want || sub.Confirming || sub.Unconfirmed != nil || unconfirmed {
		s.t.Errorf("submission %d has %d current judgements and verdict %q (%s), confirming %v, confirmed %v; want %q",
			sub.ID, current, sub.Result.Verdict, sub.Result.Message, sub.Confirming, sub.Result.Confirmed, want)
	}
	return want == model.Accepted
}
