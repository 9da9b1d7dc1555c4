package program

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/grading/calls"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Keys implements spec.Kind.
func (k *Kind) Keys(d *spec.Decoder, p *spec.Problem) []spec.Key {
	items := func(into *[]item) spec.Shape {
		return spec.List(d, into, maxCases, func(i *item) spec.Shape { return i.shape(d) })
	}
	return append(d.CallKeys(p, "driver", "changes", "prints", "unchanged", "random", "tests", "hidden", "compare"),
		spec.Key{Name: "tests", Shape: items(&k.tests), Doc: "A program's visible tests, and the .in files or folders of them."},
		spec.Key{Name: "hidden", Shape: items(&k.hidden), Doc: "The cases that every submission of a program meets."},
		spec.Key{Name: "compare", Shape: k.comparison(d), Doc: "When a program's output counts as the wanted one."})
}

func (k *Kind) comparison(d *spec.Decoder) spec.Shape {
	var output, letterCase string
	return d.Object([]spec.Key{
		{Name: "output", Shape: spec.Choice(d, &output, "tokens", "exact"), Doc: "Whether only the tokens must match, or the white space between them too."},
		{Name: "letter_case", Shape: spec.Choice(d, &letterCase, "exact", "any"), Doc: "Whether letter case matters."},
		{Name: "relative", Shape: d.Tolerance(&k.rules.Relative, spec.MaxRelative), Doc: "Numbers match within this share of the wanted one."},
		{Name: "absolute", Shape: d.Tolerance(&k.rules.Absolute, spec.MaxAbsolute), Doc: "Numbers also match within this distance."},
	}).Then(func(spec.Literal) { k.rules.Exact, k.rules.AnyCase = output == "exact", letterCase == "any" })
}

// Load implements spec.Kind.
func (k *Kind) Load(d *spec.Decoder, p *spec.Problem) {
	if p.Signature != "" && !isMain(p.Signature) {
		d.Fail("signature", "a program's signature is %s, and may be left out", signature)
	}
	p.Signature, p.Target, p.Blank = signature, "main", false
	p.Page = spec.Page{EditorLabel: "Your program", Note: k.note(p)}
	if p.Reference.Native != "" {
		d.Fail("reference", "must be a program in Go")
	}
	if strings.Contains(p.Provided+p.Helpers, "caseRand") {
		d.Fail("helpers", "a program has no caseRand; pass on the generator's r")
	}
	loader := caseLoader{Decoder: d, p: p, seen: map[string]bool{}}
	p.Tests, p.Hidden = loader.load(k.tests), loader.load(k.hidden)
	if len(p.Tests) > maxVisible {
		d.Fail("tests", "has %d tests; the limit is %d, so move the rest to hidden", len(p.Tests), maxVisible)
	}
	if len(k.tests)+len(k.hidden) == 0 && p.Generate == "" && !slices.ContainsFunc([]string{"tests", "hidden"}, d.Blames) {
		d.Fail("tests", "a program needs tests, hidden cases or a generator")
	}
	calls.CheckTools(d, p)
}

// note tells the solver how the output is judged.
func (k *Kind) note(p *spec.Problem) string {
	note := "Your program reads standard input and writes standard output. "
	switch {
	case p.Checker != "":
		return note + "Any right answer is accepted."
	case k.rules.Exact:
		note += "Spaces and line breaks must match exactly."
	default:
		note += "Extra spaces and line breaks do not matter."
	}
	if k.rules.AnyCase {
		note += " Letter case does not matter."
	}
	var tolerances []string
	if k.rules.Absolute > 0 {
		tolerances = append(tolerances, fmt.Sprintf("an absolute error of %g", k.rules.Absolute))
	}
	if k.rules.Relative > 0 {
		tolerances = append(tolerances, fmt.Sprintf("a relative error of %g", k.rules.Relative))
	}
	if tolerances != nil {
		note += " Numbers may have " + strings.Join(tolerances, " or ") + "."
	}
	return note
}
