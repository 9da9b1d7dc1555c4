package calls

import (
	"context"
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/sandbox"
)

// runsAlone is how often a case must pass by itself, lest code that is only sometimes wrong be misread.
const runsAlone = 3

// explainState adds to the report of a failed run, if the case passes in a process of its own.
func (j *solution) explainState(ctx context.Context, a kind.Attempt, executable *sandbox.Executable, s run, result *model.Result) error {
	index, _ := s.failure()
	wrong := result.Verdict == model.WrongAnswer || result.Verdict == model.RuntimeError
	if !wrong || index == 0 || index == len(s.set.Cases) || j.plan.Streams != nil || a.Inspection != 0 || a.Brief && !a.Live {
		return nil
	}
	c := s.set.Cases[index]
	names := changedVariables(j.Problem.Provided, gosource.Clean(plaintext.Tidy(j.Code)))
	if len(names) == 0 || c.Rule == ByStatistics {
		return nil
	}
	for range runsAlone {
		alone, err := j.runCases(ctx, a, executable, &CaseSet{Seed: s.set.Seed, Cases: []Case{c}, Load: 1}, casesAlpha)
		if err != nil || alone.verdict() != model.Accepted {
			return err
		}
	}
	what := "the package variable " + names[0]
	if len(names) > 1 {
		what = "a package variable (" + strings.Join(names[:min(len(names), 5)], " or ") + ")"
	}
	advice := fmt.Sprintf("This case passes when it is run alone: an earlier case left %s changed. "+
		"All cases run in one process, so declare such a variable inside the function, or reset it there.", what)
	test := &result.Tests[min(index, len(result.Tests)-1)]
	test.Message = strings.TrimSpace(test.Message + " " + advice)
	result.Message = strings.TrimSuffix(result.Message, ".") + ". An earlier case left " + what + " changed."
	return nil
}

// changedVariables names the package variables that the code's functions assign
// to or, if there are none, those that they could change in some other way.
func changedVariables(provided, code string) []string {
	var declared, assigned, used []string
	var bodies []ast.Node
	for _, text := range []string{provided, code} {
		source, ok := gosource.Parse(text)
		file, isFile := source.Root.(*ast.File)
		if !ok || !isFile {
			continue
		}
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.GenDecl:
				return node.Tok == token.VAR
			case *ast.ValueSpec:
				for _, name := range node.Names {
					declared = append(declared, name.Name)
				}
			case *ast.FuncLit:
				bodies = append(bodies, node)
				return false
			case *ast.FuncDecl:
				if text == code && (node.Recv != nil || node.Name.Name != "init") {
					bodies = append(bodies, node)
				}
				return false
			}
			return true
		})
	}
	for _, body := range bodies {
		ast.Inspect(body, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.Ident:
				used = append(used, node.Name)
			case *ast.IncDecStmt:
				assigned = append(assigned, rootName(node.X))
			case *ast.AssignStmt:
				for i := 0; node.Tok != token.DEFINE && i < len(node.Lhs); i++ {
					assigned = append(assigned, rootName(node.Lhs[i]))
				}
			}
			return true
		})
	}
	among := func(names []string) []string {
		return slices.DeleteFunc(slices.Clone(declared), func(name string) bool { return name == "_" || !slices.Contains(names, name) })
	}
	if names := among(assigned); len(names) > 0 {
		return names
	}
	return among(used)
}

// rootName is x in x, x[i], x.f or *x.
func rootName(place ast.Expr) string {
	for node := range ast.Preorder(place) {
		if name, ok := node.(*ast.Ident); ok {
			return name.Name
		}
	}
	return ""
}
