package web_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/store"
)

// The solver owns the world's class, whose students are the non-solver and the rival. The moderator owns another.
func forOwner(status int) statuses   { return statuses{logIn, 403, status, 404, 403, 403} }
func forTeacher(status int) statuses { return statuses{logIn, 403, status, 404, status, 403} }
func forStaff(status int) statuses   { return statuses{logIn, 403, status, 404, status, status} }
func forStudent(status int) statuses { return statuses{logIn, status, 403, 404, 403, 403} }
func forMembers(status int) statuses { return statuses{logIn, status, status, 404, status, status} }

const (
	termsForm = "title=T&due=2030-01-01T12:00&zone=UTC&late_days=1&penalty=10"
	// assignmentPath is that of the world's published assignment.
	assignmentPath = "/classes/{class}/assignments/{assignment}"
)

var classRows = []row{
	{"GET /classes", "", everyone(200)},
	{"POST /classes", "name=N", statuses{logIn, 303, 303, 303}},
	{"GET /classes/join/{join-code}", "", statuses{logIn, 303, 303, 200, 303, 303}},
	{"POST /classes/join/{join-code}", "", statuses{logIn, 303, 303, 303}},

	{"GET /classes/{class}", "", forMembers(200)},
	{"POST /classes/{class}/leave", "", forStudent(303)},
	{"GET /classes/{class}/settings", "", forTeacher(200)},
	{"POST /classes/{class}/rename", "name=N", forTeacher(303)},
	{"POST /classes/{class}/delete", "", forOwner(303)},
	{"POST /classes/{class}/link", "", forTeacher(303)},
	{"GET /classes/{class}/grades.csv", "", forStaff(200)},
	{"GET /classes/{class}/students", "", forStaff(200)},
	{"POST /classes/{class}/students/{student}/remove", "", forTeacher(303)},
	{"POST /classes/{class}/students/{student}/readmit", "", forTeacher(404)},
	{"GET /classes/{class}/problems", "", forTeacher(200)},
	{"GET /classes/{class}/problem", "", forTeacher(200)},
	{"POST /classes/{class}/problem", "name=new&yaml=title:+x", forTeacher(400)},
	{"GET /classes/{class}/problems/secret", "", forTeacher(200)},
	{"POST /classes/{class}/problems/secret", "yaml=title:+x", forTeacher(400)},
	{"GET /classes/{class}/problems/secret/zip", "", forTeacher(200)},
	{"GET /classes/{class}/problems/secret/file?name=a.gif", "", forTeacher(200)},
	{"POST /classes/{class}/problems/secret/delete", "", forTeacher(409)},
	{"GET /classes/{class}/assignments/new?ready=1", "", forTeacher(200)},
	{"POST /classes/{class}/assignments", termsForm, forTeacher(303)},

	{"GET " + assignmentPath, "", forMembers(200)},
	{"POST " + assignmentPath + "/parts/{question}/answer", "answer=Because", forStudent(303)},
	{"GET " + assignmentPath + "/edit", "", forTeacher(200)},
	{"POST " + assignmentPath + "/edit", termsForm, forTeacher(303)},
	{"POST " + assignmentPath + "/publish", "", forTeacher(303)},
	{"POST " + assignmentPath + "/move", "direction=up", forTeacher(303)},
	{"POST " + assignmentPath + "/delete", "", forTeacher(303)},
	{"POST " + assignmentPath + "/problems", "problem={slug}&points=1", forTeacher(409)},
	{"POST " + assignmentPath + "/questions", "question=Why&points=1", forTeacher(303)},
	{"POST " + assignmentPath + "/parts/{part}", "points=2", forTeacher(303)},
	{"POST " + assignmentPath + "/parts/{part}/move", "direction=down", forTeacher(303)},
	{"POST " + assignmentPath + "/parts/{part}/delete", "", forTeacher(303)},
	{"GET " + assignmentPath + "/grades.csv", "", forStaff(200)},
	{"GET " + assignmentPath + "/failures", "", forStaff(200)},
	{"GET " + assignmentPath + "/alike", "", forStaff(200)},
	{"GET " + assignmentPath + "/answers", "", forStaff(200)},
	{"POST " + assignmentPath + "/answers/{answer}", "mark=1", forStaff(303)},
	{"GET " + assignmentPath + "/students/{student}", "", forStaff(200)},
	{"GET " + assignmentPath + "/students/{student}/parts/{part}", "", forStaff(200)},
	{"GET " + assignmentPath + "/students/{student}/parts/{question}", "", forStaff(200)},
	{"POST " + assignmentPath + "/students/{student}/extension", "due=2199-01-01T12:00&zone=UTC", forTeacher(303)},
	{"POST " + assignmentPath + "/students/{student}/extension/delete", "", forTeacher(303)},

	// One's own class is no way in to another's assignment.
	{"GET /classes/{other-class}/assignments/{assignment}", "", statuses{logIn, 404, 404, 404}},
	{"GET /classes/{other-class}/problems/secret", "", statuses{logIn, 404, 404, 404}},

	{"GET /problems/{private}", "", statuses{404, 200, 200, 404, 200, 200}},
	{"GET /problems/{private}/images/{image}", "", statuses{404, 200, 200, 404, 200, 200}},
	{"GET /problems/{slug}/images/{image}", "", everyone(404)},
	{"GET /api/v1/problems/{private}", "", statuses{404, 200, 200, 404, 200, 200}},
	{"GET /api/v1/problems/{private}/workspace", "", statuses{404, 200, 200, 404, 200, 200}},
	{"GET /api/v1/problems/{slug}/workspace", "", everyone(200)},
	{"GET /api/v1/assignments", "", statuses{401, 200, 200, 200}},
}

func furnishClasses(t *testing.T, w *world) {
	ctx, db := t.Context(), w.Store
	check := func(err error) { must(0, err)(t) }
	class := must(db.Class(ctx, w.solver.ID, must(db.CreateClass(ctx, w.solver.ID, markup))(t)))(t)
	for _, student := range []*webtest.Client{w.newcomer, w.rival} {
		must(db.JoinClass(ctx, student.ID, class.JoinCode))(t)
	}
	w.coTeacher, w.assistant = w.User("coteacher"), w.User("assistant")
	must(db.JoinStaff(ctx, w.coTeacher.ID, must(db.InviteStaff(ctx, class.ID, w.solver.ID, classroom.CoTeacher))(t)))(t)
	must(db.JoinStaff(ctx, w.assistant.ID, must(db.InviteStaff(ctx, class.ID, w.solver.ID, classroom.Assistant))(t)))(t)
	yaml := strings.NewReplacer("Count the sixes", markup, "Return how many", "![](a.gif)").Replace(proposal.Example)
	private := must(kinds.Format().ParseIn(spec.FolderOf(worldFiles), "secret.yaml", []byte(yaml)))(t)
	w.names["image"] = private.Images[0].ID
	private.Slug = classroom.PrivateSlug(class.ID, private.Slug)
	check(db.ReplacePrivateProblem(ctx, class.ID, "", "", private, worldFiles))

	id := must(db.CreateAssignment(ctx, classroom.Assignment{
		ClassID: class.ID, Title: markup, Instructions: markup, Terms: classroom.Terms{Due: db.Now().Add(time.Hour)},
		Parts: []classroom.Part{{Problem: webtest.Slug}, {Problem: private.Slug}, {Question: markup, Points: classroom.Point}},
	}))(t)
	check(db.PublishAssignment(ctx, id))
	assignment := must(db.Assignment(ctx, class, id))(t)
	parts := assignment.Parts
	check(db.SaveAnswer(ctx, parts[2].ID, w.rival.ID, spoiler+markup))
	for _, answer := range must(db.Answers(ctx, id, store.Everyone))(t) {
		answer.Feedback = spoiler + markup
		must(db.ReviseMark(ctx, id, answer.ID, func(store.Answer) (store.Answer, error) { return answer, nil }))(t)
		w.name("answer", answer.ID)
	}
	// It closes here, or its embargo would stand in for the gate that other tests are about.
	assignment.Due = db.Now()
	must(db.ReviseAssignment(ctx, id, func(classroom.Assignment) (classroom.Assignment, error) { return assignment, nil }))(t)
	w.Advance(time.Second)

	w.name("class", class.ID)
	w.name("other-class", must(db.CreateClass(ctx, w.moderator.ID, "Another"))(t))
	w.name("assignment", id)
	w.name("part", parts[0].ID)
	w.name("question", parts[2].ID)
	w.name("student", w.rival.ID)
	w.names["join-code"], w.names["private"] = class.JoinCode, private.Slug
}

// An archived class shows all that it did, apart from the pages for editing, and no request changes it.
func TestEveryRouteOfAnArchivedClass(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	must(0, w.Store.SetArchived(t.Context(), w.id(t, "class"), true))(t)
	forEditing := regexp.MustCompile(`/(edit|problem|new\?.*|upload|roster|match)$`)
	stillDone := regexp.MustCompile(`\{class\}/(delete|archive|restore)$|/copy$|^DELETE \S+\{class\}$`)
	for _, r := range rows() {
		if !strings.Contains(r.request, "{class}") || stillDone.MatchString(r.request) {
			continue
		}
		for role, client := range map[int]*webtest.Client{1: w.newcomer, 2: w.solver, 5: w.assistant} {
			want := r.want[role]
			if !strings.HasPrefix(r.request, "GET ") || forEditing.MatchString(r.request) {
				want = http.StatusForbidden
			}
			if answer := w.send(client, r); answer.Status != want {
				t.Errorf("%s as %s: status %d, want %d\n%.300s", r.request, roleNames[role], answer.Status, want, answer.Text())
			}
		}
	}
}
