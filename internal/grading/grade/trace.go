package grade

import (
	"bytes"
	"context"
	"errors"
	"strings"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/sandbox"
)

// trace answers a Request that has Trace set.
func (j *job) trace(ctx context.Context) (model.Report, error) {
	tracer, ok := j.solution.(kind.Tracer)
	if !ok {
		return model.Report{Untraceable: "This kind of problem cannot be stepped through."}, nil
	}
	t, err := j.traceOnEither(ctx, j.Engine, func(a kind.Attempt) (model.Trace, error) {
		a.CPU = j.CPU
		return tracer.Trace(ctx, a, *j.Trace)
	})
	if refusal, refused := errors.AsType[*fault.Error](err); refused {
		return model.Report{Untraceable: refusal.Message}, nil
	}
	t.Provided = j.Problem.Provided
	return model.Report{Result: model.Result{Verdict: t.Verdict, Engine: t.Engine}, Trace: &t}, err
}

func (g *Grader) traceProgram(ctx context.Context, engine model.Engine, program sandbox.Program, stdin []byte) (model.Execution, error) {
	t, err := g.traceOnEither(ctx, engine, func(a kind.Attempt) (model.Trace, error) {
		outcome, err := g.runProgram(ctx, a, program, bytes.NewReader(stdin))
		return kind.NewTrace(a, outcome, model.Accepted, nil), err
	})
	return model.Execution{Verdict: t.Verdict, Engine: t.Engine, Trace: &t}, err
}

// traceOnEither has the compiler record only what the interpreter declines or cannot finish. A trace is
// no verdict, so a failure is not confirmed.
func (g *Grader) traceOnEither(ctx context.Context, engine model.Engine, record func(kind.Attempt) (model.Trace, error)) (model.Trace, error) {
	if engine == model.Interp || engine == model.Auto && g.box.NativeAbsent() {
		return record(kind.Attempt{Engine: model.Interp})
	}
	if engine == model.Auto {
		t, err := record(kind.Attempt{Engine: model.Interp, Brief: true})
		if err != nil || finished(t) {
			return t, err
		}
		if compiler, err := g.awaitCompiler(ctx); err != nil {
			return t, err
		} else if !compiler {
			return record(kind.Attempt{Engine: model.Interp})
		}
	}
	return record(kind.Attempt{Engine: model.Native})
}

func finished(t model.Trace) bool {
	if t.Verdict == model.RuntimeError {
		return !strings.Contains(t.Message, "stack overflow")
	}
	return t.Verdict == model.Accepted || t.Verdict == model.WrongAnswer
}
