package classes_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestMain(m *testing.M) { webtest.Main(m) }

const twoPair = `func HasTwoPair(dice []int) bool {
	seen := map[int]int{}
	for _, die := range dice {
		seen[die]++
	}
	pairs := 0
	for _, n := range seen {
		if n == 2 {
			pairs++
		}
	}
	return pairs == 2
}`

var disguisedTwoPair = strings.NewReplacer("seen", "tally", "pairs", "k", "{\n\t\t", "{ ").Replace(twoPair)

// A school is a site with one class of two students.
type school struct {
	*webtest.Site
	teacher, ann, ben *webtest.Client
	// class and join are paths.
	class, join string
}

func newSchool(t *testing.T, options ...webtest.Option) *school {
	t.Parallel()
	return schoolAt(webtest.New(t, options...))
}

func schoolAt(site *webtest.Site) *school {
	s := &school{Site: site, teacher: site.User("teacher"), ann: site.User("ann"), ben: site.User("ben")}
	s.class = location(s.teacher.Post("/classes", "name", "Dice club"))
	s.join = s.teacher.Get(s.class).Find(`/classes/join/\w+`)
	s.ann.Post(s.join).RedirectsTo(s.class)
	s.ben.Post(s.join).RedirectsTo(s.class)
	return s
}

func location(r webtest.Response) string { return r.Is(http.StatusSeeOther).Header.Get("Location") }

// terms fills the form for a deadline that far ahead, with one day of late work at half the points.
func (s *school) terms(title string, ahead time.Duration, more ...string) []string {
	return append(more, "title", title, "due", s.wallClock(ahead), "zone", "UTC", "late_days", "1", "penalty", "50")
}

func (s *school) wallClock(ahead time.Duration) string {
	return s.Store.Now().Add(ahead).Format(classroom.LocalLayout)
}

// draft returns the path of a new assignment that is due in an hour. Each part is a slug, or else a question.
func (s *school) draft(title string, parts ...string) string {
	path := strings.TrimSuffix(location(s.teacher.Post(s.class+"/assignments", s.terms(title, time.Hour)...)), "/edit")
	for _, part := range parts {
		if strings.HasSuffix(part, "?") {
			location(s.teacher.Post(path+"/questions", "question", part, "points", "10"))
		} else {
			location(s.teacher.Post(path+"/problems", "problem", part, "points", "10"))
		}
	}
	return path
}

func (s *school) assign(parts ...string) string {
	path := s.draft("Week 1", parts...)
	s.teacher.Post(path + "/publish").RedirectsTo(path)
	return path
}

func studentPath(under string, student *webtest.Client) string {
	return fmt.Sprintf("%s/students/%d", under, student.ID)
}
