package grade

import (
	"context"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/sandbox"
)

// Eval runs a whole package main. With no answer to check the interpreter
// against, Auto means the compiler wherever there is one. An error is the
// judge's fault, or ctx's.
func (g *Grader) Eval(ctx context.Context, request EvalRequest) (Execution, error) {
	engine, err := ParseEngine(string(request.Engine))
	if err != nil {
		return Execution{}, err
	}
	interpretable := engine == Interp || engine == Auto && !g.box.NativeReady()
	prepared, err := g.analyzer.Prepare(ctx, analysis.Request{Code: request.Code, Interpret: interpretable})
	if err != nil {
		return Execution{}, err
	}
	if len(prepared.Diagnostics) > 0 {
		verdict, diagnostics := rejection(prepared, func(origin string) string { return origin })
		return Execution{Verdict: verdict, Engine: engine.first(), Message: summary(diagnostics), Diagnostics: diagnostics}, nil
	}
	if engine == Auto {
		engine = Interp
		if compiler, err := g.awaitCompiler(ctx); err != nil {
			return Execution{}, err
		} else if compiler {
			engine = Native
		}
	}
	outcome, err := g.runProgram(ctx, engine, prepared.Program)
	if err != nil {
		return Execution{}, err
	}
	execution := Execution{Verdict: Accepted, Engine: engine, Stdout: outcome.Stdout, Stderr: outcome.Stderr}
	if outcome.Stop != nil {
		execution.Verdict = verdictOf(outcome.Stop)
		execution.Message, execution.Diagnostics = explainStop(outcome.Stop)
		execution.Message += interpretedAdvice(engine, execution.Verdict)
	}
	return execution, nil
}

func (g *Grader) runProgram(ctx context.Context, engine Engine, program sandbox.Program) (sandbox.Outcome, error) {
	executable, stop, err := g.box.Load(ctx, sandbox.Engine(engine), program)
	if err != nil || stop != nil {
		return sandbox.Outcome{Stop: stop}, err
	}
	defer executable.Close()
	batch := sandbox.Batch{Seed: uint64(NewSeed())}
	if engine == Interp {
		batch.Limits.CPU = interpreterAllowance * sandbox.DefaultLimits().CPU
	}
	return executable.Run(ctx, batch)
}
