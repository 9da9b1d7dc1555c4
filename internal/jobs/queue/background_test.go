package queue

import (
	"slices"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/model"

	"github.com/prometheus/common/expfmt"

	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/store"
)

func (r *rig) expectMetrics(lines ...string) {
	r.t.Helper()
	families, err := r.registry.Gather()
	r.ok(err)
	var text strings.Builder
	for _, family := range families {
		_, err := expfmt.MetricFamilyToText(&text, family)
		r.ok(err)
	}
	for _, line := range lines {
		if !strings.Contains(text.String(), "\n"+line+"\n") {
			r.t.Errorf("no metric reads %s", line)
		}
	}
}

func TestTheCompilerOverturnsAnAcceptance(t *testing.T) {
	r := newRig(t, CompilerReady)
	accepted := r.submit(verdict(model.Accepted, model.Interp))
	q := r.next(grade.Confirm)
	if !accepted.Confirming || q.Seed == nil || *q.Seed != 42 || q.Prior != model.Accepted {
		t.Fatalf("%+v is confirmed by %+v", accepted.Submission, q.Request)
	}
	if unlocked, err := r.AwaitUnlock(t.Context(), 1, "dice", 0); unlocked || err != nil {
		t.Errorf("before confirmation: %v, %v", unlocked, err)
	}
	overturn := verdict(model.WrongAnswer, model.Native)
	overturn.Disagreement = &model.Disagreement{Interp: model.Accepted, Native: model.WrongAnswer}
	q.reply <- overturn

	sub, err := r.AwaitConfirmation(t.Context(), accepted.ID, longEnough)
	r.ok(err)
	recorded, err := r.db.Disagreements(t.Context(), 0, 0, 9)
	r.ok(err)
	if !sub.Overturned || len(recorded) != 1 || recorded[0].UserID != 1 {
		t.Errorf("submission %+v, disagreements %+v", sub, recorded)
	}
	r.until("the job ends", func() bool { return len(r.claims.list()) == 0 })
	r.expectMetrics(`judge_engine_disagreements_total 1`, `judge_overturned_total{task="confirm"} 1`,
		`judge_verdicts_total{engine="interp",mode="submit",verdict="accepted"} 1`, `judge_backlog{task="confirm"} 0`)
}

func TestAWaitingUserIsConfirmedAheadOfTheBackground(t *testing.T) {
	r := newRig(t, CompilerReady)
	r.submit(verdict(model.Accepted, model.Interp))
	r.next(grade.Confirm) // This one holds the background's slot for good.
	done := r.send(t.Context(), 2, "waiting")
	r.next(grade.Submit).reply <- verdict(model.Accepted, model.Interp)
	r.ok((<-done).err)

	unlocked := make(chan bool)
	go func() {
		ok, _ := r.AwaitUnlock(t.Context(), 2, "dice", longEnough)
		unlocked <- ok
	}()
	r.next(grade.Confirm).reply <- verdict(model.Accepted, model.Native)
	if !<-unlocked {
		t.Error("still locked after confirmation")
	}
}

func TestAcceptancesAreConfirmedOnceACompilerAppears(t *testing.T) {
	r := newRig(t, NoCompiler)
	accepted := r.submit(verdict(model.Accepted, model.Interp))
	if unlocked, err := r.AwaitUnlock(t.Context(), 1, "dice", longEnough); !unlocked || accepted.Confirming {
		t.Errorf("with no toolchain: unlocked %v, %v", unlocked, err)
	}
	r.compiler.Store(int32(CompilerReady))
	r.next(grade.Confirm).reply <- verdict(model.Accepted, model.Native)
	if !r.settled(accepted.ID).Result.Confirmed {
		t.Error("not confirmed")
	}
}

func TestRejudging(t *testing.T) {
	authorsFault := verdict(model.JudgeError, model.Native)
	authorsFault.ProblemAtFault = true
	for name, test := range map[string]struct {
		answers []model.Report
		want    model.Verdict
	}{
		"a wrong answer stands at once": {[]model.Report{verdict(model.WrongAnswer, model.Native)}, model.WrongAnswer},
		"one timeout is not believed":   {[]model.Report{verdict(model.TimeLimit, model.Native), verdict(model.Accepted, model.Native)}, model.Accepted},
		"two timeouts are":              {slices.Repeat([]model.Report{verdict(model.TimeLimit, model.Native)}, 2), model.TimeLimit},
		"the interpreter's never are":   {slices.Repeat([]model.Report{verdict(model.TimeLimit, model.Interp)}, 2), model.Accepted},
		"declining changes nothing":     {[]model.Report{verdict(model.Unsupported, model.Interp)}, model.Accepted},
		"an author's fault is final":    {[]model.Report{authorsFault}, model.Accepted},
		"judge errors are given up on":  {slices.Repeat([]model.Report{verdict(model.JudgeError, model.Native)}, 1+maxRetries), model.Accepted},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, CompilerReady)
			accepted := r.submit(verdict(model.Accepted, model.Native))
			r.edit("v2")
			for _, answer := range test.answers {
				q := r.next(grade.Confirm)
				if *q.Seed != 42 || q.Prior != "" || q.Problem.Version != "v2" {
					t.Errorf("request = %+v", q.Request)
				}
				q.reply <- answer
				r.skipBackoff()
			}
			if got := r.settled(accepted.ID).Result.Verdict; got != test.want {
				t.Errorf("verdict = %q, want %q", got, test.want)
			}
		})
	}
}

func TestAnEditDuringRejudgingIsNotMissed(t *testing.T) {
	authorsFault := verdict(model.JudgeError, model.Native)
	authorsFault.ProblemAtFault = true
	for _, answer := range []model.Report{authorsFault, verdict(model.WrongAnswer, model.Native), verdict(model.Accepted, model.Native)} {
		r := newRig(t, CompilerReady)
		accepted := r.submit(verdict(model.Accepted, model.Native))
		r.edit("v2")
		q := r.next(grade.Confirm)
		r.edit("v3")
		q.reply <- answer
		r.next(grade.Confirm).reply <- verdict(model.Accepted, model.Native)
		if sub := r.settled(accepted.ID); sub.Version != "v3" || sub.Overturned {
			t.Errorf("after %s on v2: %+v", answer.Result.Verdict, sub)
		}
	}
}

func TestADryRunChangesNothing(t *testing.T) {
	r := newRig(t, CompilerReady)
	accepted := r.submit(verdict(model.Accepted, model.Native))
	for _, dryRun := range []bool{true, false} {
		go func() { (<-r.asked).reply <- verdict(model.WrongAnswer, model.Native) }()
		revision, err := r.Rejudge(t.Context(), accepted.ID, r.problem.Load(), dryRun)
		r.ok(err)
		if sub := r.settled(accepted.ID); revision.Result.Verdict != model.WrongAnswer || sub.Overturned == dryRun {
			t.Errorf("dry run %v: %+v left %+v", dryRun, revision, sub)
		}
	}
}

func TestLeftoversThatCannotBeJudged(t *testing.T) {
	for message, spoil := range map[string]func(*rig, store.Submission){
		"was removed": func(r *rig, _ store.Submission) { r.problem.Store(nil) },
		"failed several times": func(r *rig, sub store.Submission) {
			// A server that dies on a job leaves just this behind.
			for range maxAttempts {
				r.ok(r.db.StartJob(r.t.Context(), sub.ID))
			}
		},
	} {
		t.Run(message, func(t *testing.T) {
			r := newRig(t, NoCompiler)
			r.kill()
			sub, err := r.db.AddSubmission(t.Context(), 1, "dice", "code")
			r.ok(err)
			spoil(r, sub)
			r.restart()
			r.skipBackoff()
			if got := r.settled(sub.ID).Result; got.Verdict != model.JudgeError || !strings.Contains(got.Message, message) {
				t.Errorf("result = %+v", got)
			}
		})
	}
}
