package workspace

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/api/apiv1"
)

func contentOf(dir, name string) string {
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		return "missing"
	}
	return string(data)
}

func TestWriteUpdatesOnlyWhatTheUserLeftAlone(t *testing.T) {
	dir, marker := t.TempDir(), Marker{Problem: "choose"}
	_, err := Write(dir, marker, []File{{solutionFile, []byte("starter")}, {testFile, []byte("old")}, {"a.go", nil}, {"b.go", nil}})
	check(t, err)
	check(t, os.WriteFile(filepath.Join(dir, solutionFile), []byte("mine"), 0o600))
	check(t, os.WriteFile(filepath.Join(dir, "b.go"), []byte("mine too"), 0o600))

	for range 2 {
		kept, err := Write(dir, marker, []File{{solutionFile, []byte("new starter")}, {testFile, []byte("new")}})
		got := []string{contentOf(dir, solutionFile), contentOf(dir, testFile), contentOf(dir, "a.go"), contentOf(dir, "b.go")}
		if err != nil || !slices.Equal(kept, []string{solutionFile}) || !slices.Equal(got, []string{"mine", "new", "missing", "mine too"}) {
			t.Errorf("kept %q, and the files hold %q: %v", kept, got, err)
		}
	}
	if _, err := Write(dir, Marker{Problem: "other"}, nil); err == nil || !strings.Contains(err.Error(), `holds the problem "choose"`) {
		t.Errorf("got %v", err)
	}
}

func TestWriteRefusesAnotherProjectsFolder(t *testing.T) {
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "go.mod"), []byte("mine"), 0o600))
	_, err := Write(dir, Marker{Problem: "choose"}, []File{{testFile, nil}, {"go.mod", nil}})
	if err == nil || contentOf(dir, "go.mod") != "mine" || contentOf(dir, testFile) != "missing" {
		t.Errorf("got %v", err)
	}
}

func TestWriteFollowsNoLinkOutOfTheFolder(t *testing.T) {
	dir, outside := t.TempDir(), t.TempDir()
	check(t, os.Symlink(outside, filepath.Join(dir, "internal")))
	if _, err := Write(dir, Marker{Problem: "choose"}, []File{{"internal/a.go", nil}}); err == nil || contentOf(outside, "a.go") != "missing" {
		t.Errorf("got %v", err)
	}
}

func TestFilesRefusesCodeThatNoProblemMayHave(t *testing.T) {
	for want, w := range map[string]apiv1.Workspace{
		"uses os.RemoveAll":  {Starter: `func init() { os. /**/ RemoveAll("x") }`},
		"uses o.Remove":      {Provided: `import o "os"; var _ = o.Remove("x")`},
		"uses os.Remove,":    {Blank: true, Starter: `os.Remove("x")`},
		`imports "C"`:        {Helpers: `import "C"`},
		`imports "net"`:      {Starter: "import \"net\"\nfunc broken("},
		"compiler directive": {Provided: "//go:generate true\nvar x int"},
		"test 1 was refused": {Tests: []apiv1.WorkspaceTest{{Expr: "1 }) }\nfunc init() { (func() {"}}},
	} {
		if _, err := Files(w, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", w, err, want)
		}
	}
}

func TestReadmeIsSafeToPrint(t *testing.T) {
	if text := string(readme(apiv1.Workspace{Statement: "a\x1b[2Jb"}, "")); !strings.Contains(text, `a\x1b[2Jb`) {
		t.Errorf("got %q", text)
	}
}
