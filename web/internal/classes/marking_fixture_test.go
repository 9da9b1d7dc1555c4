package classes_test

import (
	"fmt"
	"html"
	"net/http"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

// absolute is a problem with groups, and neverNegates passes the one that is worth 40%.
const (
	absolute = `title: Absolute
difficulty: trivial
statement: Return how far ` + "`n`" + ` is from 0.
signature: func Abs(n int) int
tests:
  - {args: [1], want: 1}
groups:
  - {name: positive, weight: 40}
  - {name: negative, weight: 60}
hidden:
  - {args: [7], want: 7, group: positive}
  - {args: [-4], want: 4, group: negative}
`
	neverNegates = "func Abs(n int) int {\n\t// Distances are positive.\n\treturn n\n}"
)

// A lab is a school with a published assignment: the problem absolute, then a question.
type lab struct {
	*school
	t          *testing.T
	assistant  *webtest.Client
	path, slug string
	info       classroom.Assignment
}

func newLab(t *testing.T, s *school) *lab {
	t.Helper()
	l, ctx := &lab{school: s, t: t, assistant: s.User("tutor")}, t.Context()
	classes, err := s.Store.Classes(ctx, s.teacher.ID)
	webtest.Want(t, "finding the class", err, "")
	code, err := s.Store.InviteStaff(ctx, classes[0].ID, s.teacher.ID, classroom.Assistant)
	webtest.Want(t, "inviting", err, "")
	webtest.Want(t, "joining the staff", webtest.Err(s.Store.JoinStaff(ctx, l.assistant.ID, code)), "")
	l.saveProblem("/problem", absolute)
	l.slug = classroom.PrivateSlug(classes[0].ID, "abs")
	l.path = s.assign(l.slug, "Why?")
	all, err := s.Store.Assignments(ctx, classes[0])
	webtest.Want(t, "finding the assignment", err, "")
	l.info = all[0]
	return l
}

func (l *lab) saveProblem(path, yaml string) {
	if answer := l.teacher.Post(l.class+path, "name", "abs", "yaml", yaml); answer.Status >= http.StatusBadRequest {
		l.t.Fatalf("the problem is refused: %s", answer.Text())
	}
}

// part and cell take an index.
func (l *lab) part(i int) string { return fmt.Sprint(l.path, "/parts/", l.info.Parts[i].ID) }

func (l *lab) cell(student *webtest.Client, i int) string {
	return fmt.Sprint(studentPath(l.path, student), "/parts/", l.info.Parts[i].ID)
}

// submit returns the path of the code's page.
func (l *lab) submit(student *webtest.Client, code string) string {
	answer := student.API(http.MethodPost, "/problems/"+l.slug+"/submit", webtest.CodeJSON(code))
	return fmt.Sprint(l.part(0), "/submissions/", path.Base(answer.Is(http.StatusOK).Header.Get("Location")))
}

// handIn returns the path at which the answer is marked.
func (l *lab) handIn(student *webtest.Client, text string) string {
	location(student.Post(l.part(1)+"/answer", "answer", text))
	return l.teacher.Get(l.cell(student, 1)).Find(`/classes/\d+/assignments/\d+/answers/\d+`)
}

func (l *lab) wantTotal(student *webtest.Client, want string) {
	l.t.Helper()
	work, err := l.Store.ClassWork(l.t.Context(), classroom.Class{ID: l.info.ClassID}, student.ID)
	if err != nil || work[0].Rows()[0].Total().String() != want {
		l.t.Fatalf("%s has %v (%v), want %s points", student.Name, work[0].PointsByStudent(0), err, want)
	}
}

func notifications(student *webtest.Client) string {
	return student.API(http.MethodGet, "/notifications", "").Is(http.StatusOK).Body
}

var tag = regexp.MustCompile(`<[^>]*>`)

// reads is Says for phrases that run from one element into the next, with a space between them.
func reads(t *testing.T, page webtest.Response, phrases ...string) webtest.Response {
	t.Helper()
	text := strings.Join(strings.Fields(html.UnescapeString(tag.ReplaceAllString(page.Body, " "))), " ")
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%s: no %q in\n%s", page.Request.URL.Path, phrase, text)
		}
	}
	return page
}

func wantCount(t *testing.T, text, phrase string, want int) {
	t.Helper()
	if got := strings.Count(text, phrase); got != want {
		t.Errorf("%q is there %d times, want %d:\n%s", phrase, got, want, text)
	}
}
