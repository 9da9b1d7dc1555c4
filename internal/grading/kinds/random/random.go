// Package random is the kind of problem whose function draws random numbers. It
// is called many times, and the samples are held to the statistics that the
// author declares. The solver writes a function or fills a blank, as in those kinds.
package random

import (
	"context"
	_ "embed"

	"github.com/fore-judge/fore/internal/grading/calls"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/grading/kinds/blank"
	"github.com/fore-judge/fore/internal/grading/kinds/function"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Kind is the kind "random".
type Kind struct{}

// New returns the kind.
func New() kind.Kind { return Kind{} }

// Name implements spec.Kind.
func (Kind) Name() string { return key }

// Claims implements spec.Kind.
func (Kind) Claims(p *spec.Problem) bool { return p.Random != nil }

// Digest implements spec.Kind. Every Version covers the key "random" already.
func (Kind) Digest() string { return "" }

//go:embed scaffold.tmpl
var scaffold string

// Scaffold implements spec.Kind.
func (Kind) Scaffold() string { return scaffold }

// Keys implements spec.Kind.
func (Kind) Keys(d *spec.Decoder, p *spec.Problem) []spec.Key { return d.CallKeys(p) }

// Load implements spec.Kind.
func (Kind) Load(d *spec.Decoder, p *spec.Problem) {
	load := function.LoadSignature
	if p.Blank {
		load = blank.LoadBlank
	}
	noTarget := load(d, p)
	calls.CheckKeys(d, p, true, noTarget)
	if p.Random == nil {
		d.Fail(key, "this key is required in a random problem")
	}
	calls.NeedTarget(d, p, key, noTarget)
	if p.Checker != "" {
		d.Fail("checker", "a random function has no checker; write the rule as an \"always\" check")
	}
}

// NewSuite implements kind.Kind.
func (Kind) NewSuite(ctx context.Context, engines kind.Engines, p *spec.Problem) (kind.Suite, error) {
	plan, err := basePlan(ctx, engines, p)
	if err != nil {
		return nil, err
	}
	plan.Statistics = &statistics{declared: p.Random}
	return calls.NewSuite(ctx, engines, p, plan)
}

func basePlan(ctx context.Context, engines kind.Engines, p *spec.Problem) (calls.Plan, error) {
	if p.Blank {
		return blank.Plan(p), nil
	}
	plan, err := function.Plan(ctx, engines, p)
	// A coin flip may well be the right answer here, so it is no cheat.
	plan.Cheats = func(kind.Description) []calls.Cheat { return function.ConstantCheats(p) }
	return plan, err
}
