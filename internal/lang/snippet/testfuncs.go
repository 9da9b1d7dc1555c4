package snippet

import (
	"fmt"
	"go/ast"
	"go/doc"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// TestKind is the prefix by which go test knows a function.
type TestKind string

// Benchmarks are not among them, as they are never run.
const (
	TestFunc    TestKind = "Test"
	TestFuzz    TestKind = "Fuzz"
	TestExample TestKind = "Example"
	TestMain    TestKind = "TestMain"
)

// Test is a function that go test would run.
type Test struct {
	Name string
	Kind TestKind
	// Origin names its file.
	Origin string
	// Output is what an example must print, with Unordered in any order of lines.
	Output    string
	Unordered bool
}

// ListTests finds the tests in files, which need only parse.
func ListTests(files []Source) (tests []Test, _ *Rejection) {
	a := newAssembly()
	for _, source := range files {
		file, rejection := a.readTestFile(source)
		if rejection != nil {
			return nil, rejection
		}
		tests = append(tests, file.tests...)
	}
	return runnable(tests), nil
}

// runnable gives the tests in go test's order, without TestMain.
func runnable(tests []Test) (ordered []Test) {
	for _, kind := range []TestKind{TestFunc, TestFuzz, TestExample} {
		ordered = append(ordered, slices.DeleteFunc(slices.Clone(tests), func(t Test) bool { return t.Kind != kind })...)
	}
	return ordered
}

// findTests reads a file that was parsed with its comments.
func (a *assembly) findTests(file *ast.File, origin string) (tests []Test, faults []Diagnostic) {
	examples := map[string]*doc.Example{}
	for _, example := range doc.Examples(file) {
		examples[string(TestExample)+example.Name] = example
	}
	for _, decl := range file.Decls {
		function, ok := decl.(*ast.FuncDecl)
		if !ok || function.Recv != nil {
			continue
		}
		test, takes := Test{Name: function.Name.Name, Origin: origin}, ""
		switch example := examples[test.Name]; {
		case test.Name == string(TestMain) && !takesOnly(function, "T"):
			test.Kind, takes = TestMain, "M"
		case hasTestPrefix(test.Name, TestFunc):
			test.Kind, takes = TestFunc, "T"
		case hasTestPrefix(test.Name, TestFuzz):
			test.Kind, takes = TestFuzz, "F"
		case example != nil && (example.Output != "" || example.EmptyOutput):
			test.Kind, test.Output, test.Unordered = TestExample, example.Output, example.Unordered
		default:
			continue
		}
		if takes != "" && !takesOnly(function, takes) {
			faults = append(faults, a.diagnose(function.Name.Pos(), "wrong signature for %[1]s, must be: func %[1]s(%s *testing.%s)", test.Name, strings.ToLower(takes), takes))
		}
		tests = append(tests, test)
	}
	return tests, faults
}

func hasTestPrefix(name string, kind TestKind) bool {
	rest, found := strings.CutPrefix(name, string(kind))
	next, _ := utf8.DecodeRuneInString(rest)
	return found && !unicode.IsLower(next)
}

func takesOnly(function *ast.FuncDecl, typeName string) bool {
	signature := function.Type
	if signature.Params.NumFields() != 1 || signature.Results.NumFields()+signature.TypeParams.NumFields() > 0 {
		return false
	}
	_, isPointer := signature.Params.List[0].Type.(*ast.StarExpr)
	names := namesOnPath(signature.Params.List[0].Type)
	return isPointer && len(names) > 0 && names[len(names)-1].Name == typeName
}

// runner declares the function that runs the tests. The jail gives one processor, but tests that ask how many they have get two.
func (a *assembly) runner(entry string, tests []Test, asksForProcessors bool) string {
	var head, body strings.Builder
	if asksForProcessors {
		head.WriteString("import §runtime \"runtime\"")
		body.WriteString("§runtime.GOMAXPROCS(2)\n")
	}
	for _, test := range runnable(tests) {
		fmt.Fprintf(&body, "§m.Add%s(%q, %s)\n", test.Kind, test.Name, test.Name)
	}
	run := "§m.Run()"
	if slices.ContainsFunc(tests, func(t Test) bool { return t.Kind == TestMain }) {
		run = "TestMain(§m)"
	}
	return strings.ReplaceAll(fmt.Sprintf(`import §testing %q
%s
func %s(§only []string, §failFast bool) {
§m := §testing.NewM(§only, §failFast)
%s%s
§m.Finish()
}`, stdlib.Testing, &head, entry, &body, run), "§", a.prefix)
}
