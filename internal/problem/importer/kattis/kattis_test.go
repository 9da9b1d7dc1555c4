package kattis_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/problem/importer"
	"github.com/fore-judge/fore/internal/problem/importer/kattis"
	"github.com/fore-judge/fore/internal/testing/foldertest"
)

func cases(names ...string) (archive string) {
	for i, name := range names {
		archive += fmt.Sprintf("-- data/%s.in --\n%d\n-- data/%[1]s.ans --\n%[3]d\n", name, i, 2*i)
	}
	return archive
}

func read(t *testing.T, source string) *importer.Problem {
	t.Helper()
	problems, err := kattis.Read(source)
	if err != nil || len(problems) != 1 {
		t.Fatalf("got %v, %v", problems, err)
	}
	return problems[0]
}

func says(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q does not say %q", text, part)
		}
	}
}

var legacy = `-- problem.yaml --
author: The Setters
source: Spring Cup
source_url: https://example.org/cup
license: cc by
keywords: numbers loops
validator_flags: case_sensitive float_relative_tolerance 1e-6
limits: {memory: 1024}
-- .timelimit --
1.5
-- problem_statement/problem.tex --
\problemname{Twice} Double $n$. \includegraphics{n} \includegraphics{gone}
-- problem_statement/n.png --
picture
-- submissions/accepted/two/a.go --
package main
import "fmt"
func main() { fmt.Println(twice()) }
-- submissions/accepted/two/b.go --
package main
import "fmt"
func twice() (n int) { fmt.Scan(&n); return 2 * n }
-- submissions/wrong_answer/same.go --
package main
-- submissions/wrong_answer/same.py --
-- data/secret/lonely.in --
` + cases("sample/1", "secret/1")

func TestALegacyPackage(t *testing.T) {
	p := read(t, foldertest.Make(t, "twice", legacy))
	got := p.YAML
	if p.Slug != "twice" || got.Title != "Twice" || got.Author != "The Setters" || got.License != "CC BY, © The Setters" || fmt.Sprint(got.Tags) != "[numbers loops]" {
		t.Errorf("got %s: %+v", p.Slug, got)
	}
	if *got.Compare != (importer.Compare{Output: "tokens", LetterCase: "exact", Relative: 1e-6}) || *got.Limits != (importer.Limits{CPU: "1.5s", Memory: "512MiB", Output: "8MiB"}) {
		t.Errorf("got %+v and %+v", got.Compare, got.Limits)
	}
	if len(got.Solutions.Accepted) != 1 || len(got.Solutions.Rejected) != 1 || strings.Count(string(got.Solutions.Accepted[0]), `"fmt"`) != 1 {
		t.Errorf("got %+v", got.Solutions)
	}
	if got.Groups != nil || got.FixedAnswer || len(p.Files) != 5 {
		t.Errorf("got %+v with %d files", got, len(p.Files))
	}
	says(t, string(got.Statement), "Double $n$.", "![](pictures/n.png)")
	says(t, string(got.Source), "[Spring Cup](https://example.org/cup)")
	says(t, strings.Join(p.Notes, "\n"), "1024 MiB is now 512", "picture gone", "without data/secret/lonely")
}

func TestAZipGivesWhatItsFolderDoes(t *testing.T) {
	dir := foldertest.Make(t, "twice", legacy)
	for name, root := range map[string]string{"twice.kpp": dir, "download (1).zip": filepath.Dir(dir)} {
		var packed bytes.Buffer
		w, file := zip.NewWriter(&packed), filepath.Join(t.TempDir(), name)
		if w.AddFS(os.DirFS(root)) != nil || w.Close() != nil || os.WriteFile(file, packed.Bytes(), 0o600) != nil {
			t.Fatal("cannot write the zip")
		}
		if got, want := read(t, file), read(t, dir); !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\ngot  %+v\nwant %+v", name, got, want)
		}
	}
}

func TestACurrentPackage(t *testing.T) {
	p := read(t, foldertest.Make(t, "twice", `-- problem.yaml --
problem_format_version: 2025-09
type: [scoring]
name: {de: Doppelt, en: Twice}
credits:
  authors: [First Setter <first@example.org>, {name: Second Setter}]
  translators: {de: The Translator}
source: [{name: Spring Cup, url: "https://example.org"}, Autumn Cup]
license: cc0
embargo_until: 2030-01-01
limits: {time_limit: 30}
constants: {most: 9, big: {value: 1000, tex: "1{,}000"}}
-- statement/problem.de.md --
-- statement/problem.en.md --
Up to {{most}} or {{big.tex}}.[^1] ![A plot](plot.svg "Title") {{nextsample}}

[^1]: Roughly.
-- statement/plot.svg --
-- attachments/templates/go/main.go --
package main // {{big}}
-- output_validator/check.cpp --
-- data/secret/test_group.yaml --
output_validator_args: [space_change_sensitive, float_tolerance, 0.01]
-- data/secret/a/test_group.yaml --
max_score: 30
-- data/secret/b/test_group.yaml --
max_score: 70
score_aggregation: sum
require_pass: secret/a
-- data/secret/b/3.yaml --
args: [-v]
`+cases("secret/a/1", "secret/a/2", "secret/b/1", "secret/b/2", "secret/b/3")))
	got := p.YAML
	want := "[{a 30 [data/secret/a]} {b/1 35 [data/secret/b/1 data/secret/a]} {b/2 35 [data/secret/b/2 data/secret/a]}]"
	if fmt.Sprint(got.Groups) != want {
		t.Errorf("got groups %v", got.Groups)
	}
	if got.Title != "Twice" || got.Author != "First Setter and Second Setter" || got.Limits.CPU != "10s" || got.Starter != "package main // 1000\n" ||
		*got.Compare != (importer.Compare{Output: "exact", LetterCase: "any", Relative: 0.01, Absolute: 0.01}) {
		t.Errorf("got %+v, %+v", got, got.Compare)
	}
	says(t, string(got.Statement), "Up to 9 or 1{,}000.(1)", `![A plot](pictures/plot.svg "Title")`, "(1) Roughly.")
	says(t, string(got.Source), "and Autumn Cup.", "Translated by The Translator.")
	says(t, strings.Join(p.Notes, "\n"), "under checker", "before 2030-01-01", "not in de", "30 s is now 10s", "without data/secret/b/3")
}

func TestLegacyScores(t *testing.T) {
	const start = "-- problem.yaml --\ntype: scoring\n"
	var many []string
	for i := range 21 {
		many = append(many, fmt.Sprint("secret/", i))
	}
	for archive, want := range map[string]string{
		"-- data/secret/a/testdata.yaml --\naccept_score: 20\ngrader_flags: min\n-- data/secret/b/testdata.yaml --\naccept_score: 40\n" +
			cases("secret/a/1", "secret/a/2", "secret/b/1", "secret/b/2"): "a 20, b 80",
		"-- data/testdata.yaml --\naccept_score: 5\n" + cases("secret/1", "secret/2"):          "1 5, 2 5",
		"-- data/secret/testdata.yaml --\ngrader_flags: min\n" + cases("secret/1", "secret/2"): "secret 100",
		cases(many...): "secret 100",
	} {
		var got []string
		for _, g := range read(t, foldertest.Make(t, "p", start+archive)).YAML.Groups {
			got = append(got, fmt.Sprint(g.Name, " ", g.Weight))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s\ngot %v, want %s", archive, got, want)
		}
	}
}

func TestWhatCannotBeCarriedOverIsNamed(t *testing.T) {
	for archive, want := range map[string]string{
		"-- problem.yaml --\nvalidation: custom interactive\n":                             "type interactive",
		"-- problem.yaml --\ntype: [scoring, multi-pass]\n":                                "type multi-pass",
		"-- problem.yaml --\nlimits: [\n":                                                  "problem.yaml: [1:",
		"-- problem.yaml --\nname: P\n":                                                    "data/secret holds no .in",
		"-- problem.yaml --\n-- problem_statement/problem.en.pdf --\n" + cases("secret/1"): "only a PDF",
	} {
		p := read(t, foldertest.Make(t, "p", archive))
		says(t, p.Refusal+strings.Join(p.Notes, "\n"), want)
	}
}

func TestLinksMayNotLeaveThePackage(t *testing.T) {
	dir := foldertest.Make(t, "p", "-- problem.yaml --\n"+cases("secret/a/1")+"-- data/secret/out.ans --\n")
	for link, target := range map[string]string{"b": "a", "out.in": filepath.Join(foldertest.Make(t, "other", "-- file --\n"), "file")} {
		if err := os.Symlink(target, filepath.Join(dir, "data/secret", link)); err != nil {
			t.Fatal(err)
		}
	}
	p := read(t, dir)
	if _, leaked := p.Files["data/secret/out.in"]; leaked || string(p.Files["data/secret/b/1.in"]) != "0\n" {
		t.Errorf("got the files %q", p.Files)
	}
}

func TestTooManyCasesAreThinnedOut(t *testing.T) {
	names := []string{"secret/few/1"}
	for i := range 1005 {
		names = append(names, fmt.Sprint("secret/many/", i))
	}
	p := read(t, foldertest.Make(t, "p", "-- problem.yaml --\n"+cases(names...)))
	if len(p.Files) != 2000 || p.Files["data/secret/few/1.in"] == nil {
		t.Errorf("%d files are left", len(p.Files))
	}
	says(t, strings.Join(p.Notes, "\n"), "and 3 more, as a problem may have at most 2000 files")
}
