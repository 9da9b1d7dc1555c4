package catalog

import (
	"testing"

	"github.com/fore-judge/fore/internal/grading/kinds"
)

func TestBuiltInProblemsLoadIntoDescribedTracks(t *testing.T) {
	c, err := Open(t.Context(), kinds.Format(), Options{})
	if err != nil {
		t.Fatal(err)
	}
	files := 0
	for _, track := range c.Tracks() {
		files += 1 + len(track.Problems)
		if track.Blurb == "" {
			t.Errorf("track %s has no description", track.Slug)
		}
	}
	if want := len(BuiltInFiles()); files != want {
		t.Errorf("%d files are served, of %d: two may share a slug", files, want)
	}
	if got, want := len(BuiltInSlugs()), len(c.All()); got != want {
		t.Errorf("%d slugs are listed, of %d", got, want)
	}
}

func TestOneBuiltInProblemLoadsAlone(t *testing.T) {
	c, err := Open(t.Context(), kinds.Format(), Options{Only: "has-two-pair"})
	if err != nil {
		t.Fatal(err)
	}
	if got := outline(c); got != "Dice: has-two-pair" {
		t.Errorf("got %s", got)
	}
}

func BenchmarkLoadBuiltIn(b *testing.B) {
	for b.Loop() {
		if _, err := readBuiltIn(kinds.Format(), ""); err != nil {
			b.Fatal(err)
		}
	}
}
