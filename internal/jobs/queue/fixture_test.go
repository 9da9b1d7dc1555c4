package queue

import (
	"context"
	"errors"
	"log/slog"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/store"
)

// A rig is a queue on a real store, whose grading the test does itself, so as
// to stage what real engines seldom do. Package app tests the two together.
type rig struct {
	*Queue
	t        *testing.T
	db       *store.Store
	registry *prometheus.Registry
	problem  atomic.Pointer[spec.Problem]
	compiler atomic.Int32
	// skipped is added to the store's clock.
	skipped atomic.Int64
	asked   chan question
}

// A question is a request that waits for the test's answer. Closing reply makes it fail.
type question struct {
	grade.Request
	reply chan<- model.Report
}

// longEnough is for things that must happen, on however slow a machine.
const longEnough = time.Minute

// newRig makes users with IDs 1 and 2.
func newRig(t *testing.T, compiler Compiler) *rig {
	r := &rig{t: t, asked: make(chan question)}
	var err error
	r.db, err = store.Open(t.Context(), filepath.Join(t.TempDir(), "judge.db"), store.Options{
		NoSync: true, Now: func() time.Time { return time.Now().Add(time.Duration(r.skipped.Load())) },
	})
	r.ok(err)
	t.Cleanup(func() { r.db.Close() })
	for _, name := range []string{"first", "second"} {
		_, err := r.db.CreateUser(t.Context(), store.NewUser{Name: name, NameKey: name})
		r.ok(err)
	}
	r.compiler.Store(int32(compiler))
	r.restart()
	t.Cleanup(r.kill)
	r.edit("v1")
	return r
}

func (r *rig) ok(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) restart() {
	var err error
	r.registry = prometheus.NewRegistry()
	r.Queue, err = New(r.t.Context(), Config{
		Store: r.db, Runner: staged{r}, Size: 4, Metrics: r.registry, Log: slog.New(slog.DiscardHandler),
		Lookup: func(context.Context, string) (*spec.Problem, error) {
			if p := r.problem.Load(); p != nil {
				return p, nil
			}
			return nil, store.ErrNotFound
		},
	})
	r.ok(err)
	r.ok(r.Start(r.t.Context()))
}

// kill closes the queue with no grace.
func (r *rig) kill() {
	now, cancel := context.WithCancel(context.Background())
	cancel()
	r.Close(now)
}

func (r *rig) edit(version string) {
	p := &spec.Problem{Slug: "dice", Version: version, Difficulty: spec.Easy}
	r.problem.Store(p)
	r.ok(r.Track(r.t.Context(), []*spec.Problem{p}))
}

type staged struct{ *rig }

func (s staged) Capacity() Capacity { return Capacity{Cores: 1, Compiler: Compiler(s.compiler.Load())} }

func (s staged) Eval(context.Context, grade.EvalRequest) (model.Execution, error) {
	return model.Execution{}, errors.New("no test evaluates")
}

func (s staged) Grade(ctx context.Context, request grade.Request) (model.Report, error) {
	reply := make(chan model.Report, 1)
	select {
	case s.asked <- question{request, reply}:
	case <-ctx.Done():
	}
	select {
	case report, ok := <-reply:
		if !ok {
			return report, errors.New("the worker is lost")
		}
		report.Version = request.Problem.Version
		return report, nil
	case <-ctx.Done():
		return model.Report{}, ctx.Err()
	}
}

// next returns the next request to be graded, which must be in the given mode.
func (r *rig) next(mode grade.Mode) question {
	r.t.Helper()
	select {
	case q := <-r.asked:
		if q.Mode != mode {
			r.t.Fatalf("asked to %s %q, want %s", q.Mode, q.Code, mode)
		}
		return q
	case <-time.After(longEnough):
		r.t.Fatalf("never asked to %s", mode)
		return question{}
	}
}

// sent is the future result of a call to Submit.
type sent struct {
	store.Outcome
	err error
}

func (r *rig) send(ctx context.Context, userID int64, code string) <-chan sent {
	done := make(chan sent, 1)
	q := r.Queue
	go func() {
		outcome, err := q.Submit(ctx, userID, r.problem.Load(), code)
		done <- sent{outcome, err}
	}()
	return done
}

// submit has user 1 submit, and grades it with report.
func (r *rig) submit(report model.Report) store.Outcome {
	r.t.Helper()
	done := r.send(r.t.Context(), 1, "code")
	r.next(grade.Submit).reply <- report
	s := <-done
	r.ok(s.err)
	return s.Outcome
}

func (r *rig) until(what string, holds func() bool) {
	r.t.Helper()
	for deadline := time.Now().Add(longEnough); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			r.t.Fatalf("never happened: %s", what)
		}
	}
}

// settled returns a submission once no job is owed.
func (r *rig) settled(id int64) store.Submission {
	r.t.Helper()
	r.until("the backlog drains", func() bool {
		backlog, err := r.db.Backlog(r.t.Context())
		r.ok(err)
		return backlog[store.Judge]+backlog[store.Confirm]+backlog[store.Rejudge] == 0
	})
	sub, err := r.db.Submission(r.t.Context(), id)
	r.ok(err)
	return sub
}

// skipBackoff makes a postponed job due.
func (r *rig) skipBackoff() {
	r.until("the job ends", func() bool { return len(r.claims.list()) == 0 })
	r.skipped.Add(int64(time.Hour))
	r.changed.fire()
}

func verdict(v model.Verdict, engine model.Engine) model.Report {
	report := model.Report{Result: model.Result{Verdict: v, Engine: engine, Seed: 42, Confirmed: engine == model.Native}}
	if v == model.Accepted {
		report.Result.Score, report.StepsEngine = &model.Score{Golf: 30, Chars: 80, Steps: 9}, engine
	}
	return report
}
