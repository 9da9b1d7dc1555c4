package lower_test

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/testing/lowertest"
	"github.com/fore-judge/fore/sandbox/internal/lower"
)

// What lowered programs do is tested from package sandbox, which has a process to run them in.

func lowered(t testing.TB, source string) (string, error) {
	c := lowertest.Check(t, source)
	return lower.Program(c.Fset, c.Files, c.Pkg, c.Info)
}

func readPrograms(t testing.TB, pattern string) map[string]string {
	paths, err := filepath.Glob("../../testdata/" + pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no programs match %s: %v", pattern, err)
	}
	programs := map[string]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		programs[path] = string(text)
	}
	return programs
}

func TestLoweredCodeStaysWithinTheTrustedSubset(t *testing.T) {
	for path, source := range readPrograms(t, "lowering/*.go") {
		text, err := lowered(t, source)
		if err != nil {
			t.Fatal(path, err)
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, text, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if !trusted(node) {
				t.Errorf("%s: the lowered code has %T %s", path, node, text[node.Pos()-1:node.End()-1])
			}
		}
	}
}

func trusted(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.ForStmt, *ast.RangeStmt, *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.SelectStmt, *ast.SendStmt,
		*ast.DeferStmt, *ast.GoStmt, *ast.IncDecStmt, *ast.TypeAssertExpr, *ast.TypeSpec, *ast.Ellipsis,
		*ast.StructType, *ast.InterfaceType, *ast.KeyValueExpr:
		return false
	case *ast.AssignStmt:
		return node.Tok == token.ASSIGN && len(node.Rhs) == 1
	case *ast.FuncDecl:
		return node.Recv == nil && node.Type.TypeParams == nil
	case *ast.ValueSpec:
		return len(node.Values) == 0
	case *ast.ReturnStmt:
		return len(node.Results) > 0
	case *ast.IfStmt:
		return node.Init == nil && node.Else == nil && len(node.Body.List) == 1
	case *ast.BinaryExpr:
		_, nestedLeft := node.X.(*ast.BinaryExpr)
		_, nestedRight := node.Y.(*ast.BinaryExpr)
		return node.Op == token.LOR || !nestedLeft && !nestedRight
	}
	return true
}

func TestDeclinesNameTheConstructAndItsLine(t *testing.T) {
	for want, source := range map[string]string{
		"time.LoadLocation": `import "time"; func main() {
			time.LoadLocation("UTC") }`,
		"defer recover()": `func main() {
			defer recover() }`,
		"log.Lshortfile": `import "log"; func main() {
			log.SetFlags(log.Lshortfile) }`,
		"generic type declared inside": `func f[T any]() {
			type pair[U any] struct{} }; func main() { f[int]() }`,
		"deferred through an interface": `type guard struct{}; func (guard) Stop() { recover() }; func main() {
			defer interface{ Stop() }(guard{}).Stop() }`,
		"recover in the body of a loop": `func main() { for range func(func() bool) {} {
			recover() } }`,
	} {
		_, err := lowered(t, "package main; "+source)
		declined, ok := errors.AsType[*lower.Unsupported](err)
		if !ok || !strings.Contains(declined.Construct, want) || declined.Pos.Line != 2 {
			t.Errorf("got %+v, want %q declined at line 2", err, want)
		}
	}
}

func TestCodeThatMainCannotReachIsLeftOut(t *testing.T) {
	text, err := lowered(t, `package main; func unused() { defer recover(); print("dead") }; func main() { print("live") }`)
	if err != nil || strings.Contains(text, "dead") || !strings.Contains(text, "live") {
		t.Errorf("got %v and\n%s", err, text)
	}
}

func TestExplodingGenericsAreDeclined(t *testing.T) {
	source := "package main; type a[T any] struct{}; type b[T any] struct{}; func main() { fx[int]() }\n"
	name := "fx"
	for range 30 {
		source += "func " + name + "[T any]() { _ = any(new(T)); " + name + "x[a[T]](); " + name + "x[b[T]]() }\n"
		name += "x"
	}
	_, err := lowered(t, source+"func "+name+"[T any]() {}")
	if _, ok := errors.AsType[*lower.Unsupported](err); !ok {
		t.Errorf("got %v, want a decline", err)
	}
}

func BenchmarkProgram(b *testing.B) {
	var programs []lowertest.Checked
	for _, source := range readPrograms(b, "conformance/valid/*.go") {
		programs = append(programs, lowertest.Check(b, source))
	}
	for i := 0; b.Loop(); i++ {
		c := programs[i%len(programs)]
		if _, err := lower.Program(c.Fset, c.Files, c.Pkg, c.Info); err != nil {
			b.Fatal(err)
		}
	}
}
