package advice

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/lang/snippet"
)

var pool *analysis.Pool

func TestMain(m *testing.M) {
	pool = NewPool()
	status := m.Run()
	pool.Close()
	os.Exit(status)
}

func advise(t *testing.T, code string, contract snippet.Contract) []analysis.Note {
	t.Helper()
	notes, diagnostics, err := pool.Advise(t.Context(), code, &contract)
	if err != nil || len(diagnostics) > 0 {
		t.Fatalf("%v %+v\n%s", err, diagnostics, code)
	}
	return notes
}

func names(notes []analysis.Note) (checks []string) {
	for _, note := range notes {
		checks = append(checks, note.Check)
	}
	return checks
}

const (
	sorts       = "func F(xs []int) {\n\tsort.Slice(xs, func(i, j int) bool { return xs[i] < xs[j] })\n}\n"
	sortsBetter = "func F(xs []int) {\n\tslices.Sort(xs)\n}\n"
	searches    = "func F(xs []int) bool {\n\tfor _, x := range xs {\n\t\tif x == 6 {\n\t\t\treturn true\n\t\t}\n\t}\n\treturn false\n}\n"
)

func TestAFixKeepsTheCodeAsItWasTyped(t *testing.T) {
	blank := snippet.Contract{Blank: true, Helpers: []snippet.Source{{Name: "helpers", Text: "func sum(n int) int { return __ + 0*__ }"}}, Entries: []snippet.Entry{{Name: "t", Expr: "sum(3)"}}}
	const also = "var _ = fmt.Sprint\n"
	for name, c := range map[string]struct {
		code, want string
		contract   snippet.Contract
	}{
		"no imports":       {code: sorts, want: sortsBetter},
		"one import":       {code: "import \"sort\"\n\n" + sorts, want: "import \"slices\"\n\n" + sortsBetter},
		"a group":          {code: "package p\n\nimport (\n\t\"fmt\"\n\t\"sort\"\n)\n\n" + also + "\n" + sorts, want: "package p\n\nimport (\n\t\"fmt\"\n\t\"slices\"\n)\n\n" + also + "\n" + sortsBetter},
		"imports in a row": {code: "import(\"fmt\";\"sort\");" + also + sorts, want: "import(\"fmt\";\"slices\";);" + also + sortsBetter},
		"a package clause": {code: "// Mine.\npackage p\n\n" + searches, want: "// Mine.\npackage p\n\nimport \"slices\"\n\nfunc F(xs []int) bool {\n\treturn slices.Contains(xs, 6)\n}\n"},
		"a clause in line": {code: "package p;" + sorts, want: "package p;import \"slices\";" + sortsBetter},
		"a shadowed package": {
			code: strings.ReplaceAll(sorts, "xs", "slices"),
			want: "import slices0 \"slices\"\n\nfunc F(slices []int) {\n\tslices0.Sort(slices)\n}\n",
		},
		"spaces, and no last line feed": {
			code: "func F(a, b int) int {\n  if a > 0 {\n    m := a\n    if b > m {\n      m = b\n    }\n    return m\n  }\n  return 0\n}",
			want: "func F(a, b int) int {\n  if a > 0 {\n    m := max(b, a)\n    return m\n  }\n  return 0\n}",
		},
		"golfed, with two places": {
			code: "/* é */func F(n int)(s int){for i:=0;i<n;i++{for j:=0;j<n;j++{s+=j}};return}",
			want: "/* é */func F(n int)(s int){for range n{for j:=range n{s+=j}};return}",
		},
		"a line of its own in untidy code": {
			code: "func F(xs []int)(s int){\n   for _,x:=range xs{\n      x:=x\n      s+=x\n   }\n   return}",
			want: "func F(xs []int)(s int){\n   for _,x:=range xs{\n      s+=x\n   }\n   return}",
		},
		"a raw string": {
			code: "func F(v interface{}) string {\n  return `a\n\tb`\n}\n",
			want: "func F(v any) string {\n  return `a\n\tb`\n}\n",
		},
		"a name of the helpers": {
			code: "func helper(v interface{}) {}", want: "func helper(v any) {}",
			contract: snippet.Contract{Helpers: []snippet.Source{{Name: "helpers", Text: "func helper(v interface{}) {}"}}},
		},
		"a blank": {
			code: "// Adds.\nfunc() (s int) { for i := 0; i < n; i++ { s += i }; return }() // Done.", contract: blank,
			want: "// Adds.\nfunc() (s int) { for i := range n { s += i }; return }() // Done.",
		},
		"a blank that needs a package": {
			code: strings.Replace(strings.TrimSpace(searches), " F", "", 1), want: "func(xs []int) bool {\n\treturn slices.Contains(xs, 6)\n}",
			contract: snippet.Contract{Blank: true, Entries: []snippet.Entry{{Name: "t", Expr: "__(nil)"}}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			notes := advise(t, c.code, c.contract)
			if len(notes) != 1 || notes[0].Fix == nil {
				t.Fatalf("got %+v", notes)
			}
			if got := notes[0].Fix.Code; got != c.want {
				t.Errorf("got\n%s\nwant\n%s", got, c.want)
			}
		})
	}
}

func TestNothingIsProposedThatTheProblemWouldRefuse(t *testing.T) {
	const starts = "func F() (n int) {\n\tvar wg sync.WaitGroup\n\twg.Add(1)\n\tgo func() {\n\t\tdefer wg.Done()\n\t\tn++\n\t}()\n\twg.Wait()\n\treturn\n}"
	// Only the search runs, but code without it would still compile.
	twoLoops := strings.Replace(searches, "{\n", "{\n\tif len(xs) < 0 {\n\t\tfor _, x := range xs {\n\t\t\tprint(x)\n\t\t}\n\t}\n", 1)
	for name, c := range map[string]struct {
		code            string
		forbid, require []string
	}{
		"a package":                 {code: searches, forbid: []string{"slices"}},
		"a member":                  {code: searches, forbid: []string{"slices.Cont*"}},
		"a job":                     {code: "func F(a, b int) int { m := a; if b > m { m = b }; return m }", forbid: []string{"extremes"}},
		"a keyword":                 {code: "func F(n int) { for i := 0; i < n; i++ { print(i) } }", forbid: []string{"range"}},
		"a required keyword":        {code: starts, require: []string{"go"}},
		"a required package":        {code: sorts, require: []string{"sort"}},
		"the one use that does run": {code: twoLoops, require: []string{"for"}},
	} {
		t.Run(name, func(t *testing.T) {
			contract := snippet.Contract{Entries: []snippet.Entry{{Name: "signature", Func: "F"}}}
			if notes := advise(t, c.code, contract); len(notes) != 1 {
				t.Fatalf("with no rule, got %v", names(notes))
			}
			contract.Forbid, contract.Require = c.forbid, c.require
			if notes := advise(t, c.code, contract); len(notes) > 0 {
				t.Errorf("got %+v", notes[0].Fix)
			}
		})
	}
}

func TestWhatTheProblemDeclaresIsLeftAlone(t *testing.T) {
	const ownMin = "func min(a, b int) int {\n\tif a < b {\n\t\treturn a\n\t}\n\treturn b\n}\n\nfunc F() int { return min(1, 2) }\n"
	if notes := advise(t, ownMin, snippet.Contract{}); len(notes) != 1 || notes[0].Fix.Code != "func F() int { return min(1, 2) }\n" {
		t.Errorf("got %+v", notes)
	}
	if notes := advise(t, ownMin, snippet.Contract{Signature: "func min(a, b int) int"}); len(notes) > 0 {
		t.Errorf("a function of the signature was to go: %+v", notes)
	}
	for _, provided := range []string{"func P() int { return hidden() + 1 }", "var P = hidden()"} {
		contract := snippet.Contract{Provided: provided, Helpers: []snippet.Source{{Name: "helpers", Text: "func hidden() int { return 1 }"}}}
		if notes := advise(t, "func G(v interface{}) { _ = P }", contract); (len(notes) == 1) != strings.HasPrefix(provided, "func") {
			t.Errorf("with %s, got %+v", provided, notes)
		}
	}
	if notes := advise(t, "func G() {}", snippet.Contract{Provided: searches}); len(notes) > 0 {
		t.Errorf("the provided code got %+v", notes)
	}
}

func TestLikelyBugsComeFirstAndNotesAreFew(t *testing.T) {
	notes := advise(t, `func F(n int, v interface{}) string {
	s := ""
	for i := 0; i < n; i++ {
		s += "x"
	}
	for i := 0; i < n; i++ {
		fmt.Printf("%s\n", n)
	}
	return s
}`, snippet.Contract{})
	if got := names(notes); !slices.Equal(got, []string{"printf", "stringsbuilder", "rangeint"}) {
		t.Fatalf("got %v", got)
	}
	if bug := notes[0]; bug.Fix != nil || !slices.Equal(bug.Lines, []int{7}) || !strings.Contains(bug.Finding, "%s has arg n of wrong type int") {
		t.Errorf("got %+v", bug)
	}
	loops := notes[2]
	if !slices.Equal(loops.Lines, []int{3, 6}) || strings.Count(loops.Fix.Code, "for range n {") != 2 || loops.Fix.GolfChange != -12 {
		t.Errorf("got %+v with %+v", loops, loops.Fix)
	}
}

func TestCodeThatDoesNotCompileGetsDiagnostics(t *testing.T) {
	notes, diagnostics, err := pool.Advise(t.Context(), "func F(v interface{}) { nope() }", &snippet.Contract{})
	if err != nil || len(notes) > 0 || len(diagnostics) != 1 || diagnostics[0].Message != "undefined: nope" {
		t.Errorf("got %+v, %+v, %v", notes, diagnostics, err)
	}
}
