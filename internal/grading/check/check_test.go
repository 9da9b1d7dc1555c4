package check

import (
	"context"
	"errors"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/sandbox"
)

var grader *grade.Grader

func TestMain(m *testing.M) {
	analyzer, box := analysis.New(), sandbox.New(sandbox.Options{Unjailed: sandbox.Probe() != nil})
	defer analyzer.Close()
	defer box.Close()
	grader = grade.New(analyzer, box)
	defer grader.Close()
	m.Run()
}

// head takes lines 1 to 3 of every problem here.
const head = "title: T\ndifficulty: easy\nstatement: S\n"

// double is a sound problem, on lines 4 to 8.
const double = `signature: func Double(n int) int
generate: "func Generate(r *rand.Rand) int { return r.IntN(1000) }"
reference: func Double(n int) int { return n + n }
tests:
  - {args: [2], want: 4}
`

func patientChecker(mutants int) *Checker {
	c := New(grader)
	c.Budget, c.Mutants = time.Hour, mutants
	return c
}

// expect checks a problem, whose findings must contain the given texts, one each and in order.
func expect(t *testing.T, c *Checker, text string, want ...string) Report {
	t.Helper()
	report, err := c.CheckFile(t.Context(), "p.yaml", []byte(head+text))
	if err != nil {
		t.Fatal(err)
	}
	if !slices.EqualFunc(report.Findings, want, func(f Finding, text string) bool { return strings.Contains(f.String(), text) }) {
		t.Errorf("findings:\n got %q\nwant %q", report.Findings, want)
	}
	return report
}

func TestFaultsOfEveryStageComeInOneRun(t *testing.T) {
	expect(t, patientChecker(0), double+`  - {args: [two], want: 4}
  - {args: [3], want: 7}
  - {args: [4], want: 8, want: 8}
tag: [x]
solutions:
  accepted:
    - |
      func Double(n int) int {
        return m
      }
    - func Double(n int) int { return n * n }
  rejected:
    - func Double(n int) int { return 2 * n }
    - {verdict: runtime_error, code: "func Double(n int) int { return 0 }"}
    - func Double(
`,
		`p.yaml:9:13: tests[1].args[0]: the string "two" does not fit int`,
		"p.yaml:10:23: tests[2].want: the reference gives 6 for Double(3), not 7",
		"p.yaml:11:26: tests[3].want: duplicate key",
		"p.yaml:12:1: tag: unknown key",
		"p.yaml:17:16: solutions.accepted[0]: is listed as accepted, but gets compile_error: undefined: m",
		"p.yaml:19:7: solutions.accepted[1]: is listed as accepted, but gets wrong_answer: Double(",
		"p.yaml:21:7: solutions.rejected[0]: is listed as rejected, but is accepted",
		"solutions.rejected[1].code: is listed as runtime_error, but gets wrong_answer: Double(2) gives 0, want 4",
		"solutions.rejected[2]: warning: is rejected only because it does not compile",
	)
}

func TestGeneratorFaults(t *testing.T) {
	for body, want := range map[string]string{
		"return r.IntN(0)":                  "p.yaml:5:11: generate: fails to make a case",
		"return int(time.Now().UnixNano())": "p.yaml:5:11: generate: gives different cases for the same seed",
		"return nothing":                    "undefined: nothing",
	} {
		expect(t, patientChecker(0), strings.Replace(double, "return r.IntN(1000)", body, 1), want)
	}
}

func TestABrokenReferenceIsOneFault(t *testing.T) {
	expect(t, patientChecker(0), strings.Replace(double, "n + n", "n + m", 1), "reference: undefined: m")
}

func TestSurvivingMutantsAreWarnings(t *testing.T) {
	const adult = `signature: func IsAdult(age int) bool
generate: "func Generate(r *rand.Rand) int { return 10 * r.IntN(5) }"
reference: func IsAdult(age int) bool { return age > 17 }
solutions:
  accepted:
    - |
      func IsAdult(age int) bool {
        return !(age < 18)
      }
tests: [{args: [5], want: false}, {args: [45], want: true}]
valid: age > -1 && age < 200
`
	report := expect(t, patientChecker(9), adult,
		"p.yaml:11:22: solutions.accepted[0]: warning: a mutant survives, with <= in place of < in `return !(age < 18)`",
		"p.yaml:11:24: solutions.accepted[0]: warning: a mutant survives, with 19 in place of 18")
	if tally := report.Tally; !report.OK() || tally.Mutants != 3 || tally.Survivors != 2 || tally.Accepted != 1 || tally.Interpreted != 1 {
		t.Errorf("got %+v", report)
	}
	expect(t, patientChecker(9), adult+"hidden: [{args: [18]}]")
}

func TestMutationsOfAnyFormOfSolution(t *testing.T) {
	for code, want := range map[string][]string{
		"n%2 == 0": {"n/2 == 0", "n%3 == 0", "n%2 != 0", "n%2 == 1"},
		"package p\nvar a, b = make([]int, 0, 5), true\nfunc main() { _ = 1 }": {"package p\nvar a, b = make([]int, 0, 5), false\nfunc main() { _ = 1 }"},
		`func f() { g("1 < 2") /* 3 */; é++ }`:                                 {`func f() { g("1 < 2") /* 3 */; é-- }`},
	} {
		var got []string
		for _, m := range mutations(code, "F") {
			got = append(got, m.apply(code))
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestRunningOutOfTimeFailsTheProblemButCancellingDoesNot(t *testing.T) {
	c := patientChecker(0)
	c.Budget = time.Nanosecond
	expect(t, c, double+"cases: 7", "the check did not finish in 1ns")

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := patientChecker(0).CheckFile(ctx, "p.yaml", []byte(head+double)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}

func TestFilesAreReportedInOrder(t *testing.T) {
	files := []catalog.File{
		{Path: "a/p.yaml", Data: []byte(head + double)},
		{Path: "b/P.yml", Data: []byte(head + double)},
		{Path: "b/_track.yaml", Data: []byte("order: 1")},
		{Path: "c.yaml", Err: os.ErrPermission},
	}
	var got []string
	err := patientChecker(0).CheckFiles(t.Context(), files, func(_ catalog.File, r Report) {
		for _, f := range r.Findings {
			got = append(got, f.String())
		}
	})
	want := []string{
		"b/P.yml: has the same slug as a/p.yaml; rename one of them",
		"b/_track.yaml:1: title: this key is required",
		"c.yaml: cannot be read: permission denied",
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestTheGuidesExamplesPass(t *testing.T) {
	guide, err := os.ReadFile("../../../docs/authoring.md")
	if err != nil {
		t.Fatal(err)
	}
	examples := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllSubmatch(guide, -1)
	if len(examples) == 0 {
		t.Fatal("the guide has no examples")
	}
	for _, example := range examples {
		p, err := kinds.Format().Parse("example.yaml", example[1])
		if err != nil {
			t.Fatal(err)
		}
		t.Run(p.Title, func(t *testing.T) {
			t.Parallel()
			if report, err := patientChecker(0).CheckProblem(t.Context(), p); err != nil || len(report.Findings) > 0 || report.Tally.Attacks < 3 {
				t.Errorf("got %+v, %v", report, err)
			}
		})
	}
}
