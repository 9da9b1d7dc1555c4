package queue

import (
	"fmt"
	"testing"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/model"
)

func whileAway(v model.Verdict) model.Report {
	report := verdict(v, model.Interp)
	report.CompilerAway = true
	return report
}

func TestWhatWasJudgedWhileTheCompilerWasAwayIsJudgedOnItsReturn(t *testing.T) {
	for _, first := range []model.Verdict{model.Accepted, model.TimeLimit, model.Unsupported, model.WrongAnswer, model.JudgeError} {
		t.Run(string(first), func(t *testing.T) {
			t.Parallel()
			r := newRig(t, CompilerAway)
			outcome := r.submit(whileAway(first))
			stored, err := r.db.Submission(t.Context(), outcome.ID)
			r.ok(err)
			if outcome.Result.Verdict != first || !outcome.Confirming || stored.Judged() != (first == model.Accepted) {
				t.Fatalf("told %+v, and stored %+v", outcome.Submission, stored)
			}
			r.expectMetrics("judge_compiler 0", "judge_compiler_away 1", "judge_ready 1", "judge_database_writable 1")

			// A compiler that keeps going away again does not use up the job's attempts.
			r.compiler.Store(int32(CompilerReady))
			for range maxAttempts + 1 {
				r.next(grade.Confirm).reply <- whileAway(model.TimeLimit)
				r.skipBackoff()
			}
			r.next(grade.Confirm).reply <- verdict(model.Accepted, model.Native)
			if result := r.settled(outcome.ID).Result; result.Verdict != model.Accepted || !result.Confirmed {
				t.Errorf("in the end: %+v", result)
			}
		})
	}
}

func TestARejectionStandsOnlyUntilThereIsACompiler(t *testing.T) {
	r := newRig(t, NoCompiler)
	outcome := r.submit(verdict(model.TimeLimit, model.Interp))
	if sub := r.settled(outcome.ID); outcome.Confirming || sub.Result.Verdict != model.TimeLimit {
		t.Fatalf("with no toolchain: %+v", sub)
	}
	r.expectMetrics("judge_compiler 0", "judge_compiler_away 0")
	r.compiler.Store(int32(CompilerReady))
	r.next(grade.Confirm).reply <- verdict(model.Accepted, model.Native)
	r.settled(outcome.ID)
	if unlocked, err := r.AwaitUnlock(t.Context(), 1, "dice", 0); !unlocked {
		t.Errorf("the problem is not solved: %v", err)
	}
}

func TestAFirstVerdictThatTheHostSpoiledIsTriedAgain(t *testing.T) {
	r := newRig(t, CompilerReady)
	outcome := r.submit(verdict(model.JudgeError, model.Native))
	r.next(grade.Submit).reply <- verdict(model.Accepted, model.Native)
	if got := r.settled(outcome.ID).Result.Verdict; got != model.Accepted {
		t.Errorf("verdict = %q", got)
	}
}

type withWorkers struct {
	staged
	workers Workers
}

func (w withWorkers) Workers() Workers { return w.workers }

func TestReadinessOfWorkers(t *testing.T) {
	r := newRig(t, CompilerReady)
	for workers, want := range map[Workers]Condition{
		{false, 2, 2}: NotReady, {true, 0, 0}: NotReady, {true, 2, 1}: Degraded, {true, 2, 2}: Ready,
	} {
		r.registry = prometheus.NewRegistry()
		q, err := New(t.Context(), Config{Store: r.db, Runner: withWorkers{staged{r}, workers}, Metrics: r.registry})
		r.ok(err)
		r.expectMetrics(fmt.Sprint("judge_workers ", workers.Count), fmt.Sprint("judge_workers_with_compiler ", workers.WithCompiler),
			fmt.Sprint("judge_nats_connected ", map[bool]int{true: 1}[workers.Connected]))
		if got := q.Readiness(); got.Workers.Status != want || want == NotReady && got.Status != want {
			t.Errorf("with %+v: %+v", workers, got)
		}
		q.Close(t.Context())
		if got := q.Readiness(); got.Status != NotReady {
			t.Errorf("after closing: %+v", got)
		}
	}
}
