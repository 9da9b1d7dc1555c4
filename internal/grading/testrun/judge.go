package testrun

import (
	"context"
	"errors"
	"hash/fnv"
	"math"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/sandbox"
)

// CountSteps completes the score of accepted code. The count is made on a seed
// that is the same for every solver, and once more if it is not the seen one, to
// learn whether it varies. Code can fail on that seed, and then so does count.
func CountSteps(a kind.Attempt, secret string, seen uint64, report *model.Report, count func(seed uint64) (steps uint64, passed bool, err error)) error {
	a.BeginCounting()
	hash := fnv.New64a()
	hash.Write([]byte(secret))
	steps, passed, err := count(hash.Sum64())
	again := steps
	if passed && steps != seen && !a.Brief {
		again, passed, err = count(hash.Sum64())
	}
	if passed {
		score := report.Result.Score
		score.Steps, score.StepsApproximate = int64(min(max(steps, again), math.MaxInt64)), steps != again
		report.StepsEngine = a.Engine
	}
	return err
}

// Prove tries an author's own code with as little effort as will do. Its last
// try is the one that counts, unless nothing on this host can run the code.
func Prove(ctx context.Context, box *sandbox.Sandbox, effort kind.Effort, try func(kind.Attempt) (model.Verdict, error)) (ran bool, err error) {
	verdict := model.Unsupported
	if effort == kind.Quick {
		verdict, err = try(kind.Attempt{Engine: model.Interp, Brief: true})
	}
	if err != nil || verdict != model.Unsupported && verdict != model.TimeLimit {
		return true, err
	}
	attempt := kind.Attempt{Engine: model.Native}
	if err := box.WaitNative(ctx); errors.Is(err, sandbox.ErrNoNative) {
		attempt.Engine = model.Interp
	}
	verdict, err = try(attempt)
	return verdict != model.Unsupported, err
}
