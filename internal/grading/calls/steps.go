package calls

import (
	"context"
	"math"
	"sync"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/sandbox"
)

// stepCounts is how often a final verdict counts, to see whether the count varies.
const stepCounts = 3

// hasTimeToSpare reports whether the job can afford a run that its verdict can do without.
func hasTimeToSpare(ctx context.Context) bool { return subprocess.Left(ctx).Total > 3*totalTime/2 }

// stepsRuns returns what makes each run for the count of steps. The interpreter's
// brief attempt makes only one, which starts now, beside the cases, as someone is waiting.
func (j *solution) stepsRuns(ctx context.Context, a kind.Attempt, executable *sandbox.Executable) (next func() (run, error), abandon func()) {
	ctx, cancel := context.WithCancel(ctx)
	next = func() (run, error) {
		set, err := j.Steps(ctx, j.FirstSlug, j.StepsSecret, a.Effort())
		if err != nil {
			return run{}, err
		}
		return j.runCases(ctx, a, executable, set, stepsAlpha)
	}
	// A whole program's processes share a total of time, so they take turns.
	if !j.CountsSteps() || !a.Brief || j.plan.Streams != nil {
		return next, cancel
	}
	once := sync.OnceValues(next)
	var started sync.WaitGroup
	started.Go(func() { _, _ = once() }) // Whoever needs the run asks again, and gets its error.
	return once, func() { cancel(); started.Wait() }
}

// countSteps completes the report of accepted code. Each count has a child of
// its own, which meets the secret cases alone, and nothing of what it says is
// shown: code could otherwise copy those cases out and table their answers.
func (j *solution) countSteps(ctx context.Context, a kind.Attempt, executable *sandbox.Executable, next func() (run, error), report *model.Report) error {
	a.BeginCounting()
	counts := stepCounts
	if a.Brief {
		counts = 1
	}
	score := report.Result.Score
	for i := 0; i < counts && (i == 0 || hasTimeToSpare(ctx)); i++ {
		j.spent = 0
		s, err := next()
		if err != nil {
			return err
		}
		if verdict := s.verdict(); verdict != model.Accepted {
			j.rejectInSecret(a, verdict, &report.Result)
			if err := j.seekCaseToShow(ctx, a, executable, report); err != nil {
				return err
			}
			if index, _ := s.failure(); index < len(s.set.Cases) && len(s.set.Cases[index].groups) > 0 {
				groups := kind.NewGroups(j.Problem, model.Accepted)
				groups.Fail(s.set.Cases[index].groups, verdict)
				report.Result.SetGroups(groups)
			}
			return nil
		}
		steps := int64(min(s.Steps, math.MaxInt64))
		score.StepsApproximate = score.StepsApproximate || i > 0 && steps != score.Steps
		score.Steps = max(score.Steps, steps)
	}
	report.StepsEngine = a.Engine
	return nil
}

func (j *solution) rejectInSecret(a kind.Attempt, verdict model.Verdict, result *model.Result) {
	what := map[model.Verdict]string{
		model.WrongAnswer: "gives a wrong answer", model.RuntimeError: "crashes", model.TimeLimit: "runs out of time",
		model.MemoryLimit: "runs out of memory", model.OutputLimit: "prints or returns too much", model.Unsupported: "cannot be interpreted",
	}[verdict]
	result.Verdict, result.Score = verdict, nil
	result.Message = "The code passes this submission's cases, but " + what +
		" on the fixed ones on which steps are counted. Those are secret, and of the same kind as the hidden cases." +
		a.Advice(verdict)
}

// setsForShowing is how many further case sets are tried on code that has failed only in secret.
const setsForShowing = 5

// seekCaseToShow replaces a rejection that names no input with one that does, if more generated cases give one.
func (j *solution) seekCaseToShow(ctx context.Context, a kind.Attempt, executable *sandbox.Executable, report *model.Report) error {
	verdict := report.Result.Verdict
	if a.Brief || !j.tools.has(generateKey) || verdict != model.WrongAnswer && verdict != model.RuntimeError {
		return nil
	}
	for i := 0; i < setsForShowing && hasTimeToSpare(ctx); i++ {
		seed := derive(j.set.Seed, "showing", i)
		set, err := j.draw(ctx, seed, j.visible, j.generatorSeeds(seed, j.Problem.Cases), a.Effort())
		if err != nil {
			return err
		}
		j.spent = 0
		s, err := j.runCases(ctx, a, executable, set, casesAlpha)
		if err != nil {
			return err
		}
		if s.verdict() == verdict {
			*report = j.report(a, s)
			return nil
		}
	}
	return nil
}
