package calls

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// binder builds a Suite. It works round each broken part, so that the author
// hears of every fault in one go.
type binder struct {
	*Suite
	analyzer *analysis.Pool
	// standIn stands where a solver's code would, and so gives the entries their
	// types. standInKey is its place in the file.
	standIn, standInKey string
	skeleton            string
	// broken holds the keys of the parts that do not compile.
	broken map[string]bool
}

func (b *binder) bind(ctx context.Context) error {
	if err := b.makeSkeleton(ctx); err != nil {
		return err
	}
	if len(b.Faults) > 0 || !b.chooseStandIn() {
		return nil
	}
	contract := b.Contract
	contract.Forbid, contract.Require = nil, nil // The reference may take the obvious way.
	standIn, err := b.compile(ctx, contract)
	if err != nil || standIn == nil {
		return err
	}
	b.Entries = standIn.entries
	if b.hasTarget() {
		b.Target = b.Entries[targetEntry]
	}
	b.bindReference(standIn)
	b.bindCases()
	return errors.Join(b.bindTools(ctx), b.checkRules(ctx))
}

func (b *binder) hasTarget() bool {
	return callsTarget(b.Problem) && !b.broken[b.Contract.Entries[targetEntry].Name]
}

func (b *binder) makeSkeleton(ctx context.Context) error {
	if b.Problem.Blank {
		return nil
	}
	skeleton, diagnostics, err := b.analyzer.Starter(ctx, b.Problem.Signature)
	for _, d := range diagnostics {
		d.Origin = snippet.OriginSignature
		b.failAt(d)
	}
	b.skeleton = skeleton
	return err
}

func (b *binder) chooseStandIn() bool {
	p := b.Problem
	b.Starter = cmp.Or(p.Starter, b.skeleton)
	switch {
	case p.Reference.Source != "":
		b.standIn, b.standInKey = p.Reference.Source, "reference"
	case !p.Blank:
		b.standIn, b.standInKey = b.skeleton, "signature"
	case len(p.Accepted) > 0:
		b.standIn, b.standInKey = p.Accepted[0].Code, p.Accepted[0].Key
	default:
		b.fail("reference", "a problem with a blank needs a reference, from which its tests get their types")
		return false
	}
	return true
}

// compile prepares the standIn against a contract, again and again without the
// parts that are at fault. It returns nil if nothing is left that compiles.
func (b *binder) compile(ctx context.Context, contract snippet.Contract) (*program, error) {
	for {
		sound := b.withoutBroken(contract)
		prepared, err := b.analyzer.Prepare(ctx, analysis.Request{Code: b.standIn, Contract: &sound, Interpret: true})
		if err != nil {
			return nil, err
		}
		if len(prepared.Diagnostics) == 0 {
			return newProgram(b.box, prepared), nil
		}
		if !b.setAside(prepared.Diagnostics) {
			return nil, nil
		}
	}
}

// setAside records the faults, and reports whether another try could find more.
func (b *binder) setAside(diagnostics []snippet.Diagnostic) (again bool) {
	for _, d := range diagnostics {
		b.failAt(d)
	}
	for _, d := range diagnostics {
		switch key := cmp.Or(d.Origin, b.standInKey); {
		case slices.Contains([]string{"signature", "provided", "helpers", "driver"}, key):
			return false
		case !b.broken[key]:
			b.broken[key], again = true, true
		}
	}
	if b.broken[b.standInKey] {
		b.standIn, b.standInKey = b.skeleton, "signature"
	}
	return again && b.standIn != ""
}

// withoutBroken keeps the entries' numbering, with a stand-in for each broken one.
func (b *binder) withoutBroken(c snippet.Contract) snippet.Contract {
	c.Helpers = slices.DeleteFunc(slices.Clone(c.Helpers), func(s snippet.Source) bool { return b.broken[s.Name] })
	c.Entries = slices.Clone(c.Entries)
	for i, entry := range c.Entries {
		if b.broken[entry.Name] {
			c.Entries[i] = snippet.Entry{Name: entry.Name, Expr: "0"}
		}
	}
	return c
}

// checkRules finds names under forbid and require that mean nothing.
func (b *binder) checkRules(ctx context.Context) error {
	if len(b.Contract.Forbid)+len(b.Contract.Require) == 0 {
		return nil
	}
	contract := b.withoutBroken(b.Contract)
	prepared, err := b.analyzer.Prepare(ctx, analysis.Request{Code: b.standIn, Contract: &contract})
	for _, d := range prepared.Diagnostics {
		if d.Origin == "forbid" || d.Origin == "require" {
			b.failAt(d)
		}
	}
	return err
}

func (b *binder) bindReference(standIn *program) {
	p := b.Problem
	switch {
	case b.standInKey == "reference":
		b.reference = inlineReference{standIn}
	case p.Reference.Native == "" || !b.hasTarget():
	case p.Untrusted:
		b.fail("reference", "a proposed problem must write its reference in Go: those in reference/ run outside the jail")
	default:
		if native, err := lookUpNative(p.Reference.Native, b.Target); err != nil {
			b.fail("reference", err.Error())
		} else {
			b.reference = native
		}
	}
}

func (b *binder) failAt(d snippet.Diagnostic) {
	b.add(b.Problem.FaultInCode(cmp.Or(d.Origin, b.standInKey), d.Line, d.Column, d.Message))
}

func (b *binder) fail(key, message string) { b.add(b.Problem.Fault(key, message)) }

func (b *binder) add(faults ...spec.Fault) {
	for _, fault := range faults {
		if !slices.Contains(b.Faults, fault) {
			b.Faults = append(b.Faults, fault)
		}
	}
}

// fits records the faults of fitting values to their types, and reports whether there were none.
func (b *binder) fits(err error) bool {
	var faults spec.Faults
	if errors.As(err, &faults) {
		b.add(faults...)
	}
	return err == nil
}
