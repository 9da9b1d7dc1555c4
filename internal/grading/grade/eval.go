package grade

import (
	"bytes"
	"context"
	"io"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/sandbox"
)

// Eval runs a whole package main. With no answer to check the interpreter
// against, Auto means the compiler wherever there is one. An error is the
// judge's fault, or ctx's.
func (g *Grader) Eval(ctx context.Context, request EvalRequest) (execution model.Execution, err error) {
	report, err := g.withinAllowance(ctx, request.Engine, func(ctx context.Context) (model.Report, error) {
		return model.Report{}, g.despiteLoss(func() (err error) {
			execution, err = g.eval(ctx, request)
			return err
		})
	})
	if spent := report.Result; spent.Verdict != "" {
		execution = model.Execution{Verdict: spent.Verdict, Engine: spent.Engine, Message: spent.Message}
	}
	return execution, err
}

func (g *Grader) eval(ctx context.Context, request EvalRequest) (model.Execution, error) {
	engine, err := model.ParseEngine(string(request.Engine))
	if err != nil {
		return model.Execution{}, err
	}
	interpretable := engine == model.Interp || engine == model.Auto && (request.Trace || !g.box.NativeReady())
	prepared, err := g.analyzer.Prepare(ctx, analysis.Request{Code: request.Code, Interpret: interpretable, Trace: request.Trace})
	if err != nil {
		return model.Execution{}, err
	}
	if len(prepared.Diagnostics) > 0 {
		refused := kind.Refuse(prepared, func(origin string) string { return origin }).Result
		return model.Execution{Verdict: refused.Verdict, Engine: firstEngine(engine), Message: refused.Message, Diagnostics: refused.Diagnostics}, nil
	}
	if request.Trace {
		return g.traceProgram(ctx, engine, prepared.Program, request.Stdin)
	}
	if engine == model.Auto {
		engine = model.Interp
		if compiler, err := g.awaitCompiler(ctx); err != nil {
			return model.Execution{}, err
		} else if compiler {
			engine = model.Native
		}
	}
	if engine == model.Interp && !interpretable {
		return model.Execution{}, sandbox.ErrNativeAway // It went while the code was being checked.
	}
	var stdin io.Reader = bytes.NewReader(request.Stdin)
	if request.Stream != nil {
		stdin = &keptInput{stream: request.Stream}
	}
	outcome, err := g.runProgram(ctx, kind.Attempt{Engine: engine}, prepared.Program, stdin)
	if err != nil {
		return model.Execution{}, err
	}
	execution := model.Execution{Verdict: model.Accepted, Engine: engine, Stdout: outcome.Stdout, Stderr: outcome.Stderr}
	if outcome.Stop != nil {
		execution.Verdict = kind.VerdictOf(outcome.Stop)
		execution.Message, execution.Diagnostics = kind.ExplainStop(outcome.Stop)
		where := g.engines().Locate(ctx, outcome.Stop)
		execution.Message, execution.Diagnostics = where.AddTo(execution.Message), append(execution.Diagnostics, where.Diagnostics...)
		execution.Message += kind.Attempt{Engine: engine}.Advice(execution.Verdict)
	}
	return execution, nil
}

func (g *Grader) runProgram(ctx context.Context, a kind.Attempt, program sandbox.Program, stdin io.Reader) (sandbox.Outcome, error) {
	executable, stop, err := g.box.Load(ctx, sandbox.Engine(a.Engine), program)
	if err != nil || stop != nil {
		return sandbox.Outcome{Stop: stop}, err
	}
	defer executable.Close()
	limits := a.Limits(spec.Limits{}, 1)
	limits.Ignored = 0 // All that such a program prints is its result.
	return executable.Run(ctx, sandbox.Batch{Seed: uint64(model.NewSeed()), Limits: limits, Stdin: stdin})
}
