// Package workspace turns a problem into a folder in which plain go test runs
// its visible tests.
//
// The server calls Export, which lets nothing hidden out. The terminal client
// calls Files and Write, which trust nothing that the server sent: they choose
// every name but an image's, and refuse code that could reach files or the network.
package workspace

import (
	"fmt"
	"strings"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Export returns what a solver needs of a problem. A class's private problem
// keeps its checker and rules to itself, as those may give graded work away.
func Export(p *spec.Problem, d kind.Description) (apiv1.Workspace, error) {
	w := apiv1.Workspace{
		Slug: p.Slug, Title: p.Title, Statement: p.Statement, Hints: append([]string{}, p.Hints...),
		Images: exportImages(p),
		Forbid: append([]string{}, p.Forbid...), Require: append([]string{}, p.Require...),
		Blank: p.Blank, Starter: d.Starter, Provided: p.Provided, Driver: p.Driver, Tests: []apiv1.WorkspaceTest{},
		Compare: apiv1.Comparison{
			Relative: p.Compare.Relative, Absolute: p.Compare.Absolute,
			AnyOrder: p.Compare.AnyOrder, AnyOrderDeep: p.Compare.AnyOrderDeep, ErrorMessages: p.Compare.ErrorMessages,
		},
	}
	if w.TestFiles = TestFiles(p); p.Page.AnswerIsTests {
		w.TestedSignature = p.Signature
	}
	if usesTestFiles(w) {
		for _, example := range d.Examples {
			w.Tests = append(w.Tests, apiv1.WorkspaceTest{Name: example.Name, Call: example.Call, Args: []string{}, Results: []apiv1.WantedResult{}, DecidedBy: apiv1.ByServer, Repeat: 1})
		}
		return w, nil
	}
	roots := []string{p.Provided, p.Driver}
	for _, example := range d.Examples {
		test := exportTest(p, example)
		if d.Streams == nil {
			writeCall(&test, p, example)
			roots = append(roots, "var _ = "+test.Expr)
		}
		w.Tests = append(w.Tests, test)
	}
	if d.Streams != nil {
		exportStreams(&w, d)
	}
	if err := exportHiddenCode(&w, p, d, roots); err != nil {
		return w, fmt.Errorf("export %s: %w", p.Slug, err)
	}
	return w, nil
}

// writeCall gives a test its arguments and results as Go.
func writeCall(test *apiv1.WorkspaceTest, p *spec.Problem, e kind.Example) {
	for i, arg := range e.Args {
		test.Args = append(test.Args, value.Literal(arg, e.Signature.Params[i].Type))
	}
	if e.Signature.Effects.Count() > 0 {
		test.Expr = callWithEffects(p.Target, e.Signature, test.Args)
		if e.Exact && len(e.Wants) == 1 && e.Signature.Effects.Prints && e.Wants[0].Text != "" && !strings.HasSuffix(e.Wants[0].Text, "\n") {
			// As for the judge, such a want matches with or without a last newline.
			test.Expr = "strings.TrimSuffix(" + test.Expr + `, "\n")`
		}
	} else if e.Expr == "" {
		test.Expr = callText(p.Target, e.Signature, test.Args)
	}
	for i, result := range e.Signature.Results {
		wanted := apiv1.WantedResult{Type: result.Type.Name()}
		if e.Wants != nil {
			wanted.Want = value.Literal(e.Wants[i], result.Type)
		}
		test.Results = append(test.Results, wanted)
	}
}

// TestFiles returns the Go test files that a solver may read, if the problem has any.
func TestFiles(p *spec.Problem) (files []apiv1.TestFile) {
	for _, file := range p.Page.TestFiles {
		files = append(files, apiv1.TestFile{Name: file.Name, Text: string(file.Data)})
	}
	return files
}

func exportTest(p *spec.Problem, e kind.Example) apiv1.WorkspaceTest {
	test := apiv1.WorkspaceTest{Name: e.Name, Call: e.Call, Expr: e.Expr, Args: []string{}, Results: []apiv1.WantedResult{}, Repeat: 1}
	switch {
	case e.Exact:
		test.DecidedBy = apiv1.ByAnswer
	case classroom.IsPrivate(p.Slug):
		test.DecidedBy = apiv1.ByServer
	default:
		test.DecidedBy, test.Repeat = apiv1.ByChecker, e.Repeat
	}
	return test
}

// resultName gives got, got2 and so on, as a problem's rules call them.
func resultName(i int) string {
	if i == 0 {
		return "got"
	}
	return fmt.Sprint("got", i+1)
}
