package grade

import (
	"context"
	"runtime"
	"sync"
	"time"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
)

// headStart is enough for the interpreter to finish most code, which is then never compiled in haste.
const headStart = 40 * time.Millisecond

// interpretFirst makes the interpreter's brief attempt, and says whether that is the answer.
// If it goes on for long, the code is compiled meanwhile, and it ends with no verdict once the compiler is done.
func (j *job) interpretFirst(ctx context.Context) (first model.Report, answers bool) {
	interpreting, overtake := context.WithCancel(ctx)
	defer overtake()
	compiling, abandon := context.WithCancel(ctx)
	defer abandon()
	var compiler sync.WaitGroup
	defer compiler.Wait()
	if solution, ok := j.solution.(kind.Precompiler); ok {
		compiler.Go(func() {
			if j.awaitHeadStart(interpreting, solution) && solution.Precompile(compiling) {
				overtake()
			}
		})
	}
	// If the interpreter breaks down, the next attempt decides, or meets the same fault.
	first, _ = j.try(ctx, kind.Attempt{Engine: model.Interp, Brief: true, Overtaken: interpreting})
	overtake()
	if answers = first.Result.Verdict == model.Accepted || j.Quick && vouched(first.Result); answers {
		abandon()
	}
	return first, answers
}

// awaitHeadStart reports whether to compile now. The work may be wasted, so it takes only a core that no job wants.
func (j *job) awaitHeadStart(ctx context.Context, solution kind.Precompiler) bool {
	if !solution.Heavy() {
		select {
		case <-time.After(headStart):
		case <-ctx.Done():
			return false
		}
	}
	return j.box.NativeReady() && 2*int(j.grading.Load()) <= runtime.GOMAXPROCS(0)
}
