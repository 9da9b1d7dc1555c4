package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

// checkedCalls returns a function that sends "METHOD /path", and holds the answer to a status and to openapi.yaml.
func checkedCalls(t *testing.T, site *webtest.Site) func(who *webtest.Client, request, body string, status int) webtest.Response {
	contract := loadContract(t, site)
	return func(who *webtest.Client, request, body string, status int) webtest.Response {
		t.Helper()
		method, path, _ := strings.Cut(request, " ")
		answer := who.API(method, path, body).Is(status)
		contract.check(t, answer)
		return answer
	}
}

func TestACourseIsRunThroughTheAPI(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	call, teacher, ann, ben := checkedCalls(t, site), site.User("teacher"), site.User("ann"), site.User("ben")
	made := webtest.Decode[apiv1.Class](call(teacher, "POST /classes", `{"name": "Dice"}`, 201))
	class := fmt.Sprint("/classes/", made.ID)
	for _, student := range []*webtest.Client{ann, ben} {
		call(student, "POST /classes/join", `{"code": "`+made.JoinCode+`"}`, 200).Lacks(made.JoinCode)
	}
	problem := webtest.JSON(apiv1.ProblemText{YAML: new(proposal.Example)})
	saved := webtest.Decode[apiv1.SavedProblem](call(teacher, "PUT "+class+"/problems/quiz", problem, 201))
	call(teacher, "PUT "+class+"/problems/quiz", problem, 200).Says("unchanged")
	call(teacher, "PUT "+class+"/problems/a.b", problem, 400).Says("slug")

	call(teacher, "POST "+class+"/assignments", `{"title": "T", "due": "2031-10-26T02:30", "zone": "Berlin"}`, 400).Says("happens twice")
	a := webtest.Decode[apiv1.ClassAssignment](call(teacher, "POST "+class+"/assignments", `{"title": "T", "due": "2031-10-26T00:30:00Z", "zone": "Berlin", "daily": true}`, 201))
	week := fmt.Sprint(class, "/assignments/", a.ID)
	call(teacher, "PATCH "+week, `{"penalty": 101}`, 400).Says("from 0 to 100")
	call(teacher, "PATCH "+week, `{"penalty": 10}`, 200).Says(`"due":"2031-10-26T02:30:00+02:00"`, `"daily":true`, `"penalty":10`)
	call(teacher, "POST "+week+"/parts", `{"question": "Why?", "points": 1.005}`, 400).Says("two decimals")
	call(teacher, "POST "+week+"/parts", `{"question": "Why?", "points": "ten"}`, 400).Says("must be a number")
	call(teacher, "POST "+week+"/parts", `{"problem": "`+saved.Slug+`", "points": 10, "partial_credit": true, "visible_share": 30}`, 201)
	a = webtest.Decode[apiv1.ClassAssignment](call(teacher, "POST "+week+"/parts", `{"question": "Why?", "points": 5}`, 201))
	call(ann, "GET "+week, "", 404)
	call(ann, "GET "+class+"/assignments", "", 200).Says(`"assignments":[]`)
	call(teacher, "POST "+week+"/publish", "", 200)
	call(teacher, "POST "+week+"/hold", "", 200)

	ann.Solve(saved.Slug, webtest.Solution)
	call(ann, fmt.Sprintf("POST %s/parts/%d/answers", week, a.Parts[1].ID), `{"text": "Because"}`, 204)
	mark := fmt.Sprintf("PUT %s/answers/%d/mark", week, webtest.Decode[apiv1.Answers](call(teacher, "GET "+week+"/answers", "", 200)).Answers[0].ID)
	call(teacher, mark, `{"mark": 6}`, 400).Says("from 0 to 5")
	call(teacher, mark, `{"mark": "two"}`, 400).Says("must be a number")
	call(teacher, mark, `{"mark": 2}`, 200)
	call(teacher, mark, `{"feedback": "Thin"}`, 200).Says(`"mark":2,"feedback":"Thin"`)
	call(teacher, mark, `{"mark": null}`, 200).Says(`"mark":null,"feedback":"Thin"`)
	call(teacher, mark, `{"mark": 3.25}`, 200)
	call(teacher, mark, `{"points": 3}`, 400)
	call(teacher, fmt.Sprintf("PUT %s/students/%d/parts/%d/override", week, ann.ID, a.Parts[0].ID), `{"points": 8.5, "reason": "Hinted"}`, 204)

	views := func(who *webtest.Client) (all webtest.Response) {
		all = call(who, "GET "+class+"/grades", "", http.StatusOK)
		all.Body += call(who, "GET "+week+"/grades", "", http.StatusOK).Body + call(who, "GET "+week+"/answers", "", http.StatusOK).Body
		return all
	}
	marks := []string{"3.25", "Thin", "8.5", "Hinted", "11.75"}
	views(teacher).Says(marks...).Says(`"ben"`)
	views(ann).Says(`"total":10`, "Because", `"points":null`).Lacks(`"ben"`, "Thin", "Hinted", `"mark":3`, `"points":3`, `"points":8`, `"total":11`)
	call(teacher, "POST "+week+"/release", "", 200)
	views(ann).Says(marks...)
	views(ben).Lacks(`"ann"`, "Because", "Thin", "Hinted", `"total":11`)

	next := webtest.Decode[apiv1.Class](call(teacher, "POST "+class+"/copy", `{"name": "Next", "shift_days": 7}`, 201))
	call(teacher, fmt.Sprintf("GET /classes/%d/assignments", next.ID), "", 200).Says(`"published":false`, `"due":"2031-11-02T02:30:00+01:00"`,
		`"marks_held":true`, `"daily":true`, `"penalty":10`, `"partial_credit":true,"visible_share":30`, fmt.Sprintf(`"c%d.quiz"`, next.ID))
}
