package classes_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

// wantCauses has a new student submit each piece of code, and checks that the causes are the bugs: lists of code that share one.
func (s *school) wantCauses(t *testing.T, slug string, bugs ...[]string) (page webtest.Response) {
	t.Helper()
	path := s.assign(slug)
	var want []string
	for i, bug := range bugs {
		var names []string
		for j, code := range bug {
			student := s.User(fmt.Sprintf("%.12s-%d-%d", slug[strings.Index(slug, ".")+1:], i, j))
			student.Post(s.join)
			result := webtest.Decode[model.Result](student.API(http.MethodPost, "/problems/"+slug+"/submit", webtest.CodeJSON(code)))
			if result.Verdict == model.Accepted || !result.Confirmed && result.Verdict != model.CompileError {
				t.Fatalf("%s is not rejected for certain: %+v", student.Name, result)
			}
			names = append(names, student.Name)
		}
		want = append(want, strings.Join(names, " "))
	}
	var classID, id int64
	_, err := fmt.Sscanf(path, "/classes/%d/assignments/%d", &classID, &id)
	webtest.Want(t, "reading the address", err, "")
	class, err := s.Direct().Classes.Open(t.Context(), &model.User{ID: s.teacher.ID}, classID, classes.Review)
	webtest.Want(t, "opening the class", err, "")
	assignment, err := class.Assignment(t.Context(), id)
	webtest.Want(t, "opening the assignment", err, "")
	found, err := assignment.Failures(t.Context(), 5*time.Minute)
	webtest.Want(t, "grouping", err, "")
	var got []string
	for _, cause := range found.Parts[assignment.Info.Parts[0].ID].Causes {
		var names []string
		for _, id := range cause.StudentIDs {
			names = append(names, found.Students[id].Name)
		}
		got = append(got, strings.Join(names, " "))
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("%s: the causes are\n%s\nwant\n%s", slug, strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
	return s.teacher.Get(path + "/failures").Is(http.StatusOK)
}

// sumYAML has no fixed case that is long enough for the bugs below, so each student fails on an input of their own.
const sumYAML = `title: Sum
difficulty: easy
statement: Add them up.
signature: func Sum(xs []int) int
tests:
  - {args: [[1, 2]], want: 3}
  - {args: [[]], want: 0}
generate: |
  func Generate(r *rand.Rand) []int {
    xs := make([]int, r.IntN(9))
    for i := range xs {
      xs[i] = r.IntN(1000)
    }
    return xs
  }
reference: |
  func Sum(xs []int) (n int) {
    for _, x := range xs {
      n += x
    }
    return n
  }
`

func TestFailuresAreGroupedByCause(t *testing.T) {
	s := newSchool(t, webtest.BuiltInProblems)
	s.upload("sum.yaml", sumYAML)
	s.wantCauses(t, s.privateSlug(),
		[]string{
			"func Sum(xs []int) (n int) { for i, x := range xs { if i < 4 { n += x } }; return }",
			"func Sum(a []int) int { if len(a) > 4 { a = a[:4] }; if len(a) == 0 { return 0 }; return a[0] + Sum(a[1:]) }",
			"func Sum(v []int) int { var four [4]int; copy(four[:], v); return four[0] + four[1] + four[2] + four[3] }",
		},
		// It fails the very same cases, with other results.
		[]string{"func Sum(xs []int) (n int) { for _, x := range xs[max(0, len(xs)-4):] { n += x }; return }"},
		[]string{"func Sum(xs []int) int { total := 0; return 0 }", "func Sum(xs []int) int {\n\tvar n int\n\treturn len(xs)\n}"},
		[]string{"func Sum(xs []int) int { for range xs { return 1 } }"},
	).Says("7 of the 7 students who tried it failed at least once, in 7 submissions", "3 students · 3 submissions", "Sum([]int{", "missing return").
		Lacks("Still to be compared")

	s.wantCauses(t, "roll-five-dice",
		[]string{
			"func RollFiveDice() (d []int) { for range 5 { d = append(d, rand.IntN(5)+1) }; return }",
			"func RollFiveDice() []int { d := make([]int, 5); for i := range d { d[i] = 5 - int(rand.Float64()*5) }; return d }",
		},
		[]string{"func RollFiveDice() (d []int) { for range 5 { d = append(d, rand.IntN(5)+2) }; return }"},
	).Says("Wrong chances", "never came up").Lacks("want what chance")
}
