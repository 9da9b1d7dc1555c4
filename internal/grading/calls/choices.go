package calls

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/grading/edge"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/grading/shrink"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/sandbox"
)

// replayer is the generator as a program of its own, whose random choices can be given. It is made
// when the first case is shrunk.
type replayer struct {
	// standIn is the code that the tools were compiled with.
	standIn string

	mu      sync.Mutex
	program *program
}

// The replayer's entries: one generates, and the other tells the choices that this made.
const (
	replayEntry = iota
	choicesEntry
)

func (r *replayer) close() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.program != nil {
		r.program.close()
	}
}

func (e *Suite) replayProgram(ctx context.Context) (*program, error) {
	r := &e.replayer
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.program != nil {
		return r.program, nil
	}
	prepared, err := e.engines.Analyzer.Prepare(ctx, analysis.Request{Code: r.standIn, Contract: e.replayContract(), Interpret: true})
	if err != nil {
		return nil, err
	}
	if len(prepared.Diagnostics) > 0 {
		return nil, fmt.Errorf("the generator's choices cannot be recorded: %s", prepared.Diagnostics[0].Message)
	}
	r.program = newProgram(e.engines.Sandbox, prepared, e.plan.Streams != nil)
	return r.program, nil
}

func (e *Suite) replayContract() *snippet.Contract {
	p, c := e.Problem, e.contract
	generator, generate := apart(p, p.Generate, "Generate")
	checker, _ := apart(p, p.Checker, "Check")
	linker := edge.NewLinker(p.Provided, p.Helpers, p.Driver, p.Reference.Source, p.Checker)
	c.Helpers = slices.Concat(c.Helpers, sources(snippet.Source{Name: generateKey, Text: linker.Link(generator)}, snippet.Source{Name: checkerKey, Text: checker}))
	for i := range c.Helpers {
		c.Helpers[i].Text = edge.WithBounds(c.Helpers[i].Text)
	}
	c.Helpers = append(c.Helpers, snippet.Source{Name: edgeKey, Text: linker.ReplaySource()})
	c.Forbid, c.Require, c.Entries = nil, nil, []snippet.Entry{
		replayEntry:  {Name: generateKey, Params: "given []int", Expr: generate + "(" + edge.StartChoices + "(caseRand(), given))"},
		choicesEntry: {Name: edgeKey, Expr: edge.MadeChoices + "()"},
	}
	if e.plan.Streams != nil {
		c.Signature = ""
	}
	return &c
}

// replay runs the generator on each list of choices, up to the first on which it fails. An empty
// list gives the case of the seed.
func (e *Suite) replay(ctx context.Context, seed uint64, lists [][]uint64, effort kind.Effort) (inputs []shrink.Input, _ error) {
	generator, err := e.replayProgram(ctx)
	if err != nil || len(lists) == 0 {
		return nil, err
	}
	var calls []sandbox.Call
	for _, choices := range lists {
		given := make([]value.Value, len(choices))
		for i, n := range choices {
			given[i] = value.OfInt(int64(n))
		}
		calls = append(calls, sandbox.Call{Entry: replayEntry, Args: []value.Value{value.OfList(given...)}, Seed: seed}, sandbox.Call{Entry: choicesEntry})
	}
	ran, err := generator.run(ctx, calls, effort)
	for i := 0; i+1 < len(ran.Calls); i += 2 {
		made := ran.Calls[i+1].Samples[0]
		inputs = append(inputs, shrink.Input{Args: ran.Calls[i].Samples[0], Choices: bitsOf(made[0]), Bounds: bitsOf(made[1])})
	}
	return inputs, err
}

func bitsOf(list value.Value) []uint64 {
	bits := make([]uint64, len(list.Items))
	for i, item := range list.Items {
		bits[i] = item.Bits
	}
	return bits
}
