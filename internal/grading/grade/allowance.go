package grade

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/model"
)

// JobTime bounds all the processes of one job together, over all its attempts.
const JobTime = 3 * time.Minute

// buildingTime is the part of that which checking, lowering, compiling and linking may take.
const buildingTime = 30 * time.Second

// withinAllowance calls work, and gives a verdict in its place if it uses up the job's time.
func (g *Grader) withinAllowance(ctx context.Context, engine model.Engine, work func(context.Context) (model.Report, error)) (model.Report, error) {
	ctx, cancel := subprocess.WithAllowance(ctx, g.allowance)
	defer cancel()
	report, err := work(ctx)
	if err == nil {
		return report, nil
	}
	result := model.Result{Engine: firstEngine(engine)}
	switch cause := context.Cause(ctx); {
	case errors.Is(cause, subprocess.ErrBuildingSpent):
		result.Verdict = model.CompileError
		result.Message = fmt.Sprintf("Checking and compiling this code takes more than %v seconds in all.", g.allowance.Building.Seconds())
	case errors.Is(cause, subprocess.ErrTotalSpent):
		result.Verdict = model.TimeLimit
		result.Message = fmt.Sprintf("The runs of this code take more than %v seconds in all.", g.allowance.Total.Seconds())
	default:
		return report, err
	}
	if engine != model.Interp && g.box.NativeReady() {
		result.Engine, result.Confirmed = model.Native, true
	}
	return model.Report{Result: result}, nil
}
