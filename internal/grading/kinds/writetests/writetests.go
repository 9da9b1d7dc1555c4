// Package writetests is the kind of problem whose solution is Go tests. They must
// pass on the author's correct implementations, and catch each buggy one.
package writetests

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Each implementation is compiled apart, so there are few.
const (
	maxCorrect = 5
	maxBugs    = 20
	maxWords   = 200
)

// Kind is the kind "write-tests".
type Kind struct{ correct, bugs, hidden []implementation }

// implementation is one version of the code that is tested.
type implementation struct {
	// key is its place in the file, and label what a result calls it.
	key, label string
	// words are the author's: a correct one's style, or what a bug does wrong.
	words, group string
	// A bug without code is the first correct implementation with one replacement.
	code, replace, with string
	buggy               bool
}

// New returns the kind.
func New() kind.Kind { return &Kind{} }

// Name implements spec.Kind.
func (*Kind) Name() string { return "write-tests" }

// Claims implements spec.Kind. A file must name this kind.
func (*Kind) Claims(*spec.Problem) bool { return false }

//go:embed scaffold.tmpl
var scaffold string

// Scaffold implements spec.Kind.
func (*Kind) Scaffold() string { return scaffold }

// Keys implements spec.Kind.
func (k *Kind) Keys(d *spec.Decoder, p *spec.Problem) []spec.Key {
	correct := func(into *implementation) spec.Shape {
		code := d.Filled(d.Text(&into.code))
		return spec.Either(d.Object([]spec.Key{
			{Name: "code", Shape: code, Doc: "The implementation in Go."},
			{Name: "why", Shape: d.Line(&into.words, maxWords), Doc: "How it differs from the others. Solvers see this if their tests fail on it."},
		}, "code"), code).Then(func(l spec.Literal) { into.key = l.Key })
	}
	bug := func(into *implementation) spec.Shape {
		return d.Object([]spec.Key{
			{Name: "why", Shape: d.Filled(d.Line(&into.words, maxWords)), Doc: "What it does wrong, in the words that solvers see."},
			{Name: "code", Shape: d.Text(&into.code), Doc: "The whole implementation in Go."},
			{Name: "replace", Shape: d.Text(&into.replace), Doc: "In place of code: text that occurs once in the first correct implementation."},
			{Name: "with", Shape: d.Text(&into.with), Doc: "What takes the place of that text."},
			d.GroupKey(&into.group),
		}, "why").Then(func(l spec.Literal) { into.key, into.buggy = l.Key, true })
	}
	return []spec.Key{
		{Name: "signature", Shape: d.Text(&p.Signature), Doc: "All that the tests know of the code: its functions and methods without bodies, its types and its variables."},
		{Name: "correct", Shape: spec.List(d, &k.correct, maxCorrect, correct), Doc: "Implementations on which the tests must pass."},
		{Name: "bugs", Shape: spec.List(d, &k.bugs, maxBugs, bug), Doc: "Implementations on which some test must fail."},
		{Name: "hidden", Shape: spec.List(d, &k.hidden, maxBugs, bug), Doc: "More bugs, which only a submission meets."},
		{Name: "reference", Shape: d.Text(&p.Reference.Source), Doc: "Tests that catch every bug."},
	}
}

// Load implements spec.Kind.
func (k *Kind) Load(d *spec.Decoder, p *spec.Problem) {
	for _, key := range []struct {
		name    string
		missing bool
	}{{"signature", p.Signature == ""}, {"correct", len(k.correct) == 0}, {"bugs", len(k.bugs) == 0}, {"reference", p.Reference.Source == ""}} {
		if key.missing && !d.Blames(key.name) {
			d.Fail(key.name, "this key is required")
		}
	}
	for i := range k.correct {
		if k.correct[i].label = "correct code"; len(k.correct) > 1 {
			k.correct[i].label += fmt.Sprint(" ", i+1)
		}
	}
	for label, bugs := range map[string][]implementation{"bug": k.bugs, "hidden bug": k.hidden} {
		for i := range bugs {
			bugs[i].label = fmt.Sprint(label, " ", i+1)
			k.settleCode(d, &bugs[i])
		}
	}
	p.Page = spec.Page{
		EditorLabel: "Your tests", SignatureTitle: "You test", AnswerIsTests: true,
		Note: "Write `Test` functions that pass when this code is correct, and fail when it has a bug. You see neither version.",
	}
}

func (k *Kind) settleCode(d *spec.Decoder, bug *implementation) {
	switch {
	case (bug.code == "") == (bug.replace == ""):
		d.Fail(bug.key, "needs either code, or replace and with")
	case bug.code != "" || len(k.correct) == 0:
	case strings.Count(k.correct[0].code, bug.replace) != 1:
		d.Fail(bug.key+".replace", "must occur once in the first correct implementation, and occurs %d times", strings.Count(k.correct[0].code, bug.replace))
	default:
		bug.code = strings.Replace(k.correct[0].code, bug.replace, bug.with, 1)
	}
}

// implementations lists the correct ones first.
func (k *Kind) implementations(hidden bool) []implementation {
	if hidden {
		return slices.Concat(k.correct, k.bugs, k.hidden)
	}
	return slices.Concat(k.correct, k.bugs)
}

// Digest implements spec.Kind. A bug's words count, since a group may find it by them.
func (k *Kind) Digest() string {
	var files []spec.File
	for _, one := range k.implementations(true) {
		files = append(files, spec.File{Name: fmt.Sprintf("%s %q %q", one.label, one.group, one.words), Data: []byte(one.code)})
	}
	return spec.DigestOf(files...)
}
