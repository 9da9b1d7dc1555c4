package web_test

import (
	"cmp"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

// chain returns declarations of which each builds on the last. In step, %[1]d is its own number and %[2]d the last's.
func chain(first, step string, steps int) string {
	lines := []string{first}
	for i := range steps {
		lines = append(lines, fmt.Sprintf(step, i+1, i))
	}
	return strings.Join(lines, "\n") + "\n"
}

// It is not parallel, since it counts what the whole process allocates.
func TestCostlyCodeGetsAClearAnswerEverywhere(t *testing.T) {
	const (
		path = "/problems/" + webtest.Slug
		// The constant alone has 32 MiB.
		maxAllocated = 24 << 20
	)
	site := webtest.New(t)
	user := site.User("gopher")
	user.Solve(webtest.Slug, webtest.Solution)
	for name, costly := range map[string]struct{ code, refusal string }{
		"endless-instances": {"func deeper[E any]() { deeper[*E]() }\n", "instantiation cycle"},
		"many-instances": {
			chain("func level0[E any]() {}", "func level%[1]d[E any]() { level%[2]d[*E](); level%[2]d[[1]E]() }", 26) + "var _ = level26[bool]\n",
			"more than 20000 ways",
		},
		"long-constant": {chain(`const text0 = "ab"`, "const text%[1]d = text%[2]d + text%[2]d + text%[2]d + text%[2]d", 12) + "var kept = text12\n", ""},
	} {
		code, refusal := webtest.Solution+"\n"+costly.code, costly.refusal
		ask := func(route, body, want string) {
			t.Helper()
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			answer := user.API("POST", route, body)
			runtime.ReadMemStats(&after)
			if allocated := after.TotalAlloc - before.TotalAlloc; allocated > maxAllocated {
				t.Errorf("%s at %s: the server allocated %d MiB", name, route, allocated>>20)
			}
			answer.Says(want)
		}
		ask(path+"/run", webtest.CodeJSON(code), cmp.Or(refusal, `"verdict":"accepted"`))
		ask(path+"/submit", webtest.CodeJSON(code), cmp.Or(refusal, `"verdict":"accepted"`))
		ask(path+"/trace", webtest.JSON(apiv1.TraceRequest{Code: &code, Test: new(0)}), cmp.Or(refusal, `"got":"2"`))
		ask("/eval", webtest.CodeJSON(code+"\nfunc main() { fmt.Print(6 * 7) }"), cmp.Or(refusal, `"stdout":"42"`))
		ask("/format", webtest.CodeJSON(code), `func CountSixes(dice []int) int {\n\ttotal := 0`)
		typed := code + "\nvar _ = CountSi"
		ask("/complete", webtest.JSON(apiv1.Cursor{Code: &typed, Offset: new(len(typed))}), "CountSixes")
		if refusal == "" {
			ask(path+"/advice", webtest.CodeJSON(code), `"notes"`)
		} else {
			ask(path+"/advice", webtest.CodeJSON(code), "no advice on code that the problem would refuse")
			problem := "title: Costly\ndifficulty: easy\nstatement: Count.\nsignature: func CountSixes(dice []int) int\n" +
				"tests: [{args: [[6]], want: 1}]\nreference: |\n  " + strings.ReplaceAll(code, "\n", "\n  ")
			ask("/proposals", webtest.JSON(map[string]string{"slug": name, "yaml": problem}), refusal)
		}
	}
}
