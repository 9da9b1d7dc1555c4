package web_test

import (
	"context"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

// wrongOnHidden passes the visible test, and fails most hidden cases.
const wrongOnHidden = "func CountSixes(d []int) int { return len(d) * 2 / 3 }"

// rightIfCompiled gives 0 when it is interpreted.
var rightIfCompiled = strings.Replace(webtest.Solution, "return total", "return total * oneIfCompiled()", 1) + webtest.OneIfCompiled

// heldChecks lets one check, confirmation or search for a smaller case run for each value that it is sent.
type heldChecks struct {
	queue.Runner
	turns chan struct{}
}

func (h heldChecks) Grade(ctx context.Context, request grade.Request) (model.Report, error) {
	if request.Prior != "" || request.Mode == grade.Shrink {
		select {
		case <-h.turns:
		case <-ctx.Done():
			return model.Report{}, ctx.Err()
		}
	}
	return h.Runner.Grade(ctx, request)
}

func siteWithHeldChecks(t *testing.T) (*webtest.Site, chan struct{}) {
	turns := make(chan struct{}, 1)
	return webtest.NewWithRunner(t, func(local queue.Runner) queue.Runner { return heldChecks{local, turns} }), turns
}

func quickly(t *testing.T, c *webtest.Client, action, code string, want model.Verdict, checking bool) (location string) {
	t.Helper()
	answer := c.API("POST", "/problems/"+webtest.Slug+"/"+action+"?quick=true", webtest.CodeJSON(code))
	if r := webtest.Decode[model.Result](answer); r.Verdict != want || r.Checking != checking || checking && r.Confirmed {
		t.Fatalf("%s of %q gave %+v", action, code, r)
	}
	return strings.TrimPrefix(answer.Header.Get("Location"), apiv1.Prefix)
}

func TestQuickRuns(t *testing.T) {
	t.Parallel()
	site, turns := siteWithHeldChecks(t)
	contract, user, guest := loadContract(t, site), site.User("ada"), site.Guest()
	user.API("POST", "/problems/"+webtest.Slug+"/run?quick=soon", webtest.CodeJSON("")).Is(400).Says("must be one of")

	panicked := quickly(t, user, "run", "func CountSixes(d []int) int { return d[9] }", model.RuntimeError, true)
	user.API("GET", panicked, "").Says(`"status":"checking","result":null`)
	guest.API("GET", panicked, "").Is(404)
	quickly(t, user, "run", "func", model.CompileError, false)
	user.API("GET", panicked+"?wait=true", "").Says(`"status":"dropped"`)

	differing := quickly(t, guest, "run", rightIfCompiled, model.WrongAnswer, true)
	turns <- struct{}{}
	for !strings.Contains(guest.API("GET", differing+"?wait=true", "").Text(), `"done"`) {
		guest.API("GET", differing, "").Lacks("dropped", "failed")
	}
	contract.check(t, guest.API("GET", differing, "").Says(`"verdict":"accepted"`, `"confirmed":true`).Lacks("checking"))
	site.Moderator("mod").API("GET", "/moderation/disagreements", "").Says("gave 0, want 2")

	// The interpreter declines the first, and runs out of stack on the second.
	for _, beyond := range []string{
		`var _, _ = time.LoadLocation("UTC")`,
		"func depth(n int) int { if n == 0 { return 0 }; return 1 + depth(n-1) }\nvar _ = depth(1_000_000)",
	} {
		quickly(t, user, "run", webtest.Solution+beyond, model.Accepted, false)
	}

	// Without the parameter, or without a script to correct the page, the compiler speaks first.
	for _, path := range []string{"/run", "/run?quick=false", "/submit"} {
		user.API("POST", "/problems/"+webtest.Slug+path, webtest.CodeJSON("func CountSixes(d []int) int { return 7 }")).
			Says(`"verdict":"wrong_answer"`, `"confirmed":true`).Lacks(`"check`)
	}
	user.Post("/problems/"+webtest.Slug+"?quick=true", "action", "run", "code", rightIfCompiled).Says("Visible tests pass")
}

func TestQuickSubmissions(t *testing.T) {
	t.Parallel()
	site, turns := siteWithHeldChecks(t)
	contract, user := loadContract(t, site), site.User("ada")
	await := func(location string) (s apiv1.Submission) {
		turns <- struct{}{}
		for s.Confirming = true; s.Confirming; {
			s = webtest.Decode[apiv1.Submission](user.API("GET", location+"?wait=true", ""))
		}
		return s
	}

	wrong := quickly(t, user, "submit", wrongOnHidden, model.WrongAnswer, true)
	differing := quickly(t, user, "submit", rightIfCompiled, model.WrongAnswer, true)
	answer := user.API("GET", wrong, "").Says(`"confirming":true`)
	contract.check(t, answer)
	first := webtest.Decode[apiv1.Submission](answer)
	if stored, err := site.Store.Submission(t.Context(), first.ID); err != nil || stored.Judged() {
		t.Errorf("before its check, the record is %+v, %v", stored, err)
	}
	user.API("GET", "/me/export", "").Says(`"checking": true`)
	user.Get("/problems/"+webtest.Slug+wrong).Says("The compiler is checking.", "Being checked").Lacks("Find a smaller input")

	if r := await(wrong).Result; r.Verdict != model.WrongAnswer || !r.Confirmed || r.Seed != first.Result.Seed || r.FailedCase() != first.Result.FailedCase() {
		t.Errorf("the check of %+v gave %+v", first.Result, r)
	}
	user.API("GET", "/notifications", "").Lacks("passes")
	if r := await(differing).Result; r.Verdict != model.Accepted || !r.Confirmed || r.Score.Steps == 0 {
		t.Errorf("the check gave %+v", r)
	}
	user.API("GET", "/notifications", "").Says("now passes")
	user.API("GET", "/problems/"+webtest.Slug+"/solutions", "").Says("oneIfCompiled")
	site.Moderator("mod").API("GET", "/moderation/disagreements", "").Says("oneIfCompiled").Lacks("* 2 / 3")
}

func TestAQuickRejectionCountsInNoClassUntilItIsConfirmed(t *testing.T) {
	t.Parallel()
	site, turns := siteWithHeldChecks(t)
	teacher, student := site.User("teacher"), site.User("ada")
	class := teacher.Post("/classes", "name", "Dice club").Header.Get("Location")
	student.Post(teacher.Get(class).Find(`/classes/join/\w+`))
	draft := teacher.Post(class+"/assignments", "title", "Week 1", "due", "2199-01-01T12:00", "zone", "UTC", "late_days", "0", "penalty", "0")
	assignment := strings.TrimSuffix(draft.Is(303).Header.Get("Location"), "/edit")
	teacher.Post(assignment+"/problems", "problem", webtest.Slug, "points", "10").Is(303)
	teacher.Post(assignment + "/publish").Is(303)

	submission := quickly(t, student, "submit", wrongOnHidden, model.WrongAnswer, true)
	work := teacher.Get(assignment).Says("judging").Lacks("1 failed").Find(assignment + `/students/\d+/parts/\d+`)
	teacher.Get(work).Says("Being judged").Lacks("Wrong answer")
	teacher.Get(assignment + "/failures").Says("No failures")

	turns <- struct{}{}
	for confirming := true; confirming; {
		confirming = webtest.Decode[apiv1.Submission](student.API("GET", submission+"?wait=true", "")).Confirming
	}
	close(turns)
	teacher.Get(assignment).Says("1 failed")
	teacher.Get(work).Says("Wrong answer").Lacks("Being judged")
	teacher.Get(assignment + "/failures").Says("1 of the 1 student")
}
