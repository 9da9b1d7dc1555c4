package queue

import (
	"errors"
	"slices"
	"testing"

	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/model"
)

// failing is a wrong answer on a case. The interpreter's is a quick one.
func failing(engine model.Engine, data string) model.Report {
	report := verdict(model.WrongAnswer, engine)
	report.Result.Checking, report.Failed = engine == model.Interp, &model.FailedCase{Call: data + "()", Data: data}
	return report
}

func (r *rig) quickSubmit(code string) <-chan sent {
	done := make(chan sent, 1)
	go func() {
		outcome, err := r.QuickSubmit(r.t.Context(), 1, r.problem.Load(), code)
		done <- sent{outcome, err}
	}()
	return done
}

func (r *rig) rejectQuickly(code, data string) int64 {
	r.t.Helper()
	done := r.quickSubmit(code)
	r.next(grade.Submit).reply <- failing(model.Interp, data)
	s := <-done
	if r.ok(s.err); !s.Result.Checking || !s.Confirming {
		r.t.Fatalf("outcome = %+v", s.Outcome)
	}
	return s.ID
}

func (q question) meets(t *testing.T, code string, cases ...string) question {
	t.Helper()
	same := func(c model.FailedCase, data string) bool { return c.Data == data }
	if q.Code != code || !slices.EqualFunc(q.Earlier, cases, same) {
		t.Fatalf("%q meets %v, want %q on %v", q.Code, q.Earlier, code, cases)
	}
	return q
}

func TestAQuickRejectionIsCheckedAfterARestart(t *testing.T) {
	t.Parallel()
	r := newRig(t, CompilerReady)
	id := r.rejectQuickly("code", "a")
	r.next(grade.Confirm)
	r.kill()
	before, err := r.db.Submission(t.Context(), id)
	if r.ok(err); before.Judged() || before.ForSolver().Result.Verdict != model.WrongAnswer {
		t.Fatalf("before its check, submission = %+v", before)
	}
	r.skipBackoff()
	r.restart()
	check := r.next(grade.Confirm).meets(t, "code")
	if *check.Seed != 42 || check.Prior != model.WrongAnswer || check.Quick {
		t.Errorf("check = %+v", check.Request)
	}
	check.reply <- verdict(model.Accepted, model.Native)
	after := r.settled(id)
	solves, err := r.db.Solves(t.Context(), 1)
	if r.ok(err); after.Unconfirmed != nil || !solves["dice"].SolvedAt.Equal(before.ReceivedAt) {
		t.Errorf("submission = %+v, solves = %+v", after, solves)
	}
	done := r.send(t.Context(), 1, "next")
	r.next(grade.Submit).meets(t, "next").reply <- verdict(model.Accepted, model.Native)
	r.ok((<-done).err)
}

func TestNothingIsGainedBySubmittingBeforeTheCheck(t *testing.T) {
	t.Parallel()
	r := newRig(t, CompilerReady)
	r.rejectQuickly("first", "a")
	firstCheck := r.next(grade.Confirm).meets(t, "first")

	done := r.quickSubmit("second")
	r.next(grade.Submit).meets(t, "second", "a").reply <- failing(model.Interp, "b")
	r.ok((<-done).err)

	// The compiler's acceptance would be final, so it waits for both checks, and meets what they found.
	done = r.send(t.Context(), 1, "third")
	r.next(grade.Submit).meets(t, "third", "b", "a").reply <- verdict(model.Accepted, model.Native)
	firstCheck.reply <- failing(model.Native, "c")
	r.next(grade.Confirm).meets(t, "second", "c").reply <- failing(model.Native, "b")
	again := r.next(grade.Submit).meets(t, "third", "b", "c")
	again.reply <- failing(model.Native, "c")
	if s := <-done; s.err != nil || s.Result.Verdict != model.WrongAnswer || *again.Seed != 42 {
		t.Errorf("third = %+v, %v", s.Outcome, s.err)
	}
}

func TestAnAcceptanceIsConfirmedOnWhatTheCheckBeforeItFound(t *testing.T) {
	t.Parallel()
	r := newRig(t, CompilerReady)
	r.rejectQuickly("first", "a")
	check := r.next(grade.Confirm)
	done := r.quickSubmit("second")
	r.next(grade.Submit).meets(t, "second", "a").reply <- verdict(model.Accepted, model.Interp)
	second := <-done
	r.ok(second.err)
	check.reply <- failing(model.Native, "b")
	r.next(grade.Confirm).meets(t, "second", "b").reply <- failing(model.Native, "b")
	if sub := r.settled(second.ID); !sub.Overturned {
		t.Errorf("second = %+v", sub)
	}
}

func (r *rig) quickRun(client string, userID int64, code string) (id string) {
	r.t.Helper()
	done := make(chan model.Result, 1)
	go func() {
		result, _ := r.QuickRun(r.t.Context(), client, userID, r.problem.Load(), code, model.OwnTests{})
		done <- result
	}()
	r.next(grade.Run).reply <- failing(model.Interp, "")
	return (<-done).Check
}

func (r *rig) checkEnds(userID int64, id string, want model.CheckStatus) model.Check {
	r.t.Helper()
	check, err := r.AwaitCheck(r.t.Context(), userID, id, longEnough)
	if r.ok(err); check.Status != want || (check.Result != nil) != (want == model.CheckDone) {
		r.t.Fatalf("check = %+v, want %s", check, want)
	}
	return check
}

func TestTheCheckOfARun(t *testing.T) {
	t.Parallel()
	r := newRig(t, CompilerReady)
	user := User(1)
	old := r.quickRun(user, 1, "old")
	r.next(grade.Run) // It is running, and the next cannot start until it is stopped.
	id := r.quickRun(user, 1, "new")
	r.checkEnds(1, old, model.CheckDropped)
	check := r.next(grade.Run).meets(t, "new")
	if check.Quick || check.Prior != model.WrongAnswer || *check.Seed != 42 {
		t.Errorf("check = %+v", check.Request)
	}
	r.checks.supersede(user, "new")
	r.checks.supersede(User(2), "other")
	check.reply <- verdict(model.Accepted, model.Native)
	if got := r.checkEnds(1, id, model.CheckDone); got.Result.Verdict != model.Accepted {
		t.Errorf("result = %+v", got.Result)
	}
	for _, stranger := range []int64{0, 2} {
		if _, err := r.AwaitCheck(t.Context(), stranger, id, 0); !errors.Is(err, model.ErrNotFound) {
			t.Errorf("user %d got %v", stranger, err)
		}
	}

	id = r.quickRun(GuestBrowser("school", "one"), 0, "code")
	check = r.next(grade.Run)
	r.checks.supersede(GuestBrowser("school", "two"), "other")
	check.reply <- verdict(model.JudgeError, model.Native)
	r.checkEnds(0, id, model.CheckFailed)
}

func TestChecksInMemoryAreBounded(t *testing.T) {
	t.Parallel()
	cs := newChecks()
	add := func(result []byte) string {
		c := cs.begin(t.Context(), "", 0, "")
		defer cs.finish(c, model.CheckDone, result)
		return cs.publish(c)
	}
	first := add(nil)
	for range maxChecks {
		add(nil)
	}
	if cs.find(first, 0) != nil || len(cs.byID) != maxChecks || len(cs.open) != 0 {
		t.Errorf("%d checks are kept, and %d are open", len(cs.byID), len(cs.open))
	}
	large := make([]byte, maxCheckBytes/4)
	for range 5 {
		add(large)
	}
	if len(cs.byID) != 4 || cs.bytes != maxCheckBytes {
		t.Errorf("%d checks are kept, in %d bytes", len(cs.byID), cs.bytes)
	}
}

func TestAConfirmationIsToldThatNoStepsWereCounted(t *testing.T) {
	t.Parallel()
	r := newRig(t, CompilerReady)
	for _, pending := range []bool{false, true} {
		first := verdict(model.Accepted, model.Interp)
		first.Result.Score.StepsPending = pending
		id := r.submit(first).ID
		confirmation := r.next(grade.Confirm)
		if confirmation.PriorUncounted != pending {
			t.Errorf("with steps pending %v, the request is %+v", pending, confirmation.Request)
		}
		confirmation.reply <- verdict(model.Accepted, model.Native)
		r.settled(id)
	}
}
