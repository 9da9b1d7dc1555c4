package classes_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

var secretYAML = strings.Replace(proposal.Example, "Count the sixes", "The secret quiz", 1)

func (s *school) upload(fileName, content string) webtest.Response {
	return s.teacher.Upload(s.class+"/problem", fileName, content)
}

func (s *school) privateSlug() string {
	return strings.TrimPrefix(s.teacher.Get(s.class+"/problems").Find(`/problems/c\d+\.[\w-]+`), "/problems/")
}

func TestPrivateProblemsAreChecked(t *testing.T) {
	s := newSchool(t)
	for want, yaml := range map[string]string{
		"titel":            strings.Replace(secretYAML, "title:", "titel:", 1),
		"tests[0]":         strings.Replace(secretYAML, "want: 2", "want: 3", 1),
		"outside the jail": "title: T\ndifficulty: easy\nstatement: S\nsignature: func HasTwoPair(dice []int) bool\ntests: [{args: [[1]], want: false}]\nreference: dice.HasTwoPair\n",
	} {
		s.teacher.Post(s.class+"/problem", "name", "quiz", "yaml", yaml).Is(http.StatusBadRequest).Says("was not saved", want, "difficulty: easy")
	}
	s.teacher.Post(s.class+"/problem", "name", "a b", "yaml", secretYAML).Is(http.StatusBadRequest).Says("slug", "The secret quiz")
	s.teacher.Post(s.class+"/problem", "yaml", "[").Is(http.StatusBadRequest).Says("was not saved", "line 1")
	s.teacher.Get(s.class + "/problems").Says("No private problems")
}

func TestPrivateProblemsStayInTheirClass(t *testing.T) {
	s := newSchool(t)
	s.upload("Count-Sixes.YML", "\ufeff"+strings.ReplaceAll(secretYAML, "\n", "\r\n"))
	s.upload("count-sixes.yaml", secretYAML).Is(http.StatusConflict)
	slug := s.privateSlug()
	s.ann.Get("/problems/" + slug).Is(http.StatusNotFound)

	assignment := s.assign(slug)
	s.ann.Get("/problems/" + slug).Is(http.StatusOK).Says("The secret quiz")
	s.ann.Solve(slug, webtest.Solution)
	s.ann.Get(assignment).Says("Points10 / 10")
	s.ann.API(http.MethodGet, "/assignments", "").Says(slug, `"earned":10`)

	outsider := s.Moderator("outsider")
	outsider.API(http.MethodPost, "/problems/"+slug+"/submit", webtest.CodeJSON(webtest.Solution)).Is(http.StatusNotFound)
	for _, route := range []string{"/complete", "/hover", "/signature"} {
		place := `{"code": "", "offset": 0, "problem": "` + slug + `"}`
		s.ann.API(http.MethodPost, route, place).Is(http.StatusOK)
		outsider.API(http.MethodPost, route, place).Is(http.StatusNotFound)
		s.Guest().API(http.MethodPost, route, place).Is(http.StatusNotFound)
	}
	for _, page := range []string{"/", "/feed.atom", "/users/ann", "/api/v1/problems", "/api/v1/users/ann"} {
		outsider.Get(page).Is(http.StatusOK).Lacks(slug, "secret quiz")
		s.ann.Get(page).Is(http.StatusOK).Lacks(slug, "secret quiz")
	}
	outsider.API(http.MethodGet, "/leaderboard?board=solved", "").Lacks(`"ann"`)

	s.Advance(26 * time.Hour)
	s.ann.Get("/problems/" + slug + "/solutions").Is(http.StatusOK)
	location(s.ann.Post("/problems/"+slug+"/discussion", "body", "the quiz's answer"))
	outsider.Get("/moderation/comments").Is(http.StatusOK).Lacks(slug, "quiz")
	location(s.ann.Post(s.class + "/leave"))
	s.ann.Get("/problems/" + slug).Is(http.StatusNotFound)
}

func TestMendingAPrivateProblemRejudgesItsFailures(t *testing.T) {
	s := newSchool(t)
	s.upload("quiz.yaml", "title: T\ndifficulty: easy\nstatement: S\nsignature: func Double(n int) int\nfixed_answer: true\ntests: [{args: [2], want: 5}]\n")
	slug := s.privateSlug()
	assignment := s.assign(slug)
	s.ann.API(http.MethodPost, "/problems/"+slug+"/submit", webtest.CodeJSON("func Double(n int) int { return 2 * n }")).Says("wrong_answer")
	s.Advance(3 * time.Hour)

	s.teacher.Post(s.class+"/problems/quiz", "yaml", "title: T\ndifficulty: easy\nstatement: S\nsignature: func Double(n int) int\nfixed_answer: true\ntests: [{args: [2], want: 4}]\n")
	for deadline := time.Now().Add(3 * time.Minute); !strings.Contains(s.ann.Get(assignment).Text(), "Points10 / 10"); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the submission that was right all along earned no points")
		}
	}
}
