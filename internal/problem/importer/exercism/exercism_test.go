package exercism_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/problem/importer/exercism"
	"github.com/fore-judge/fore/internal/testing/foldertest"
)

const track = `-- LICENSE --
MIT License

Copyright (c) 2026 The Track
-- config.json --
{"language": "Go", "exercises": {"foregone": ["other"],
 "concept": [{"slug": "twice", "name": "Twice Over", "concepts": ["numbers"]}],
 "practice": [{"slug": "missing"}, {"slug": "own-tests", "name": "Own Tests", "difficulty": 9}]}}
-- exercises/concept/twice/.meta/config.json --
{"authors": ["setter"], "contributors": ["helper_one"], "source": "A book", "source_url": "https://example.org/book",
 "files": {"solution": ["twice.go"], "test": ["twice_test.go"], "exemplar": [".meta/exemplar.go"]}}
-- exercises/concept/twice/.meta/exemplar.go --
package twice // the example
-- exercises/concept/twice/twice.go --
package twice // the stub
-- exercises/concept/twice/types.go --
package twice // given
-- exercises/concept/twice/twice_test.go --
func TestTwice(t *testing.T) {}
-- exercises/concept/twice/unlisted_test.go --
-- exercises/concept/twice/.docs/introduction.md --
# Introduction

See [concept:go/numbers]() for 2<sup>3</sup>.

~~~~exercism/caution
Mind this:
~~~go
<br>
~~~
~~~~
-- exercises/concept/twice/.docs/instructions.md --
# Instructions

Double it.
-- exercises/concept/twice/.docs/instructions.append.md --
# Instructions append

Exactly.
-- exercises/concept/twice/.docs/hints.md --
# Hints

## General

- Read [this][numbers].

## 1. Double

- Add.

[numbers]: /tracks/go/concepts/numbers
-- exercises/practice/own-tests/.meta/config.json --
{"files": {"solution": []}}
-- exercises/practice/own-tests/.docs/instructions.md --
Write tests.
-- exercises/practice/broken/.meta/config.json --
{
`

func TestATrack(t *testing.T) {
	problems, tracks, err := exercism.Read(foldertest.Make(t, "go", track))
	if err != nil || len(problems) != 3 || len(tracks) != 2 {
		t.Fatalf("got %v, %v, %v", problems, tracks, err)
	}
	broken, p, ownTests := problems[0], problems[1].YAML, problems[2]
	for _, pair := range [][2]any{
		{fmt.Sprintln(p.Title, p.Difficulty, p.Tags, p.Track, p.Order, p.Author), "Twice Over easy [numbers] exercism-concept 1 setter\n"},
		{fmt.Sprintln(ownTests.YAML.Difficulty, ownTests.YAML.Track, ownTests.YAML.Order), "hard exercism-practice 2\n"},
		{p.License, "MIT License. Copyright (c) 2026 The Track"},
		{p.Source, "From [Exercism's Go track](https://exercism.org/tracks/go/exercises/twice), by setter, with helper\\_one. Source: [A book](https://example.org/book)"},
		{p.Starter + p.Provided + p.Reference, "package twice // the stub\npackage twice // given\npackage twice // the example\n"},
		{p.Tests, "[twice_test.go unlisted_test.go]"},
		{p.Statement, "See [numbers](https://exercism.org/tracks/go/concepts/numbers) for 2^3.\n\n" +
			"> **Caution**\n>\n> Mind this:\n> ~~~go\n> <br>\n> ~~~\n\n# Instructions\n\nDouble it.\n\nExactly."},
		{p.Hints, "[**General**\n\n- Read [this][numbers].\n\n[numbers]: https://exercism.org/tracks/go/concepts/numbers **1. Double**\n\n- Add.\n\n]"},
	} {
		if got := fmt.Sprint(pair[0]); got != pair[1] {
			t.Errorf("got  %q\nwant %q", got, pair[1])
		}
	}
	if !strings.Contains(broken.Refusal, "config.json") || !strings.Contains(ownTests.Refusal, "write-tests") || problems[1].Files["LICENSE"] == nil {
		t.Errorf("got %q and %q", broken.Refusal, ownTests.Refusal)
	}
}

func TestOneExerciseKnowsItsTrack(t *testing.T) {
	problems, _, err := exercism.Read(filepath.Join(foldertest.Make(t, "go", track), "exercises/concept/twice"))
	if err != nil || len(problems) != 1 || problems[0].YAML.Title != "Twice Over" || problems[0].Notes != nil {
		t.Errorf("got %+v, %v", problems, err)
	}
}

func TestWhatIsNoGoTrackIsRefused(t *testing.T) {
	for archive, want := range map[string]string{"-- notes.txt --\n": "holds no Exercism exercise", strings.Replace(track, `"Go"`, `"Rust"`, 1): "Rust track"} {
		if _, _, err := exercism.Read(foldertest.Make(t, "go", archive)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
