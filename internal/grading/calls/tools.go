package calls

import (
	"context"
	"fmt"
	"go/token"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/grading/edge"
	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// The keys of the author's programs in a problem file.
const (
	referenceKey = "reference"
	generateKey  = "generate"
	checkerKey   = "checker"
)

// edgeKey is the origin of the helpers from package edge.
const edgeKey = "edge"

// tools is the program of the author's generator, checker and statistics.
type tools struct {
	*program
	// entry holds, by key, the entries that compile and have the right types.
	entry map[string]int
}

func (t tools) has(key string) bool {
	_, ok := t.entry[key]
	return ok
}

// ToolResult returns the type of a tool that has one result.
func (e *Suite) ToolResult(key string) value.Type {
	return e.tools.entries[e.tools.entry[key]].Results[0].Type
}

func (b *Binder) bindTools(ctx context.Context) (err error) {
	contract := b.toolsContract()
	if len(contract.Entries) == 0 || !b.hasTarget() {
		return nil
	}
	if b.plan.Streams != nil {
		// A reference's initialisers may read its input, which the tools do not have.
		b.standIns = b.standIns[len(b.standIns)-1:]
		contract.Signature = ""
	}
	if b.tools.program, err = b.compile(ctx, contract); b.tools.program == nil {
		return err
	}
	b.tools.entry, b.replayer.standIn = map[string]int{}, b.standIns[0].Code
	for i, entry := range contract.Entries {
		if !b.broken[entry.Name] {
			b.tools.entry[entry.Name] = i
		}
	}
	b.CheckTool(generateKey, b.checkGenerator)
	b.CheckTool(checkerKey, b.checkChecker)
	b.checkClauses()
	if b.plan.Statistics != nil {
		b.plan.Statistics.Bind(b)
	}
	return nil
}

func (b *Binder) toolsContract() snippet.Contract {
	p, c := b.Problem, b.contract
	c.Forbid, c.Require, c.Entries = nil, nil, nil
	generator, generate := apart(p, p.Generate, "Generate")
	checker, check := apart(p, p.Checker, "Check")
	linker := edge.NewLinker(p.Provided, p.Helpers, p.Driver, p.Reference.Source, p.Checker)
	generator = linker.Link(generator)
	for _, entry := range b.clauseEntries() {
		entry.Expr = linker.Link(entry.Expr)
		c.Entries = append(c.Entries, entry)
	}
	c.Helpers = slices.Concat(c.Helpers, sources(snippet.Source{Name: generateKey, Text: generator},
		snippet.Source{Name: checkerKey, Text: checker}, snippet.Source{Name: edgeKey, Text: linker.Source()}))
	if p.Generate != "" {
		c.Entries = append(c.Entries, snippet.Entry{Name: generateKey, Expr: generate + "(caseRand())"})
	}
	if p.Checker != "" {
		c.Entries = append(c.Entries, snippet.Entry{Name: checkerKey, Func: check})
	}
	if b.plan.Statistics != nil {
		c.Entries = append(c.Entries, b.plan.Statistics.Entries(b.Target)...)
	}
	return c
}

// apart renames a tool's function if the solver is asked for one of the same
// name. The new name is as long as the old, so that columns stay right.
func apart(p *spec.Problem, source, name string) (_, _ string) {
	if !strings.Contains(p.Signature, "func "+name) {
		return source, name
	}
	other := "_" + name[1:]
	var edits gosource.Edits
	previous := token.ILLEGAL
	for t := range gosource.Tokens(source) {
		if t.Text == name && previous != token.PERIOD {
			edits.Replace(t.Offset, t.Offset+len(name), other)
		}
		previous = t.Kind
	}
	return edits.Apply(source), other
}

// CheckTool keeps an entry only if its types pass the check.
func (b *Binder) CheckTool(key string, check func(value.Signature) error) bool {
	if !b.tools.has(key) {
		return false
	}
	if err := check(b.tools.entries[b.tools.entry[key]]); err != nil {
		b.fail(key, err.Error())
		delete(b.tools.entry, key)
	}
	return b.tools.has(key)
}

func (b *Binder) checkGenerator(generate value.Signature) error {
	if fits := compare.SameShapes(generate.Results, b.Target.Params); !fits && b.plan.Streams != nil {
		return fmt.Errorf("func Generate returns %s, but must return the program's input as a string", typeNames(generate.Results))
	} else if !fits {
		return fmt.Errorf("func Generate returns %s, but %s takes %s", typeNames(generate.Results), b.Problem.Target, typeNames(b.Target.Params))
	}
	if b.ruleForCalls(false) == ByAnswer && b.Problem.Reference.IsZero() {
		return fmt.Errorf("generated cases of %s need a reference to answer them", b.Problem.Target)
	}
	return nil
}

func (b *Binder) checkChecker(check value.Signature) error {
	if b.plan.Streams != nil {
		if err := b.checkStreamsChecker(check); err != nil {
			return err
		}
	} else if want := slices.Concat(b.Target.Params, b.Target.Results); !compare.SameShapes(check.Params, want) {
		return fmt.Errorf("func Check takes %s, but must take the arguments and then the results: %s", typeNames(check.Params), typeNames(want))
	}
	if len(check.Results) != 1 || check.Results[0].Type.Form() != value.ErrorForm {
		return fmt.Errorf("func Check returns %s, but must return error", typeNames(check.Results))
	}
	return nil
}

// OneValue applies a check to the one result that an expression must have.
func OneValue(check func(value.Type) error) func(value.Signature) error {
	return func(s value.Signature) error {
		if len(s.Results) != 1 {
			return fmt.Errorf("must be one value, but gives %s", typeNames(s.Results))
		}
		return check(s.Results[0].Type)
	}
}
