package grade

import (
	"context"
	"errors"
	"fmt"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/grading/calls"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/sandbox"
)

// Grader grades code. It is safe for concurrent use.
type Grader struct {
	analyzer *analysis.Pool
	box      *sandbox.Sandbox
	suites   *calls.Cache
}

// New returns a Grader, which must be closed before the pool and the sandbox.
func New(analyzer *analysis.Pool, box *sandbox.Sandbox) *Grader {
	return &Grader{analyzer: analyzer, box: box, suites: calls.NewCache(analyzer, box)}
}

// Close ends the Grader's background work.
func (g *Grader) Close() { g.suites.Close() }

// Warm gets hidden cases ready for a problem that someone may soon submit to.
// It does not wait.
func (g *Grader) Warm(p *spec.Problem) { g.suites.Warm(p) }

// Grade judges the request's code. It fails only if ctx ends or the request is
// malformed: any fault of the judge or the author is the verdict JudgeError.
func (g *Grader) Grade(ctx context.Context, request Request) (model.Report, error) {
	if err := request.settle(); err != nil {
		return model.Report{}, err
	}
	if request.Seed == nil {
		// Afterwards, so that it does not compete with this request.
		defer g.Warm(request.Problem)
	}
	j := job{Grader: g, Request: request, seed: model.NewSeed()}
	if request.Seed != nil {
		j.seed = *request.Seed
	}
	var report model.Report
	err := g.withSoundSuite(ctx, request.Problem, func(e *calls.Suite) (err error) {
		j.suite = e
		report, err = j.grade(ctx)
		return err
	})
	if err != nil && ctx.Err() != nil {
		return model.Report{}, ctx.Err()
	}
	if err != nil {
		report = judgeError(err, firstEngine(request.Engine))
	}
	report.Version = request.Problem.Version
	report.Result.Seed, report.Result.Provisional = j.seed, request.Mode == Live
	return report, nil
}

const maxDetail = 16 << 10

// judgeError keeps the detail from the solver, since it may quote hidden cases.
func judgeError(err error, engine model.Engine) model.Report {
	report := model.Report{Result: model.Result{Verdict: model.JudgeError, Engine: engine}, Detail: plaintext.Shorten(err.Error(), maxDetail)}
	switch _, report.ProblemAtFault = errors.AsType[spec.Faults](err); {
	case report.ProblemAtFault:
		report.Result.Message = "This problem has a fault of its own. That is not a verdict on your code."
	case errors.Is(err, sandbox.ErrNoNative):
		report.Result.Message = "The native engine needs a Go toolchain, and this host has none that works."
	default:
		report.Result.Message = "The judge failed. That is not a verdict on your code."
	}
	return report
}

func (g *Grader) withSoundSuite(ctx context.Context, p *spec.Problem, f func(*calls.Suite) error) error {
	return g.suites.Use(ctx, p, func(e *calls.Suite) error {
		if len(e.Faults) > 0 {
			return e.Faults
		}
		return f(e)
	})
}

// awaitCompiler waits while the native engine is being prepared, and reports
// whether there is one.
func (g *Grader) awaitCompiler(ctx context.Context) (bool, error) {
	err := g.box.WaitNative(ctx)
	if errors.Is(err, sandbox.ErrNoNative) {
		return false, nil
	}
	return err == nil, err
}

// settle checks a request and fills in its defaults.
func (r *Request) settle() (err error) {
	if r.Problem == nil {
		return errors.New("the request has no problem")
	}
	if r.Mode != Live && r.Mode != Run && r.Mode != Submit && r.Mode != Confirm {
		return fmt.Errorf("unknown grading mode %q", r.Mode)
	}
	if r.Engine, err = model.ParseEngine(string(r.Engine)); r.Mode == Live {
		r.Engine = model.Interp
	}
	return err
}
