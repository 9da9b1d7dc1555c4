package problems_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/reference"
)

func builtIn(t *testing.T) *catalog.Catalog {
	t.Helper()
	all, err := catalog.Open(t.Context(), kinds.Format(), catalog.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestEveryProblemTeachesAndShowsItsMistakes(t *testing.T) {
	titles := map[string]string{}
	for _, p := range builtIn(t).All() {
		if len(p.Hints) == 0 || len(p.Tags) == 0 || len(p.Accepted) == 0 || len(p.Rejected) == 0 || p.Par == 0 {
			t.Errorf("%s needs hints, tags, a par, and accepted and rejected solutions", p.Slug)
		}
		for _, solution := range p.Rejected {
			if solution.Why == "" {
				t.Errorf("%s: %s does not name its mistake", p.Slug, solution.Key)
			}
		}
		if other, taken := titles[p.Title]; taken {
			t.Errorf("%s has the title of %s", p.Slug, other)
		}
		titles[p.Title] = p.Slug
	}
}

func TestTheCoursesHaveOneOrder(t *testing.T) {
	tracks := builtIn(t).Tracks()
	var courses []string
	for i, track := range tracks {
		if i > 0 && track.Order == tracks[i-1].Order {
			t.Errorf("%s has the order of %s", track.Slug, tracks[i-1].Slug)
		}
		if i == 0 || track.Course != tracks[i-1].Course {
			if track.Course == "" || slices.Contains(courses, track.Course) {
				t.Errorf("%s is not beside the other tracks of a course", track.Slug)
			}
			courses = append(courses, track.Course)
		}
		for j, p := range track.Problems {
			if p.Order == 0 || j > 0 && p.Order == track.Problems[j-1].Order {
				t.Errorf("%s needs an order of its own", p.Slug)
			}
		}
	}
}

func TestTheManualListsTheTracksInOrder(t *testing.T) {
	page, err := os.ReadFile("../docs/courses.md")
	if err != nil {
		t.Fatal(err)
	}
	all := builtIn(t)
	phrases := []string{fmt.Sprintf("holds %d problems", len(all.All()))}
	for _, track := range all.Tracks() {
		phrases = append(phrases, fmt.Sprintf("| `%s` | %d |", track.Slug, len(track.Problems)))
	}
	rest := string(page)
	for _, phrase := range phrases {
		var found bool
		if _, rest, found = strings.Cut(rest, phrase); !found {
			t.Fatalf("docs/courses.md lacks %q, or has it out of order", phrase)
		}
	}
}

func TestEveryNativeReferenceHasAProblem(t *testing.T) {
	all := builtIn(t).All()
	for _, name := range reference.Names() {
		if !slices.ContainsFunc(all, func(p *spec.Problem) bool { return p.Reference.Native == name }) {
			t.Errorf("no problem uses %s", name)
		}
	}
}
