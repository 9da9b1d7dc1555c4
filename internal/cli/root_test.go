package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/testing/racetest"
)

// commandCase is a command line, what it is fed, and what must come of it.
type commandCase struct {
	line, stdin    string
	status         int
	stdout, stderr string
}

func (c commandCase) check(t *testing.T) {
	t.Helper()
	var stdout, stderr strings.Builder
	status := Execute(t.Context(), strings.Fields(c.line), strings.NewReader(c.stdin), &stdout, &stderr)
	if status != c.status || !strings.Contains(stdout.String(), c.stdout) || !strings.Contains(stderr.String(), c.stderr) {
		t.Errorf("judge %s <<< %q\ngave %d, %q and %q\nwant %d, %q and %q", c.line, c.stdin, status, &stdout, &stderr, c.status, c.stdout, c.stderr)
	}
}

func TestMisuseExitsWithTwo(t *testing.T) {
	for _, c := range []commandCase{
		{"", "", exitUsage, "", "Available Commands"},
		{"scor", "", exitUsage, "", "Did you mean this?\n\tscore"},
		{"user dance", "", exitUsage, "", `unknown command "dance"`},
		{"score", "", exitUsage, "", "usage: judge score FILE"},
		{"score - --loud", "", exitUsage, "", "unknown flag: --loud"},
		{"score nowhere.go", "", exitUsage, "", "nowhere.go: no such file"},
		{"eval - --engine steam", "", exitUsage, "", "steam"},
		{"--version", "", 0, "judge version", ""},
		{"completion bash", "", 0, "bash completion", ""},
	} {
		c.check(t)
	}
}

func TestScore(t *testing.T) {
	commandCase{"score - --json", "\uFEFFfunc f() {\r\n}", 0, `{"golf":6,"tokens":6,"nesting":0,"chars":9}`, ""}.check(t)
	commandCase{"score -", "func f() {\n\tif {", exitFault, "", "<stdin>:2:5: syntax error"}.check(t)
}

func TestFlagsComeFromTheEnvironmentUnlessGiven(t *testing.T) {
	t.Setenv("JUDGE_JSON", "true")
	commandCase{"score -", "1", 0, `{"golf":1`, ""}.check(t)
	commandCase{"score - --json=false", "1", 0, "golf     1", ""}.check(t)
	t.Setenv("JUDGE_JSON", "maybe")
	commandCase{"score -", "1", exitUsage, "", "JUDGE_JSON: invalid argument"}.check(t)
}

func TestEval(t *testing.T) {
	for _, engine := range []string{"interp", "native"} {
		line := "eval - --engine " + engine
		for _, c := range []commandCase{
			{line, `func main() { fmt.Print("out"); println("err") }`, 0, "out", "err\n"},
			{line, "func main() {\nfmt.Print(1)\npanic(2) }", exitFault, "1", "panic: 2\n\t<stdin>:3\njudge: runtime_error"},
			{line, "func main() { x := 1 }", exitFault, "", "<stdin>:1:15: declared and not used: x"},
			{line, `import "net"`, exitFault, "", `package "net" is not allowed`},
		} {
			c.check(t)
		}
	}
}

func TestEvalWithoutAToolchain(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	commandCase{"eval -", "func main() { fmt.Print(max(1, 2)) }", 0, "2", ""}.check(t)
	commandCase{"eval - --engine native", "func main() {}", exitUsage, "", "no go command on the PATH"}.check(t)
}

func TestDoctorWithoutAToolchain(t *testing.T) {
	racetest.SkipMemoryLimits(t)
	t.Setenv("PATH", t.TempDir())
	commandCase{"doctor", "", 0, "absent  native engine", ""}.check(t)
}

func TestEvalPassesItsInputOn(t *testing.T) {
	const code = "func main() { n, _ := fmt.Scan(new(int), new(int)); fmt.Print(n, ` read`) }"
	file := filepath.Join(t.TempDir(), "count.go")
	if err := os.WriteFile(file, []byte(code), 0o600); err != nil {
		t.Fatal(err)
	}
	commandCase{"eval --engine interp " + file, "5 6\n", 0, "2 read", ""}.check(t)
	commandCase{"eval --engine interp -", code, 0, "0 read", ""}.check(t)
}
