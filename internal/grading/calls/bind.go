package calls

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/grading/edge"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Binder builds a Suite. It works round each broken part, so that the author
// hears of every fault in one go.
type Binder struct {
	*Suite
	// standIns are those of the plan that are not known to be broken.
	standIns []StandIn
	// broken holds the keys of the parts that do not compile.
	broken map[string]bool
}

func (b *Binder) bind(ctx context.Context) error {
	if len(b.faults) > 0 {
		return nil
	}
	contract := b.contract
	contract.Forbid, contract.Require = nil, nil // The reference may take the obvious way.
	standIn, err := b.compile(ctx, contract)
	if err != nil || standIn == nil {
		return err
	}
	if standIn, err = b.withEffects(ctx, contract, standIn); standIn == nil {
		return err
	}
	if b.entries = standIn.entries; b.plan.Streams != nil {
		b.entries = []value.Signature{streamSignature()}
	}
	if b.hasTarget() {
		b.Target = b.entries[targetEntry]
	}
	b.bindReference(standIn)
	b.bindCases()
	b.bindUnchanged()
	b.checkGroups()
	err = errors.Join(b.bindTools(ctx), b.checkRules(ctx))
	b.bindLarge()
	return err
}

func (b *Binder) hasTarget() bool {
	return b.plan.Streams != nil || b.callsTarget() && !b.broken[b.contract.Entries[targetEntry].Name]
}

// compile prepares a stand-in against a contract, again and again without the
// parts that are at fault. It returns nil if nothing is left that compiles.
func (b *Binder) compile(ctx context.Context, contract snippet.Contract) (*program, error) {
	for {
		sound := b.withoutBroken(contract)
		prepared, err := b.engines.Analyzer.Prepare(ctx, analysis.Request{Code: b.standIns[0].Code, Contract: &sound, Interpret: true})
		if err != nil {
			return nil, err
		}
		if len(prepared.Diagnostics) == 0 {
			return newProgram(b.engines.Sandbox, prepared, b.plan.Streams != nil), nil
		}
		if !b.setAside(prepared.Diagnostics) {
			return nil, nil
		}
	}
}

// setAside records the faults, and reports whether another try could find more.
func (b *Binder) setAside(diagnostics []snippet.Diagnostic) (again bool) {
	for _, d := range diagnostics {
		b.failAt(d)
	}
	for _, d := range diagnostics {
		switch key := cmp.Or(d.Origin, b.standIns[0].Key); {
		case slices.Contains([]string{"signature", "provided", "helpers", "driver", edgeKey}, key):
			return false
		case !b.broken[key]:
			b.broken[key], again = true, true
		}
	}
	if b.broken[b.standIns[0].Key] {
		if len(b.standIns) == 1 {
			return false
		}
		b.standIns = b.standIns[1:]
	}
	return again
}

// withoutBroken keeps the entries' numbering, with a stand-in for each broken one.
func (b *Binder) withoutBroken(c snippet.Contract) snippet.Contract {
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
func (b *Binder) checkRules(ctx context.Context) error {
	if len(b.contract.Forbid)+len(b.contract.Require) == 0 {
		return nil
	}
	contract := b.withoutBroken(b.contract)
	prepared, err := b.engines.Analyzer.Prepare(ctx, analysis.Request{Code: b.standIns[0].Code, Contract: &contract})
	for _, d := range prepared.Diagnostics {
		if d.Origin == "forbid" || d.Origin == "require" {
			b.failAt(d)
		}
	}
	return err
}

func (b *Binder) bindReference(standIn *program) {
	p := b.Problem
	switch {
	case b.standIns[0].Key == referenceKey:
		b.reference = inlineReference{standIn}
	case p.Reference.Native == "" || !b.hasTarget():
	case p.Untrusted:
		b.fail(referenceKey, "a proposed problem must write its reference in Go: those in reference/ run outside the jail")
	default:
		if native, err := lookUpNative(p.Reference.Native, b.Target); err != nil {
			b.fail(referenceKey, err.Error())
		} else {
			b.reference = native
		}
	}
}

func (b *Binder) failAt(d snippet.Diagnostic) {
	b.add(b.Problem.FaultInCode(placeOf(cmp.Or(d.Origin, b.standIns[0].Key)), d.Line, d.Column, edge.Reword(d.Message)))
}

func (b *Binder) fail(key, message string) { b.add(b.Problem.Fault(key, message)) }

func (b *Binder) add(faults ...spec.Fault) {
	for _, fault := range faults {
		if !slices.Contains(b.faults, fault) {
			b.faults = append(b.faults, fault)
		}
	}
}

// fits records the faults of fitting values to their types, and reports whether there were none.
func (b *Binder) fits(err error) bool {
	var faults spec.Faults
	if errors.As(err, &faults) {
		b.add(faults...)
	}
	return err == nil
}
