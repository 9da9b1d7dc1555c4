package web_test

import (
	"cmp"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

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
	for name, refusal := range map[string]string{"generic-cycle": "instantiation cycle", "generic-fan": "more than 20000 ways", "huge-constant": ""} {
		code := webtest.Solution + string(must(os.ReadFile("testdata/costly/has-two-pair."+name+".go"))(t))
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
		ask("/format", webtest.CodeJSON(code), `func HasTwoPair(dice []int) bool {\n\tvar counts`)
		typed := code + "\nvar _ = HasTw"
		ask("/complete", webtest.JSON(apiv1.Cursor{Code: &typed, Offset: new(len(typed))}), "HasTwoPair")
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
