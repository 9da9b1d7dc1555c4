package calls

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// targetEntry is the entry of cases that have arguments.
const targetEntry = 0

func allTests(p *spec.Problem) []spec.Test { return slices.Concat(p.Tests, p.Hidden) }

// callsTarget is false where every test is an expression. The target may then
// take or give what is not plain data.
func (e *Suite) callsTarget() bool {
	p := e.Problem
	return e.plan.Streams == nil && p.Target != "" && (p.Generate != "" || len(p.Large) > 0 || e.plan.Statistics != nil ||
		slices.ContainsFunc(allTests(p), func(t spec.Test) bool { return t.Expr == "" }))
}

// solverContract names each part by its key in the problem file, so that a
// diagnostic's origin is a place in that file.
func (e *Suite) solverContract() snippet.Contract {
	p := e.Problem
	c := snippet.Contract{Signature: p.Signature, Provided: p.Provided, Blank: e.plan.Expression, Forbid: p.Forbid, Require: p.Require}
	c.Helpers = sources(snippet.Source{Name: "helpers", Text: p.Helpers}, snippet.Source{Name: "driver", Text: p.Driver})
	if e.callsTarget() {
		name := "signature"
		if p.Driver != "" {
			name = "driver"
		}
		c.Entries = append(c.Entries, snippet.Entry{Name: name, Func: p.Target})
	}
	for _, test := range allTests(p) {
		if test.Expr != "" {
			c.Entries = append(c.Entries, snippet.Entry{Name: exprKey(test), Expr: test.Expr})
		}
	}
	return c
}

// uninterpreted lists the entries of the expressions that the interpreter will not meet.
func (e *Suite) uninterpreted(hidden bool) (entries []int) {
	unmet := e.large
	if !hidden {
		unmet = slices.Concat(e.edges, e.large)
	}
	for _, c := range unmet {
		if c.Expr != "" {
			entries = append(entries, c.Entry)
		}
	}
	return entries
}

func exprKey(test spec.Test) string { return test.Key + ".expr" }

func sources(all ...snippet.Source) []snippet.Source {
	return slices.DeleteFunc(all, func(s snippet.Source) bool { return s.Text == "" })
}

func isHiddenTest(origin string) bool { return strings.HasPrefix(origin, "hidden") }

// withoutHiddenText keeps the type checker from quoting a hidden test. A fault in one is told only if there is no other.
func withoutHiddenText(faults []snippet.Diagnostic) []snippet.Diagnostic {
	if shown := slices.DeleteFunc(slices.Clone(faults), func(d snippet.Diagnostic) bool { return isHiddenTest(d.Origin) }); len(shown) > 0 {
		return shown
	}
	return []snippet.Diagnostic{{Origin: faults[0].Origin, Message: "the types suit the visible tests, but not a hidden one: are they wide or general enough?"}}
}

// place words the origin of a diagnostic for a solver, without giving a hidden test away.
func (e *Suite) place(origin string) string {
	for _, test := range e.Problem.Tests {
		if exprKey(test) == origin {
			return "the test " + strings.TrimSpace(test.Expr)
		}
	}
	switch {
	case isHiddenTest(origin):
		return "a hidden test"
	case origin == "provided":
		return "the provided code"
	case origin == "helpers":
		return "the problem's helpers"
	}
	return "the " + origin
}

// misfit says how the entries of a solver's program differ from the Suite's, or
// nothing. They can, since a blank or a type of the solver's own decides them.
func (e *Suite) misfit(entries []value.Signature) string {
	for i, got := range entries {
		want := e.entries[i]
		if compare.SameShapes(got.Params, want.Params) && compare.SameShapes(got.Results, want.Results) {
			continue
		}
		where := e.place(e.contract.Entries[i].Name)
		if typeNames(got.Results) != typeNames(want.Results) {
			return fmt.Sprintf("%s gives %s, but must give %s", where, typeNames(got.Results), typeNames(want.Results))
		}
		return fmt.Sprintf("the types of %s must be declared as the problem declares them: %s",
			where, typeNames(slices.Concat(want.Params, want.Results)))
	}
	return ""
}

func typeNames(fields []value.Field) string {
	names := make([]string, len(fields))
	for i, field := range fields {
		names[i] = field.Type.Name()
	}
	if len(names) == 1 {
		return names[0]
	}
	return "(" + strings.Join(names, ", ") + ")"
}
