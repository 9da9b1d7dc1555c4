package grade

import (
	"fmt"
	"testing"

	"github.com/fore-judge/fore/internal/model"
)

const groupedProblem = `
signature: func Double(n int) int
groups:
  - {name: small, weight: 10, tests: [tiny *]}
  - {name: negative, weight: 30}
  - {name: large, weight: 60, generated: true}
tests:
  - {args: [0], want: 0}
hidden:
  - {args: [1], name: tiny one}
  - {args: [-20], group: Negative}
  - {args: [300], name: tiny hundreds}
generate: func Generate(r *rand.Rand) int { return 1000 + r.IntN(1000) }
reference: func Double(n int) int { return 2 * n }
limits: {cpu: 200ms}
`

func TestEachGroupGetsItsOwnVerdict(t *testing.T) {
	p := problem(t, groupedProblem)
	for first, want := range map[string]string{
		"":                                       "accepted 1 [accepted accepted accepted]",
		"if n < 0 { return 0 }":                  "wrong_answer 0.7 [accepted wrong_answer accepted]",
		"if n < 0 { panic(n) }":                  "runtime_error 0.7 [accepted runtime_error accepted]",
		"if n == 0 { panic(n) }":                 "runtime_error 1 [accepted accepted accepted]",
		"if n == 300 { return 0 }; for n < 0 {}": "time_limit 0.6 [wrong_answer time_limit accepted]",
		"if n > 0 { panic(n) }":                  "runtime_error 0.3 [runtime_error accepted runtime_error]",
		"nonsense":                               "compile_error 0 [compile_error compile_error compile_error]",
	} {
		for _, engine := range []model.Engine{model.Interp, model.Native} {
			code := "func Double(n int) int {\n" + first + "\nreturn n + n }"
			result := shared.must(t, Request{Problem: p, Code: code, Mode: Submit, Engine: engine}).Result
			var verdicts []model.Verdict
			for _, g := range result.Groups {
				verdicts = append(verdicts, g.Verdict)
			}
			if got := fmt.Sprint(result.Verdict, " ", *result.Share, verdicts); got != want {
				t.Errorf("%q on %s: got %s, want %s", first, engine, got, want)
			}
		}
	}
	if run := shared.must(t, Request{Problem: p, Code: "func Double(int) int { return 0 }", Mode: Run}).Result; run.Groups != nil {
		t.Errorf("the visible tests alone earned %v", run.Groups)
	}
}

func TestGroupsMustCoverTheHiddenTests(t *testing.T) {
	p := problem(t, `
signature: func Double(n int) int
groups: [{name: small}, {name: empty, tests: [nothing]}]
tests: [{args: [0], group: small}]
hidden: [{args: [1], name: loose}, {args: [2], group: smal}]
generate: func Generate(r *rand.Rand) int { return r.IntN(9) }
reference: func Double(n int) int { return 2 * n }
`)
	contains(t, fmt.Sprint(shared.Validate(t.Context(), p)), "the hidden test loose is in no group", `did you mean "small"?`,
		`the group "empty" has no tests`, "generate: these cases are in no group")
}
