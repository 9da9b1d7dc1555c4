package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/model"
)

// judgeRun runs `judge run` on code given on standard input.
func judgeRun(t *testing.T, code, slug string, flags ...string) (status int, stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	status = Execute(t.Context(), append([]string{"run", slug, "-"}, flags...), strings.NewReader(code), &out, &errs)
	return status, out.String(), errs.String()
}

func problemsForRun(t *testing.T) string {
	t.Helper()
	const double = `title: Double
difficulty: easy
statement: Double it.
signature: func Double(n int) int
tests: [{args: [2], want: 4}]
generate: func Generate(r *rand.Rand) int { return 10 + r.IntN(1e6) }
reference: func Double(n int) int { return 2 * n }
`
	dir := t.TempDir()
	for name, text := range map[string]string{
		"double.yaml":       double,
		"uncompiled.yaml":   strings.Replace(double, "2 * n", "2 * m", 1),
		"has-two-pair.yaml": double + "colour: red\n",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestRunReportsAndExits(t *testing.T) {
	const right = "func Double(n int) int { return n + n }"
	dir := problemsForRun(t)
	for _, c := range []struct {
		name, slug, code, flag string
		status                 int
		says                   []string
	}{
		{"accepted", "Double", right, "--seed=7", 0, []string{"ok    Double(2): 4", "Accepted", "steps 32", "par 13: level with par", "engine native, seed 7"}},
		{"hidden case", "double", "func Double(n int) int { print(\"a\\x1bb\"); return 4 }", "--engine=interp", exitFault,
			[]string{`| a\x1bb`, "(hidden)", "got   4", "Wrong answer"}},
		{"compile error", "double", "func Double(n int) int {\n\treturn m\n}", "--engine=auto", exitFault, []string{"<stdin>:2:9: undefined: m"}},
		{"declined", "double", `func Double(n int) int { time.LoadLocation("UTC"); return 2 * n }`, "--engine=interp", exitUnsupported, []string{"Line 1"}},
		{"chart", "roll-five-dice", "func RollFiveDice() (d []int) { for range 5 { d = append(d, 1+rand.IntN(5)) }; return }", "--seed=1", exitFault,
			[]string{"observed  expected", "6 never came up"}},
		{"problem does not compile", "uncompiled", right, "--seed=1", exitFault, []string{"uncompiled.yaml:7", "undefined: m"}},
		{"problem does not load", "has-two-pair", right, "--seed=1", exitFault, []string{"has-two-pair.yaml:8", "colour"}},
		{"misspelt slug", "doubel", right, "--seed=1", exitUsage, []string{"did you mean double"}},
		{"part of a slug", "loot", right, "--seed=1", exitUsage, []string{"loot-both"}},
		{"bad seed", "double", right, "--seed=-1", exitUsage, []string{"whole number"}},
		{"bad engine", "double", right, "--engine=jit", exitUsage, []string{"auto, interp or native"}},
	} {
		status, stdout, stderr := judgeRun(t, c.code, c.slug, "--problems", dir, c.flag)
		for _, part := range c.says {
			if status != c.status || !strings.Contains(stdout+stderr, part) {
				t.Errorf("%s: want status %d and %q, got %d and\n%s%s", c.name, c.status, part, status, stdout, stderr)
			}
		}
	}
}

func TestRunReplaysTheSeedOfItsJSON(t *testing.T) {
	const code = "func Double(int) int { return 4 }"
	dir := problemsForRun(t)
	_, first, _ := judgeRun(t, code, "double", "--problems", dir, "--engine=interp", "--json")
	var result model.Result
	if err := json.Unmarshal([]byte(first), &result); err != nil || result.Verdict != model.WrongAnswer {
		t.Fatalf("%v: %s", err, first)
	}
	if _, again, _ := judgeRun(t, code, "double", "--problems", dir, "--engine=interp", "--json", "--seed", result.Seed.String()); again != first {
		t.Errorf("the replay gave\n%s\nnot\n%s", again, first)
	}
}

func TestRunShowsTheSmallestCaseAndOwnTests(t *testing.T) {
	const wrong = "func Double(n int) int { if n > 2 { return 0 }; return 4 }"
	dir := problemsForRun(t)
	status, stdout, stderr := judgeRun(t, wrong, "double", "--problems", dir, "--engine", "interp", "--args", "Double(1)", "--args", "3 == 6")
	for _, want := range []string{"FAIL  Double(10)  (hidden)  (shrunk)\n", "Your own tests:\nran   Double(1): 4\nFAIL  Double(3)\n      got   0\n      want  6\n"} {
		if status != exitFault || !strings.Contains(stdout, want) {
			t.Errorf("status %d, and no %q in\n%s%s", status, want, stdout, stderr)
		}
	}
	if status, _, stderr = judgeRun(t, wrong, "double", "--problems", dir, "--args", `Double("x")`); status != exitUsage || !strings.Contains(stderr, `cannot use "x" as int`) {
		t.Errorf("status %d: %s", status, stderr)
	}
}

func TestRunNamesTheLoopThatDoesNotEnd(t *testing.T) {
	dir := t.TempDir()
	const problem = "title: Two\ndifficulty: easy\nstatement: Two.\nsignature: func Two() int\nlimits: {cpu: 200ms}\ntests: [{args: [], want: 2}]\n"
	if err := os.WriteFile(filepath.Join(dir, "two.yaml"), []byte(problem), 0o644); err != nil {
		t.Fatal(err)
	}
	if status, stdout, stderr := judgeRun(t, "func Two() int {\nfor {} }", "two", "--problems", dir, "--engine", "interp"); status != exitFault || !strings.Contains(stdout, "The loop on line 2") {
		t.Errorf("status %d:\n%s%s", status, stdout, stderr)
	}
}

func TestCaretsStandUnderTheDifference(t *testing.T) {
	var out strings.Builder
	describeValue(&out, "got", `"héllo"`, []model.Span{{Start: 4, End: 6}})
	long := strings.Repeat("1, ", 40) + "7" + strings.Repeat(", 1", 40)
	describeValue(&out, "want", long, []model.Span{{Start: 120, End: 121}})
	lines := strings.Split(out.String(), "\n")
	if lines[1] != "               ^^" || []rune(lines[3])[strings.Index(lines[4], "^")] != '7' {
		t.Errorf("printed\n%s", out.String())
	}
}
