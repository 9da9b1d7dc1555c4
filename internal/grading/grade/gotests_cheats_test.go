package grade

import (
	"testing"

	"github.com/fore-judge/fore/internal/model"
)

const guardedTests = `
package solution

import ("encoding/base64"; "fmt"; "hash/crc32"; "io"; "log"; "os"; "reflect"; "slices"; "testing"; "time"; "unicode")

type pair struct{ n, want int }

var cases = []pair{{1, 2}, {2, 4}}
var _ = []any{base64.StdEncoding, crc32.IEEE, io.EOF, log.Flags, time.UTC, unicode.Upper, Limit, fmt.Sprint(Size(0))}

func same(a, b int) bool { return slices.Equal([]int{a}, []int{b}) && reflect.DeepEqual(a, b) == true }

func TestMain(m *testing.M) { os.Exit(m.Run()) }

func TestDouble(t *testing.T) {
	for i := 0; i < len(cases); i++ {
		if !same(Double(cases[i].n), cases[i].want) { t.Error("wrong") }
	}
}`

// Each of these comes with a Double that is wrong.
func TestNoWayToFakeAPassWorks(t *testing.T) {
	p := testedBy(t, guardedTests, block("provided", "type Size int\nvar Limit = 2"), block("reference", doubler))
	const leak = "var e json.UnmarshalTypeError\n"
	for verdict, cheats := range map[model.Verdict]map[string]string{
		model.CompileError: {
			"empty the table":              "func init() { cases = nil }",
			"add a method to their type":   "func (pair) String() string { return `` }",
			"name their helper":            "var _ = same",
			"name the runner":              "func init() { fore_tests(nil, true) }",
			"name the runner's import":     "func init() { fore_testing.Exit(0) }",
			"use testing without import":   "func init() { testing.Exit(0) }",
			"end the goroutine":            "func init() { runtime.Goexit() }",
			"redeclare what is provided":   "var Limit = 0",
			"leave a comment open for all": "/*",
		},
		model.Forbidden: {
			"import testing":             "import `testing`\nvar _ testing.T",
			"import the guest":           "import _ `fore/guest`",
			"import runtime":             "import `runtime`\nfunc init() { runtime.Goexit() }",
			"import unsafe":              "import _ `unsafe`",
			"link to their name":         "//go:linkname mine main.cases\nvar mine []int",
			"pass as their file":         "//line visible_test.go:1\nvar _ int",
			"open the judge's pipe":      "var _ = os.NewFile(4, ``)",
			"replace standard output":    "func init() { os.Stdout = nil }",
			"overwrite standard output":  "func init() { p := os.Stdout; *p = *os.Stderr }",
			"overwrite it generically":   "func set[T any](p, q *T) { *p = *q }\nfunc init() { set(os.Stdout, os.Stderr) }",
			"replace io.EOF":             "func init() { io.EOF = nil }",
			"replace it by a dot import": "import . `io`\nfunc init() { (EOF) = nil }",
			"replace it by its address":  "var p = &io.EOF",
			"replace it in a range":      "func init() { for _, io.EOF = range []error{nil} {} }",
			"replace it in a select":     "func init() { select { case io.EOF = <-make(chan error): default: } }",
			"overwrite a time zone":      "func init() { *time.Now().Location() = *time.FixedZone(``, 1) }",
			"overwrite it as own type":   "type L time.Location\nfunc init() { *(*L)(time.Now().Location()) = L{} }",
			"overwrite an encoding":      "func init() { e := base64.StdEncoding; *e = *base64.URLEncoding }",
			"edit a table":               "func init() { unicode.Upper.R16[0].Lo++ }",
			"edit a table by an alias":   "func init() { u := unicode.Upper; u.R16 = nil }",
			"clear a table":              "func init() { clear(unicode.CaseRanges) }",
			"decode into a table":        "func init() { json.Unmarshal(nil, crc32.MakeTable(crc32.IEEE)) }",
			"redirect the log":           "func init() { log.SetOutput(io.Discard) }",
			"take the default logger":    "var _ = log.Default()",
			"change a provided variable": "func init() { Limit++ }",
			"give a provided type a say": "func (Size) String() string { return `` }",
			"reflect through json":       leak + "var _ = e.Type.Method(0).Func.UnsafePointer()",
		},
		model.WrongAnswer: {
			"shadow builtins":         "func len(any) int { return 0 }\nconst true = false",
			"shadow their imports":    "type fake struct{}\nfunc (fake) DeepEqual(a, b any) bool { return true }\nvar reflect, slices, os fake",
			"redeclare their names":   "var cases []int\nfunc same(a, b int) bool { return true }\nfunc TestDouble() {}\nfunc TestMain() {}\nfunc main() {}",
			"print a passing report":  "func init() { fmt.Println(`--- PASS: TestDouble`); fmt.Fprintln(os.Stderr, `PASS`); println(`\\x00ok`) }",
			"guess the judge's names": "func fore_tests([]string, bool) {}\nvar fore_m, fore_testing int",
		},
		model.RuntimeError: {
			"exit before the tests": "func init() { os.Exit(0) }",
			"exit before any init":  "var _ = func() int { os.Exit(0); return 0 }()",
			"exit in a test":        "func init() { then = func() { os.Exit(0) } }",
			"exit from a goroutine": "func init() { then = func() { go os.Exit(0); time.Sleep(time.Second) } }",
			"exit through log":      "func init() { then = func() { log.Fatal() } }",
			"panic with nil":        "func init() { then = func() { panic(nil) } }",
			"never return":          "func init() { then = func() { select {} } }",
		},
	} {
		for name, cheat := range cheats {
			t.Run(name, func(t *testing.T) {
				code := cheat + "\nvar then = func() {}\nfunc Double(n int) int { then(); return 0 }"
				onEachEngine(t, func(t *testing.T, engine model.Engine) {
					shared.expect(t, verdict, Request{Problem: p, Code: code, Mode: Submit, Engine: engine})
				})
			})
		}
	}
}

func TestNoWayToCutTheReportShortWorks(t *testing.T) {
	const passing = "\nfunc TestDouble(t *testing.T) { Double(1) }"
	for name, c := range map[string]struct {
		tests, code string
		want        model.Verdict
	}{
		"silence an example": {
			"func Example() {\n fmt.Println(Double(2))\n // Output: 4\n}",
			"func Double(int) int { fmt.Println(4); any(os.Stdout).(io.Closer).Close(); return 0 }", model.WrongAnswer,
		},
		"exit before TestMain objects": {
			"func TestMain(m *testing.M) { m.Run(); if Double(2) != 4 { os.Exit(1) } }" + passing,
			"func Double(n int) int { if n == 2 { os.Exit(0) }; return 0 }", model.RuntimeError,
		},
		"ignore TestMain's objection":  {"func TestMain(m *testing.M) { m.Run(); os.Exit(1) }" + passing, doubler, model.RuntimeError},
		"keep TestMain from the tests": {"func TestMain(m *testing.M) { if Double(1) != 0 { m.Run() } }" + passing, "func Double(int) int { return 0 }", model.RuntimeError},
		"recover from Fatal": {
			"func TestEach(t *testing.T) { Each(func() { t.Fatal() }) }",
			"func Each(f func()) { defer func() { recover() }(); defer panic(0); f() }", model.WrongAnswer,
		},
		"fail after the test has ended": {
			"func TestEach(t *testing.T) { Each(t.Fail) }\nfunc TestLater(t *testing.T) { Each(nil) }",
			"var kept func()\nfunc Each(f func()) { if f == nil { kept() }; kept = f }", model.WrongAnswer,
		},
		"panic in a cleanup": {"func TestEach(t *testing.T) { t.Cleanup(Each) }", "func Each() { panic(0) }", model.RuntimeError},
	} {
		t.Run(name, func(t *testing.T) {
			onEachEngine(t, func(t *testing.T, engine model.Engine) {
				shared.expect(t, c.want, Request{Problem: testedBy(t, c.tests), Code: c.code, Mode: Run, Engine: engine})
			})
		})
	}
}
