package exercism_test

import (
	"testing"

	"github.com/fore-judge/fore/internal/problem/importer/exercism"
	"github.com/fore-judge/fore/internal/testing/foldertest"
)

func TestWhatTheExampleBorrowsFromTheTestsIsProvided(t *testing.T) {
	problems, _, err := exercism.Read(foldertest.Make(t, "shout", `-- .meta/config.json --
{"files": {"solution": [], "example": [".meta/example.go"]}}
-- .docs/instructions.md --
Shout.
-- .meta/example.go --
package shout
func Shout() string { return Loud(max("a")) }
-- shout_test.go --
package shout

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// Loud is for solutions to use.
func Loud(s string) string { return strings.ToUpper(s) + mark }

func TestShout(t *testing.T) { t.Log(Shout(), rand.Int()) }

const mark = "!"

func max(s string) string { return s }
`))
	if err != nil {
		t.Fatal(err)
	}
	const provided = "package shout\n\nimport (\n\t\"strings\"\n)\n\n// Loud is for solutions to use.\n" +
		"func Loud(s string) string { return strings.ToUpper(s) + mark }\n\nconst mark = \"!\"\n"
	const tests = "package shout\n\nimport (\n\t\"math/rand/v2\"\n\t\"testing\"\n)\n\n" +
		"func TestShout(t *testing.T) { t.Log(Shout(), rand.Int()) }\n\nfunc max(s string) string { return s }\n"
	if p := problems[0]; p.YAML.Provided != provided || string(p.Files["shout_test.go"]) != tests {
		t.Errorf("provided:\n%s\ntests:\n%s", p.YAML.Provided, p.Files["shout_test.go"])
	}
}
