// Package grade turns a problem and a solver's code into a verdict. It decides
// which engine runs the code and whose word counts. What is run, and how it is
// judged, is up to the problem's kind. docs/grading.md gives the rules.
package grade

import (
	"context"
	"errors"
	"sync/atomic"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/grading/advice"
	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/sandbox"
)

// Grader grades code. It is safe for concurrent use.
type Grader struct {
	analyzer *analysis.Pool
	advisers *analysis.Pool
	box      *sandbox.Sandbox
	suites   *suiteCache
	// grading counts the requests in progress.
	grading atomic.Int64
	// allowance is that of each job.
	allowance subprocess.Allowance
}

// New returns a Grader, which must be closed before the pool and the sandbox.
func New(analyzer *analysis.Pool, box *sandbox.Sandbox) *Grader {
	return &Grader{
		analyzer: analyzer, advisers: advice.NewPool(), box: box, suites: newSuiteCache(kind.Engines{Analyzer: analyzer, Sandbox: box}),
		allowance: subprocess.Allowance{Building: buildingTime, Total: JobTime},
	}
}

// Close ends the Grader's background work.
func (g *Grader) Close() {
	g.suites.Close()
	g.advisers.Close()
}

// Warm gets hidden cases ready for a problem that someone may soon submit to.
// It does not wait.
func (g *Grader) Warm(p *spec.Problem) { g.suites.warm(p) }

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
	submission := request.submission()
	submission.Preliminary = request.Quick && request.Mode == Submit && request.Engine == model.Auto && g.box.NativeReady()
	g.grading.Add(1)
	defer g.grading.Add(-1)
	var report model.Report
	err := g.withSoundSuite(ctx, request.Problem, func(e kind.Suite) (err error) {
		j := job{Grader: g, Request: request, submission: submission}
		report, err = g.withinAllowance(ctx, request.Engine, func(ctx context.Context) (model.Report, error) { return j.grade(ctx, e) })
		return err
	})
	if err != nil && ctx.Err() != nil {
		return model.Report{}, ctx.Err()
	}
	if errors.Is(err, errDoubtful) {
		request.Mode, request.Quick, request.Seed = Confirm, false, &submission.Seed
		return g.Grade(ctx, request)
	}
	if err != nil {
		report = judgeError(err, firstEngine(request.Engine))
	}
	if result := &report.Result; submission.Hidden && result.Groups == nil && result.Verdict != model.JudgeError {
		result.SetGroups(kind.NewGroups(request.Problem, result.Verdict))
	}
	g.noteAbsence(request, &report)
	report.Version = request.Problem.Version
	report.Result.Seed, report.Result.Provisional = submission.Seed, request.Mode == Live
	return report, nil
}

// Describe gives a problem's starter and visible tests.
func (g *Grader) Describe(ctx context.Context, p *spec.Problem) (d kind.Description, err error) {
	err = g.withSoundSuite(ctx, p, func(e kind.Suite) (err error) {
		d, err = e.Describe(ctx)
		return err
	})
	return d, err
}

const maxDetail = 16 << 10

// judgeError keeps the detail from the solver, since it may quote hidden cases.
func judgeError(err error, engine model.Engine) model.Report {
	report := model.Report{Result: model.Result{Verdict: model.JudgeError, Engine: engine}, Detail: plaintext.Shorten(err.Error(), maxDetail)}
	switch _, report.ProblemAtFault = errors.AsType[spec.Faults](err); {
	case report.ProblemAtFault:
		report.Result.Message = "This problem has a fault of its own. That is not a verdict on your code."
	case errors.Is(err, sandbox.ErrNativeAway):
		report.Result.Message, report.CompilerAway = awayMessage, true
	case errors.Is(err, sandbox.ErrHostLimit):
		report.Result.Message = hostLimitMessage
	case errors.Is(err, sandbox.ErrNoNative):
		report.Result.Message = "The native engine needs a Go toolchain, and this host has none that works."
	default:
		report.Result.Message = "The judge failed. That is not a verdict on your code."
	}
	return report
}

func (g *Grader) withSoundSuite(ctx context.Context, p *spec.Problem, f func(kind.Suite) error) error {
	return g.suites.use(ctx, p, func(e kind.Suite) error {
		if len(e.Faults()) > 0 {
			return e.Faults()
		}
		return g.despiteLoss(func() error { return f(e) })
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
