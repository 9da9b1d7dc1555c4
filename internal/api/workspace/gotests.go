package workspace

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// subjectFile is where one who writes tests may write the code too, to try them on.
const subjectFile = "subject.go"

// usesTestFiles reports whether a problem's tests are Go files: the author's, or the solver's own.
func usesTestFiles(w apiv1.Workspace) bool { return len(w.TestFiles) > 0 || w.TestedSignature != "" }

// testLibrary is the part of what test files may use in the jail that is harmless outside it.
func testLibrary() library {
	return library{stdlib.IsKnown, func(importPath string) []string {
		return map[string][]string{
			"os":            append(stdlib.Members("os"), "File", "Getenv", "LookupEnv", "ErrClosed", "ErrExist", "ErrInvalid", "ErrNotExist"),
			"flag":          {"Bool", "BoolVar", "Duration", "Float64", "Int", "IntVar", "Int64", "String", "StringVar", "Parse", "Parsed"},
			"io/ioutil":     {"Discard", "NopCloser", "ReadAll"},
			"path/filepath": {"Base", "Clean", "Dir", "Ext", "Join"},
		}[importPath]
	}}
}

// packageFiles returns one package of the starter, what is provided and the test files, under the tests' own package name.
func packageFiles(w apiv1.Workspace) (files []File, _ error) {
	pieces := []apiv1.TestFile{{Name: EditedFile(w), Text: w.Starter}}
	for _, given := range []apiv1.TestFile{{Name: "provided.go", Text: w.Provided}, {Name: subjectFile, Text: w.TestedSignature}} {
		if given.Text != "" {
			pieces = append(pieces, given)
		}
	}
	name := module
	for _, file := range w.TestFiles {
		pieces = append(pieces, apiv1.TestFile{Name: freeTestName(file.Name, pieces), Text: file.Text})
		name = cmp.Or(strings.TrimSuffix(packageOf(file.Text).Text, "_test"), name)
	}
	var units []unit
	declared := map[string]bool{}
	for i, piece := range pieces {
		s, err := parse(inPackage(piece.Text, name, i > 0))
		if refusal := s.screen(testLibrary()); refusal != nil || err != nil && i > 0 {
			return nil, fmt.Errorf("the server's code for %s was refused: %w", piece.Name, cmp.Or(refusal, err))
		}
		if err != nil { // A starter may be meant not to parse.
			files = append(files, File{piece.Name, []byte(s.text)})
			continue
		}
		for own := range s.topLevel() {
			declared[own] = true
		}
		units = append(units, unit{name: piece.Name, source: s})
	}
	for _, u := range units {
		u.addImports(slices.Collect(u.globals(u.File)), declared, stdlib.PathForTests)
		u.complete(name)
		data, err := u.formatAs(u.Name.Name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", u.name, err)
		}
		files = append(files, File{u.name, data})
	}
	return files, nil
}

// complete points an external test at this module, and gives a signature's functions bodies.
func (u unit) complete(packageName string) {
	for _, spec := range u.Imports {
		if !stdlib.IsKnown(importPath(spec)) {
			spec.Name, spec.Path.Value = cmp.Or(spec.Name, ast.NewIdent(packageName)), strconv.Quote(module)
		}
	}
	for _, decl := range u.Decls {
		if function, ok := decl.(*ast.FuncDecl); ok && function.Body == nil && u.name == subjectFile {
			advice := &ast.BasicLit{Kind: token.STRING, Value: `"write your own version here, to try your tests on"`}
			function.Body = &ast.BlockStmt{List: []ast.Stmt{&ast.ExprStmt{X: &ast.CallExpr{Fun: ast.NewIdent("panic"), Args: []ast.Expr{advice}}}}}
		}
	}
}

// freeTestName keeps the author's name for a file only if it is a plain one.
func freeTestName(wanted string, taken []apiv1.TestFile) string {
	name := path.Base(wanted)
	for n := 1; !regexp.MustCompile(`^[a-z][a-z0-9_-]{0,80}_test\.go$`).MatchString(name) ||
		slices.ContainsFunc(taken, func(f apiv1.TestFile) bool { return f.Name == name }); n++ {
		name = fmt.Sprintf("part%d_test.go", n)
	}
	return name
}

// packageOf returns the name in a text's package clause, or the zero Token.
func packageOf(text string) gosource.Token {
	clause := false
	for t := range gosource.Tokens(text) {
		switch {
		case t.Kind == token.COMMENT:
		case clause && t.Kind == token.IDENT:
			return t
		case t.Kind != token.PACKAGE:
			return gosource.Token{}
		default:
			clause = true
		}
	}
	return gosource.Token{}
}

func inPackage(text, name string, mayBeExternal bool) string {
	own := packageOf(text)
	if own.Text == "" {
		return "package " + name + "\n\n" + text
	}
	if mayBeExternal && strings.HasSuffix(own.Text, "_test") {
		name += "_test"
	}
	return text[:own.Offset] + name + text[own.Offset+len(own.Text):]
}
