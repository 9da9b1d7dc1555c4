package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"runtime/debug"
	"sync"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/sandbox"
)

// maxSpares bounds the memory held by waiting interpreter children.
const maxSpares = 8

// EngineConfig says how this machine runs code.
type EngineConfig struct {
	// Cores is how many jobs can run at full speed. It is every core if 0.
	Cores int
	// AllowUnjailed carries on without the jail, on a host where it cannot be set up.
	AllowUnjailed bool
}

// An Engine runs code on this machine. It is a queue.Runner.
type Engine struct {
	analyzer *analysis.Pool
	box      *sandbox.Sandbox
	grader   *grade.Grader
	cores    int
	sharing  *subprocess.Cores
	log      *slog.Logger

	stop      context.CancelFunc
	preparing sync.WaitGroup
}

// OpenEngine returns at once, and prepares the native engine in the background.
func OpenEngine(config EngineConfig, log *slog.Logger) (*Engine, error) {
	return openEngine(config, log, true)
}

// openEngine leaves an engine that is not busy, and so only checks problems, to start things on demand.
func openEngine(config EngineConfig, log *slog.Logger, busy bool) (*Engine, error) {
	unjailed, err := jailPolicy(sandbox.Probe(), config.AllowUnjailed, log)
	if err != nil {
		return nil, err
	}
	e := &Engine{analyzer: analysis.New(), cores: config.Cores, log: log}
	if e.cores <= 0 {
		e.cores = runtime.GOMAXPROCS(0)
	}
	e.sharing = subprocess.NewCores(e.cores)
	options := sandbox.Options{Unjailed: unjailed}
	if busy {
		options.Spares = min(e.cores+1, maxSpares)
	}
	e.box = sandbox.New(options)
	e.grader = grade.New(e.analyzer, e.box)
	var ctx context.Context
	ctx, e.stop = context.WithCancel(context.Background())
	if busy {
		e.preparing.Go(func() { e.watchCompiler(ctx) })
	}
	return e, nil
}

// jailPolicy decides what to do about the result of probing the jail.
func jailPolicy(probe error, allowUnjailed bool, log *slog.Logger) (unjailed bool, err error) {
	switch {
	case probe == nil:
		return false, nil
	case !allowUnjailed:
		return false, fmt.Errorf("%w\nWithout the jail, submitted code could act with this account's rights. "+
			"If you trust everyone who can submit, pass --allow-unjailed", probe)
	}
	log.Warn("running code without the jail", "reason", probe)
	return true, nil
}

// Close ends every child process.
func (e *Engine) Close() {
	e.stop()
	e.preparing.Wait()
	e.grader.Close()
	e.analyzer.Close()
	e.box.Close()
}

// Capacity reports the cores and the state of the native engine.
func (e *Engine) Capacity() queue.Capacity {
	return queue.Capacity{Cores: e.cores, Compiler: e.compilerState()}
}

const panicMessage = "The judge failed. That is not a verdict on your code."

// Grade grades a request. A bug that one job trips must not end the process,
// which would cut off every other.
func (e *Engine) Grade(ctx context.Context, request grade.Request) (report model.Report, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			result := model.Result{Verdict: model.JudgeError, Message: panicMessage}
			report, err = model.Report{Result: result, Detail: fmt.Sprintf("panic: %v\n%s", cause, debug.Stack())}, nil
		}
	}()
	ctx, end := e.sharing.Begin(ctx)
	defer end()
	return e.grader.Grade(ctx, request)
}

// Eval runs a whole program.
func (e *Engine) Eval(ctx context.Context, request grade.EvalRequest) (execution model.Execution, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			e.log.Error("panic", "cause", cause, "stack", string(debug.Stack()))
			execution, err = model.Execution{Verdict: model.JudgeError, Message: panicMessage}, nil
		}
	}()
	ctx, end := e.sharing.Begin(ctx)
	defer end()
	execution, err = e.grader.Eval(ctx, request)
	if ctx.Err() == nil && (errors.Is(err, sandbox.ErrHostLimit) || errors.Is(err, sandbox.ErrNoNative)) {
		e.log.Error("cannot run a program", "cause", err)
		return model.Execution{Verdict: model.JudgeError, Message: panicMessage}, nil
	}
	return execution, err
}
