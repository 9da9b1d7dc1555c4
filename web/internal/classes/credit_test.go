package classes_test

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestPartialCreditByGroup(t *testing.T) {
	l := newLab(t, newSchool(t))
	l.submit(l.ann, neverNegates)
	l.wantTotal(l.ann, "0")
	l.teacher.Get(l.path + "/edit").Says("positive 40%, negative 60%")

	location(l.teacher.Post(l.part(0), "points", "10", "partial", "on"))
	reads(t, l.ann.Get(l.path), "Partial credit", "4 / 20", "positive Passed 4 / 4", "negative Wrong answer 0 / 6", "0 / 2")
	reads(t, l.teacher.Get(l.path), "4 partial")
	l.teacher.Get(l.path + "/grades.csv").Says("ann,4,0,4")
	reads(t, l.teacher.Get(l.path+"/log"), "Changed partial credit from off to on", "ann 0 → 4")

	l.Advance(2 * time.Hour)
	l.submit(l.ben, neverNegates)
	reads(t, l.ben.Get(l.path), "Partial credit, late", "Late penalty of 50% −2", "2 / 20")
	l.submit(l.ann, "func Abs(n int) int { return undefined }")
	l.wantTotal(l.ann, "4")
	l.submit(l.ann, "func Abs(n int) int { return max(n, -n) }")
	l.wantTotal(l.ann, "5")
}

func TestPartialCreditWithoutGroups(t *testing.T) {
	s := newSchool(t)
	path := s.draft("Week 1")
	s.teacher.Follow(s.teacher.Post(path+"/problems", "problem", webtest.Slug, "points", "10", "partial", "on")).Says("Part 1 is still all or nothing")
	location(s.teacher.Post(path + "/publish"))
	part := s.teacher.Get(path + "/edit").Find(`/classes/\d+/assignments/\d+/parts/\d+`)
	s.teacher.Post(part, "points", "10", "partial", "on", "visible_share", "101").Says("from 0 to 100")
	s.teacher.Follow(s.teacher.Post(part, "points", "10", "partial", "on", "visible_share", "60")).Lacks("all or nothing")

	ctx := t.Context()
	record := func(id int64, result model.Result) {
		webtest.Want(t, "recording", webtest.Err(s.Store.Record(ctx, id, model.Judge, model.Report{Result: result})), "")
	}
	s.Queue.Close(ctx) // or it would check the quick rejection itself
	sub, err := s.Store.AddSubmission(ctx, s.ann.ID, webtest.Slug, "func CountSixes([]int) int { return 0 }")
	webtest.Want(t, "submitting", err, "")
	result := model.Result{Verdict: model.WrongAnswer, Checking: true, Tests: []model.Test{
		{Passed: true}, {Passed: true, Count: 2}, {NotRun: true}, {Hidden: true},
	}}
	record(sub.ID, result)
	s.ann.Get(path).Says("Being judged", "0 / 10").Lacks("Visible tests")
	s.teacher.Get(path+"/grades.csv").Says("ann,,0,10", "ben,0,0,10")
	location(s.teacher.Post(path + "/hold"))
	s.teacher.Send(s.teacher.Get(path + "/answers").Form("Release marks")).Says("Still being judged: 1 part")
	result.Checking, result.Confirmed = false, true
	record(sub.ID, result)
	reads(t, s.ann.Get(path), "Visible tests 3 of 4 pass 4.5 / 6", "hidden ones too 0 / 4", "4.5 / 10")
}

// A gatedRunner grades nothing while its gate is locked, but a problem can still be checked.
type gatedRunner struct {
	queue.Runner
	gate *sync.RWMutex
}

func (r gatedRunner) Grade(ctx context.Context, request grade.Request) (model.Report, error) {
	r.gate.RLock()
	defer r.gate.RUnlock()
	return r.Runner.Grade(ctx, request)
}

func TestRejudgingIsShownAndLogged(t *testing.T) {
	t.Parallel()
	var gate sync.RWMutex
	l := newLab(t, schoolAt(webtest.NewWithRunner(t, func(local queue.Runner) queue.Runner { return gatedRunner{local, &gate} })))
	location(l.teacher.Post(l.part(0), "points", "10", "partial", "on"))
	l.submit(l.ann, neverNegates)
	l.submit(l.ben, "func Abs(n int) int { return 0 }")

	func() {
		gate.Lock()
		defer gate.Unlock()
		l.saveProblem("/problems/abs", strings.NewReplacer("40", "70", "60", "30").Replace(absolute))
		for _, page := range []string{l.path, l.path + "/log", l.class + "/problems"} {
			l.teacher.Get(page).Says("Rejudging is under way, with 2 submissions to go")
		}
		l.teacher.Get(l.class).Says("2 being judged again")
		l.ann.Get(l.path).Says("Being judged again", "4 / 10")
	}()
	for end := time.Now().Add(time.Minute); strings.Contains(l.teacher.Get(l.path).Text(), "under way") && time.Now().Before(end); {
		time.Sleep(50 * time.Millisecond)
	}
	l.teacher.Get(l.path).Says("Rejudging is finished", "moved the points of 1 student")
	reads(t, l.teacher.Get(l.path+"/log"), "Changed the problem's tests", "teacher ·", "ann 4 → 7").Lacks("ben")
	wantCount(t, notifications(l.ann), "changed your points", 1)
	wantCount(t, notifications(l.ben), "changed your points", 0)
}

func TestAPublicProblemsFailuresAreRejudgedForPartialCredit(t *testing.T) {
	s, ctx := newSchool(t), t.Context()
	path := s.assign(webtest.Slug)
	part := s.teacher.Get(path + "/edit").Find(`/classes/\d+/assignments/\d+/parts/\d+`)
	s.Queue.Close(ctx)
	sub, err := s.Store.AddSubmission(ctx, s.ann.ID, webtest.Slug, "wrong")
	webtest.Want(t, "submitting", err, "")
	old := model.Report{Version: "older", Result: model.Result{Verdict: model.WrongAnswer, Confirmed: true}}
	webtest.Want(t, "recording", webtest.Err(s.Store.Record(ctx, sub.ID, model.Judge, old)), "")
	s.teacher.Get(path).Lacks("under way")
	location(s.teacher.Post(part, "points", "10", "partial", "on"))
	s.teacher.Get(path).Says("1 submission to go")
}

func TestAnOverturnedAcceptanceIsLogged(t *testing.T) {
	s := newSchool(t)
	path := s.assign(webtest.Slug)
	id := s.Accept(&model.User{ID: s.ann.ID}, webtest.Slug, 10)
	rejection := model.Report{Result: model.Result{Verdict: model.WrongAnswer, Confirmed: true}}
	webtest.Want(t, "overturning", webtest.Err(s.Store.Record(t.Context(), id, model.Confirm, rejection)), "")
	s.teacher.Get(path+"/log").Says("The compiler overturned an acceptance", "The judge", "10 → 0")
	s.teacher.Get(fmt.Sprint(studentPath(s.class, s.ben), "/log")).Says("No grade has been changed")
}

// It was received on time, though the compiler accepts it after the deadline.
func TestAQuickRejectionThatWasWrongCostsNothing(t *testing.T) {
	s, ctx := newSchool(t), t.Context()
	path := s.assign(webtest.Slug)
	s.Queue.Close(ctx)
	sub, err := s.Store.AddSubmission(ctx, s.ann.ID, webtest.Slug, webtest.Solution)
	webtest.Want(t, "submitting", err, "")
	quick := model.Report{Result: model.Result{Verdict: model.WrongAnswer, Checking: true}}
	webtest.Want(t, "rejecting", webtest.Err(s.Store.Record(ctx, sub.ID, model.Judge, quick)), "")
	s.teacher.Get(path).Says("judging").Lacks("1 failed")
	s.Advance(2 * time.Hour)
	final := model.Report{Result: model.Result{Verdict: model.Accepted, Confirmed: true, Score: &model.Score{Golf: 10}}}
	webtest.Want(t, "accepting", webtest.Err(s.Store.Record(ctx, sub.ID, model.Judge, final)), "")
	s.teacher.Get(path + "/grades.csv").Says("ann,10,10,10,0")
}

// On a host with no toolchain a rejection is final, until the host gets one.
func TestACorrectedRejectionIsLogged(t *testing.T) {
	l, ctx := newLab(t, newSchool(t)), t.Context()
	location(l.teacher.Post(l.part(0), "points", "10", "partial", "on"))
	l.Queue.Close(ctx)
	sub, err := l.Store.AddSubmission(ctx, l.ann.ID, l.slug, neverNegates)
	webtest.Want(t, "submitting", err, "")
	record := func(task model.Task, positive model.Verdict) {
		groups := []model.Group{{Name: "positive", Weight: 40, Verdict: positive}, {Name: "negative", Weight: 60, Verdict: model.WrongAnswer}}
		webtest.Want(t, "recording", webtest.Err(l.Store.Record(ctx, sub.ID, task, model.Report{Result: model.Result{Verdict: model.WrongAnswer, Groups: groups}})), "")
	}
	record(model.Judge, model.TimeLimit)
	record(model.Confirm, model.Accepted)
	l.teacher.Get(l.path+"/log").Says("The compiler corrected a rejection", "0 → 4")
	wantCount(t, notifications(l.ann), "changed your points", 1)
}
