package catalog

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/problem/spec"
)

func problemText(want int, more string) string {
	return fmt.Sprintf("title: T\ndifficulty: easy\nstatement: S\nsignature: func F() int\ntests: [{want: %d}]\n%s\n", want, more)
}

func problem(t *testing.T, slug, more string) *spec.Problem {
	t.Helper()
	p, err := kinds.Format().Parse(slug+".yaml", []byte(problemText(1, more)))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func outline(c *Catalog) string {
	var tracks []string
	for _, track := range c.Tracks() {
		line := track.Title + ":"
		for _, p := range track.Problems {
			line += " " + p.Slug
		}
		tracks = append(tracks, line)
	}
	return strings.Join(tracks, "; ")
}

func TestProblemsAreListedInOrder(t *testing.T) {
	c := Of(problem(t, "loose", ""), problem(t, "a", "track: two dice"),
		problem(t, "b", "track: two-dice\norder: 20"), problem(t, "c", "track: Two Dice\norder: 3"))
	if err := c.Add(problem(t, "proposed", "")); err != nil {
		t.Fatal(err)
	}
	if got, want := outline(c), "Two dice: c b a; More problems: loose; Community: proposed"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if track, _ := c.TrackOf("b"); track.Slug != "two-dice" {
		t.Errorf("b is in track %q", track.Slug)
	}
}

func TestNextSkipsSolvedProblemsAndGoesRound(t *testing.T) {
	c := Of(problem(t, "a", ""), problem(t, "b", ""), problem(t, "c", ""))
	for _, step := range [][3]string{{"a", "", "b"}, {"a", "b", "c"}, {"c", "a", "b"}, {"", "", "a"}, {"b", "a c", ""}} {
		got := ""
		if p, ok := c.Next(step[0], func(slug string) bool { return slices.Contains(strings.Fields(step[1]), slug) }); ok {
			got = p.Slug
		}
		if got != step[2] {
			t.Errorf("after %q with %q solved: got %q, want %q", step[0], step[1], got, step[2])
		}
	}
}

func TestTheGentlestProblemIsTheEasiestThatComesEarliest(t *testing.T) {
	hard := problem(t, "hard", "track: a\norder: 1")
	hard.Difficulty = "hard"
	c := Of(hard, problem(t, "second", "track: a\norder: 2"), problem(t, "first", "track: b"), problem(t, "later", "track: c"))
	if got := c.Gentlest().Slug; got != "first" {
		t.Errorf("got %s", got)
	}
}

func TestAddedProblemsAreUntrustedAndCannotTakeASlug(t *testing.T) {
	c := Of(problem(t, "own", ""))
	if err := c.Add(problem(t, "own", "")); !errors.Is(err, ErrSlugTaken) {
		t.Errorf("got %v, want ErrSlugTaken", err)
	}
	if err := errors.Join(c.Add(problem(t, "new", "")), c.Add(problem(t, "new", "order: 2"))); err != nil {
		t.Fatal(err)
	}
	if p, ok := c.Get(" NEW "); !ok || !p.Untrusted || p.Order != 2 {
		t.Errorf("got %+v, want the second version, untrusted", p)
	}
	c.Remove("new")
	c.Remove("own")
	if got := outline(c); got != "More problems: own" {
		t.Errorf("got %s", got)
	}
}
