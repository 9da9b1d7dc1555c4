package grade

import (
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/model"
)

func allowing(t *testing.T, building, total time.Duration) *Grader {
	g := New(shared.analyzer, shared.box)
	t.Cleanup(g.Close)
	g.allowance = subprocess.Allowance{Building: building, Total: total}
	return g
}

func TestAJobsProcessesShareOneAllowance(t *testing.T) {
	// Each case is far within its own limit.
	p, err := problemWithFiles(t, "tests: ["+strings.Repeat(`{stdin: "1", stdout: 2},`, 30)+"]", nil)
	if err != nil {
		t.Fatal(err)
	}
	slow := Request{Problem: p, Code: double("time.Sleep(300 * time.Millisecond)"), Mode: Run, Engine: model.Interp}
	report := allowing(t, buildingTime, time.Second).expect(t, model.TimeLimit, slow)
	contains(t, report.Result.Message, "seconds in all")

	if err := shared.box.WaitNative(t.Context()); err != nil {
		t.Skip(err)
	}
	execution, err := allowing(t, time.Nanosecond, JobTime).Eval(t.Context(), EvalRequest{Code: "func main() {}", Engine: model.Native})
	if err != nil || execution.Verdict != model.CompileError || !strings.Contains(execution.Message, "compiling this code takes more than") {
		t.Errorf("got %+v, %v", execution, err)
	}
}

func TestAConstantTooLongToInterpretIsSaidToBeAsOneTypes(t *testing.T) {
	code := `const a = "xxxxxxxxxxxxxxxx"; const b = a+a+a+a+a+a+a+a; const c = b+b+b+b+b+b+b+b; const d = c+c+c+c+c+c+c+c
const e = d+d+d+d+d+d+d+d; const f = e+e+e+e+e+e+e+e; var g = f+f+f+f
` + sum("")
	report := shared.expect(t, model.Unsupported, Request{Problem: problem(t, sumProblem), Code: code, Mode: Live})
	contains(t, report.Result.Message, "constants this long", "Run gives the real verdict")
}
