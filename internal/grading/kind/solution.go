package kind

import (
	"cmp"
	"context"
	"time"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/sandbox"
)

// Submission is a solver's code, with what it is to be tried on.
type Submission struct {
	Code string
	// Hidden marks a Submit: it adds the hidden cases to the visible ones, and counts steps.
	Hidden bool
	// Preliminary says that an acceptance will be confirmed, so steps and large cases can be left to that.
	Preliminary bool
	// Trace asks for a Solution that is a Tracer, and is used for nothing else.
	Trace bool
	// Behaviour asks for that in the report of a rejection. A kind need not give it.
	Behaviour bool
	// Interpret says that the interpreter may be asked to run it.
	Interpret bool
	// Seed decides the cases of every attempt. With AnySeed, the Suite may set
	// it to that of cases which it has ready and nobody has seen.
	Seed    model.Seed
	AnySeed bool
	// StepsSecret decides the inputs on which steps are counted.
	StepsSecret string
	// FirstSlug, if set, decides them in place of the problem's slug.
	FirstSlug string
	// Earlier are the cases that this solver has failed before, newest first.
	Earlier []model.FailedCase
}

// CountsSteps reports whether accepted code must have its steps counted.
func (s *Submission) CountsSteps() bool { return s.Hidden && !s.Preliminary }

// Precompiler is a Solution that can be compiled while the interpreter tries it.
type Precompiler interface {
	// Precompile reports whether the compiled code is ready. It returns before any attempt on the compiler begins.
	Precompile(ctx context.Context) bool
	// Heavy says that the interpreter is unlikely to finish before the compiler, whatever the code.
	Heavy() bool
}

// Solution is a solver's code that has been assembled.
type Solution interface {
	// Try runs the code on one engine and judges what it did. Which engines
	// are tried, and whose word counts, is up to the grader. The report needs a
	// Verdict, the Engine and the code's Fingerprint, and a Score if it accepts.
	Try(ctx context.Context, attempt Attempt) (model.Report, error)
	// Close frees what was compiled.
	Close()
}

const (
	// ShortBudget is how long the interpreter may run before compiling is the quicker way.
	ShortBudget = 250 * time.Millisecond
	// liveBudget is longer, since no compiler takes over.
	liveBudget = 500 * time.Millisecond
	// interpreterAllowance is how many times the time limit the interpreter gets when its word is final.
	interpreterAllowance = 2
	// ignoredOutput is how much code may print that is not judged, before it is taken to print without end.
	ignoredOutput = 256 << 20
)

// Attempt is one engine's go at the code.
type Attempt struct {
	Engine model.Engine
	// Brief gives it a short budget, as its word is not final.
	Brief bool
	// Live marks the brief attempt that runs as the solver types.
	Live bool
	// Overtaken, if set, ends when the compiled code is ready. A Precompiler then gives up a run that is still going.
	Overtaken context.Context
	// CPU, if set, replaces the problem's time limit.
	CPU time.Duration
	// Inspection, if set, reruns accepted code to look for leaks or data races.
	// Program.Load sees to that, and a fault comes as a Stop. No other failure
	// counts, so a Solution may skip deciding answers and counting steps.
	Inspection sandbox.Inspection
	// Findings is filled in by Program.Load, for the grader. An inspection must have one.
	Findings *Findings
}

// UntilOvertaken returns the context for a run of the solver's code.
func (a Attempt) UntilOvertaken(ctx context.Context) (_ context.Context, stop func()) {
	if a.Overtaken == nil {
		return ctx, func() {}
	}
	ctx, cancel := context.WithCancel(ctx)
	forget := context.AfterFunc(a.Overtaken, cancel)
	return ctx, func() { forget(); cancel() }
}

// Effort has the author's code compiled whenever the solver's is, so that the
// last word owes nothing to the interpreter.
func (a Attempt) Effort() Effort { return Effort(a.Engine == model.Native) }

// Limits are the problem's own, scaled by load: how many times the usual work there is.
func (a Attempt) Limits(own spec.Limits, load float64) sandbox.Limits {
	usual := sandbox.DefaultLimits()
	cpu := time.Duration(load * float64(cmp.Or(a.CPU, own.CPU, usual.CPU))).Round(time.Millisecond)
	limits := sandbox.Limits{
		CPU: cpu, Memory: own.Memory,
		Output:  int(load * float64(cmp.Or(own.Output, usual.Output))),
		Ignored: ignoredOutput,
		Results: int(load * float64(usual.Results)),
	}
	switch {
	case a.Live:
		limits.CPU = min(cpu, liveBudget)
	case a.Brief:
		limits.CPU = min(cpu, ShortBudget)
	case a.Engine == model.Interp:
		limits.CPU *= interpreterAllowance
	}
	if a.Brief {
		limits.Wall = 2 * limits.CPU
	}
	return limits
}

// Advice is a sentence, or nothing, to follow a verdict that the compiler might not give.
func (a Attempt) Advice(verdict model.Verdict) string {
	switch {
	case a.Live && (verdict == model.TimeLimit || verdict == model.Unsupported):
		return " Tests that run as you type are interpreted, and cut short; Run gives the real verdict."
	case a.Engine == model.Interp && verdict == model.TimeLimit:
		return " It was interpreted, which can be hundreds of times slower than compiled code."
	}
	return ""
}
