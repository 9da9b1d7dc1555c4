package challenges_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestWhoMayChallenge(t *testing.T) {
	f, ctx := scripted(t), t.Context()
	ann, target := f.solver("a")
	bo, _ := f.solver("right")
	hidden, unshared := f.solver("a hidden")
	f.ok(f.Store.SetSharing(ctx, hidden.ID, false))
	suspended, _ := f.solver("right too")
	suspended.Suspended = true
	try := func(doing string, user *model.User, solution int64, input string, want fault.Code) {
		t.Helper()
		webtest.Want(t, doing, webtest.Err(f.Challenges.Challenge(ctx, user, solution, input)), want)
	}
	try("a guest", nil, target, "a", fault.Unauthorized)
	try("a non-solver", f.newUser(), target, "a", fault.Forbidden)
	try("a moderator who has not solved it", f.moderator, target, "a", fault.Forbidden)
	try("its author", ann, target, "a", fault.Forbidden)
	try("a suspended user", suspended, target, "a", fault.Forbidden)
	try("code that is not shared", bo, unshared, "a", fault.NotFound)
	try("too much", bo, target, strings.Repeat("a", model.MaxArgsBytes+1), fault.TooLarge)
	try("no text", bo, target, "\xff", fault.Invalid)
	for _, state := range []queue.Compiler{queue.NoCompiler, queue.CompilerAway} {
		f.script.compiler.Store(int64(state))
		try("with no compiler", bo, target, "a", fault.Unavailable)
	}
	f.script.compiler.Store(int64(queue.CompilerReady))
	try("an input that it gets right", bo, target, "b", "")
	f.rejectedBy(0, target)

	id := f.challenge(bo, target, "a")
	try("a solution that has fallen", bo, target, "b", fault.Conflict)
	webtest.Want(t, "a solver takes it back", webtest.Err(f.Challenges.TakeBack(ctx, bo, id, "No.")), fault.Forbidden)
	webtest.Want(t, "no reason", webtest.Err(f.Challenges.TakeBack(ctx, f.moderator, id, " ")), fault.Invalid)
	f.takeBack(id)
	webtest.Want(t, "twice", webtest.Err(f.Challenges.TakeBack(ctx, f.moderator, id, "Again.")), fault.Conflict)
	try("the same input again", bo, target, "a", fault.Conflict)
}

func TestTakingBackRestoresAllThatNoOtherCaseFails(t *testing.T) {
	f, ctx := scripted(t), t.Context()
	ann, record := f.solver("a with the fewest strokes")
	bo, _ := f.solver("right")
	cy, both := f.solver("a b")
	_, onlyB := f.solver("b")
	_, err := f.Store.VoteSolution(ctx, bo.ID, record, true)
	f.ok(err)
	f.ok(webtest.Err(f.Store.AddComment(ctx, bo.ID, model.Thread{Problem: slug, SolutionID: record}, "Neat.")))
	var crowd []int64
	for i := range 55 {
		_, id := f.solver(fmt.Sprint("a ", i))
		crowd = append(crowd, id)
	}
	before := f.Tables()

	a := f.challenge(bo, record, "a")
	f.rejectedBy(a, append(crowd, record, both)...)
	f.told(ann, "It fails on Best(a): got 0, want 1. The challenger was player2.", "player2's challenge toppled your solution to “Best score”. Best(a)")
	if best, err := f.Store.BestScores(ctx, slug); err != nil || best.Golf != 99 {
		t.Errorf("the record is %+v, %v", best, err)
	}
	f.takeBack(a)
	f.told(ann, "A moderator took back a challenge, so your submission to “Best score” now passes.", "!It fails on")
	f.told(bo, "A moderator took back your challenge on “Best score”. It is unfair.")
	after := f.Tables()
	for _, table := range []string{"solutions", "solves", "standings", "problems", "solution_votes", "comments", "notices", "jobs"} {
		if !slices.Equal(before[table], after[table]) {
			t.Errorf("%s was\n%q\nand is\n%q", table, before[table], after[table])
		}
	}

	_, cAndB := f.solver("c b")
	c, b := f.challenge(bo, cAndB, "c"), f.challenge(bo, onlyB, "b")
	late := f.newUser()
	rejected := f.submit(late, "c")
	if rejected.Result.Challenge != c || rejected.FirstSolve || len(rejected.Result.Tests) != 2 {
		t.Fatalf("a new submission gets %+v", rejected)
	}
	f.rejectedBy(c, cAndB)
	f.Advance(time.Hour)
	f.takeBack(c)
	f.rejectedBy(b, cAndB, both)
	f.rejectedBy(0, rejected.ID)
	f.told(cy, "It fails on Best(b)")
	if solves, err := f.Store.Solves(ctx, late.ID); err != nil || !solves[slug].SolvedAt.Equal(rejected.ReceivedAt) || solves[slug].Best.Steps != 7 {
		t.Errorf("code that only the case rejected has the solve %+v, %v", solves[slug], err)
	}
}

func TestOneCaseGivesASolverOneNotice(t *testing.T) {
	f, ctx := scripted(t), t.Context()
	ann, _ := f.solver("a")
	again, other := f.submit(ann, "a again").ID, f.submit(ann, "b").ID
	a, b := f.addCase("a"), f.addCase("b")
	f.rejectedBy(a, again)
	f.rejectedBy(b, other)
	if notices, err := f.Store.Notices(ctx, ann.ID); len(notices) != 2 || notices[1].SubmissionID != again {
		t.Fatalf("two cases gave %+v, %v", notices, err)
	}
	f.ok(f.Store.DismissNotice(ctx, ann.ID, again))
	if notices, err := f.Store.Notices(ctx, ann.ID); len(notices) != 1 || notices[0].SubmissionID != other {
		t.Errorf("dismissing one left %+v, %v", notices, err)
	}
}

func TestASubmissionInFlightEndsWithTheRightVerdict(t *testing.T) {
	f := scripted(t)
	bo, _ := f.solver("right")
	_, target := f.solver("a")
	during := func(change func()) int64 {
		arrived, release := f.script.hold(grade.Submit)
		user, done := f.newUser(), make(chan model.Outcome)
		go func() {
			outcome, _ := f.Solving.Submit(t.Context(), user, f.problem(), "a too", false)
			done <- outcome
		}()
		<-arrived
		change()
		release()
		return (<-done).ID
	}
	var a int64
	first := during(func() { a = f.challenge(bo, target, "a") })
	f.rejectedBy(a, first)
	f.rejectedBy(0, during(func() { f.takeBack(a) }), first)
}

func TestChallengersAtOnce(t *testing.T) {
	f := scripted(t)
	_, target := f.solver("a b")
	arrived, release := f.script.hold(grade.Challenge)
	var all sync.WaitGroup
	errs := make([]error, 3)
	for i, input := range []string{"a", "a", "b"} {
		user, _ := f.solver("right")
		all.Go(func() { _, errs[i] = f.Challenges.Challenge(t.Context(), user, target, input) })
		<-arrived
	}
	release()
	all.Wait()
	credit, err := f.Challenges.Credit(t.Context(), f.problem())
	if fault.Is(errs[0], fault.Conflict) == fault.Is(errs[1], fault.Conflict) || errs[2] != nil || err != nil || credit.Cases != 2 {
		t.Fatalf("errors %v, credit %+v, %v", errs, credit, err)
	}
	f.takeBack(1)
	f.rejectedBy(2, target)
}

func TestCasesOutlastACrashABackupAndARename(t *testing.T) {
	f := scripted(t)
	_, other := f.solver("a too")
	arrived, release := f.script.hold(grade.Meet)
	a := f.addCase("a")
	<-arrived
	f.script.before.Store(nil)
	twin := f.Copy(t)
	release()
	g := &fixture{Site: twin, Services: twin.Direct(), t: t, moderator: f.moderator, users: f.users}
	g.rejectedBy(a, other)
	g.edit("top-score")
	_, renamed := g.solver("a")
	g.rejectedBy(a, renamed)
	g.edit("top-score", "cases: 4", "cases: 5")
	g.rejectedBy(a, other, renamed)
	g.takeBack(a)
	g.rejectedBy(0, other, renamed)
	if sub, err := g.Store.Submission(t.Context(), renamed); err != nil || sub.Version != g.problem().Version || sub.Problem != "top-score" {
		t.Errorf("code that was never a solution missed its rejudging: %+v, %v", sub, err)
	}
}

func TestAChallengeIsRefusedIfTheProblemChangesUnderIt(t *testing.T) {
	f := scripted(t)
	bo, _ := f.solver("right")
	_, target := f.solver("a")
	arrived, release := f.script.hold(grade.Challenge)
	done := make(chan error)
	go func() { done <- webtest.Err(f.Challenges.Challenge(t.Context(), bo, target, "a")) }()
	<-arrived
	f.edit(slug, "cases: 4", "cases: 5")
	release()
	webtest.Want(t, "the challenge", <-done, fault.Conflict)
	f.rejectedBy(0, target)
}

func TestCasesAreBounded(t *testing.T) {
	f := scripted(t)
	bo, _ := f.solver("right")
	_, spare := f.solver("spare")
	for i := range model.MaxChallenges {
		if input := fmt.Sprint("case", i); i >= model.MaxChallengesEach {
			f.addCase(input)
		} else {
			_, target := f.solver(input)
			f.challenge(bo, target, input)
		}
		if i == model.MaxChallengesEach-1 {
			webtest.Want(t, "one too many of one's own", webtest.Err(f.Challenges.Challenge(t.Context(), bo, spare, "spare")), fault.Conflict)
		}
	}
	cy, _ := f.solver("right")
	webtest.Want(t, "one too many", webtest.Err(f.Challenges.Challenge(t.Context(), cy, spare, "spare")), fault.Conflict)
	f.takeBack(1)
	f.challenge(cy, spare, "spare")
}

func TestCreditIsPublicAndInputsAreNot(t *testing.T) {
	f, ctx := scripted(t), t.Context()
	ann, target := f.solver("a")
	bo, _ := f.solver("a as well")
	cy, _ := f.solver("right")
	stranger, wrong := f.newUser(), f.newUser()
	a := f.challenge(bo, target, "a")
	f.submit(wrong, "a own")
	f.AwaitJudging()
	for user, sees := range map[*model.User]bool{nil: false, stranger: false, wrong: false, f.moderator: false, ann: true, bo: true, cy: true} {
		all, err := f.Challenges.List(ctx, user, f.problem())
		if f.ok(err); len(all) != 1 || all[0].Challenger != bo.Name || (all[0].Input == "Best(a)") != sees || all[0].InputHidden == sees {
			t.Errorf("%+v sees %+v", user, all)
		}
	}
	credited := func(want bool) {
		t.Helper()
		credit, err := f.Challenges.Credit(ctx, f.problem())
		profile, _ := f.Community.Profile(ctx, 0, bo.Name)
		if f.ok(err); credit.Cases != 1 || (len(credit.Names) == 1) != want || (len(profile.Challenged) == 1) != want {
			t.Errorf("credit %+v, profile %+v", credit, profile.Challenged)
		}
	}
	credited(true)
	if export, err := f.Accounts.Export(ctx, bo.ID); err != nil || len(export.Challenges) != 1 || export.Challenges[0].Input != "Best(a)" {
		t.Errorf("the export has %+v, %v", export.Challenges, err)
	}
	f.ok(f.Store.SetSuspended(ctx, bo.ID, true))
	credited(false)
	f.told(ann, "A player's challenge toppled", "!"+bo.Name)
	f.ok(f.Store.DeleteUser(ctx, bo.ID))
	credited(false)
	f.rejectedBy(a, target)
	if stored := fmt.Sprint(f.Tables()); strings.Contains(stored, bo.Name) {
		t.Errorf("a deleted account's name is still stored")
	}
}
