package workspace

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/api/apiv1"
)

func TestGoTestRunsTheVisibleTestFiles(t *testing.T) {
	t.Parallel()
	w := export(t, newGrader(t), loadProblem(t, "gotests"))
	if sent := fmt.Sprintf("%+v", w); strings.Contains(sent, "7171") {
		t.Errorf("a hidden test was sent: %s", sent)
	}
	for code, want := range map[string]bool{"package mine\nfunc Double(n int) int { return Two * n }": true, w.Starter: false} {
		if output, passed := goTest(t, w, code); passed != want || !strings.Contains(output, "TestInside") || !strings.Contains(output, "TestOutside") {
			t.Errorf("%s\ngave %s", code, output)
		}
	}
}

func TestAFolderForWritingTests(t *testing.T) {
	t.Parallel()
	w := apiv1.Workspace{Slug: "half", TestedSignature: "func Half(n *big.Int) int", Starter: "func TestHalf(t *testing.T) { Half(nil) }"}
	if output, passed := goTest(t, w, w.Starter); passed || !strings.Contains(output, "write your own version here") {
		t.Errorf("gave %s", output)
	}
	files, err := Files(w, "")
	check(t, err)
	dir := t.TempDir()
	_, err = Write(dir, Marker{Problem: w.Slug, Tests: true}, files)
	check(t, err)
	marker, err := ReadMarker(dir)
	check(t, err)
	if own, err := SolutionFiles(dir, marker); err != nil || len(own) != 1 || filepath.Base(own[0]) != testFile {
		t.Errorf("the solution is %v, %v", own, err)
	}
}

func TestTestFilesFromAHostileServer(t *testing.T) {
	for text, want := range map[string]string{
		`import "os/exec"`:                                       `imports "os/exec"`,
		`var _ = os.RemoveAll("x")`:                              "uses os.RemoveAll",
		`import . "io/ioutil"`:                                   `imports "io/ioutil"`,
		`var _ = flag.Set("test.cpuprofile", "x")`:               "uses flag.Set",
		`var _ = reflect.ValueOf(0).UnsafePointer()`:             "UnsafePointer",
		"//go:embed secret\nvar s string":                        "compiler directive",
		"package a_test\nimport . \"os\"\nvar _ = Remove(\"x\")": `imports "os"`,
	} {
		if _, err := Files(apiv1.Workspace{TestFiles: []apiv1.TestFile{{Name: "a_test.go", Text: text}}}, ""); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gave %v", text, err)
		}
	}
	files, err := Files(apiv1.Workspace{TestFiles: []apiv1.TestFile{{Name: "../../.bashrc", Text: "package a_test\nimport \"os/exec\""}}}, "")
	if check(t, err); files[1].Name != "part1_test.go" || strings.Contains(string(files[1].Data), "os/exec") {
		t.Errorf("wrote %s: %s", files[1].Name, files[1].Data)
	}
}
