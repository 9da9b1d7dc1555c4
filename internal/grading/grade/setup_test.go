package grade

import (
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/problems"
	"github.com/fore-judge/fore/sandbox"
)

// shared serves every test that has no need of a host of its own.
var shared *Grader

var unjailed = sync.OnceValue(func() bool { return sandbox.Probe() != nil })

func TestMain(m *testing.M) {
	analyzer, box := analysis.New(), sandbox.New(sandbox.Options{Unjailed: unjailed(), Spares: 2})
	shared = New(analyzer, box)
	status := m.Run()
	shared.Close()
	box.Close()
	analyzer.Close()
	os.Exit(status)
}

// withoutToolchain returns a Grader on a host that has no Go.
func withoutToolchain(t *testing.T) *Grader {
	t.Setenv("PATH", t.TempDir())
	t.Setenv("GOROOT", "")
	box := sandbox.New(sandbox.Options{Unjailed: unjailed()})
	g := New(shared.analyzer, box)
	t.Cleanup(box.Close)
	t.Cleanup(g.Close)
	if err := box.WaitNative(t.Context()); err == nil {
		t.Fatal("a toolchain was found with an empty PATH")
	}
	return g
}

func builtIn(t testing.TB, slug string) *spec.Problem {
	t.Helper()
	paths, _ := fs.Glob(problems.FS, "*/"+slug+".yaml")
	if len(paths) != 1 {
		t.Fatalf("%s is in %d files", slug, len(paths))
	}
	text, err := fs.ReadFile(problems.FS, paths[0])
	if err != nil {
		t.Fatal(err)
	}
	return parse(t, paths[0], string(text))
}

func parse(t testing.TB, file, text string) *spec.Problem {
	t.Helper()
	p, err := kinds.Format().Parse(file, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// problem parses YAML that lacks only the keys that do not affect grading.
func problem(t testing.TB, text string) *spec.Problem {
	t.Helper()
	return parse(t, "sample.yaml", "title: Sample\ndifficulty: easy\nstatement: Solve it."+text)
}

func (g *Grader) must(t testing.TB, request Request) model.Report {
	t.Helper()
	report, err := g.Grade(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// expect grades and insists on a verdict.
func (g *Grader) expect(t testing.TB, want model.Verdict, request Request) model.Report {
	t.Helper()
	report := g.must(t, request)
	if report.Result.Verdict != want {
		t.Fatalf("verdict = %s, want %s\ncode: %s\n%s %s", report.Result.Verdict, want, request.Code, evidence(report.Result), report.Detail)
	}
	return report
}

func contains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q does not say %q", text, part)
		}
	}
}

func lastTest(report model.Report) model.Test { return report.Result.Tests[len(report.Result.Tests)-1] }

func hiddenTests(report model.Report) []model.Test {
	return slices.DeleteFunc(slices.Clone(report.Result.Tests), func(t model.Test) bool { return !t.Hidden })
}

// patient keeps a loaded machine from turning a test of verdicts into one of speed.
const patient = 10 * time.Second

const sumProblem = `
signature: func Sum(xs []int) int
tests:
  - {args: [[1, 2]], want: 3}
  - {args: [[]], want: 0}
hidden:
  - name: one negative
    args: [[-7]]
generate: |
  func Generate(r *rand.Rand) []int {
    xs := make([]int, r.IntN(8))
    for i := range xs { xs[i] = r.IntN(1000) }
    return xs
  }
reference: |
  func Sum(xs []int) (n int) {
    for _, x := range xs { n += x }
    return n
  }
`

// sum is a right answer to sumProblem, after the given statements.
func sum(first string) string {
	return "func Sum(xs []int) (n int) {\n" + first + "\nfor _, x := range xs { n += x }\nreturn n }"
}
