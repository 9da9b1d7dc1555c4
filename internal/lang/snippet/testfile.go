package snippet

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// testFile is a file of tests as it was written, apart from its package clause.
type testFile struct {
	*part
	tests []Test
	// tested is the package that an external test package tests, or empty.
	tested string
}

// withoutIdleDirectives makes comments of the directives that the compiler has no use for. Nothing moves.
func withoutIdleDirectives(text string) string {
	var edits gosource.Edits
	for t := range gosource.Tokens(text[:min(len(text), MaxTestBytes)]) {
		if t.Kind == token.COMMENT && slices.Contains(append(gosource.IdleDirectives(), "//go:generate"), strings.Fields(t.Text)[0]) {
			edits.Replace(t.Offset+len("//go"), t.Offset+len("//go:"), " ")
		}
	}
	return edits.Apply(text)
}

// readTestFile takes the snippet itself if the source has no name.
func (a *assembly) readTestFile(source Source) (*testFile, *Rejection) {
	source.Text = withoutIdleDirectives(source.Text)
	if rejection := screenUpTo(source, MaxTestBytes); rejection != nil {
		return nil, rejection
	}
	label := gosource.UserFile
	if source.Name != "" {
		label = a.label(source.Name)
	}
	// On a line of its own, the directive joins no comment of the file's.
	body := "//line " + label + ":1:1\n" + WithoutPackageClause(source.Text)
	// The parser's own scopes tell a package's name from a variable's.
	parsed, err := parser.ParseFile(a.fset, "", packageClause+body, parser.ParseComments)
	if err != nil {
		return nil, a.syntaxErrors(err)
	}
	file := &testFile{part: &part{body: body, file: parsed, base: parsed.FileStart + token.Pos(len(packageClause))}}
	if clause := packageClauseOf(source.Text); clause != nil && strings.HasSuffix(clause[1].Text, "_test") {
		file.tested = strings.TrimSuffix(clause[1].Text, "_test")
	}
	var faults []Diagnostic
	if source.Name != OriginProvided {
		file.tests, faults = a.findTests(parsed, source.Name)
	}
	return file, reject(faults...)
}

// adapt makes one of an author's files part of the judge's single package. An
// external test loses its import of the solution, os.Exit reports to the judge,
// and main is the snippet's, which is always renamed.
func (a *assembly) adapt(f *testFile, all []*testFile) (*part, *Rejection) {
	var edits gosource.Edits
	var faults []Diagnostic
	solution, osName, tail := "", "os", ""
	for _, spec := range f.file.Imports {
		switch importPath := pathOf(spec); {
		case importPath == "os":
			osName = importName(spec)
		case stdlib.IsKnown(importPath):
		case f.tested != "" && solution == "" && namesPackage(importPath, f.tested):
			if solution = f.tested; spec.Name != nil {
				solution = spec.Name.Name
			}
			edits.Replace(f.offset(spec.Pos()), f.offset(spec.End()), "_ "+strconv.Quote(stdlib.Testing))
		default:
			faults = append(faults, a.diagnose(spec.Path.Pos(), "package %q is not allowed; tests may import what snippets may, and %s",
				importPath, strings.Join(stdlib.ForTests(), ", ")))
		}
	}
	own := nameSet{}
	for _, other := range all[1:] {
		for name := range namesIn(other.part) {
			own[name] = own[name] || other.tested != ""
		}
	}
	for node := range ast.Preorder(f.file) {
		switch node := node.(type) {
		case *ast.CallExpr:
			if _, declared := own["main"]; isFree(node.Fun, "main") && !declared {
				edits.Insert(f.offset(node.Fun.End()), "_"+a.prefix)
			}
		case *ast.FuncDecl:
			if node.Recv == nil && node.Name.Name == "main" {
				faults = append(faults, a.diagnose(node.Name.Pos(), "only the solver's code may declare main"))
			}
		case *ast.SelectorExpr:
			start, end := f.offset(node.Pos()), f.offset(node.Sel.Pos())
			switch {
			case isFree(node.X, solution) && own[node.Sel.Name]:
				faults = append(faults, a.diagnose(node.Pos(), "the tests declare a %s of their own; give that another name", node.Sel.Name))
			case isFree(node.X, solution):
				edits.Replace(start, end, strings.Repeat(" ", end-start))
			case isFree(node.X, osName) && node.Sel.Name == "Exit" && f != all[0]:
				edits.Replace(start, end, a.prefix+"testing.")
				tail = "\nvar _ = " + osName + ".Exit"
			}
		}
	}
	if len(faults) > 0 {
		return nil, forbid(faults...)
	}
	head := ""
	if tail != "" {
		head = "import " + a.prefix + "testing " + strconv.Quote(stdlib.Testing) + "\n"
	}
	return a.parse(head + edits.Apply(f.body) + tail)
}

// namesPackage allows for a folder such as two-fer, and for a module with any path.
func namesPackage(importPath, name string) bool {
	plain := strings.NewReplacer("-", "", "_", "")
	first, _, _ := strings.Cut(importPath, "/")
	return strings.EqualFold(plain.Replace(stdlib.Name(importPath)), plain.Replace(name)) || strings.Contains(first, ".") || first == "solution"
}

// isFree reports whether an expression is the given name, which its file does not declare.
func isFree(expr ast.Expr, name string) bool {
	ident, ok := expr.(*ast.Ident)
	return ok && ident.Name == name && ident.Obj == nil
}
