package grade

import (
	"os"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/model"
)

func sampleFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestDeadCodeDoesNotMeetARequirement(t *testing.T) {
	t.Parallel()
	p := parse(t, "par-sum.yaml", sampleFile(t, "par-sum.yaml"))
	unreached := sum("if len(xs) > 1000 { c := make(chan int); go func() { c <- xs[0] }(); select { case n = <-c: } }")
	for _, engine := range []model.Engine{model.Interp, model.Native} {
		request := Request{Problem: p, Mode: Submit, Engine: engine, CPU: patient}
		request.Code = sampleFile(t, "par-sum.dead-code.go")
		shared.expect(t, model.Forbidden, request)
		request.Code = unreached
		contains(t, shared.expect(t, model.Forbidden, request).Result.Message, "go and select, which never ran")
		request.Code = p.Reference.Source
		shared.expect(t, model.Accepted, request)
	}
}

func TestRunPassesWhatOnlyHiddenCasesReach(t *testing.T) {
	t.Parallel()
	p := problem(t, sumProblem+"require: [slices.Max]")
	code := sum("if len(xs) == 1 { return slices.Max(xs) }")
	contains(t, shared.expect(t, model.Accepted, Request{Problem: p, Code: code, Mode: Run}).Result.Message, "slices.Max, which these tests did not reach")
	shared.expect(t, model.Accepted, Request{Problem: p, Code: code, Mode: Submit})
}

func TestWhatCountsAsHavingRun(t *testing.T) {
	t.Parallel()
	const never = "len(xs) > 99"
	for _, c := range []struct {
		required string
		real     []string
		token    []string
	}{
		{"go", []string{sum("var wg sync.WaitGroup; wg.Add(1); go func() { defer wg.Done(); n = 0 }(); wg.Wait()")},
			[]string{sum("go func() {}()"), sum("go Sum(nil)"), sum("go func() { _ = xs }()"), sum("if false { go Sum(xs) }"), sum("if " + never + " { go Sum(xs) }")}},
		{"select", []string{sum("c := make(chan int, 1); c <- 0; L: select { case n = <-c: break L }")},
			[]string{sum("select { default: n = 0 }"), sum("c := make(chan int, 1); c <- 1; select { case <-c: }"), sum("var c chan int; select { case n = <-c: default: }")}},
		{"defer", []string{sum("defer func() { n += 0 }()")}, []string{sum("defer func() {}()")}},
		{"else", []string{sum("if " + never + " { n = 1 } else if len(xs) == 0 { return 0 }")}, []string{sum("if !(" + never + ") { n = 0 } else { n = 1 }")}},
		{"goto", []string{sum("goto L; L: n = 0")}, []string{sum("if " + never + " { goto L }; L: n = 0")}},
		{"map", []string{"type set map[int]bool\n" + sum("n = len(set{})")}, []string{"type set map[int]bool\n" + sum("")}},
		{"min", []string{sum("if len(xs) > 0 && min(xs[0], 0) > 0 { return 0 }")},
			[]string{sum("_ = min(n, 1)"), sum("if " + never + " && min(n, 1) > 0 { return 0 }"), sum("if !(" + never + ") { n = 0 } else if min(n, 1) > 0 { n = 1 }")}},
		{"sort", []string{sum("sort.Ints(xs)"), "var order = sort.Ints\n" + sum("order(xs)")},
			[]string{sum("sort.Ints(nil)"), sum("_ = sort.Ints"), "var _ = sort.Ints\n" + sum(""), "func f(xs []int) { sort.Ints(xs); f(xs) }\n" + sum("")}},
		{"sync.Mutex.Lock", []string{"var mu sync.Mutex\n" + sum("mu.Lock(); defer mu.Unlock()")}, []string{sum("var mu sync.Mutex; mu.Lock()")}},
	} {
		p := problem(t, sumProblem+"require: ["+c.required+"]")
		for want, codes := range map[model.Verdict][]string{model.Accepted: c.real, model.Forbidden: c.token} {
			for _, code := range codes {
				if got := shared.must(t, Request{Problem: p, Code: code, Mode: Submit, Engine: model.Interp}); got.Result.Verdict != want {
					t.Errorf("require %s: %s\ngot %s %s, want %s", c.required, code, evidence(got.Result), got.Detail, want)
				}
			}
		}
	}
}

func TestRequireHoldsInEveryKind(t *testing.T) {
	t.Parallel()
	for text, codes := range map[string][2]string{
		"\ntests: [{expr: __(3), want: 3}]\nreference: 'func(n int) int { return n }'": {
			"func(n int) int { return max(n, 0) }", "func(n int) int { if n > 9 { return max(n, 0) }; return n }",
		},
		"\nkind: program\ntests: [{stdin: 3, stdout: 3}]": {
			"func main() { var n int; fmt.Scan(&n); fmt.Println(max(n, 0)); os.Exit(0) }", "func main() { var n int; fmt.Scan(&n); if n > 9 { n = max(n, 0) }; fmt.Println(n) }",
		},
	} {
		p := problem(t, text+"\nrequire: [max]")
		shared.expect(t, model.Accepted, Request{Problem: p, Code: codes[0], Mode: Submit})
		shared.expect(t, model.Forbidden, Request{Problem: p, Code: codes[1], Mode: Submit, Engine: model.Interp})
	}
}

func TestBansCoverTheirWholeJob(t *testing.T) {
	t.Parallel()
	report := shared.expect(t, model.Forbidden, Request{Problem: builtIn(t, "parse-a-number"), Code: sampleFile(t, "parse-a-number.via-duration.go"), Mode: Run})
	contains(t, report.Result.Message, "Line 2: ParseDuration is forbidden", "ban on parsing")
	for job, ways := range map[string][]string{
		"sorting":  {"slices.SortStableFunc(xs, cmp.Compare)", "heap.Init(nil)", "url.Values{}.Encode()"},
		"extremes": {"math.Max(1, 2)", "slices.MinFunc(xs, cmp.Compare)", "sort.Ints(xs)"},
		"parsing":  {"fmt.Scan(&n)", "new(big.Int).SetString(``, 10)", "any(new(time.Time)).(interface{ UnmarshalText([]byte) error }).UnmarshalText(nil)"},
		"loops":    {"slices.Values(xs)(nil)", "strings.Map(nil, ``)", "slices.ContainsFunc(xs, nil)"},
	} {
		p := problem(t, sumProblem+"forbid: ["+job+"]")
		for _, way := range ways {
			shared.expect(t, model.Forbidden, Request{Problem: p, Code: "func Sum(xs []int) (n int) { " + way + "; return }", Mode: Run})
		}
		shared.expect(t, model.WrongAnswer, Request{Problem: p, Code: "func Sum(xs []int) int { return len(fmt.Sprint(slices.Clone(xs))) }", Mode: Run, Engine: model.Interp})
	}
}

func TestPastedCodeIsJudgedAsCleanCode(t *testing.T) {
	t.Parallel()
	p, spaced := builtIn(t, "has-two-pair"), sampleFile(t, "has-two-pair.no-break-space.go")
	clean := strings.ReplaceAll(spaced, "\u00a0", " ")
	want := shared.expect(t, model.Accepted, Request{Problem: p, Code: clean, Mode: Submit})
	for _, code := range []string{spaced, sampleFile(t, "has-two-pair.fence.go"), strings.ReplaceAll(clean, "range", "\ufeffran\u200bge\u202f"), "\n~~~ Go\r\npackage main\n" + clean + "~~~\n\n"} {
		got := shared.expect(t, model.Accepted, Request{Problem: p, Code: code, Mode: Submit})
		if *got.Result.Score != *want.Result.Score || got.Fingerprint != want.Fingerprint {
			t.Errorf("%q scores %+v, want %+v and the same fingerprint", code, got.Result.Score, want.Result.Score)
		}
	}
	broken := shared.expect(t, model.CompileError, Request{Problem: p, Code: "```go\nfunc HasTwoPair([]int) bool {\n\u00a0\u00a0return x\n}\n```", Mode: Run})
	if d := broken.Result.Diagnostics[0]; d.Line != 3 || d.Column != 10 {
		t.Errorf("the fault is at %+v", d)
	}
	blank := problem(t, "\ntests: [{expr: __, want: true}]\nreference: true")
	for _, code := range []string{"```go\ntrue\n```", "```true```", "// Fill this in.\n```\nlen(\"\u00a0\")\u00a0== 2\n```\n"} {
		shared.expect(t, model.Accepted, Request{Problem: blank, Code: code, Mode: Run, Engine: model.Interp})
	}
}
