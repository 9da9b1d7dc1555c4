package web_test

import (
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestSolvingThroughTheAPI(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	user, path := site.User("gopher"), "/problems/"+webtest.Slug
	problem := webtest.Decode[apiv1.Problem](user.API("GET", path, "").Lacks("die == 6", "Generate"))
	if problem.Tests[0] != (apiv1.Example{Call: "CountSixes([]int{6, 1, 6})", Want: "2"}) || problem.Solved {
		t.Errorf("the problem is %+v", problem)
	}
	for _, step := range []struct {
		action, code string
		want         model.Verdict
	}{
		{"/run", problem.Starter, model.RuntimeError},
		{"/run", webtest.Solution, model.Accepted},
		{"/submit", "func CountSixes(d []int) int { return len(d) * 2 / 3 }", model.WrongAnswer},
		{"/submit", "\ufeff" + strings.ReplaceAll(webtest.Solution, "\n", "\r\n"), model.Accepted},
	} {
		user.API("GET", path+"/solutions", "").Is(403)
		if result := webtest.Decode[model.Result](user.API("POST", path+step.action, webtest.CodeJSON(step.code))); result.Verdict != step.want {
			t.Fatalf("%s of %q gave %+v", step.action, step.code, result)
		}
	}

	// The confirmation may still be under way, and a caller must not have to know that.
	solutions := webtest.Decode[apiv1.Solutions](user.API("GET", path+"/solutions", "")).Solutions
	if len(solutions) != 1 || solutions[0].Code != webtest.Solution {
		t.Errorf("the solutions are %+v", solutions)
	}
	history := webtest.Decode[apiv1.Submissions](user.API("GET", path+"/submissions?per_page=1", ""))
	if len(history.Submissions) != 1 || history.Submissions[0].Result.Verdict != model.Accepted || !history.More {
		t.Errorf("the history is %+v", history)
	}
	user.API("GET", "/problems", "").Says(`"solvers":1,"solved":true`)
	site.Guest().API("GET", "/leaderboard?board=solved", "").Says(`"entries":[{"rank":1,"score":1,"user":"gopher"`)
}

func TestAPIErrorsNameTheirCause(t *testing.T) {
	t.Parallel()
	guest := webtest.New(t).Guest()
	for _, test := range []struct {
		method, path, body string
		status             int
		code               fault.Code
		words              string
	}{
		{"POST", runPath, "", 400, fault.Invalid, "must be a JSON object"},
		{"POST", runPath, "code=x", 400, fault.Invalid, "must be a JSON object"},
		{"POST", runPath, "null", 400, fault.Invalid, "must be a JSON object"},
		{"POST", runPath, `{"code": "x`, 400, fault.Invalid, "not valid JSON"},
		{"POST", runPath, `{"code": "x"} {}`, 400, fault.Invalid, "at byte 15"},
		{"POST", runPath, `{"x":` + strings.Repeat("[", 100_000), 400, fault.Invalid, "max depth"},
		{"POST", runPath, `{"code": 7}`, 400, fault.Invalid, "must be a string"},
		{"POST", runPath, `{"source": "x"}`, 400, fault.Invalid, `needs a \"code\" field`},
		{"POST", "/problems/nope/run", `{"code": ""}`, 404, fault.NotFound, "no problem called"},
		{"GET", runPath, "", 405, fault.MethodNotAllowed, "method"},
		{"GET", "/nope", "", 404, fault.NotFound, "nothing at this address"},
		{"GET", "/solutions/x", "", 404, fault.NotFound, "nothing at this address"},
		{"GET", "/leaderboard?board=x", "", 400, fault.Invalid, "overall, solved or golf"},
		{"GET", "/leaderboard?page=0", "", 400, fault.Invalid, "whole number from 1"},
		{"GET", "/leaderboard?page=9223372036854775807", "", 400, fault.Invalid, "whole number from 1"},
		{"GET", "/leaderboard?per_page=101", "", 400, fault.Invalid, "from 1 to 100"},
	} {
		guest.API(test.method, test.path, test.body).Is(test.status).Says(`{"error":{"code":"`+string(test.code)+`"`, test.words)
	}
	guest.Get("/nope").Is(404).Says("Lost ball")
	guest.Get("/leaderboard/").Is(200)
}

func TestJSONAsWindowsSavesIt(t *testing.T) {
	t.Parallel()
	guest := webtest.New(t).Guest()
	const body = "{\r\n\"code\": \"var x=1\"\r\n}\r\n"
	utf16 := "\xff\xfe" + strings.Join(strings.Split(body, ""), "\x00") + "\x00"
	for _, saved := range []string{body, "\ufeff" + body, utf16} {
		guest.API("POST", "/format", saved).Is(200).Says("var x = 1")
	}
}
