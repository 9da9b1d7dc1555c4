package advice

import (
	"slices"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/lang/snippet"
)

// samples has, for each check, the body of a function that it finds fault with.
var samples = map[string]string{
	"copylocks":        "var a sync.Mutex; b := a; b.Lock()",
	"waitgroup":        "var wg sync.WaitGroup; go func() { wg.Add(1); print(n) }()",
	"atomic":           "p := new(int64); *p = atomic.AddInt64(p, 1)",
	"lostcancel":       "ctx, _ := context.WithCancel(context.TODO()); <-ctx.Done()",
	"testinggoroutine": "go func() { t.Fatal() }()",
	"printf":           "fmt.Printf(s)",
	"errorsas":         "var e *url.Error; print(errors.As(err, *e))",
	"unmarshal":        "json.Unmarshal(nil, n)",
	"structtag":        "type T struct { a int `json:\"a\"` }",
	"timeformat":       `print(time.Now().Format("2006-02-01"))`,
	"unusedresult":     "fmt.Sprint(n)",
	"appends":          "xs = append(xs)",
	"bools":            "print(n == 1 || n == 1)",
	"nilfunc":          "print(strings.ToUpper == nil)",
	"ifaceassert":      "_ = err.(interface{ Error() int })",
	"shift":            "print(int8(n) << 8)",
	"defers":           "now := time.Now(); defer fmt.Print(time.Since(now))",
	"stringintconv":    "print(string(n))",
	"assign":           "n = n",
	"unreachable":      "return; print(n)",
	"stringsbuilder":   `r := ""; for range n { r += s }; print(r)`,
	"slicescontains":   "for _, x := range xs { if x == n { print(n); break } }",
	"minmax":           "m := n; if m > 9 { m = 9 }; print(m)",
	"rangeint":         "for i := 0; i < 9; i++ { print(i) }",
	"slicessort":       "sort.Slice(xs, func(i, j int) bool { return xs[i] < xs[j] })",
	"mapsloop":         "var a, b map[int]int; for k, v := range a { b[k] = v }",
	"waitgroupgo":      "var wg sync.WaitGroup; wg.Add(1); go func() { defer wg.Done(); print(n) }()",
	"slicesbackward":   "for i := len(xs) - 1; i >= 0; i-- { print(xs[i]) }",
	"stringscut":       `i := strings.Index(s, "="); if i >= 0 { print(s[:i]) }`,
	"stringscutprefix": `if strings.HasPrefix(s, "a") { print(strings.TrimPrefix(s, "a")) }`,
	"stringsseq":       "for _, w := range strings.Fields(s) { print(w) }",
	"errorsastype":     "var e *url.Error; if errors.As(err, &e) { print(e.Op) }",
	"atomictypes":      "var c int64; atomic.AddInt64(&c, 1)",
	"forvar":           "for _, x := range xs { x := x; print(x) }",
	"newexpr":          "print(*pointer(n)) }\nfunc pointer(n int) *int { return &n",
	"slicesclip":       "xs = xs[:len(xs):len(xs)]",
	"testingcontext":   "ctx, cancel := context.WithCancel(context.Background()); defer cancel(); print(ctx.Err() == nil)",
	"any":              "var v interface{}; print(v == nil)",
}

// The samples are a solver's tests, since only those may use package testing.
func TestEveryCheckFindsItsSample(t *testing.T) {
	contract := snippet.Contract{Signature: "func F()", Testing: &snippet.Testing{Subject: "func F() {}"}}
	vetFixes := []string{"printf", "timeformat", "stringintconv", "assign", "unreachable"}
	for _, c := range checks() {
		t.Run(c.name, func(t *testing.T) {
			code := "var (\n\tn int\n\ts string\n\txs []int\n\terr error\n)\nfunc TestIt(t *testing.T) { s, xs := s, xs; _, _ = s, xs; " + samples[c.name] + " }"
			notes := advise(t, code, contract)
			if len(notes) != 1 || notes[0].Check != c.name {
				t.Fatalf("got %v", names(notes))
			}
			fix := notes[0].Fix
			if (fix != nil) != (c.tool == modern || slices.Contains(vetFixes, c.name)) {
				t.Fatalf("the fix is %+v", fix)
			}
			if fix != nil {
				if again := advise(t, fix.Code, contract); len(again) > 0 {
					t.Errorf("%s\nstill gets %v", fix.Code, names(again))
				}
			}
		})
	}
}

func TestOnlyAdvisersInitialiseTheAnalyzers(t *testing.T) {
	for role, wanted := range map[string]bool{"interpreter": false, "analysis": false, "advice": true} {
		child, err := subprocess.Self(role, "GODEBUG=inittrace=1")
		if err != nil {
			t.Fatal(err)
		}
		trace, _ := child.CombinedOutput() // With nothing to read, it ends one way or another.
		var found []string
		for line := range strings.Lines(string(trace)) {
			isAnalyzers := strings.HasPrefix(line, "init golang.org/x/tools/go/analysis/") || strings.HasPrefix(line, "init golang.org/x/tools/internal/stdlib ")
			if isAnalyzers && !strings.Contains(line, " 0 bytes") {
				found = append(found, line)
			}
		}
		if !strings.Contains(string(trace), "init go/types ") || wanted != (len(found) > 0) {
			t.Errorf("the %s process initialises %q\n%.200s", role, found, trace)
		}
	}
}
