package classes_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestJoiningAndLeaving(t *testing.T) {
	s := newSchool(t)
	assignment := s.assign(webtest.Slug)
	cat := s.User("cat")
	cat.Get(strings.Replace(strings.ToUpper(s.join), "/CLASSES/JOIN", "/classes/join", 1)).Is(http.StatusOK).Says("Join Dice club", "all your submissions")
	cat.Get(s.class).Is(http.StatusNotFound)

	location(s.teacher.Post(s.class + "/link"))
	cat.Post(s.join).Is(http.StatusNotFound).Says("may have been mistyped, reset")
	join := s.teacher.Get(s.class + "/students").Find(`/classes/join/\w+`)

	s.ann.Solve(webtest.Slug, webtest.Solution)
	s.ann.Post(s.class + "/leave").RedirectsTo("/classes")
	s.ann.Get(assignment).Is(http.StatusNotFound)
	s.teacher.Get(studentPath(assignment, s.ann)).Is(http.StatusNotFound)
	s.ann.Post(join).RedirectsTo(s.class)
	s.ann.Get(assignment).Says("Points10 / 10")

	location(s.teacher.Post(studentPath(s.class, s.ben) + "/remove"))
	s.ben.Post(join).Is(http.StatusForbidden).Says("You were removed")
	s.teacher.Get(assignment + "/grades.csv").Lacks("ben")
	location(s.teacher.Post(studentPath(s.class, s.ben) + "/readmit"))
	s.ben.Post(join).RedirectsTo(s.class)
}

func TestDraftsOrderAndDeletion(t *testing.T) {
	s := newSchool(t)
	s.ann.Solve(webtest.Slug, webtest.Solution)
	empty, second := s.draft("First"), s.draft("Second", webtest.Slug, "Why?")
	s.ann.Get(second).Is(http.StatusNotFound)
	s.ann.Get(s.class).Lacks("Second")
	s.teacher.Get(studentPath(second, s.ann)).Is(http.StatusOK).Lacks("CountSixes")
	s.teacher.Post(empty + "/publish").Is(http.StatusConflict).Says("Add a problem or a question")

	location(s.teacher.Post(second+"/move", "direction", "up"))
	s.teacher.Get(s.class).Find(`(?s)Second.*First`)
	location(s.teacher.Post(s.teacher.Get(second+"/edit").Find(`/classes/[\w/]+/parts/\d+/move`), "direction", "down"))
	s.teacher.Get(second+"/edit").Says("1. Written answer", "2. Count the sixes")

	s.teacher.Post(empty + "/delete").RedirectsTo(s.class)
	s.teacher.Get(s.class).Lacks("First")
}

func TestAFormThatIsRefusedKeepsItsText(t *testing.T) {
	s := newSchool(t)
	post := func(fields ...string) webtest.Response {
		return s.teacher.Post(s.class+"/assignments", s.terms("Kept title", time.Hour, append(fields, "instructions", "Kept words")...)...)
	}
	post("due", "2027-03-28T02:30", "zone", "berlin").Is(http.StatusBadRequest).Says("the clocks jump from 02:00 to 03:00", "Kept words").Find("Kept title")
	post("penalty", "120").Is(http.StatusBadRequest).Says("from 0 to 100", "Kept words")
	post("due", "2027-10-31T02:30", "zone", "Europe/Berlin").Is(http.StatusBadRequest).
		Says("happens twice", "Before the clocks go back (02:30 CEST, UTC+02:00)", "After the clocks go back (02:30 CET, UTC+01:00)")

	editor := s.teacher.Get(location(post("due", "2027-10-31T02:30", "zone", "Europe/Berlin", "offset", "+01:00")))
	editor.Says("Due Sun 31 Oct 2027, 02:30 CET (Europe/Berlin)").Find(`value="\+01:00" selected`)
}

func TestExtensionsAndEarlierSolutions(t *testing.T) {
	s := newSchool(t)
	s.ann.Solve(webtest.Slug, webtest.Solution)
	assignment := s.assign(webtest.Slug)
	s.ann.Get(assignment).Says("Points10 / 10")
	location(s.teacher.Post(assignment+"/edit", s.terms("Week 1", time.Hour, "fresh", "on")...))
	s.ann.Get(assignment).Says("Points0 / 10", "Submit again")

	s.Advance(2 * time.Hour)
	s.ben.Solve(webtest.Slug, webtest.Solution)
	s.ben.Get(assignment).Says("Points5 / 10", "Late, −50%")
	extension := studentPath(assignment, s.ben) + "/extension"
	s.teacher.Post(extension, "due", s.wallClock(-3*time.Hour), "zone", "UTC").Is(http.StatusBadRequest).Says("must end after")
	location(s.teacher.Post(extension, "due", s.wallClock(time.Hour), "zone", "UTC"))
	s.ben.Get(assignment).Says("Points10 / 10", "You have an extension")
	s.ann.Get(assignment).Says("Left for late work").Lacks("extension", "ben")
	location(s.teacher.Post(extension + "/delete"))
	s.ben.Get(assignment).Says("Points5 / 10")
}

func TestWrittenAnswers(t *testing.T) {
	s := newSchool(t)
	assignment := s.assign("Why?")
	handIn := s.ann.Get(assignment).Find(`/classes/[\w/]+/answer`)
	s.ann.Post(handIn, "answer", strings.Repeat("long ", 2001)).Is(http.StatusBadRequest).Says("at most 10000 characters", "long long")
	location(s.ann.Post(handIn, "answer", "The jackpot."))
	s.Advance(2 * time.Hour)
	location(s.ann.Post(handIn, "answer", "The jackpot is rare."))

	mark := s.teacher.Get(assignment+"/answers").Says("The jackpot.", "The jackpot is rare.", "Late, −50%").Find(`/classes/[\w/]+/answers/\d+`)
	s.teacher.Post(mark, "mark", "11", "feedback", "Say why").Is(http.StatusBadRequest).Says("from 0 to 10", "Say why")
	location(s.teacher.Post(mark, "mark", "7,5", "feedback", "Say why"))
	s.ann.Get(assignment).Says("Points7.5 / 10", "Say why")
	s.ben.Get(assignment).Says("Points0 / 10").Lacks("jackpot", "Say why")

	// The mark belongs to one assignment, and is out of reach through another.
	other := s.assign("What?")
	s.teacher.Post(strings.Replace(mark, assignment, other, 1), "mark", "1").Is(http.StatusNotFound)
}

func TestOpenAssignmentsHideOthersWork(t *testing.T) {
	s := newSchool(t)
	outsider := s.User("outsider")
	solution := webtest.JSON(outsider.Solve(webtest.Slug, strings.ReplaceAll(webtest.Solution, "total", "giveaway")))
	outsider.API(http.MethodPost, "/solutions/"+solution+"/comments", `{"body": "giveaway"}`).Is(http.StatusCreated)
	outsider.API(http.MethodPost, "/problems/"+webtest.Slug+"/comments", `{"body": "giveaway"}`).Is(http.StatusCreated)
	s.ann.Solve(webtest.Slug, "func CountSixes(dice []int) (n int) { for _, d := range dice { n += d / 6 }; return }")
	s.assign(webtest.Slug)

	problem := "/problems/" + webtest.Slug
	reads := func() (all []webtest.Response) {
		for _, page := range []string{problem + "/solutions", problem + "/discussion", "/solutions/" + solution} {
			all = append(all, s.ann.Get(page))
		}
		for _, path := range []string{problem + "/solutions", problem + "/comments", "/solutions/" + solution, "/solutions/" + solution + "/comments", "/solutions/" + solution + "/alike"} {
			all = append(all, s.ann.API(http.MethodGet, path, ""))
		}
		return all
	}
	for _, answer := range reads() {
		answer.Is(http.StatusForbidden).Says("Week 1").Lacks("giveaway")
	}
	s.ann.API(http.MethodPut, "/solutions/"+solution+"/vote", "").Is(http.StatusForbidden)
	moderator := s.Moderator("moderator")
	moderator.Get("/moderation/comments").Says("giveaway")
	location(moderator.Post(s.join))
	moderator.Get("/moderation/comments").Is(http.StatusOK).Lacks("giveaway")
	s.ann.Get("/users/outsider").Lacks("giveaway")
	outsider.Get(problem + "/solutions").Is(http.StatusOK)

	s.Advance(26 * time.Hour)
	for _, answer := range reads() {
		answer.Is(http.StatusOK)
	}
}

func TestTeacherSeesFailuresCopiesAndOnlyAssignedCode(t *testing.T) {
	s := newSchool(t, webtest.BuiltInProblems)
	assignment := s.assign("has-two-pair")
	s.ben.API(http.MethodPost, "/problems/has-two-pair/submit", webtest.CodeJSON("func HasTwoPair([]int) bool { return false }")).Is(http.StatusOK)
	s.ben.API(http.MethodPost, "/problems/choose/submit", webtest.CodeJSON("// unassigned")).Is(http.StatusOK)
	s.ann.Solve("has-two-pair", twoPair)
	s.ben.Solve("has-two-pair", disguisedTwoPair)

	s.teacher.Get(assignment+"/failures").Says("HasTwoPair([]int{", "got false", "want true")
	s.teacher.Get(assignment + "/alike").Says("ann and ben · 100% alike")
	history := s.teacher.Get(studentPath(assignment, s.ben)).Lacks("unassigned").Find(`/classes/[\w/]+/students/\d+/parts/\d+`)
	s.teacher.Get(history).Says("Wrong answer", "return false", "This one counts", "tally").Lacks("unassigned")
}

func TestExportAndDeletionOfAccounts(t *testing.T) {
	s := newSchool(t)
	assignment := s.assign(webtest.Slug, "Why?")
	s.ann.Solve(webtest.Slug, webtest.Solution)
	location(s.ann.Post(s.ann.Get(assignment).Find(`/classes/[\w/]+/answer`), "answer", "My reasons"))
	location(s.teacher.Post(studentPath(assignment, s.ann)+"/extension", "due", s.wallClock(5*time.Hour), "zone", "UTC"))
	s.ann.API(http.MethodGet, "/me/export", "").Says("Dice club", "My reasons", `"until"`)
	s.teacher.API(http.MethodGet, "/me/export", "").Says("Week 1", "Why?").Lacks("My reasons")

	confirmation := `{"password": "` + webtest.Password + `"}`
	s.ann.API(http.MethodDelete, "/me", confirmation).Is(http.StatusNoContent)
	s.teacher.Get(assignment + "/answers").Lacks("My reasons")
	s.teacher.API(http.MethodDelete, "/me", confirmation).Is(http.StatusNoContent)
	s.ben.Get("/classes").Lacks("Dice club")
}
