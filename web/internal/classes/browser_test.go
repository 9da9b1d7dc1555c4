package classes_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

// The whole life of an assignment, with JavaScript turned off.
func TestAClassFromCreationToCSV(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	b := browsertest.Open(t, site.URL)
	b.Tolerate("status of 40")
	b.DisableScripts()
	teacher, punctual, late, stranger := site.User("teacher"), site.User("Zoë"), site.User("007"), site.User("stranger")
	visitAs := func(who *webtest.Client, path string) {
		b.SetCookies(who.Cookies())
		b.Visit(path)
	}
	tokyo, err := classroom.LoadZone("Asia/Tokyo")
	if err != nil {
		t.Fatal(err)
	}
	due := site.Store.Now().Add(2 * time.Hour).In(tokyo)

	visitAs(teacher, "/classes")
	b.Fill("#name", "Dice club")
	b.Follow("Create class")
	join := strings.TrimPrefix(b.Text("#join-link"), site.URL)
	b.Follow("New assignment")
	b.Fill("#title", "Week 1")
	b.Choose("#due", due.Format(classroom.LocalLayout))
	b.Fill("#zone", "tokyo")
	b.Fill("#penalty", "25")
	b.Follow("Create draft")
	b.Choose("#problem", webtest.Slug)
	b.Follow("Add problem")
	b.Press("Or a written question")
	b.Fill("#question", "Why sixes?")
	b.Fill("#question-points", "5")
	b.Follow("Add question")
	b.Follow("Publish to the class")
	b.See("No students yet")
	grid := browsertest.Eval[string](b, "location.pathname")

	solve := func(student *webtest.Client) {
		visitAs(student, join)
		b.Follow("Join the class")
		b.Follow("Week 1")
		b.Follow("Count the sixes")
		b.See("Part 1 of Week 1")
		b.Fill("textarea[name=code]", webtest.Solution)
		b.Follow("Submit")
		b.See("Accepted")
		b.Follow("Back to the assignment")
	}
	solve(punctual)
	b.Fill("textarea", "They are the best.")
	b.Follow("Hand in")
	b.See("10 / 15", "To be marked", "Time left")

	site.Advance(3 * time.Hour)
	solve(late)
	b.See("7.5 / 15", "Late, −25%")

	visitAs(teacher, grid)
	b.SeeIn(".class-cell.warning", "7.5 late")
	b.Follow("Marking")
	b.Fill("[name=mark]", "4")
	b.Fill("[name=feedback]", "Say why.")
	b.Follow("Save mark")

	wantCSV := func(lateRow string) {
		t.Helper()
		b.Visit(grid)
		deadline := due.Format(",2006-01-02 15:04 Asia/Tokyo,,,\r\n")
		want := "\ufeffStudent,Part 1: Count the sixes (10),Part 2: Written answer (5),Total,Out of,Late parts,Unmarked parts,Deadline,Real name,Student number,Email\r\n" +
			lateRow + deadline + "Zoë,10,4,14,15,0,0" + deadline
		file := teacher.Get(browsertest.Eval[string](b, `document.querySelector("a[download]").pathname`)).Is(http.StatusOK)
		if file.Body != want || file.Header.Get("Content-Disposition") != "attachment; filename=week-1-grades.csv" {
			t.Errorf("got %q as %s\nwant %q", file.Body, file.Header.Get("Content-Disposition"), want)
		}
	}
	wantCSV("'007,7.5,0,7.5,15,1,0")

	due = due.Add(classroom.Day)
	b.Follow("Edit")
	b.Choose("#due", due.Format(classroom.LocalLayout))
	b.Follow("Save terms")
	wantCSV("'007,10,0,10,15,0,0")

	visitAs(punctual, grid)
	b.See("14 / 15", "Say why.")
	visitAs(late, grid)
	if page := b.Text("main"); strings.Contains(page, "Zoë") || strings.Contains(page, "Say why") {
		t.Errorf("one student sees another's grades:\n%s", page)
	}
	b.Visit(studentPath(grid, punctual))
	b.See("Only the class's teacher")
	location(stranger.Post("/classes", "name", "Another class"))
	visitAs(stranger, grid)
	b.See("There is nothing at this address")
}

func TestEveryPageLooksRight(t *testing.T) {
	s := newSchool(t, webtest.BuiltInProblems)
	b := browsertest.Open(t, s.URL)
	audit := func(who *webtest.Client, namesAndPaths ...string) {
		b.SetCookies(who.Cookies())
		for i := 0; i < len(namesAndPaths); i += 2 {
			b.Visit(namesAndPaths[i+1])
			b.Audit("classes-" + namesAndPaths[i])
		}
	}
	novice := s.User("novice")
	audit(novice, "list-empty", "/classes", "join", s.join)
	bare := location(novice.Post("/classes", "name", "A new class"))
	audit(novice, "class-empty", bare, "new", bare+"/assignments/new?ready=1")

	audit(s.ben, "class-student-empty", s.class)
	draft := s.draft("Monty Hall", "monty-host")
	audit(s.teacher, "problems-empty", s.class+"/problems", "grid-draft", draft, "marking-empty", draft+"/answers")

	a := s.furnish(t)
	history := s.teacher.Get(studentPath(a, s.ben)).Find(`/classes/[\w/]+/students/\d+/parts/\d+`)
	audit(s.teacher, "list", "/classes", "class", s.class, "students", s.class+"/students", "settings", s.class+"/settings",
		"problems", s.class+"/problems", "problem", s.class+"/problem", "grid", a, "edit", a+"/edit", "marking", a+"/answers",
		"failures", a+"/failures", "alike", a+"/alike", "review", studentPath(a, s.ben), "history", history)
	audit(s.ann, "class-student", s.class, "assignment-student", a, "assigned-problem", "/problems/two-pair-ways")
}

// furnish sets the ready assignment, has the class work on it, and returns its path.
func (s *school) furnish(t *testing.T) string {
	ready := classroom.Ready()
	a := strings.TrimSuffix(location(s.teacher.Post(s.class+"/assignments", s.terms(ready.Title, time.Hour, "ready", "1", "instructions", ready.Instructions)...)), "/edit")
	location(s.teacher.Post(a + "/publish"))
	s.upload("quiz.yaml", secretYAML)
	longName := s.User("a-student-with-a-very-long-name")
	location(longName.Post(s.join))
	submit := func(student *webtest.Client, code string) {
		student.API(http.MethodPost, "/problems/has-two-pair/submit", webtest.CodeJSON(code)).Is(http.StatusOK)
	}
	submit(longName, "func HasTwoPair(dice []int) bool { return pairs }")
	submit(s.ben, "func HasTwoPair(dice []int) bool {\n\treturn dice[0] == dice[1]\n}")
	submit(s.ann, twoPair)
	handIn := s.ann.Get(a).Find(`/classes/[\w/]+/answer`)
	location(s.ann.Post(handIn, "answer", "Most of the mean comes from the jackpot, which almost no run hits.\n\nIt would take billions of tickets."))
	location(s.teacher.Post(s.teacher.Get(a+"/answers").Find(`/classes/[\w/]+/answers/\d+`), "mark", "13", "feedback", "Good. What about the second prize?"))
	location(s.teacher.Post(studentPath(a, s.ann)+"/extension", "due", s.wallClock(50*time.Hour), "zone", "UTC"))
	s.Advance(2 * time.Hour)
	submit(s.ben, disguisedTwoPair)
	location(s.ben.Post(handIn, "answer", "Because they are random."))
	return a
}
