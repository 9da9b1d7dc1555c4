package calls

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/sandbox"
)

// The limits of an author's program, which are apart from the solver's.
const (
	authorCPU     = 10 * time.Second
	authorMemory  = 512 << 20
	authorResults = 8 << 20
)

// manyCalls is the number beyond which sending each result by itself costs more than the calls do.
const manyCalls = 500

// program is a piece of the author's Go. It runs in jailed children of its own.
type program struct {
	box     *sandbox.Sandbox
	code    sandbox.Program
	entries []value.Signature
	// streams says that its cases are a whole program's, and so may be large.
	streams bool

	compiling chan struct{} // a lock that a context can give up on
	native    atomic.Pointer[sandbox.Executable]
}

func newProgram(box *sandbox.Sandbox, prepared analysis.Prepared, streams bool) *program {
	return &program{box: box, code: prepared.Program, entries: prepared.Entries, streams: streams, compiling: make(chan struct{}, 1)}
}

// outcome is what became of a list of calls to an author's code.
type outcome struct {
	sandbox.Outcome
	interpreted bool
}

// run makes the calls. As for a solver, the interpreter is not believed when it
// stops short, if there is a compiler to ask or to wait for.
func (p *program) run(ctx context.Context, calls []sandbox.Call, effort kind.Effort) (outcome, error) {
	ready := p.box.NativeReady()
	if p.native.Load() != nil || ready && (effort == kind.Thorough || p.isWhole() && len(calls) > briefCases) {
		return p.runNative(ctx, calls)
	}
	budget := authorCPU
	if ready {
		budget = kind.ShortBudget
	}
	first, err := p.interpret(ctx, calls, budget)
	if err != nil || first.Stop == nil {
		return first, err
	}
	if err := p.box.WaitNative(ctx); errors.Is(err, sandbox.ErrNoNative) && !errors.Is(err, sandbox.ErrNativeAway) {
		return first, nil
	} else if err != nil {
		return first, err
	}
	return p.runNative(ctx, calls)
}

func (p *program) interpret(ctx context.Context, calls []sandbox.Call, budget time.Duration) (outcome, error) {
	executable, stop, err := p.box.Load(ctx, sandbox.Interp, p.code)
	if err != nil || stop != nil {
		return outcome{sandbox.Outcome{Stop: stop}, true}, err
	}
	defer executable.Close()
	ran, err := p.runOn(ctx, executable, calls, sandbox.Limits{CPU: budget, Memory: authorMemory})
	return outcome{ran, true}, err
}

func (p *program) runNative(ctx context.Context, calls []sandbox.Call) (outcome, error) {
	ran, err := p.runWithin(ctx, calls, sandbox.Limits{CPU: authorCPU, Memory: authorMemory})
	return outcome{Outcome: ran}, err
}

func (p *program) runWithin(ctx context.Context, calls []sandbox.Call, limits sandbox.Limits) (sandbox.Outcome, error) {
	if stop, err := p.compile(ctx); err != nil || stop != nil {
		return sandbox.Outcome{Stop: stop}, err
	}
	return p.runOn(ctx, p.native.Load(), calls, limits)
}

func (p *program) compile(ctx context.Context) (*sandbox.Stop, error) {
	select {
	case p.compiling <- struct{}{}:
		defer func() { <-p.compiling }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if p.native.Load() != nil {
		return nil, nil
	}
	executable, stop, err := p.box.Load(subprocess.Shared(ctx), sandbox.Native, p.code)
	p.native.Store(executable)
	return stop, err
}

func (p *program) close() {
	if executable := p.native.Swap(nil); executable != nil {
		executable.Close()
	}
}

// isWhole reports whether the program has a main of its own.
func (p *program) isWhole() bool { return len(p.entries) == 0 }

func (p *program) runOn(ctx context.Context, executable *sandbox.Executable, calls []sandbox.Call, limits sandbox.Limits) (sandbox.Outcome, error) {
	batch := sandbox.Batch{Calls: calls, Limits: sandbox.Limits{CPU: limits.CPU, Memory: limits.Memory, Results: authorResults}}
	if p.streams {
		batch.Limits.Results, batch.Limits.Output = streamsBytes, streamOutput
	}
	if p.isWhole() {
		return runAuthorsStreams(ctx, executable, batch)
	}
	if p.entries[targetEntry].Effects.Prints {
		batch.Limits.Output = authorResults
	}
	if batch.Bunched = len(calls) > manyCalls && executable == p.native.Load(); batch.Bunched {
		// A run that stops is made again, to learn on which call.
		if ran, err := executable.Run(ctx, batch); err != nil || ran.Stop == nil {
			return ran, err
		}
		batch.Bunched = false
	}
	return executable.Run(ctx, batch)
}
