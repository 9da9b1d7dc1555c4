package writetests

import (
	"context"
	"math/rand/v2"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/grading/testrun"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/sandbox"
)

// finalRounds is how often the last word on a submission runs the tests on each
// implementation. Tests that fail at random get through with one bug and one
// correct implementation at most once in 1,024 tries, and far less with more.
const finalRounds = 5

// solution is a solver's tests, joined to each implementation.
type solution struct {
	*suite
	*kind.Submission
	programs []*kind.Program
}

// Assemble implements kind.Suite.
func (s *suite) Assemble(ctx context.Context, submission *kind.Submission) (kind.Solution, error) {
	programs, err := s.prepare(ctx, submission)
	if err != nil {
		return nil, err
	}
	j := &solution{suite: s, Submission: submission}
	for _, prepared := range programs {
		if len(prepared.Diagnostics) > 0 {
			return nil, kind.Refuse(prepared, func(string) string { return "the code that is tested" })
		}
		j.programs = append(j.programs, s.engines.NewProgram(prepared))
	}
	return j, nil
}

// Close implements kind.Solution.
func (j *solution) Close() {
	for _, program := range j.programs {
		program.Close()
	}
}

// trial is how the tests have done on one implementation.
type trial struct {
	implementation
	// last is the latest of its runs. There is none after one that went wrong.
	last testrun.Run
	runs int
}

// verdict is Accepted if the tests did as they should in the last run. A bug is caught
// by a failed test or a panic, and never by an exit or by using up a limit.
func (t trial) verdict() model.Verdict {
	stop := t.last.Stop
	switch {
	case t.runs == 0:
		return ""
	case !t.buggy || stop != nil && !kind.Ran(stop):
		return t.last.Verdict()
	case t.last.FirstFailure() >= 0 || isPanic(stop):
		return model.Accepted
	case stop != nil:
		return kind.VerdictOf(stop)
	}
	return model.WrongAnswer
}

func (t trial) wentWrong() bool { return t.runs > 0 && t.verdict() != model.Accepted }

func isPanic(stop *sandbox.Stop) bool {
	return stop != nil && stop.Reason == sandbox.Crashed && (strings.HasPrefix(stop.Message, "panic: ") || strings.HasPrefix(stop.Message, "fatal error: "))
}

// Try implements kind.Solution.
func (j *solution) Try(ctx context.Context, a kind.Attempt) (model.Report, error) {
	var trials []trial
	for _, one := range j.implementations(j.Hidden) {
		// Races and leaks are looked for where the code is known to have none.
		if a.Inspection == 0 || !one.buggy {
			trials = append(trials, trial{implementation: one})
		}
	}
	rounds := 1
	if j.Hidden && !a.Brief && a.Inspection == 0 {
		rounds = finalRounds
	}
	for round, over := 0, false; round < rounds && !over; round++ {
		var err error
		if over, err = j.playRound(ctx, a, trials, uint64(j.Seed)+uint64(round)); err != nil {
			return model.Report{}, err
		}
	}
	report := j.report(a, trials)
	if report.Result.Verdict != model.Accepted || !j.CountsSteps() || a.Inspection != 0 {
		return report, nil
	}
	err := testrun.CountSteps(a, j.StepsSecret, trials[0].last.Steps, &report, func(fixed uint64) (uint64, bool, error) {
		err := j.run(ctx, a, trials, 0, fixed)
		if trials[0].wentWrong() {
			report = j.report(a, trials)
		}
		return trials[0].last.Steps, err == nil && !trials[0].wentWrong(), err
	})
	return report, err
}

// playRound gives every implementation the same seed, in an order that cannot be
// foreseen, so that neither chance nor the clock tells them apart. It is over
// once nothing more can be earned, or learned without waiting out more limits.
func (j *solution) playRound(ctx context.Context, a kind.Attempt, trials []trial, seed uint64) (over bool, _ error) {
	var ended atomic.Bool
	var group errgroup.Group
	group.SetLimit(atOnce)
	for _, i := range rand.Perm(len(trials)) {
		group.Go(func() error {
			if trials[i].wentWrong() || ended.Load() && trials[i].buggy {
				return nil
			}
			err := j.run(ctx, a, trials, i, seed)
			t := trials[i]
			if err != nil || t.wentWrong() && (!t.buggy || t.last.Stop != nil && (!j.Hidden || len(j.problem.Groups) == 0)) {
				ended.Store(true)
			}
			return err
		})
	}
	err := group.Wait()
	return ended.Load(), err
}

func (j *solution) run(ctx context.Context, a kind.Attempt, trials []trial, i int, seed uint64) (err error) {
	trials[i].runs++
	trials[i].last, err = testrun.Start(ctx, j.programs[i], a, testrun.Options{Limits: j.problem.Limits, Seed: seed, FailFast: trials[i].buggy})
	return err
}
