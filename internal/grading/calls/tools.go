package calls

import (
	"cmp"
	"context"
	"fmt"
	"go/token"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/grading/chance"
	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// The keys of the generator and the checker in a problem file.
const (
	generateKey = "generate"
	checkerKey  = "checker"
)

// tools is the program of the author's generator, checker and statistics.
type tools struct {
	*program
	// entry holds, by key, the entries that compile and have the right types.
	entry map[string]int
	// checks are the random checks of which that is true in every part.
	checks []spec.Check
}

func (t tools) has(key string) bool {
	_, ok := t.entry[key]
	return ok
}

// result returns the type of an entry that has one result.
func (t tools) result(key string) value.Type { return t.entries[t.entry[key]].Results[0].Type }

func observedKey(c spec.Check) string { return c.Key + "." + string(c.Kind) }

func termKey(c spec.Check, t chance.Term) string { return c.Key + "." + t.Name }

func (b *binder) bindTools(ctx context.Context) (err error) {
	contract := b.toolsContract()
	if len(contract.Entries) == 0 || !b.hasTarget() {
		return nil
	}
	if b.tools.program, err = b.compile(ctx, contract); b.tools.program == nil {
		return err
	}
	b.tools.entry = map[string]int{}
	for i, entry := range contract.Entries {
		if !b.broken[entry.Name] {
			b.tools.entry[entry.Name] = i
		}
	}
	b.checkTool(generateKey, b.checkGenerator)
	b.checkTool(checkerKey, b.checkChecker)
	if b.Problem.IsRandom() {
		b.tools.checks = slices.DeleteFunc(slices.Clone(b.Problem.Random.Checks), func(c spec.Check) bool { return !b.checkStatistic(c) })
	}
	return nil
}

func (b *binder) toolsContract() snippet.Contract {
	p, c := b.Problem, b.Contract
	c.Forbid, c.Require, c.Entries = nil, nil, nil
	generator, generate := apart(p, p.Generate, "Generate")
	checker, check := apart(p, p.Checker, "Check")
	c.Helpers = slices.Concat(c.Helpers,
		sources(snippet.Source{Name: generateKey, Text: generator}, snippet.Source{Name: checkerKey, Text: checker}))
	if p.Generate != "" {
		c.Entries = append(c.Entries, snippet.Entry{Name: generateKey, Expr: generate + "(caseRand())"})
	}
	if p.Checker != "" {
		c.Entries = append(c.Entries, snippet.Entry{Name: checkerKey, Func: check})
	}
	if !p.IsRandom() {
		return c
	}
	params, withResults := parameters(b.Target)
	for _, check := range p.Random.Checks {
		c.Entries = append(c.Entries, snippet.Entry{Name: observedKey(check), Params: withResults, Expr: check.Expr})
		for _, term := range chance.Terms(check) {
			c.Entries = append(c.Entries, snippet.Entry{Name: termKey(check, term), Params: params, Expr: term.Expr})
		}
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

// parameters declares the target's parameters, alone and followed by its
// results as got, got2 and so on.
func parameters(target value.Signature) (params, withResults string) {
	var all []string
	for _, param := range target.Params {
		all = append(all, cmp.Or(param.Name, "_")+" "+param.Type.Name())
	}
	for i, result := range target.Results {
		name := "got"
		if i > 0 {
			name = fmt.Sprint(name, i+1)
		}
		all = append(all, name+" "+result.Type.Name())
	}
	return strings.Join(all[:len(target.Params)], ", "), strings.Join(all, ", ")
}

// checkTool keeps an entry only if its types pass the check.
func (b *binder) checkTool(key string, check func(value.Signature) error) bool {
	if !b.tools.has(key) {
		return false
	}
	if err := check(b.tools.entries[b.tools.entry[key]]); err != nil {
		b.fail(key, err.Error())
		delete(b.tools.entry, key)
	}
	return b.tools.has(key)
}

func (b *binder) checkGenerator(generate value.Signature) error {
	if !compare.SameShapes(generate.Results, b.Target.Params) {
		return fmt.Errorf("func Generate returns %s, but %s takes %s", typeNames(generate.Results), b.Problem.Target, typeNames(b.Target.Params))
	}
	if ruleForCalls(b.Problem, false) == ByAnswer && b.Problem.Reference.IsZero() {
		return fmt.Errorf("generated cases of %s need a reference to answer them", b.Problem.Target)
	}
	return nil
}

func (b *binder) checkChecker(check value.Signature) error {
	if want := slices.Concat(b.Target.Params, b.Target.Results); !compare.SameShapes(check.Params, want) {
		return fmt.Errorf("func Check takes %s, but must take the arguments and then the results: %s", typeNames(check.Params), typeNames(want))
	}
	if len(check.Results) != 1 || check.Results[0].Type.Form() != value.ErrorForm {
		return fmt.Errorf("func Check returns %s, but must return error", typeNames(check.Results))
	}
	return nil
}

func (b *binder) checkStatistic(c spec.Check) bool {
	if !b.checkTool(observedKey(c), single(func(t value.Type) error { return chance.CheckObserved(c, t) })) {
		return false
	}
	observed, sound := b.tools.result(observedKey(c)), true
	for _, term := range chance.Terms(c) {
		suits := single(func(t value.Type) error { return chance.CheckTerm(c, observed, term.Name, t) })
		sound = b.checkTool(termKey(c, term), suits) && sound
	}
	return sound
}

// single applies a check to the one result that an expression must have.
func single(check func(value.Type) error) func(value.Signature) error {
	return func(s value.Signature) error {
		if len(s.Results) != 1 {
			return fmt.Errorf("must be one value, but gives %s", typeNames(s.Results))
		}
		return check(s.Results[0].Type)
	}
}
