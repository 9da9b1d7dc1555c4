package workspace

import (
	"fmt"
	"go/ast"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// To a checker, the problem's own functions are the reference's. In a folder they
// would be the solver's, who would then be checked against themselves. So there the
// checker gets the answers that the visible tests show, or else stays on the server.

const (
	checkerRoot = "var _ = " + checkerName
	// needsReference is expect.NeedsReference. Importing that package would link package testing.
	needsReference = "This needs the author's solution, so only the server can check it: use judge submit."
)

// exportHiddenCode adds as much of the helpers and the checker as the tests need.
func exportHiddenCode(w *apiv1.Workspace, p *spec.Problem, d kind.Description, roots []string) error {
	forTests, err := reachable(roots, p.Helpers)
	if err != nil {
		return err
	}
	w.Helpers = forTests[0]
	first := slices.IndexFunc(w.Tests, func(t apiv1.WorkspaceTest) bool { return t.DecidedBy == apiv1.ByChecker })
	if first < 0 {
		return nil
	}
	helpers, checker := p.Helpers, d.Checker
	if e := d.Examples[first]; d.Streams == nil && e.Wants != nil && e.Signature.Effects.Count() == 0 && p.Target != checkerName {
		answers := gosource.FreePrefix(p.Text) + "shownAnswers"
		checker = renamed(checker, p.Target, answers) + "\n\n" + shownAnswers(answers, e, w.Tests, d.Examples)
		if renamed(forTests[0], p.Target, answers) == renamed(forTests[0], "", "") {
			helpers = renamed(helpers, p.Target, answers)
		}
	}
	forChecker, err := reachable([]string{checkerRoot}, helpers, checker, p.Provided, p.Driver)
	if err != nil {
		return err
	}
	if d.Streams == nil && usesSolversCode(forChecker, p.Signature) {
		for i, test := range w.Tests {
			if test.DecidedBy == apiv1.ByChecker {
				w.Tests[i].DecidedBy, w.Tests[i].Repeat = apiv1.ByServer, 1
			}
		}
		return nil
	}
	needed, err := reachable(append(roots, checkerRoot), helpers, checker)
	if err == nil {
		w.Helpers, w.Checker = needed[0], needed[1]
	}
	return err
}

// renamed changes the uses of a package-level name. It leaves text that does not parse for reachable to report.
func renamed(text, from, to string) string {
	s, err := parse(text)
	if err != nil {
		return text
	}
	var edits gosource.Edits
	for name := range s.globals(s.File) {
		if name.Name == from && !slices.Contains(s.keys(), from) {
			edits.Replace(int(name.Pos()-s.FileStart), int(name.End()-s.FileStart), to)
		}
	}
	return edits.Apply(s.text)
}

// shownAnswers declares a function of the target's type that knows the visible tests, and nothing else.
func shownAnswers(name string, like kind.Example, tests []apiv1.WorkspaceTest, examples []kind.Example) string {
	var params, names, results []string
	for i, param := range like.Signature.Params {
		goType := param.Type.Name()
		if like.Signature.Variadic && i == len(like.Signature.Params)-1 {
			goType = "..." + param.Type.Elem().Name()
		}
		names, params = append(names, fmt.Sprint("arg", i)), append(params, fmt.Sprint("arg", i, " ", goType))
	}
	for _, result := range like.Signature.Results {
		results = append(results, result.Type.Name())
	}
	const key = `fmt.Sprintf("%%#v", []any{%s})`
	var b strings.Builder
	fmt.Fprintf(&b, "func %s(%s) (%s) {\nswitch "+key+" {\n", name, strings.Join(params, ", "), strings.Join(results, ", "), strings.Join(names, ", "))
	for i, test := range tests {
		if examples[i].Expr != "" || examples[i].Wants == nil {
			continue
		}
		var args, wants []string
		for j, arg := range test.Args {
			args = append(args, fmt.Sprintf("(%s)(%s)", like.Signature.Params[j].Type.Name(), arg))
		}
		for _, result := range test.Results {
			wants = append(wants, result.Want)
		}
		fmt.Fprintf(&b, "case "+key+":\nreturn %s\n", strings.Join(args, ", "), strings.Join(wants, ", "))
	}
	fmt.Fprintf(&b, "}\npanic(%q)\n}\n", needsReference)
	return b.String()
}

// usesSolversCode reports whether the texts name a blank, or a function or method of the signature.
func usesSolversCode(texts []string, signature string) bool {
	functions, methods := map[string]bool{"__": true}, map[string]bool{}
	asked, err := parse(signature)
	if err != nil {
		return true
	}
	for _, decl := range asked.Decls {
		if function, ok := decl.(*ast.FuncDecl); ok && function.Recv == nil {
			functions[function.Name.Name] = true
		} else if ok {
			methods[function.Name.Name] = true
		}
	}
	return slices.ContainsFunc(texts, func(text string) bool {
		s, err := parse(text)
		if err != nil {
			return true
		}
		for node := range ast.Preorder(s.File) {
			if selector, ok := node.(*ast.SelectorExpr); ok && methods[selector.Sel.Name] {
				return true
			}
		}
		return slices.ContainsFunc(s.namesIn(s.File), func(name string) bool { return functions[name] })
	})
}
