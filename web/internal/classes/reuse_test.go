package classes_test

import (
	"archive/zip"
	"io/fs"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/testing/foldertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

// uploadMany returns the page of results once all are in.
func (s *school) uploadMany(name, content string, fields ...string) webtest.Response {
	results := location(s.teacher.Upload(s.class+"/upload", name, content, fields...))
	for {
		if page := s.teacher.Get(results).Is(http.StatusOK); page.Header.Get("Refresh") == "" {
			return page
		}
		time.Sleep(50 * time.Millisecond)
	}
}

func TestManyProblemsAreUploadedAtOnce(t *testing.T) {
	s := newSchool(t)
	course := func(quiz string) string {
		return string(foldertest.Zip(t,
			"course/a/quiz/quiz.yaml", quiz, "course/a/quiz/LICENSE", "Free", "course/a/quiz/.env", "x", "course/a/quiz/notes.yaml", "a: 1",
			"course/a/_track.yaml", "title: T", "course/b/bad.yaml", strings.Replace(secretYAML, "title:", "titel:", 1),
			"course/b/quiz.yaml", secretYAML, "course/kattis/problem.yaml", "name: Hello", "course/_failed/failed.yaml", secretYAML,
			"course/more.zip", "PK", "course/README.md", "Hello"))
	}
	s.uploadMany("all.zip", course(secretYAML)).Says("1 added · 3 not saved · 2 skipped", "all.zip/course/b/bad.yaml", "titel",
		"same short name as all.zip/course/a/quiz/quiz.yaml", "judge import kattis", "zip inside a zip", "needs mending")
	s.teacher.Get(s.class+"/problems/quiz").Says("2 files", "LICENSE", "notes.yaml")

	s.uploadMany("all.zip", course(strings.ReplaceAll(secretYAML, "\n", "\r\n"))).Says("1 unchanged")
	retitled := strings.Replace(secretYAML, "The secret quiz", "Retitled", 1)
	s.uploadMany("quiz.yaml", retitled).Says("1 not saved", "“Replace” ticked")
	s.uploadMany("quiz.yaml", retitled, "replace", "on").Says("1 replaced").Lacks("judged again")
	s.teacher.Get(s.class+"/problems/quiz").Says("Retitled", "2 files")
	s.uploadMany("cut.zip", course(secretYAML)[:300]).Says("1 not saved", "cut short")

	results := location(s.teacher.Upload(s.class+"/upload", "quiz.yaml", retitled))
	other := location(s.ann.Post("/classes", "name", "Mine"))
	s.ann.Get(strings.Replace(results, s.class, other, 1)).Is(http.StatusNotFound).Says("no longer kept")
}

func TestAClassIsCopiedForTheNextTerm(t *testing.T) {
	s := newSchool(t)
	s.teacher.Post(s.class+"/problem", "yaml", secretYAML)
	slug := s.privateSlug()
	if !strings.HasSuffix(slug, ".the-secret-quiz") {
		t.Fatalf("a pasted problem is called %s", slug)
	}
	s.teacher.Upload(s.class+"/problems/the-secret-quiz", "a.zip", string(foldertest.Zip(t, "a.yaml", secretYAML, "notes.txt", "Kept")))
	first := s.assign(slug, "Why?")
	s.ann.Solve(webtest.Slug, webtest.Solution)
	s.ann.Post("/problems/"+slug, "action", "submit", "code", webtest.Solution).Says("This part has earned 10").Lacks("Your rank")
	location(s.teacher.Post(first+"/edit", "title", "Week 1", "instructions", "Read first", "due", "2031-01-14T23:59", "zone", "Berlin", "late_days", "3", "penalty", "25", "charge", "daily"))
	location(s.teacher.Post(s.class+"/assignments", "title", "Week 9", "due", "2031-03-11T09:00", "zone", "São Paulo", "late_days", "0", "penalty", "0"))

	dates := []string{"Tue 15 Jul 2031, 23:59 CEST", "Tue 9 Sep 2031, 09:00 -03"}
	s.teacher.Post(s.class+"/copy", "date", "2031-07-15", "action", "preview").Is(http.StatusOK).Says(dates...)
	before := s.Tables()["class_problems"]
	// Only the second deadline is out of range, so the first has been copied by then.
	s.teacher.Post(s.class+"/copy", "name", "Far off", "date", "2199-12-30").Is(http.StatusBadRequest).Says("in a year from")
	if s.teacher.Get("/classes").Lacks("Far off"); !slices.Equal(before, s.Tables()["class_problems"]) {
		t.Error("a copy that failed left problems behind")
	}

	next := location(s.teacher.Post(s.class+"/copy", "name", "Autumn", "date", "2031-07-15"))
	copied := s.teacher.Get(next).Says(dates...).Says("0 students", "Draft").Lacks(s.join).Find(next + `/assignments/\d+`)
	s.teacher.Get(copied+"/edit").Says("Read first", "The secret quiz", "Why?").Lacks(slug)
	s.ann.Get(next).Is(http.StatusNotFound)

	// The same problem is used again, and one that differs is kept apart.
	into := []string{"into", strings.TrimPrefix(next, "/classes/"), "name", "Again", "date", "2031-10-26"}
	s.teacher.Get(location(s.teacher.Post(first+"/copy", into...))).Says("Sun 26 Oct 2031, 23:59 CET", "Draft")
	s.teacher.Get(next + "/problems").Lacks("quiz-2")
	s.teacher.Post(s.class+"/problems/the-secret-quiz", "yaml", secretYAML+"# changed\n")
	s.teacher.Get(location(s.teacher.Post(first+"/copy", into...))).Find(`/problems/c\d+\.the-secret-quiz-2`)
	theirs := location(s.ann.Post("/classes", "name", "Theirs"))
	s.teacher.Post(s.ann.Get(theirs).Find(`/classes/join/\w+`))
	into[1] = strings.TrimPrefix(theirs, "/classes/")
	s.teacher.Post(first+"/copy", into...).Is(http.StatusBadRequest).Says("a class that you teach")

	// The copy stands by itself.
	location(s.teacher.Post(s.class + "/delete"))
	s.teacher.Get(next + "/problems/the-secret-quiz/file?name=notes.txt").Says("Kept")
	s.ben.Post(s.teacher.Get(next).Find(`/classes/join/\w+`))
	location(s.teacher.Post(copied + "/publish"))
	s.ben.Solve(strings.TrimPrefix(s.ben.Get(copied).Find(`/problems/c\d+\.[\w-]+`), "/problems/"), webtest.Solution)
	s.ben.Get(copied).Says("Points10 / 20")
}

func TestSubmissionsAreDownloaded(t *testing.T) {
	s := newSchool(t)
	assignment := s.assign(webtest.Slug, "Why?")
	s.ann.API(http.MethodPost, "/problems/"+webtest.Slug+"/submit", webtest.CodeJSON("not Go"))
	s.ann.Solve(webtest.Slug, webtest.Solution)
	location(s.ann.Post(s.ann.Get(assignment).Find(`/classes/[\w/]+/answer`), "answer", "Weil ja"))
	s.User("outsider").API(http.MethodPost, "/problems/"+webtest.Slug+"/submit", webtest.CodeJSON("not Go"))

	answer := s.teacher.Get(assignment + "/submissions.zip").Is(http.StatusOK)
	packed, err := zip.NewReader(strings.NewReader(answer.Body), int64(len(answer.Body)))
	if err != nil || !strings.Contains(answer.Header.Get("Content-Disposition"), "week-1-submissions.zip") {
		t.Fatal(err, answer.Header)
	}
	want := map[string]string{
		"ann/01-count-sixes/001.go": "not Go", "ann/01-count-sixes/002-counts.go": webtest.Solution, "ann/02-written/001.txt": "Weil ja",
		"index.csv": ",on time,accepted,yes,10,10\r\n", "ann/": "", "ben/": "",
	}
	for _, file := range packed.File {
		text, _ := fs.ReadFile(packed, file.Name)
		if wanted, ok := want[file.Name]; !ok || !strings.Contains(string(text), wanted) {
			t.Errorf("%s holds %q", file.Name, text)
		}
	}
	if len(packed.File) != len(want) {
		t.Errorf("it has %d entries", len(packed.File))
	}
}

func TestAProblemSetInTwoClassesShowsBothDeadlines(t *testing.T) {
	s := newSchool(t)
	s.assign(webtest.Slug)
	s.class = location(s.teacher.Post("/classes", "name", "Evening class"))
	s.ann.Post(s.teacher.Get(s.class).Find(`/classes/join/\w+`))
	location(s.teacher.Post(s.assign(webtest.Slug)+"/edit", s.terms("Later", 10*24*time.Hour)...))
	s.ann.Get("/problems/"+webtest.Slug).Says("Dice club: Part 1 of Week 1", "Evening class: Part 1 of Later")
	s.ann.Post("/problems/"+webtest.Slug, "action", "submit", "code", webtest.Solution).Says("Dice club: Week 1", "Evening class: Later")
	s.ben.Get("/problems/" + webtest.Slug).Says("Dice club").Lacks("Evening class")
}
