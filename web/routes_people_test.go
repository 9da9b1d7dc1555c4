package web_test

import (
	"archive/zip"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/model/roster"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/store"
)

var peopleRows = []row{
	{"GET /classes/join?code=abc", "", statuses{logIn, 303, 303, 303}},
	{"GET /classes/join/{personal-code}", "", statuses{logIn, 200, 303, 200, 303, 303}},
	{"GET /classes/staff/{staff-code}", "", statuses{logIn, 200, 303, 200, 303, 303}},
	{"POST /classes/staff/{staff-code}", "", statuses{logIn, 409, 303, 303, 303, 303}},

	{"GET /classes/{class}/staff", "", forStaff(200)},
	{"POST /classes/{class}/staff/leave", "", statuses{logIn, 403, 403, 404, 303, 303}},
	{"POST /classes/{class}/staff/{assistant}/role", "role=teacher", forTeacher(303)},
	{"POST /classes/{class}/staff/{assistant}/remove", "", forTeacher(303)},
	{"POST /classes/{class}/staff/{owner}/role", "role=assistant", forTeacher(404)},
	{"POST /classes/{class}/staff/{owner}/remove", "", statuses{logIn, 403, 403, 404, 404, 403}},
	{"POST /classes/{class}/staff/{co-teacher}/owner", "", forOwner(303)},
	{"POST /classes/{class}/invitations", "role=assistant", forTeacher(303)},
	{"POST /classes/{class}/invitations", "role=owner", forTeacher(400)},
	{"POST /classes/{class}/invitations/{invitation}/revoke", "", forTeacher(303)},
	{"POST /classes/{class}/archive", "", forOwner(303)},
	{"POST /classes/{class}/restore", "", forOwner(303)},

	{"GET /classes/{class}/roster", "", forTeacher(200)},
	{"POST /classes/{class}/roster/preview", "rows=Name%0AAda", forTeacher(200)},
	{"POST /classes/{class}/roster", "previewed=Ada,,,", forTeacher(303)},
	{"POST /classes/{class}/roster/{entry}/delete", "", forTeacher(303)},
	{"GET /classes/{class}/codes", "", forTeacher(200)},
	{"GET /classes/{class}/codes.csv", "", forTeacher(200)},
	{"POST /classes/{class}/codes/revoke", "", forTeacher(303)},
	{"GET /classes/{class}/students/{unmatched}/match", "", forTeacher(200)},
	{"POST /classes/{class}/students/{unmatched}/match", "entry={entry}", forTeacher(303)},
	{"POST /classes/{class}/students/{student}/unmatch", "", forTeacher(303)},
}

// The world's roster has the rival, and then someone who has not joined.
var worldRoster = []roster.Person{
	{Identity: classroom.Identity{Name: "Matched Realname " + markup, Number: "S4401177", Address: "matched.real@example.edu"}},
	{Identity: classroom.Identity{Name: "Waiting Realname " + markup, Number: "S4402288", Address: "waiting.real@example.edu"}},
}

func (w *world) id(t *testing.T, placeholder string) int64 {
	return must(strconv.ParseInt(w.names[placeholder], 10, 64))(t)
}

func furnishPeople(t *testing.T, w *world) {
	ctx, db, class := t.Context(), w.Store, w.id(t, "class")
	must(0, db.SaveRoster(ctx, class, worldRoster, false))(t)
	entries := must(db.Roster(ctx, class))(t)
	must(0, db.MatchStudent(ctx, class, w.rival.ID, entries[0].ID))(t)
	w.names["personal-code"] = entries[1].Code
	w.names["staff-code"] = must(db.InviteStaff(ctx, class, w.solver.ID, classroom.Assistant))(t)
	w.name("invitation", must(db.StaffInvitations(ctx, class))(t)[0].ID)
	w.name("entry", entries[1].ID)
	w.name("unmatched", w.newcomer.ID)
	w.name("owner", w.solver.ID)
	w.name("co-teacher", w.coTeacher.ID)
	w.name("assistant", w.assistant.ID)
}

// TestEveryRoute sees to it that rows leaves out no route, so a new one is searched too.
func TestNoRouteShowsAStudentAnothersNameWorkOrMarks(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ctx, db, class := t.Context(), w.Store, w.id(t, "class")
	// The reader has solved the problem, so only the open assignment keeps the rival's code from them.
	w.newcomer.Solve(webtest.Slug, webtest.Solution)
	due := db.Now().Add(time.Hour)
	assignment := must(db.ReviseAssignment(ctx, w.id(t, "assignment"), func(a classroom.Assignment) (classroom.Assignment, error) {
		a.Due = due
		return a, nil
	}))(t)
	w.solver.Post(w.fill(assignmentPath+"/parts/{question}"), "question", "Why?", "points", "1000").Is(http.StatusSeeOther)
	for _, answer := range must(db.Answers(ctx, assignment.ID, store.Everyone))(t) {
		answer.Marked, answer.Mark, answer.Feedback = true, 73159, "rivalFeedback"
		must(db.ReviseMark(ctx, assignment.ID, answer.ID, func(store.Answer) (store.Answer, error) { return answer, nil }))(t)
	}
	secrets := []string{"Matched Realname", "Waiting Realname", spoiler, "731.59", "rivalFeedback", w.rival.Name}
	for _, p := range worldRoster {
		secrets = append(secrets, p.Number, p.Address)
	}
	found := func(reader *webtest.Client) map[string]string {
		where := map[string]string{}
		for _, r := range rows() {
			// A refused change may show a page too, and leaves the world as it is.
			if !strings.HasPrefix(r.request, "GET ") && (reader != w.newcomer || r.want[1] < http.StatusBadRequest || !strings.Contains(r.request, "{class}")) {
				continue
			}
			text := unzipped(t, w.send(reader, r).Body)
			for _, secret := range secrets {
				// An account's name is public, but not that it is in the class.
				if strings.Contains(text, secret) && (secret != w.rival.Name || strings.Contains(r.request, "/classes")) {
					where[secret] = r.request
				}
			}
		}
		return where
	}
	if where := found(w.assistant); len(where) != len(secrets) {
		t.Fatalf("of %q, the staff find only %q", secrets, where)
	}
	if where := found(w.newcomer); len(where) > 0 {
		t.Errorf("a student finds %q", where)
	}
	must(0, db.EndEnrolment(ctx, class, w.newcomer.ID, classroom.Removed))(t)
	if where := found(w.newcomer); len(where) > 0 {
		t.Errorf("a removed student finds %q", where)
	}
}

// unzipped returns the names and contents of a zip's files, and any other body as it is.
func unzipped(t *testing.T, body string) string {
	archive, err := zip.NewReader(strings.NewReader(body), int64(len(body)))
	if err != nil {
		return body
	}
	for _, file := range archive.File {
		body += file.Name + string(must(io.ReadAll(must(file.Open())(t)))(t))
	}
	return body
}
