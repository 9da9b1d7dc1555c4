package grade

import (
	"cmp"
	"context"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

const (
	// shrinkBudget is how long a search for a smaller case may take.
	shrinkBudget = 3 * time.Second
	// shrinkOverhead bounds all that comes before and after the search.
	shrinkOverhead = 30 * time.Second
)

// ShrinkRequest asks for the smallest case that fails as a result's hidden one did. The result must
// be Shrinkable. Give the answer's Result to its WithSmallest.
func ShrinkRequest(p *spec.Problem, code string, result model.Result) Request {
	return Request{Problem: p, Code: code, Mode: Shrink, Engine: result.Engine, Seed: &result.Seed, Prior: result.Verdict, Case: result.FailedCase(), Locate: true}
}

// shrink searches on the engine that gave the verdict.
func (j *job) shrink(ctx context.Context) (report model.Report, err error) {
	budget := cmp.Or(j.Budget, shrinkBudget)
	ctx, cancel := subprocess.WithTimeout(ctx, budget+shrinkOverhead, context.DeadlineExceeded)
	defer cancel()
	attempt := kind.Attempt{Engine: firstEngine(j.Engine), CPU: j.CPU, Findings: &j.findings}
	if attempt.Engine == model.Native {
		err = j.box.WaitNative(ctx)
	}
	if shrinker, ok := j.solution.(kind.Shrinker); ok && err == nil {
		report.Result, err = shrinker.Shrink(ctx, attempt, kind.ShrinkRequest{Case: j.Case, Verdict: j.Prior, Budget: budget})
	}
	j.locateVerdict(ctx, &report.Result)
	report.Result.Verdict, report.Result.Engine = j.Prior, attempt.Engine
	return report, err
}
