// Package function is the usual kind of problem: the solver declares what a
// signature asks for, and it is called on arguments or used in expressions.
package function

import (
	"cmp"
	"context"
	_ "embed"

	"github.com/fore-judge/fore/internal/grading/calls"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Kind is the kind "function".
type Kind struct{}

// New returns the kind.
func New() kind.Kind { return Kind{} }

// Name implements spec.Kind.
func (Kind) Name() string { return "function" }

// Claims implements spec.Kind.
func (Kind) Claims(*spec.Problem) bool { return true }

// Digest implements spec.Kind. A function has no keys of its own.
func (Kind) Digest() string { return "" }

//go:embed scaffold.tmpl
var scaffold string

// Scaffold implements spec.Kind.
func (Kind) Scaffold() string { return scaffold }

// Keys implements spec.Kind.
func (Kind) Keys(d *spec.Decoder, p *spec.Problem) []spec.Key { return d.CallKeys(p, "random") }

// Load implements spec.Kind.
func (Kind) Load(d *spec.Decoder, p *spec.Problem) {
	calls.CheckKeys(d, p, false, LoadSignature(d, p))
}

// LoadSignature checks that the problem asks for declarations, and words its
// page. It returns what to say of a key that needs a function and finds none.
func LoadSignature(d *spec.Decoder, p *spec.Problem) (noTarget string) {
	p.Page = spec.Page{EditorLabel: "Your solution", DriverTitle: "The tests call it through"}
	switch {
	case p.Signature != "" && p.MentionsBlank():
		d.Fail("signature", "a problem with __ blanks has no signature, since a solution is one expression")
	case p.Signature == "" && !d.Blames("signature"):
		d.Fail("signature", "this key is required, unless the tests have __ blanks")
	}
	if d.Blames("signature") {
		return ""
	}
	return "has no function to call, since the signature declares none that is neither generic nor a method"
}

// NewSuite implements kind.Kind.
func (Kind) NewSuite(ctx context.Context, engines kind.Engines, p *spec.Problem) (kind.Suite, error) {
	plan, err := Plan(ctx, engines, p)
	if err != nil {
		return nil, err
	}
	plan.Cheats = func(kind.Description) []calls.Cheat {
		return append(ConstantCheats(p), calls.Cheat{Name: "a coin flip", Code: fillSignature(p.Signature, calls.CoinFlip)})
	}
	return calls.NewSuite(ctx, engines, p, plan)
}

// Plan has the signature, with bodies that do nothing, serve as the starter
// and stand in where there is no reference. It leaves the cheats to its caller.
func Plan(ctx context.Context, engines kind.Engines, p *spec.Problem) (calls.Plan, error) {
	skeleton, diagnostics, err := engines.Analyzer.Starter(ctx, p.Signature)
	plan := calls.Plan{
		Starter:  cmp.Or(p.Starter, skeleton),
		StandIns: append(calls.ReferenceStandIn(p), calls.StandIn{Key: "signature", Code: skeleton}),
	}
	for _, d := range diagnostics {
		plan.Faults = append(plan.Faults, p.FaultInCode("signature", d.Line, d.Column, d.Message))
	}
	return plan, err
}
