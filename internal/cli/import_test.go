package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/testing/foldertest"
)

func exercise(slug, example string) string {
	return strings.ReplaceAll(`-- DIR/.meta/config.json --
{"files": {"solution": ["twice.go"], "example": [".meta/example.go"]}}
-- DIR/.docs/instructions.md --
Double it.
-- DIR/.docs/hints.md --
## One
- A hint
  on two lines.
-- DIR/twice.go --
package twice

func Twice(n int) int { panic("TODO") }
-- DIR/twice_test.go --
package twice

import "testing"

func TestTwice(t *testing.T) {
	if Twice(3) != 6 { t.Error("not six") }
}
-- DIR/.meta/example.go --
package twice

`, "DIR", "exercises/practice/"+slug) + example + "\n"
}

const scoredPackage = `-- problem.yaml --
type: scoring
name: Twice
-- statement/problem.en.md --
Double it.
-- data/secret/small/test_group.yaml --
max_score: 25
-- data/secret/large/test_group.yaml --
max_score: 75
-- data/secret/small/1.in --
2
-- data/secret/small/1.ans --
4
-- data/secret/large/1.in --
200
-- data/secret/large/1.ans --
400
`

func TestImportedProblemsAreJudged(t *testing.T) {
	const right = "func Twice(n int) int {\n    return 2 * n\n}"
	out := t.TempDir()
	track := foldertest.Make(t, "go", exercise("twice", right)+exercise("wrong", "func Twice(n int) int { return n }"))
	scored := foldertest.Make(t, "scored", scoredPackage)
	judge := func(stdin string, status int, says string, args ...string) {
		t.Helper()
		var output bytes.Buffer
		if got := Execute(t.Context(), args, strings.NewReader(stdin), &output, &output); got != status || !strings.Contains(output.String(), says) {
			t.Errorf("%v: exit status %d, want %d with %q:\n%s", args, got, status, says, &output)
		}
	}
	judge("", 0, "Imported 1 of 2 problems", "import", "exercism", track, "--out", out)
	judge("", 0, "ok    scored", "import", "kattis", scored, "--out", out)
	judge(right, 0, "Accepted", "run", "--problems", out, "twice", "-")
	judge("func Twice(n int) int { return 0 }", exitFault, "not six", "run", "--problems", out, "twice", "-")
	judge("func main() { fmt.Println(4) }", exitFault, "25% of the credit", "run", "--problems", out, "scored", "-")
	judge("", exitUsage, "wrong", "run", "--problems", out, "wrong", "-")

	judge("", 0, "ok    scored", "import", "kattis", scored, "--out", out)
	edited := filepath.Join(out, "scored", "scored.yaml")
	if err := os.WriteFile(edited, []byte("edited"), 0o600); err != nil {
		t.Fatal(err)
	}
	judge("", exitFault, "Use --replace", "import", "kattis", scored, "--out", out)
	if text, _ := os.ReadFile(edited); string(text) != "edited" {
		t.Errorf("an edit was overwritten with %s", text)
	}
	judge("", 0, "ok    scored", "import", "kattis", scored, "--out", out, "--replace")
	if _, err := os.Stat(filepath.Join(out, "_wrong", "wrong.yaml")); err != nil {
		t.Errorf("the problem that failed was not kept aside: %v", err)
	}
	judge("", exitUsage, `"out" not set`, "import", "kattis", scored)
	judge("", exitUsage, "is no Kattis package", "import", "kattis", track, "--out", out)
}
