package queue

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/store"
)

func (r *rig) history(userID int64) []store.Submission {
	r.t.Helper()
	history, err := r.db.History(r.t.Context(), userID, "dice", 0, 99)
	r.ok(err)
	return history
}

func (r *rig) untilWaiting(n int) {
	r.t.Helper()
	r.until("jobs line up", func() bool { waiting, _ := r.scheduler.load(interactive); return waiting == n })
}

func TestASubmissionIsStoredFirstAndJudgedThoughItsCallerLeaves(t *testing.T) {
	r := newRig(t, NoCompiler)
	ctx, leave := context.WithCancel(t.Context())
	done := r.send(ctx, 1, "code")
	q := r.next(grade.Submit)
	if history := r.history(1); len(history) != 1 || history[0].Judged() || q.StepsSecret == "" || q.Seed != nil {
		t.Fatalf("while grading %+v, the history is %+v", q.Request, history)
	}
	leave()
	if s := <-done; !errors.Is(s.err, context.Canceled) {
		t.Errorf("Submit = %v", s.err)
	}
	q.reply <- verdict(model.WrongAnswer, model.Interp)
	if got := r.settled(1).Result.Verdict; got != model.WrongAnswer {
		t.Errorf("verdict = %q", got)
	}
}

func TestAFullQueueStoresNothingAndLaterOnesMeetEarlierFailures(t *testing.T) {
	r := newRig(t, NoCompiler)
	r.send(t.Context(), 1, "first")
	first := r.next(grade.Submit)
	r.send(t.Context(), 1, "second")
	r.until("the second is stored", func() bool { return len(r.history(1)) == 2 })
	if s := <-r.send(t.Context(), 1, "third"); !fault.Is(s.err, fault.RateLimited) || len(r.history(1)) != 2 {
		t.Errorf("one too many: %v, with history %+v", s.err, r.history(1))
	}

	failure := verdict(model.WrongAnswer, model.Interp)
	failure.Failed = &model.FailedCase{Call: "F(3)", Data: "3"}
	first.reply <- failure
	if second := r.next(grade.Submit); len(second.Earlier) != 1 || second.Earlier[0] != *failure.Failed {
		t.Errorf("the second meets %v", second.Earlier)
	}
}

func TestARunIsSkippedOnceItsCallerLeaves(t *testing.T) {
	r := newRig(t, NoCompiler)
	errs := make(chan error, 3)
	run := func(ctx context.Context, code string) {
		_, err := r.Run(ctx, Guest("192.0.2.1"), r.problem.Load(), code)
		errs <- err
	}
	go run(t.Context(), "first")
	first := r.next(grade.Run)
	ctx, leave := context.WithCancel(t.Context())
	go run(ctx, "abandoned")
	r.untilWaiting(1)
	leave()
	if err := <-errs; !errors.Is(err, context.Canceled) {
		t.Errorf("the abandoned run: %v", err)
	}
	go run(t.Context(), "last")
	first.reply <- verdict(model.Accepted, model.Interp)
	if got := r.next(grade.Run).Code; got != "last" {
		t.Errorf("graded %q next", got)
	}
}

func TestCloseLetsAdmittedWorkFinish(t *testing.T) {
	r := newRig(t, NoCompiler)
	done := r.send(t.Context(), 1, "code")
	q := r.next(grade.Submit)
	closed := make(chan struct{})
	go func() {
		r.Close(t.Context())
		close(closed)
	}()
	r.until("closing begins", func() bool { return !r.Ready() })
	q.reply <- verdict(model.Accepted, model.Interp)
	<-closed
	if s := <-done; s.err != nil || !s.FirstSolve {
		t.Errorf("the admitted submission: %+v", s)
	}
	if s := <-r.send(t.Context(), 2, "late"); !fault.Is(s.err, fault.Unavailable) || len(r.history(2)) != 0 {
		t.Errorf("a late submission: %v", s.err)
	}
}

func TestASubmissionCutOffIsJudgedAfterRestart(t *testing.T) {
	r := newRig(t, NoCompiler)
	done := r.send(t.Context(), 1, "code")
	r.next(grade.Submit)
	r.kill()
	if s := <-done; !fault.Is(s.err, fault.Unavailable) || !strings.Contains(s.err.Error(), "saved as submission 1") {
		t.Errorf("the caller was told %v", s.err)
	}
	r.restart()
	r.next(grade.Submit).reply <- verdict(model.Accepted, model.Interp)
	if got := r.settled(1).Result.Verdict; got != model.Accepted {
		t.Errorf("verdict = %q", got)
	}
}

func TestASubmissionWhoseWorkerIsLostIsJudgedLater(t *testing.T) {
	r := newRig(t, NoCompiler)
	done := r.send(t.Context(), 1, "code")
	close(r.next(grade.Submit).reply)
	if s := <-done; !fault.Is(s.err, fault.Unavailable) {
		t.Errorf("the caller was told %v", s.err)
	}
	r.skipBackoff()
	r.next(grade.Submit).reply <- verdict(model.Accepted, model.Interp)
	if got := r.settled(1).Result.Verdict; got != model.Accepted {
		t.Errorf("verdict = %q", got)
	}
}
