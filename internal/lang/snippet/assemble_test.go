package snippet_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/sandbox"
)

func asks(signature string) *snippet.Contract {
	return &snippet.Contract{Signature: signature, Entries: []snippet.Entry{{Name: "test", Expr: "1"}}}
}

var double = &snippet.Contract{Signature: "func Double(n int) int", Entries: []snippet.Entry{{Func: "Double"}}}

// verdictOn is "ok", or the first diagnostic. What is accepted must also build.
func verdictOn(t *testing.T, code string, contract *snippet.Contract) string {
	t.Helper()
	unit, rejection := snippet.Assemble(code, contract)
	if rejection != nil {
		d := rejection.Diagnostics[0]
		text := fmt.Sprintf("%s:%d:%d: %s", d.Origin, d.Line, d.Column, d.Message)
		if rejection.Forbidden {
			return "forbidden " + text
		}
		return text
	}
	source := sandbox.Source{Files: unit.Files, Mark: unit.Mark, CountSteps: true, Interpret: true}
	for _, entry := range unit.Entries {
		source.Entries = append(source.Entries, sandbox.Entry(entry))
	}
	if _, err := sandbox.Build(source); err != nil {
		t.Errorf("%s\nwas accepted and does not build: %v", code, err)
	}
	return "ok"
}

func wantVerdicts(t *testing.T, contract *snippet.Contract, wants map[string]string) {
	t.Helper()
	for code, want := range wants {
		if got := verdictOn(t, code, contract); !strings.HasPrefix(got, want) {
			t.Errorf("%.200s\n got %s\nwant %s", code, got, want)
		}
	}
}

func TestSnippetsAsPeopleTypeThem(t *testing.T) {
	const fine = "func Double(n int) int { return 2 * n }"
	wantVerdicts(t, double, map[string]string{
		fine:                                            "ok",
		fine + " // no final newline":                   "ok",
		"// Doc.\npackage mine\n" + fine:                "ok",
		"package main; " + fine:                         "ok",
		"\uFEFFpackage main\r\n" + fine:                 "ok",
		"package main\r" + fine + "\r":                  "ok",
		fine + "\nfunc main() { main() }":               "ok",
		"//line up the dice\n" + fine:                   "ok",
		"var Double = func(n int) int { return n + n }": "ok",
		"func Double(n int) int { return int(math.Abs(2)) * n + rand.IntN(1) }":                                      "ok",
		"func Double(n int) int { list := struct{ n int }{n}; return 2 * list.n }":                                   "ok",
		"var sort struct{ n int }\nfunc Double(n int) int { return 2*n + sort.n }":                                   "ok",
		"import \"math/rand\"\nfunc Double(n int) int { return 2*n + rand.Intn(1) }":                                 "ok",
		"func Double(n int) int { return 2*n + rand.New(rand.NewSource(1)).Intn(1) + rand.Intn(1) }":                 "ok",
		"func Double(n int) int { return 2*n + rand.New(rand.NewPCG(1, 2)).IntN(1) }":                                "ok",
		"type number = int\nfunc Double(x number) (twice number) { twice = 2 * x; return }":                          "ok",
		"func max(a, b int) int { return a }\nfunc Double(n int) int { return max(2*n, 0) }":                         "ok",
		"type len struct{ n int }; type T struct{ len }\nfunc Double(n int) int { return 2 * T{len: len{n}}.len.n }": "ok",
	})
}

func TestErrorsPointAtTheUsersText(t *testing.T) {
	wantVerdicts(t, double, map[string]string{
		"func Double(n int) int { return m }":                                               ":1:33: undefined: m",
		"package p; func Double(n int) int { return m }":                                    ":1:44: undefined: m",
		"\uFEFFpackage main\r\n\r\nfunc Double(n int) int {\r\n\tx := 1\r\n\treturn n\r\n}": ":4:2: declared and not used: x",
		"import \"fmt\"\nfunc Double(n int) int { return n }":                               `:1:8: "fmt" imported and not used`,
		"func Double(n int) int {\n\treturn n +\n}":                                         ":3:1: syntax error: expected operand",
		"func Double(n int) int { return rand.Intn(n) + rand.IntN(n) }":                     ":1:38: undefined: rand.Intn (but have IntN) (this one is in math/rand",
		"func Double(n int) int { runtime.GC(); return n }":                                 ":1:26: undefined: runtime (snippets cannot use package runtime)",
		"func Double(n int) int":                                                            ":1:6: missing function body",
		"var c chan [1 << 16]byte\nfunc Double(n int) int { return n }":                     ":1:7: channel element type too large",
		"var c *[1 << 60]int\nfunc Double(n int) int { return n }":                          ":1:8: type [1152921504606846976]int is too large",
		"func Double(n int) int { return caseRand().Int() }":                                ":1:33: undefined: caseRand",
		"":                                      ":1:1: missing function Double: expected func Double(n int) int",
		"\nfunc double(n int) int { return n }": ":2:6: missing function Double: expected func Double(n int) int (letter case",
		"\nfunc Double(n int64) int { return 1 }":                 ":2:6: wrong signature for Double: expected func Double(n int) int",
		"func Double[T any](n T) T { return n }":                  ":1:6: wrong signature for Double",
		"type int = float64\nfunc Double(n int) int { return n }": ":2:6: wrong signature for Double",
		"const Double = 2": ":1:7: Double is not a function",
	})
}

func TestRulesForRefusingText(t *testing.T) {
	wantVerdicts(t, double, map[string]string{
		`import "net"`:                           `forbidden :1:8: package "net" is not allowed`,
		"import _ `unsafe`":                      `forbidden :1:10: package "unsafe" is not allowed`,
		`import x "fore/guest"`:                  `forbidden :1:10: package "fore/guest" is not allowed`,
		`import "\x6fs/exec"`:                    `forbidden :1:8: package "os/exec"`,
		`import "C"`:                             "forbidden :1:8: cgo is not allowed",
		"\n//go:linkname f syscall.Exit":         "forbidden :2:1: compiler directives are not allowed: //go:linkname",
		"//line other.go:1\n":                    "forbidden :1:1: compiler directives",
		"var x /*line :9:9*/ int":                "forbidden :1:7: compiler directives",
		strings.Repeat(" ", snippet.MaxBytes+1):  ":1:1: the code is longer than the limit of 64 KiB",
		"var x = " + strings.Repeat("(", 30_000): ":1:259: brackets are nested more than 250 deep",
	})
}

func TestTypesMethodsAndGenericsInASignature(t *testing.T) {
	const stack = "type Stack[E any] []E\n"
	wantVerdicts(t, asks("type Stack[T any] struct{}\nfunc (s *Stack[T]) Push(v T)\nfunc (s Stack[T]) Len() int"), map[string]string{
		stack + "func (s *Stack[U]) Push(U) {}\nfunc (s Stack[_]) Len() int { return 0 }":   "ok",
		stack + "func (s *Stack[U]) Push(U) {}":                                             ":1:1: missing method Len: expected func (s Stack[T]) Len() int",
		stack + "func (s *Stack[U]) Push(U) {}\nfunc (s *Stack[U]) Len() int { return 0 }":  ":1:1: missing method Len",
		stack + "func (s *Stack[U]) Push(int) {}\nfunc (s Stack[U]) Len() int { return 0 }": ":2:20: wrong signature for Push",
		"type Stack []int": ":1:6: wrong declaration of Stack: expected type Stack[T any]",
	})
	wantVerdicts(t, asks("func Largest[T cmp.Ordered](xs iter.Seq[T]) T"), map[string]string{
		"func Largest[E cmp.Ordered](s iter.Seq[E]) E { return slices.Max(slices.Collect(s)) }": "ok",
		"func Largest(s iter.Seq[int]) int { return 0 }":                                        ":1:6: wrong signature",
	})
}

func TestStarterDeclaresItsSignature(t *testing.T) {
	const signature = "type Set[T comparable] struct{}\nfunc (s *Set[T]) Add(v T)\n// Size counts.\nfunc Size(d time.Duration) int\n"
	starter, rejection := snippet.Starter(signature)
	if rejection != nil || strings.Count(starter, `panic("TODO")`) != 2 {
		t.Fatalf("got %q, %v", starter, rejection)
	}
	wantVerdicts(t, asks(signature), map[string]string{starter: "ok"})
}

func TestWholePrograms(t *testing.T) {
	wantVerdicts(t, nil, map[string]string{
		"package dice\nfunc main() {}":       ":1:1: a program must be package main, not package dice",
		"var a [1 << 32]int\nfunc main() {}": ":1:5: variable a is too large",
		"func main() { fmt.Println() }":      "ok",
		"package main\nfunc f() {}":          ":1:1: function main is undeclared",
		"func main() int { return 0 }":       ":1:6: func main must have no arguments and no return values",
	})
}

func TestProgramsThatTheCompilerRejects(t *testing.T) {
	paths, _ := filepath.Glob("../../../sandbox/testdata/conformance/invalid/*.go")
	if len(paths) == 0 {
		t.Fatal("no programs found")
	}
	for _, path := range paths {
		code, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if verdictOn(t, string(code), nil) == "ok" {
			t.Errorf("%s was accepted", path)
		}
	}
}

func FuzzAssemble(f *testing.F) {
	f.Add("func Double(n int) int { for range n { goto x }; x: return max(n, 2) }")
	f.Add("package p\nimport (. \"math\"; s \"sort\")\ntype len[T any] struct{ *len[T] }\nvar Double = func(n int) int { s.Ints(nil); return int(Pi * 0) }")
	f.Add("func main() { var c chan [2]any; switch v := any(c).(type) { case int: fmt.Println(v) } }")
	f.Add("func(n int) int { return n /* twice */ * 2 }")
	blank := &snippet.Contract{Blank: true, Forbid: []string{"for"}, Entries: []snippet.Entry{{Name: "test", Expr: "__(2)"}}}
	f.Fuzz(func(t *testing.T, code string) {
		for _, contract := range []*snippet.Contract{nil, double, blank} {
			verdictOn(t, code, contract)
		}
	})
}
