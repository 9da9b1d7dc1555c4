package random

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/grading/calls"
	"github.com/fore-judge/fore/internal/grading/chance"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// key is the place of the statistics in a problem file.
const key = "random"

// statistics is the calls.Statistics of one problem.
type statistics struct {
	declared *spec.Random
	// checks are those that compile and have the right types in every part.
	checks []spec.Check
}

func (s *statistics) Key() string  { return key }
func (s *statistics) Noun() string { return s.declared.Noun }

func observedKey(c spec.Check) string            { return c.Key + "." + string(c.Kind) }
func termKey(c spec.Check, t chance.Term) string { return c.Key + "." + t.Name }

func (s *statistics) Entries(target value.Signature) (entries []snippet.Entry) {
	params, withResults := parameters(target)
	for _, check := range s.declared.Checks {
		entries = append(entries, snippet.Entry{Name: observedKey(check), Params: withResults, Expr: check.Expr})
		for _, term := range chance.Terms(check) {
			entries = append(entries, snippet.Entry{Name: termKey(check, term), Params: params, Expr: term.Expr})
		}
	}
	return entries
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

func (s *statistics) Bind(b *calls.Binder) {
	for _, set := range s.declared.Sets {
		b.AddSampleSet(set)
	}
	s.checks = slices.DeleteFunc(slices.Clone(s.declared.Checks), func(c spec.Check) bool { return !hasRightTypes(b, c) })
}

func hasRightTypes(b *calls.Binder, c spec.Check) bool {
	if !b.CheckTool(observedKey(c), calls.OneValue(func(t value.Type) error { return chance.CheckObserved(c, t) })) {
		return false
	}
	observed, sound := b.ToolResult(observedKey(c)), true
	for _, term := range chance.Terms(c) {
		suits := calls.OneValue(func(t value.Type) error { return chance.CheckTerm(c, observed, term.Name, t) })
		sound = b.CheckTool(termKey(c, term), suits) && sound
	}
	return sound
}

// Checker holds one sample to the "always" checks. The rest need the judge's many samples.
func (s *statistics) Checker(target value.Signature) string {
	var body strings.Builder
	for _, check := range s.declared.Checks {
		if check.Kind == spec.Always {
			fmt.Fprintf(&body, "holds = %s\nif !holds {\nreturn errors.New(%q)\n}\n", check.Expr, "a rule is broken: "+cmp.Or(check.Says, check.Expr))
		}
	}
	_, params := parameters(target)
	if body.Len() == 0 {
		return fmt.Sprintf("func Check(%s) error { return nil }", params)
	}
	return fmt.Sprintf("func Check(%s) error {\nvar holds bool\n%sreturn nil\n}", params, &body)
}
