package access_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/site/access"
	"github.com/fore-judge/fore/internal/site/lookup"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestMain(m *testing.M) { webtest.Main(m) }

func TestSolutionsOpenOnlyToConfirmedSolvers(t *testing.T) {
	s, ctx := webtest.New(t), t.Context()
	s.Queue.Close(ctx) // so that nothing is confirmed behind the test's back
	rules := s.Direct().Access
	problem, _ := s.Catalog.Get(webtest.Slug)
	solver, waiting := s.Account("solver", false), s.Account("waiting", false)
	s.Accept(solver, webtest.Slug, 30)
	sub, err := s.Store.AddSubmission(ctx, waiting.ID, webtest.Slug, webtest.Solution)
	webtest.Want(t, "submitting", err, "")
	owed := model.Report{Result: model.Result{Verdict: model.Accepted, Score: &model.Score{Golf: 1}}, Version: problem.Version, ConfirmationOwed: true}
	webtest.Want(t, "judging", webtest.Err(s.Store.Record(ctx, sub.ID, model.Judge, owed)), "")

	for user, want := range map[*model.User]error{
		nil:                          access.ErrUnsolved,
		s.Account("moderator", true): access.ErrUnsolved,
		waiting:                      access.ErrConfirming,
		solver:                       nil,
	} {
		if err := rules.MayReadSolutions(ctx, user, problem, 0); !errors.Is(err, want) {
			t.Errorf("%+v: got %v, want %v", user, err, want)
		}
	}
}

func TestAClassHidesItsProblemAndEmbargoesItsSolutions(t *testing.T) {
	s, ctx := webtest.New(t), t.Context()
	rules := s.Direct().Access
	teacher, student, moderator := s.Account("teacher", false), s.Account("student", false), s.Account("moderator", true)
	id, err := s.Store.CreateClass(ctx, teacher.ID, "Dice")
	webtest.Want(t, "creating", err, "")
	class, err := s.Store.Class(ctx, teacher.ID, id)
	webtest.Want(t, "reading", err, "")
	webtest.Want(t, "joining", webtest.Err(s.Store.JoinClass(ctx, student.ID, class.JoinCode)), "")
	private, err := lookup.ParseUntrusted("quiz", proposal.Example)
	webtest.Want(t, "parsing", err, "")
	private.Slug = classroom.PrivateSlug(id, "quiz")
	webtest.Want(t, "saving", s.Store.ReplacePrivateProblem(ctx, id, "", "", private, nil), "")
	assignment, err := s.Store.CreateAssignment(ctx, classroom.Assignment{
		ClassID: id, Title: "Week one", Terms: classroom.Terms{Due: s.Store.Now().Add(time.Hour), LateDays: 1},
		Parts: []classroom.Part{{Problem: private.Slug}},
	})
	webtest.Want(t, "drafting", err, "")

	webtest.Want(t, "the teacher", webtest.Err(rules.Problem(ctx, teacher, private.Slug)), "")
	webtest.Want(t, "a student, before it is set", webtest.Err(rules.Problem(ctx, student, private.Slug)), fault.NotFound)
	webtest.Want(t, "publishing", s.Store.PublishAssignment(ctx, assignment), "")
	webtest.Want(t, "a guest", webtest.Err(rules.Problem(ctx, nil, private.Slug)), fault.NotFound)
	webtest.Want(t, "a moderator", webtest.Err(rules.Problem(ctx, moderator, private.Slug)), fault.NotFound)
	found, err := rules.Problem(ctx, student, strings.ToUpper(private.Slug))
	if err != nil || found.Slug != private.Slug || !found.Untrusted {
		t.Fatalf("a student gets %+v, %v", found, err)
	}

	s.Accept(student, private.Slug, 30)
	s.Advance(classroom.Day)
	if err := rules.MayReadSolutions(ctx, student, found, 0); !fault.Is(err, fault.Forbidden) || !strings.Contains(err.Error(), "Week one") {
		t.Errorf("in the late day: %v", err)
	}
	s.Advance(time.Hour)
	webtest.Want(t, "once closed", rules.MayReadSolutions(ctx, student, found, 0), "")
}
