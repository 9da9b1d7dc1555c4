// Package blank is the kind of problem whose solution is one expression, which
// takes the place of each __ in the tests.
package blank

import (
	"context"
	_ "embed"

	"github.com/fore-judge/fore/internal/grading/calls"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Kind is the kind "blank".
type Kind struct{}

// New returns the kind.
func New() kind.Kind { return Kind{} }

// Name implements spec.Kind.
func (Kind) Name() string { return "blank" }

// Claims implements spec.Kind.
func (Kind) Claims(p *spec.Problem) bool { return p.Blank && p.Random == nil }

// Digest implements spec.Kind. A blank has no keys of its own.
func (Kind) Digest() string { return "" }

//go:embed scaffold.tmpl
var scaffold string

// Scaffold implements spec.Kind.
func (Kind) Scaffold() string { return scaffold }

// Keys implements spec.Kind.
func (Kind) Keys(d *spec.Decoder, p *spec.Problem) []spec.Key {
	return d.CallKeys(p, "signature", "random")
}

// Load implements spec.Kind.
func (Kind) Load(d *spec.Decoder, p *spec.Problem) { calls.CheckKeys(d, p, false, LoadBlank(d, p)) }

// LoadBlank checks that the problem has a blank, and words its page. It returns
// what to say of a key that needs a function and finds none.
func LoadBlank(d *spec.Decoder, p *spec.Problem) (noTarget string) {
	p.Page = spec.Page{
		EditorLabel: "Your expression for the blank", DriverTitle: "Fill in the blank", ShortAnswer: true,
		Note: "Your answer is one Go expression. It takes the place of each `__`.",
	}
	if !p.MentionsBlank() {
		d.Fail("kind", "a blank problem needs a __ in its tests, its helpers or its driver")
	}
	return "has no function to call"
}

// NewSuite implements kind.Kind.
func (Kind) NewSuite(ctx context.Context, engines kind.Engines, p *spec.Problem) (kind.Suite, error) {
	return calls.NewSuite(ctx, engines, p, Plan(p))
}

// Plan has one of the author's own answers give the tests their types.
func Plan(p *spec.Problem) calls.Plan {
	plan := calls.Plan{Expression: true, Starter: p.Starter, StarterHasGaps: true, StandIns: calls.ReferenceStandIn(p), Cheats: cheats}
	switch {
	case len(plan.StandIns) > 0:
	case len(p.Accepted) > 0:
		plan.StandIns = []calls.StandIn{{Key: p.Accepted[0].Key, Code: p.Accepted[0].Code}}
	default:
		plan.Faults = spec.Faults{p.Fault("reference", "a problem with a blank needs a reference, from which its tests get their types")}
	}
	return plan
}

// cheats are the visible answers, and the first things that anyone would type.
func cheats(d kind.Description) (all []calls.Cheat) {
	for _, example := range d.Examples[:min(len(d.Examples), calls.MaxConstants)] {
		if len(example.Wants) == 1 {
			literal := value.Literal(example.Wants[0], example.Signature.Results[0].Type)
			all = append(all, calls.Cheat{Name: literal, Code: literal})
		}
	}
	for _, code := range []string{"0", "1", `""`, "nil", "true", "false", calls.CoinFlip} {
		all = append(all, calls.Cheat{Name: code, Code: code})
	}
	return all
}
