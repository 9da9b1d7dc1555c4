// Package blank tests the answer to a fill-in-the-blank problem. An expression
// may use the variables around its blank, so it cannot be compiled alone: the
// tests are compiled afresh with it in place. judge get copies this package
// beside each such problem, so it uses only the standard library.
package blank

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const blank = "__"

// Test runs go test on a folder, with the expression in answerFile in place of
// each __. Those of the packages that the expression mentions are imported.
func Test(t *testing.T, answerFile, folder string, packages []string) {
	t.Helper()
	overlay, err := writeOverlay(t.TempDir(), answerFile, folder, packages)
	if err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), "go", "test", "-vet=off", fmt.Sprint("-v=", testing.Verbose()), "-overlay", overlay, "./"+folder)
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	} else {
		t.Logf("\n%s", output)
	}
}

// writeOverlay writes the filled-in files, and returns the file that tells the go command where they are.
func writeOverlay(scratch, answerFile, folder string, packages []string) (string, error) {
	answer, err := readAnswer(answerFile)
	if err != nil {
		return "", err
	}
	names, err := filepath.Glob(filepath.Join(folder, "*.go"))
	if err != nil {
		return "", err
	}
	replace := map[string]string{}
	for _, name := range names {
		filled, err := fill(name, answer, packages)
		if err != nil {
			return "", err
		}
		replace[name] = filepath.Join(scratch, filepath.Base(name))
		if err := os.WriteFile(replace[name], []byte(filled), 0o600); err != nil {
			return "", err
		}
	}
	data, err := json.Marshal(map[string]map[string]string{"Replace": replace})
	if err != nil {
		return "", err
	}
	overlay := filepath.Join(scratch, "overlay.json")
	return overlay, os.WriteFile(overlay, data, 0o600)
}

// readAnswer returns the expression, with a directive that makes errors name its own file.
func readAnswer(name string) (string, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return "", err
	}
	text, fset := strings.TrimPrefix(string(data), "\ufeff"), token.NewFileSet()
	expr, err := parser.ParseExprFrom(fset, name, text, 0)
	if err != nil {
		return "", fmt.Errorf("%s must hold one Go expression: %w", name, err)
	}
	start, end := fset.Position(expr.Pos()), fset.Position(expr.End())
	text = text[start.Offset:end.Offset]
	if text == blank {
		return "", fmt.Errorf("%s still holds the blank: put an expression in its place", name)
	}
	text = fmt.Sprintf("/*line %s:%d:%d*/%s", name, start.Line, start.Column, text)
	switch expr.(type) {
	case *ast.Ident, *ast.SelectorExpr, *ast.IndexExpr, *ast.IndexListExpr:
		return " " + text, nil // Go infers no type arguments through parentheses
	}
	return "(" + text + ")", nil
}

func fill(name, answer string, packages []string) (string, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return "", err
	}
	text, fset := string(data), token.NewFileSet()
	file, err := parser.ParseFile(fset, name, text, 0)
	if err != nil {
		return "", err
	}
	for _, node := range slices.Backward(slices.Collect(ast.Preorder(file))) {
		if ident, ok := node.(*ast.Ident); ok && ident.Name == blank {
			at := fset.Position(ident.End())
			back := fmt.Sprintf("/*line %s:%d:%d*/", filepath.Base(name), at.Line, at.Column)
			text = text[:at.Offset-len(blank)] + answer + back + text[at.Offset:]
		}
	}
	return addImports(name, text, packages)
}

// addImports puts them on the line of the package clause, so that no line moves.
func addImports(name, text string, packages []string) (string, error) {
	file, err := parser.ParseFile(token.NewFileSet(), name, text, 0)
	if err != nil {
		return "", err
	}
	missing := map[string]string{}
	for _, importPath := range packages {
		missing[packageName(importPath)] = importPath
	}
	for _, spec := range file.Imports {
		delete(missing, packageName(strings.Trim(spec.Path.Value, `"`)))
	}
	imports := ""
	for node := range ast.Preorder(file) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			if qualifier, ok := selector.X.(*ast.Ident); ok && qualifier.Obj == nil && missing[qualifier.Name] != "" {
				imports += fmt.Sprintf("; import %q", missing[qualifier.Name])
				delete(missing, qualifier.Name)
			}
		}
	}
	clause := int(file.Name.End() - file.FileStart)
	return text[:clause] + imports + text[clause:], nil
}

func packageName(importPath string) string { return path.Base(strings.TrimSuffix(importPath, "/v2")) }
