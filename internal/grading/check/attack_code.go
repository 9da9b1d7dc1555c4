package check

import (
	"cmp"
	"context"
	"go/ast"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/lang/value"
)

const (
	coinFlip = "rand.IntN(2) == 0"
	// maxConstants bounds the answers that a cheat tries.
	maxConstants = 6
)

// attackWithCode submits the starter, and code that ignores its input. That
// reaches the solver's side of a blank, a driver or an expression.
func (t *problemCheck) attackWithCode(ctx context.Context) error {
	description, err := t.grader.Describe(ctx, t.problem)
	if err != nil {
		return err
	}
	if err := t.attackWithStarter(ctx, description.Starter); err != nil || t.problem.FixedAnswer {
		return err
	}
	for _, cheat := range t.thoughtless(description) {
		result, passed, err := t.passes(ctx, cheat.code)
		switch {
		case err != nil:
			return err
		case passed && strings.Contains(cheat.code, coinFlip):
			t.fail(t.casesKey(), "a coin flip is accepted; %s", moreCases)
		case passed:
			t.failConstant(cheat.name)
		case ran(result.Verdict):
			t.report.Tally.Attacks++
		}
	}
	return nil
}

func (t *problemCheck) attackWithStarter(ctx context.Context, starter string) error {
	if starter == "" {
		return nil
	}
	result, passed, err := t.passes(ctx, starter)
	if err != nil {
		return err
	}
	if passed {
		t.fail("starter", "the starter is accepted as it stands")
		return nil
	}
	t.report.Tally.Attacks++
	if !ran(result.Verdict) && t.problem.Starter != "" && !t.problem.Blank && len(t.problem.Require) == 0 {
		t.warn("starter", "gets %s before the solver has typed anything: %s", result.Verdict, evidence(result))
	}
	return nil
}

type cheat struct{ name, code string }

// thoughtless returns solutions that ignore their input. Some may not compile.
func (t *problemCheck) thoughtless(d grade.Description) (cheats []cheat) {
	add := func(name, code string) {
		if code != "" && !slices.ContainsFunc(cheats, func(c cheat) bool { return c.code == code }) {
			cheats = append(cheats, cheat{name, code})
		}
	}
	if !t.problem.Blank {
		add("the zero value", fillSignature(t.problem.Signature, "false"))
		add("true", fillSignature(t.problem.Signature, "true"))
		if !t.problem.IsRandom() {
			add("a coin flip", fillSignature(t.problem.Signature, coinFlip))
		}
		return cheats
	}
	for _, example := range d.Examples[:min(len(d.Examples), maxConstants)] {
		if len(example.Wants) == 1 {
			literal := value.Literal(example.Wants[0], example.Signature.Results[0].Type)
			add(literal, literal)
		}
	}
	for _, code := range []string{"0", "1", `""`, "nil", "true", "false", coinFlip} {
		add(code, code)
	}
	return cheats
}

// fillSignature gives each function a body that returns zero values, with truth for each bool.
func fillSignature(signature, truth string) string {
	src, ok := parseSource(signature)
	file, isFile := src.root.(*ast.File)
	if !ok || !isFile {
		return ""
	}
	var code strings.Builder
	for _, decl := range file.Decls {
		code.WriteString(src.textOf(decl))
		if function, ok := decl.(*ast.FuncDecl); ok && function.Body == nil {
			var results []string
			for _, field := range cmp.Or(function.Type.Results, &ast.FieldList{}).List {
				result := "*new(" + src.textOf(field.Type) + ")"
				if src.textOf(field.Type) == "bool" {
					result = truth
				}
				results = append(results, slices.Repeat([]string{result}, max(1, len(field.Names)))...)
			}
			code.WriteString(" { return " + strings.Join(results, ", ") + " }")
		}
		code.WriteString("\n")
	}
	return code.String()
}
