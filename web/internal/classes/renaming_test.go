package classes_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/testing/foldertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestAPrivateProblemIsMoreThanItsName(t *testing.T) {
	s := newSchool(t)
	s.upload("quiz.zip", string(foldertest.Zip(t, "quiz.yaml", secretYAML, "notes.txt", "The teacher's notes")))
	old := s.privateSlug()
	renamed := strings.Replace(old, "quiz", "exam", 1)
	assignment := s.assign(old)
	s.ann.Solve(old, webtest.Solution)
	s.Advance(26 * time.Hour)
	location(s.ann.Post("/problems/"+old+"/discussion", "body", "A hard one."))

	s.teacher.Send(s.teacher.Get(s.class+"/problems/quiz").Form("Check and save").With("rename", "Exam"))
	s.ann.Get(assignment).Says("Points10 / 10").Find(renamed)
	s.teacher.Get("/problems/" + renamed + "/discussion").Is(http.StatusOK).Says("A hard one.")
	s.teacher.Get(s.class + "/problems/exam/file?name=notes.txt").Says("The teacher's notes")
	s.teacher.Get(s.class + "/problems/quiz").Is(http.StatusMovedPermanently)
	if to := s.ann.Get("/problems/" + old).Is(http.StatusMovedPermanently).Header.Get("Location"); to != "/problems/"+renamed {
		t.Errorf("the old address goes to %s", to)
	}
	s.User("outsider").Get("/problems/" + old).Is(http.StatusNotFound).Lacks("exam")

	wantEmpty := func(name, slug string) {
		s.upload(name+".yaml", secretYAML)
		s.teacher.Get("/problems/" + slug + "/discussion").Is(http.StatusOK).Lacks("A hard one.")
		s.ann.Get(s.assign(slug)).Says("Points0 / 10")
		s.ann.API(http.MethodGet, "/problems/"+slug+"/submissions", "").Says(`"submissions":[]`)
	}
	wantEmpty("quiz", old)
	s.teacher.Post(s.class+"/problems/exam", "rename", "quiz", "yaml", secretYAML).Is(http.StatusConflict).Says("already has a problem of that name")
	location(s.teacher.Post(assignment+"/delete", "confirmed", "yes"))
	location(s.teacher.Post(s.class+"/problems/exam/delete", "confirmed", "yes"))
	wantEmpty("exam", renamed)
	s.ann.API(http.MethodGet, "/me/export", "").Says("total++")
}

func TestAStaleTabCannotOverwriteAPrivateProblem(t *testing.T) {
	s := newSchool(t)
	s.upload("quiz.yaml", secretYAML)
	page := s.class + "/problems/quiz"
	titled := func(title string) string { return strings.Replace(secretYAML, "The secret quiz", title, 1) }
	older, newer := s.teacher.Get(page).Form("Check and save"), s.teacher.Get(page).Form("Check and save")
	s.teacher.Send(newer.With("yaml", titled("Newer")))
	choice := s.teacher.Send(older.With("yaml", titled("Older"))).Is(http.StatusConflict).Says("−title: Newer", "+title: Older")
	s.teacher.Get(page).Says("title: Newer")
	s.teacher.Send(choice.Form("Check and save"))
	s.teacher.Get(page).Says("title: Older")
	s.teacher.Post(page, "yaml", titled("With no revision"))
	s.teacher.Get(page).Says("title: With no revision")
}
