package everykind

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/web"
)

const doubleYAML = `title: Double
difficulty: easy
statement: Double it.
signature: func Double(n int) int
limits: {cpu: 500ms}
tests: [{args: [2], want: 4}]
cases: 10
valid: ['n >= 0']
generate: 'func Generate(r *rand.Rand) int { return r.IntN(1 << 40) }'
reference: 'func Double(n int) int { return 2 * n }'
`

// interpreter spares a worker the compiler, and gives its searches time for a loaded machine.
type interpreter struct{ queue.Runner }

func (r interpreter) Grade(ctx context.Context, request grade.Request) (model.Report, error) {
	request.Engine, request.Budget = model.Interp, time.Minute
	return r.Runner.Grade(ctx, request)
}

func TestAWorkerShowsWhyCodeFails(t *testing.T) {
	problem, err := kinds.Format().Parse("double.yaml", []byte(doubleYAML))
	check(t, err)
	site := webtest.NewWithRunner(t, func(local queue.Runner) queue.Runner { return throughNATS(t, interpreter{local}) },
		func(config *web.Config) { config.Catalog = catalog.Of(problem) })
	ada, code := site.User("ada"), "func Double(n int) int {\nfor n < 0 {}\nreturn 2 * min(n, 9) }"
	post := func(path, body string) webtest.Response {
		return ada.API(http.MethodPost, path, body).Is(http.StatusOK)
	}

	submitted := post("/problems/double/submit", webtest.CodeJSON(code))
	first := webtest.Decode[model.Result](submitted).Tests[1]
	shrunk := webtest.Decode[model.Result](post(strings.TrimPrefix(submitted.Header.Get("Location"), apiv1.Prefix)+"/shrink", "")).Tests[1]
	if shrunk.Args != "Double(10) == 20" || shrunk.ShrunkFrom != first.Call {
		t.Fatalf("%+v was shrunk to %+v", first, shrunk)
	}

	for call, request := range map[string]apiv1.TraceRequest{first.Call: {Code: &code, Test: new(1)}, shrunk.Call: {Code: &code, Args: shrunk.Args}} {
		trace := webtest.Decode[model.Trace](post("/problems/double/trace", webtest.JSON(request)))
		if trace.Verdict != model.WrongAnswer || trace.Test.Call != call || len(trace.Steps) == 0 {
			t.Errorf("the trace of %s is %+v", call, trace)
		}
	}

	run := webtest.Decode[model.Result](post("/problems/double/run", webtest.JSON(apiv1.Run{Code: &code, Args: "Double(11)\nDouble(-1)"})))
	if own := run.OwnTests; run.Verdict != model.Accepted || own[0].Want != "22" || !strings.Contains(own[1].Message, "The loop on line 2") {
		t.Errorf("the run gave %+v", run)
	}
}
