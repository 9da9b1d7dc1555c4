package classes_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

const longName = "Maximiliane Featherstonehaugh-Cholmondeley"

const canvasRoster = `Student,ID,SIS User ID,SIS Login ID,Section
    Points Possible,,,,
"Zimmer, Ann",51,0071,Ann@example.edu,A
"Adler, Ben",52,72,ben@example.edu,A
"Featherstonehaugh-Cholmondeley, Maximiliane",53,73,max@example.edu,B
`

func (s *school) saveRoster(file string, fields ...string) {
	preview := s.teacher.Upload(s.class+"/roster/preview", "roster.csv", file).Is(http.StatusOK)
	s.teacher.Send(preview.Form("Save the roster").With(fields...)).RedirectsTo(s.class + "/students")
}

func (s *school) verify(t *testing.T, user *webtest.Client, address string) {
	webtest.Want(t, "verifying", s.Store.SetVerifiedAddress(t.Context(), user.ID, address), "")
}

// wantGrades checks the CSV of a class that has no assignments, less its header and points.
func (s *school) wantGrades(t *testing.T, want ...string) {
	t.Helper()
	_, got, _ := strings.Cut(strings.ReplaceAll(s.teacher.Get(s.class+"/grades.csv").Body, ",0,0,0", ""), "\r\n")
	if got != strings.Join(want, "\r\n")+"\r\n" {
		t.Errorf("the grades have %q, want %q", got, want)
	}
}

func TestAVerifiedAddressMatchesInAnyOrder(t *testing.T) {
	s := newSchool(t)
	maxi := s.User("max")
	s.verify(t, s.ann, "ann@EXAMPLE.edu")
	s.verify(t, maxi, "max@example.edu")
	s.teacher.Upload(s.class+"/roster/preview", "roster.csv", canvasRoster).Says("3 students: 3 new", "“SIS User ID” as the student number", "Points Possible")
	s.wantGrades(t, "ann,,,", "ben,,,")

	s.saveRoster(canvasRoster)
	s.wantGrades(t, "ben,,,", `ann,Ann Zimmer,"=""0071""",Ann@example.edu`)
	s.teacher.Get(s.class+"/students").Says("Joined, not matched", "Not joined yet", longName)
	maxi.Get(s.class).Is(http.StatusNotFound)
	s.verify(t, s.ben, "ben@example.edu")
	maxi.Post(s.join)
	s.wantGrades(t, "ben,Ben Adler,72,ben@example.edu", "max,"+longName+",73,max@example.edu", `ann,Ann Zimmer,"=""0071""",Ann@example.edu`)

	// Neither a changed line nor a missing one loses a match, and unmatching outlasts an upload.
	location(s.teacher.Post(studentPath(s.class, s.ben) + "/unmatch"))
	s.saveRoster("Name;Student ID;Email\nAnn Young;71;young@example.edu\nBen Adler;72;ben@example.edu\nNew Comer;74;")
	s.wantGrades(t, `ann,Ann Young,"=""0071""",young@example.edu`, "ben,,,", "max,"+longName+",73,max@example.edu")
	s.saveRoster("Name\nBen Adler", "drop", "on")
	s.teacher.Get(s.class+"/students").Says("Ann Young", "Ben Adler").Lacks("New Comer")

	s.ann.API(http.MethodGet, "/me/export", "").Says("Ann Young", "0071")
	location(s.ann.Post("/settings/delete", "confirm", webtest.Password))
	s.teacher.Get(s.class + "/students").Lacks("Ann Young")
}

func TestAPersonalCodeWorksOnce(t *testing.T) {
	s := newSchool(t)
	s.saveRoster(canvasRoster)
	linkOf := func(name string) string {
		line := s.teacher.Get(s.class + "/codes.csv").Find(name + `.*/classes/join/\w+`)
		return line[strings.Index(line, "/classes"):]
	}
	bens, anns, eve := linkOf("Ben Adler"), linkOf("Ann Zimmer"), s.User("eve")
	s.saveRoster(canvasRoster)
	printed := s.teacher.Get(s.class + "/codes").Find(`(?:[A-Z2-7]{4}-){3}[A-Z2-7]{4}`)
	eve.Send(eve.Follow(eve.Get("/classes/join?code=" + printed)).Lacks("Adler").Form("Join the class")).RedirectsTo(s.class)
	s.wantGrades(t, "eve,Ben Adler,72,ben@example.edu", "ann,,,", "ben,,,")
	s.ben.Post(bens).Is(http.StatusNotFound).Says("used already")
	eve.Post(anns).Is(http.StatusConflict).Says("already matched")
	s.ann.Send(s.ann.Get(anns).Form("Join the class")).RedirectsTo(s.class)

	location(s.teacher.Post(studentPath(s.class, eve) + "/unmatch"))
	eve.Post(bens).Is(http.StatusNotFound)
	page := s.teacher.Get(studentPath(s.class, s.ben) + "/match")
	entry := strings.TrimRight(strings.TrimPrefix(page.Find(`value="\d+">Ben`), `value="`), `">Ben`)
	location(s.teacher.Send(page.Form("Match").With("entry", entry)))
	s.teacher.Post(studentPath(s.class, eve)+"/match", "entry", entry).Is(http.StatusConflict)
	s.wantGrades(t, "ben,Ben Adler,72,ben@example.edu", "eve,,,", `ann,Ann Zimmer,"=""0071""",Ann@example.edu`)

	old := linkOf(longName)
	location(s.teacher.Post(s.class + "/codes/revoke"))
	eve.Get(old).Is(http.StatusNotFound)
}

func TestTheStaffsPagesGoByRealNames(t *testing.T) {
	s := newSchool(t)
	assignment := s.assign("Why?")
	s.saveRoster(canvasRoster)
	s.verify(t, s.ann, "ann@example.edu")
	s.ann.Post(s.ann.Get(assignment).Find(assignment+`/parts/\d+/answer`), "answer", "Because.").Is(http.StatusSeeOther)
	tom := s.hire("tom", classroom.Assistant)
	history := tom.Get(assignment).Find(studentPath(assignment, s.ann) + `/parts/\d+`)
	for _, page := range []string{assignment, assignment + "/answers", studentPath(assignment, s.ann), history} {
		tom.Get(page).Is(http.StatusOK).Says("Ann Zimmer")
	}
}

func TestARefusedRosterKeepsWhatWasPasted(t *testing.T) {
	s := newSchool(t)
	s.teacher.Post(s.class+"/roster/preview", "rows", "Name,Email\nAda King,ada.example.edu").
		Is(http.StatusBadRequest).Says("Line 2 has", "Ada King,ada.example.edu")
}

func TestBrowserARosterFromPastingToTheGrid(t *testing.T) {
	s := newSchool(t)
	assignment := s.assign(webtest.Slug, "Why?")
	s.hire("cora", classroom.CoTeacher)
	s.hire("tom", classroom.Assistant)
	s.verify(t, s.ann, "max@example.edu")
	b := browsertest.Open(t, s.URL)
	b.SetCookies(s.teacher.Cookies())
	b.Visit(s.class + "/roster")
	b.Fill("#rows", canvasRoster)
	b.Follow("Preview")
	b.Audit("roster-preview")
	b.Follow("Save the roster")
	b.Audit("class-students")
	b.Follow("Personal codes")
	b.Audit("class-codes")
	b.Visit(s.class + "/staff")
	b.Follow("Invite an assistant")
	b.Audit("class-staff")
	b.Visit(assignment)
	b.Audit("class-grid-names")
	b.See(longName)
	if browsertest.Eval[bool](b, `[...document.querySelectorAll(".class-grid .user > :last-child")].some(e => e.scrollWidth > e.clientWidth)`) {
		t.Error("the grid cuts a name")
	}
}
