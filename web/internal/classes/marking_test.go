package classes_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestOverrides(t *testing.T) {
	l := newLab(t, newSchool(t))
	cell := l.cell(l.ann, 0)
	first, second := l.teacher.Get(cell).Says("Nothing handed in").Form("Save override"), l.assistant.Get(cell).Form("Save override")
	l.teacher.Send(first.With("points", "11", "reason", "Shown in person")).Is(http.StatusBadRequest).Says("from 0 to 10", "Shown in person")
	l.teacher.Send(first.With("points", "8", "reason", " ")).Says("The reason cannot be empty")
	removal := l.teacher.Follow(l.teacher.Send(first.With("points", "8", "reason", "Shown in person"))).Form("Remove the override")
	l.ann.Get(l.path).Says("Set to 8 / 10 by the staff", "Shown in person", "8 / 20")
	reads(t, l.teacher.Get(l.path), "8 override")
	wantCount(t, notifications(l.ann), "changed your points", 1)

	refused := l.assistant.Send(second.With("points", "3", "reason", "Absent")).Is(http.StatusConflict).Says("overridden with 8", "Absent")
	l.wantTotal(l.ann, "8")
	location(l.assistant.Send(refused.Form("Save override")))
	refused = l.teacher.Send(removal).Is(http.StatusConflict).Says("overridden with 3")
	l.wantTotal(l.ann, "3")
	location(l.teacher.Send(refused.Form("Remove the override")))
	l.wantTotal(l.ann, "0")

	l.handIn(l.ben, "Because.")
	location(l.teacher.Post(l.cell(l.ben, 1)+"/override", "points", "0", "reason", "Copied"))
	l.teacher.Get(l.path + "/grades.csv").Says("ben,0,0,0,20,0,0")
	l.teacher.Post(l.cell(l.assistant, 0)+"/override", "points", "1", "reason", "No student").Is(http.StatusNotFound)
}

func TestCommentsOnLines(t *testing.T) {
	l := newLab(t, newSchool(t))
	code := l.submit(l.ann, neverNegates)
	add := l.assistant.Get(code+"?line=3").Form("Add comment").With("comment", "Not for -4.")
	for _, line := range []string{"0", "5", "x"} {
		l.assistant.Send(add.With("line", line)).Is(http.StatusBadRequest).Says("from 1 to 4", "Not for -4.")
	}
	mine := l.assistant.Follow(l.assistant.Send(add))
	l.ann.Get(l.path).Says("1 comment on the code")
	reads(t, l.ann.Get(code), "return n tutor", "Not for -4. 4 }").Lacks("Add comment", "Edit or delete")
	l.ben.Get(code).Is(http.StatusNotFound)
	wantCount(t, notifications(l.ann), code, 1)

	location(l.teacher.Send(l.teacher.Get(code).Form("Save comment").With("comment", "Try -4.")))
	l.assistant.Send(mine.Form("Save comment").With("comment", "Wrong.")).Is(http.StatusConflict).Says("changed to “Try -4.”", "Wrong.")
	refused := l.assistant.Send(mine.Form("Delete comment")).Is(http.StatusConflict)
	reads(t, l.ann.Get(code), "return n teacher", "Try -4.")
	location(l.assistant.Send(refused.Form("Delete comment")))
	l.ann.Get(code).Lacks("Try -4.")
	wantCount(t, notifications(l.ann), code, 0)
}

func TestHeldMarksLeaveNoTrace(t *testing.T) {
	l := newLab(t, newSchool(t))
	code, answer := l.submit(l.ann, neverNegates), l.handIn(l.ann, "Because.")
	location(l.teacher.Post(l.path + "/hold"))
	seen := func() (texts []string) {
		for _, page := range []string{"/", "/classes", "/inbox", "/problems/" + l.slug, l.class, l.path, code, "/users/ann"} {
			texts = append(texts, l.ann.Get(page).Is(http.StatusOK).Text())
		}
		for _, path := range []string{"/me", "/notifications", "/assignments", "/me/export", l.class + "/grades", l.class + "/assignments", l.path, l.path + "/grades", l.path + "/answers"} {
			texts = append(texts, l.ann.API(http.MethodGet, path, "").Is(http.StatusOK).Body)
		}
		return texts
	}
	l.ann.Get(l.path).Says("Your answer is handed in") // which is said only once
	l.ann.Get("/problems/" + webtest.Slug)             // works out its par, which the list then shows
	before := seen()
	location(l.assistant.Post(answer, "mark", "7", "feedback", "Say more."))
	location(l.assistant.Post(l.cell(l.ann, 0)+"/override", "points", "10", "reason", "Shown in person"))
	location(l.assistant.Post(code+"/comments", "line", "3", "comment", "Not for -4."))
	for i, text := range seen() {
		if text != before[i] {
			t.Errorf("marking changed what the student sees from\n%s\nto\n%s", before[i], text)
		}
	}
	l.teacher.Get(l.path).Says("Marks held back", "17")

	l.handIn(l.ben, "Dunno.")
	question := l.teacher.Send(l.teacher.Get(l.path + "/answers").Form("Release marks")).Says("Still to be marked: 1 answer")
	location(l.teacher.Send(question.Form("Release them")))
	location(l.teacher.Post(l.path + "/release"))
	l.ann.Get(l.path).Says("17 / 20", "Say more.", "Shown in person", "1 comment")
	l.ann.API(http.MethodGet, "/me/export", "").Is(http.StatusOK).Says("Say more.", "Shown in person", "Not for -4.", "Gave the mark 7").Lacks("tutor")
	l.assistant.API(http.MethodGet, "/me/export", "").Is(http.StatusOK).Says("Not for -4.", "grade_changes_made").Lacks(`"ann"`, "Shown in person")
	for _, student := range []*webtest.Client{l.ann, l.ben} {
		wantCount(t, notifications(student), "are released", 1)
		wantCount(t, notifications(student), `"kind"`, 2) // and the publishing
	}

	// What a student has not read when the marks are held again is hidden, and then told as one.
	location(l.teacher.Post(answer, "mark", "8"))
	location(l.teacher.Post(l.path + "/hold"))
	wantCount(t, notifications(l.ann), `"kind"`, 1)
	location(l.teacher.Post(l.path + "/release"))
	wantCount(t, notifications(l.ann), `"kind"`, 2)

	location(l.teacher.Post(l.path + "/hold"))
	location(l.teacher.Post(l.path + "/delete"))
	l.ann.API(http.MethodGet, "/me/export", "").Is(http.StatusOK).Lacks("Shown in person", "Gave the mark")
}

func TestTheLogOfGrades(t *testing.T) {
	l := newLab(t, newSchool(t))
	l.Advance(2 * time.Hour)
	location(l.assistant.Post(l.handIn(l.ann, "Because."), "mark", "8"))
	location(l.teacher.Post(studentPath(l.path, l.ann)+"/extension", "due", l.wallClock(time.Hour), "zone", "UTC"))
	location(l.teacher.Post(studentPath(l.path, l.ann) + "/extension/delete"))
	location(l.teacher.Post(l.path+"/edit", l.terms("Week 1", time.Hour)...))
	location(l.teacher.Post(l.path+"/edit", l.terms("A new title", time.Hour)...))
	location(l.teacher.Post(l.part(1), "question", "Why?", "points", "5"))
	location(l.assistant.Post(l.cell(l.ben, 0)+"/override", "points", "2", "reason", "Ill"))
	location(l.teacher.Post(l.part(1) + "/delete"))
	webtest.Want(t, "deleting the marker", l.Store.DeleteUser(t.Context(), l.assistant.ID), "")

	entries := []string{
		"Gave the mark 8", "tutor (account deleted)", "0 → 4", "Gave an extension", "total 4 → 8", "Removed the extension", "total 8 → 4",
		"Changed the deadline from", "Changed the points from 10 to 5", "8 → 5", "2. Written answer Removed the part", "5 → 0",
	}
	log := reads(t, l.teacher.Get(l.path+"/log"), entries...).Says("Reason: Ill")
	wantCount(t, log.Body, `id="change-`, 7)
	reads(t, l.teacher.Get(studentPath(l.class, l.ann)+"/log"), entries...).Lacks("Reason: Ill", "ben")

	location(l.teacher.Post(l.path + "/delete"))
	reads(t, l.teacher.Get(l.class+"/log"), append(entries, "Deleted the assignment", "ben total 2 → 0")...)
	location(l.ben.Post(l.class + "/leave"))
	webtest.Want(t, "deleting a student", l.Store.DeleteUser(t.Context(), l.ann.ID), "")
	l.teacher.Get(l.class+"/log").Lacks("Reason: Ill", "Gave the mark", "→")
}

func TestARevisedAnswer(t *testing.T) {
	l := newLab(t, newSchool(t))
	location(l.teacher.Post(l.handIn(l.ann, "First thoughts."), "mark", "7"))
	revision := l.handIn(l.ann, "Second thoughts.")
	reads(t, l.teacher.Get(studentPath(l.path, l.ann)), "To be marked 7 / 10 Second thoughts.", "First thoughts.")

	location(l.teacher.Post(revision, "mark", "4"))
	reads(t, l.teacher.Get(l.path+"/answers"), "Another version counts Marked Second thoughts.", "This one counts Marked First thoughts.")
	reads(t, l.ann.Get(l.path), "This one counts First thoughts.", "Marked 4 / 10 on your latest version Another version counts", "7 / 20")
}

func TestFeedbackApartFromTheMark(t *testing.T) {
	l := newLab(t, newSchool(t))
	answer := l.handIn(l.ann, "Because.")
	l.teacher.Follow(l.teacher.Post(answer, "feedback", "Go on.")).Says("Feedback is saved on an answer that has no mark yet").Lacks("The mark is saved")
	l.teacher.Follow(l.teacher.Post(answer, "mark", "9")).Says("The mark is saved")
	location(l.teacher.Post(l.part(1), "question", "Why?", "points", "5"))
	form := l.teacher.Get(l.path + "/answers").Says("counts as 5").Form("Save mark")
	l.teacher.Send(form.With("mark", "8")).Says("from 0 to 5")
	location(l.teacher.Send(form.With("feedback", "Good.")))
	l.ann.Get(l.path).Says("Marked 5 / 5", "Good.")
}

func TestAPublishedAssignmentKeepsItsLastPart(t *testing.T) {
	s := newSchool(t)
	path := s.draft("Week 1", webtest.Slug)
	location(s.teacher.Post(s.teacher.Get(path + "/edit").Form("Remove").Action))
	for _, c := range [][2]string{{webtest.Slug, "Remove"}, {"Why?", "Remove the question"}} {
		path := s.assign(c[0])
		refused := s.teacher.Send(s.teacher.Get(path + "/edit").Form(c[1])).Is(http.StatusConflict)
		wantCount(t, refused.Text(), "needs at least one part", 1)
		s.ann.Get(path).Says("0 / 10")
	}
}

func TestWorkFromBeforeALatePublishingIsOnTime(t *testing.T) {
	s := newSchool(t)
	path := s.draft("Week 1", webtest.Slug)
	s.Advance(2 * time.Hour)
	s.Accept(&model.User{ID: s.ann.ID}, webtest.Slug, 10)
	s.Advance(time.Minute)
	location(s.teacher.Post(path + "/publish"))
	s.Accept(&model.User{ID: s.ben.ID}, webtest.Slug, 10)
	s.teacher.Get(path+"/grades.csv").Says("ann,10,10", "ben,5,5")
}
