package kind

import (
	"context"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/sandbox"
)

// Program is a solver's assembled code, which is compiled at most once for each engine.
type Program struct {
	analysis.Prepared
	box    *sandbox.Sandbox
	loaded map[form]*sandbox.Executable
	// stopped spares a second try at what could not be loaded.
	stopped map[form]*sandbox.Stop
	// early is what Precompile made, until an attempt takes it.
	early *sandbox.Executable
}

// form is one way in which a Program is run.
type form struct {
	engine     model.Engine
	inspection sandbox.Inspection
}

// NewProgram returns a Program, which must be closed.
func (e Engines) NewProgram(prepared analysis.Prepared) *Program {
	return &Program{Prepared: prepared, box: e.Sandbox, loaded: map[form]*sandbox.Executable{}, stopped: map[form]*sandbox.Stop{}}
}

// Load readies the program for an attempt. It returns a Stop instead if the
// interpreter declines the program or the compiler refuses it.
func (p *Program) Load(ctx context.Context, attempt Attempt) (*sandbox.Executable, *sandbox.Stop, error) {
	if attempt.Findings != nil {
		attempt.Findings.loaded(p.Program)
	}
	executable, stop, err := p.loadOnce(ctx, attempt)
	if executable != nil && attempt.Findings != nil && len(p.Watched) > 0 {
		attempt.Findings.watch(executable, p.Watched)
	}
	return executable, stop, err
}

func (p *Program) loadOnce(ctx context.Context, attempt Attempt) (*sandbox.Executable, *sandbox.Stop, error) {
	key := form{attempt.Engine, attempt.Inspection}
	if executable, stop := p.loaded[key], p.stopped[key]; executable != nil || stop != nil {
		return executable, stop, nil
	}
	executable, stop, err := p.load(ctx, attempt)
	if executable != nil {
		p.loaded[key] = executable
	}
	p.stopped[key] = stop
	return executable, stop, err
}

// Precompile is for a Precompiler. It need not say why it failed, since Load meets the same fault.
func (p *Program) Precompile(ctx context.Context) bool {
	p.early, _, _ = p.box.Load(ctx, sandbox.Native, p.Program)
	return p.early != nil
}

func (p *Program) load(ctx context.Context, attempt Attempt) (*sandbox.Executable, *sandbox.Stop, error) {
	if attempt.Engine == model.Native && attempt.Inspection == 0 && p.early != nil {
		early := p.early
		p.early = nil
		return early, nil, nil
	}
	if attempt.Inspection == 0 {
		return p.box.Load(ctx, sandbox.Engine(attempt.Engine), p.Program)
	}
	ordinary, stop, err := p.Load(ctx, Attempt{Engine: attempt.Engine})
	if ordinary == nil {
		return nil, stop, err
	}
	return ordinary.Inspect(ctx, attempt.Inspection, attempt.Findings.ran)
}

// Close frees what was compiled.
func (p *Program) Close() {
	for _, executable := range p.loaded {
		executable.Close()
	}
	if p.early != nil {
		p.early.Close()
	}
}

// Scores gives the golf scores of code that has been accepted.
func (p *Program) Scores() *model.Score {
	return &model.Score{Golf: p.Score.Golf, Tokens: p.Score.Tokens, Nesting: p.Score.Nesting, Chars: p.Score.Chars}
}
