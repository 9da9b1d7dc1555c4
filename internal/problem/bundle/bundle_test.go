package bundle_test

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/problem/bundle"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/testing/foldertest"
)

const problem = "title: T\nstatement: S\n"

func TestTheProblemFileIsFoundAmongTheRest(t *testing.T) {
	want := bundle.Bundle{YAML: problem, Zipped: true, Files: []spec.File{{Name: "data/limits.yaml", Data: []byte("a: 1")}}}
	for name, entries := range map[string][]string{
		"bare":         {"sum.yaml", problem, "data/limits.yaml", "a: 1"},
		"Windows":      {`Sum\SUM.YML`, "\ufefftitle: T\r\nstatement: S\r\n", `Sum\data\limits.yaml`, "a: 1"},
		"macOS":        {"x/sum.yaml", problem, "x/data/limits.yaml", "a: 1", "__MACOSX/x/._sum.yaml", problem, "x/.DS_Store", ""},
		"in a project": {"README.md", "", "_drafts/old.yaml", problem, ".github/ci.yml", "", "sum/sum.yaml", problem, "sum/data/limits.yaml", "a: 1"},
	} {
		got, err := bundle.Read(kinds.Format(), "upload", foldertest.Zip(t, entries...))
		if want.FileName = got.FileName; err != nil || !strings.HasPrefix(strings.ToLower(got.FileName), "sum.y") || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestWhatIsNotOneProblemIsRefusedByName(t *testing.T) {
	damaged := foldertest.Zip(t, "a.yaml", strings.Repeat(problem, 9))
	damaged[40]++
	for want, data := range map[string][]byte{
		"no problem file": foldertest.Zip(t, "a.txt", problem),
		`2 problem files, such as "a.yaml" and "b/b.yml"`: foldertest.Zip(t, "a.yaml", problem, "b/b.yml", problem),
		"judge import kattis":                             foldertest.Zip(t, "problem.yaml", "name: Sum"),
		"not a zip":                                       []byte(problem),
		`"a.yaml" is damaged`:                             damaged,
	} {
		if _, err := bundle.Read(kinds.Format(), "A.ZIP", data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	files := []spec.File{{Name: "a/empty", Data: []byte{}}, {Name: "sum.yaml", Data: []byte("a: 1")}}
	var packed bytes.Buffer
	if err := bundle.Write(&packed, "sum", problem, files); err != nil {
		t.Fatal(err)
	}
	if got, err := bundle.Read(kinds.Format(), "", packed.Bytes()); err != nil || got.YAML != problem || !reflect.DeepEqual(got.Files, files) {
		t.Errorf("got %+v, %v", got, err)
	}
}
