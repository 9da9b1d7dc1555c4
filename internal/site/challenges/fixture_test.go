package challenges_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/web"
)

func TestMain(m *testing.M) { webtest.Main(m) }

const slug = webtest.GapSlug

// A script is a runner for tests of order and of rules, which need hundreds of verdicts. Its code is a
// list of the inputs that it fails. With "own" it fails the problem's own cases, and with "grouped" it has groups.
type script struct {
	queue.Runner
	compiler atomic.Int64
	// before, if set, is called ahead of each job.
	before atomic.Pointer[func(context.Context, grade.Request)]
}

func (s *script) Capacity() queue.Capacity {
	return queue.Capacity{Cores: 4, Compiler: queue.Compiler(s.compiler.Load())}
}

func (s *script) Grade(ctx context.Context, r grade.Request) (model.Report, error) {
	if before := s.before.Load(); before != nil {
		(*before)(ctx, r)
	}
	words := strings.Fields(r.Code)
	result := func(v model.Verdict, test model.Test) *model.Result {
		result := &model.Result{Verdict: v, Engine: model.Native, Confirmed: true, Tests: []model.Test{test}}
		if slices.Contains(words, "grouped") {
			result.SetGroups([]model.Group{{Name: "small", Weight: 1, Verdict: model.Accepted}, {Name: "large", Weight: 1, Verdict: v}})
		}
		return result
	}
	failure := func(input string) *model.Result {
		if !slices.Contains(words, input) {
			return nil
		}
		return result(model.WrongAnswer, model.Test{Call: "Best(" + input + ")", Got: "0", Want: "1", Hidden: true})
	}
	report := model.Report{Result: *result(model.Accepted, model.Test{Passed: true}), Version: r.Problem.Version, Fingerprint: r.Code, StepsEngine: model.Native}
	if own := failure("own"); own != nil {
		report.Result = *own
		return report, ctx.Err()
	}
	report.Result.Score = &model.Score{Golf: 100 - len(words), Chars: len(r.Code), Steps: 7}
	if r.Mode == grade.Challenge {
		report.Trial = &model.Trial{Input: r.Input, Digest: r.Input, Shown: "Best(" + r.Input + ")", Failure: failure(r.Input)}
	}
	for _, c := range r.Added {
		report.Added = append(report.Added, model.CaseOutcome{ID: c.ID, Failure: failure(c.Input)})
	}
	return report, ctx.Err()
}

// hold stops the jobs of a mode until release is called, and tells of each that arrives.
func (s *script) hold(mode grade.Mode) (arrived <-chan struct{}, release func()) {
	arrivals, gate := make(chan struct{}, 100), make(chan struct{})
	before := func(ctx context.Context, r grade.Request) {
		if r.Mode == mode {
			arrivals <- struct{}{}
			select {
			case <-gate:
			case <-ctx.Done():
			}
		}
	}
	s.before.Store(&before)
	return arrivals, sync.OnceFunc(func() { s.before.Store(nil); close(gate) })
}

type fixture struct {
	*webtest.Site
	*site.Services
	t         *testing.T
	script    *script
	moderator *model.User
	users     int
}

func scripted(t *testing.T) *fixture {
	t.Parallel()
	s := &script{}
	s.compiler.Store(int64(queue.CompilerReady))
	f := over(t, webtest.NewWithRunner(t, func(queue.Runner) queue.Runner { return s }, editable))
	f.script = s
	return f
}

func over(t *testing.T, s *webtest.Site) *fixture {
	return &fixture{Site: s, Services: s.Direct(), t: t, moderator: s.Account("moderator", true)}
}

// editable serves the problem so that edit can replace it.
func editable(config *web.Config) {
	config.Catalog = catalog.Of()
	if err := config.Catalog.Add(parse(slug, webtest.GapYAML)); err != nil {
		panic(err)
	}
}

func parse(slug, text string) *spec.Problem {
	p, err := kinds.Format().Parse(slug+".yaml", []byte(text))
	if err != nil {
		panic(err)
	}
	p.ProposalID = 1
	return p
}

// edit changes the problem's file by pairs of old and new text.
func (f *fixture) edit(slug string, pairs ...string) {
	f.ok(f.Catalog.Add(parse(slug, strings.NewReplacer(pairs...).Replace(webtest.GapYAML))))
	f.AwaitJudging()
}

func (f *fixture) ok(err error) {
	f.t.Helper()
	webtest.Want(f.t, "a step", err, "")
}

func (f *fixture) problem() *spec.Problem { return f.Catalog.All()[0] }

func (f *fixture) newUser() *model.User {
	f.users++
	return f.Account(fmt.Sprint("player", f.users), false)
}

func (f *fixture) submit(user *model.User, code string) model.Outcome {
	f.t.Helper()
	outcome, err := f.Solving.Submit(f.t.Context(), user, f.problem(), code, false)
	f.ok(err)
	return outcome
}

// solver returns a new user with their solution.
func (f *fixture) solver(code string) (*model.User, int64) {
	user := f.newUser()
	return user, f.submit(user, code).ID
}

func (f *fixture) challenge(user *model.User, solution int64, input string) int64 {
	f.t.Helper()
	outcome, err := f.Challenges.Challenge(f.t.Context(), user, solution, input)
	if f.ok(err); outcome.Challenge == nil {
		f.t.Fatalf("%s: %s", input, outcome.Message)
	}
	return outcome.Challenge.ID
}

// addCase has a new user topple another's with the input.
func (f *fixture) addCase(input string) int64 {
	f.t.Helper()
	challenger, _ := f.solver("right")
	_, target := f.solver(input)
	return f.challenge(challenger, target, input)
}

func (f *fixture) takeBack(id int64) {
	f.t.Helper()
	f.ok(webtest.Err(f.Challenges.TakeBack(f.t.Context(), f.moderator, id, "It is unfair.")))
}

// rejectedBy insists that, once judging has ended, a challenge rejects each submission, or with 0 that they pass.
func (f *fixture) rejectedBy(challenge int64, submissions ...int64) {
	f.t.Helper()
	f.AwaitJudging()
	for _, id := range submissions {
		sub, err := f.Store.Submission(f.t.Context(), id)
		if f.ok(err); sub.Result.Challenge != challenge || (sub.Result.Verdict == model.Accepted) != (challenge == 0) {
			f.t.Fatalf("submission %d, %q, is %s by challenge %d, want challenge %d", id, sub.Code, sub.Result.Verdict, sub.Result.Challenge, challenge)
		}
	}
}

// told insists on what a user's notices and inbox say, and on what they do not if a phrase begins with "!".
func (f *fixture) told(user *model.User, phrases ...string) {
	f.t.Helper()
	notices, err := f.Store.Notices(f.t.Context(), user.ID)
	f.ok(err)
	items, err := f.Inbox.Export(f.t.Context(), user.ID)
	f.ok(err)
	var text string
	for _, n := range notices {
		text += n.Message + "\n"
	}
	for _, item := range items {
		text += item.Summary + " " + item.Excerpt + "\n"
	}
	for _, phrase := range phrases {
		if phrase, absent := strings.CutPrefix(phrase, "!"); strings.Contains(text, phrase) == absent {
			f.t.Errorf("%s: %q is absent: %v, in\n%s", user.Name, phrase, !absent, text)
		}
	}
}
