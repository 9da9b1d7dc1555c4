package workspace

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/grading/kinds"
)

func TestACheckerNeverCallsTheSolversCode(t *testing.T) {
	t.Parallel()
	grader, original := newGrader(t), loadProblem(t, "checker-calls-ref")
	never, err := os.ReadFile("testdata/checker-calls-ref.never.go")
	check(t, err)
	const otherAnswer = "func Divisor(int) (int, bool) { return 3, true }"
	const ask = "func ask(n int) (int, bool) { return Divisor(n) }"
	for name, c := range map[string]struct {
		call, more string
		decides    bool
	}{
		"directly":         {"Divisor(n)", "", true},
		"through a helper": {"ask(n)", "helpers: " + ask, true},
		"with other input": {"Divisor(n*n)", "", false},
		"through provided": {"ask(n)", "provided: " + ask, false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p, err := kinds.Format().Parse("p.yaml", []byte(strings.Replace(original.Text, "Divisor(n);", c.call+";", 1)+c.more))
			check(t, err)
			w := export(t, grader, p)
			if sent, _ := json.Marshal(w); strings.Contains(string(sent), "d++") {
				t.Errorf("the reference was sent: %s", sent)
			}
			output, passed := goTest(t, w, string(never))
			if c.decides && (passed || !strings.Contains(output, "wrong ok")) || !c.decides && (!passed || !strings.Contains(output, "SKIP")) {
				t.Errorf("a wrong answer gives:\n%s", output)
			}
			if !c.decides {
				return
			}
			if output, passed := goTest(t, w, otherAnswer); !passed || strings.Contains(output, "SKIP") {
				t.Errorf("another right answer gives:\n%s", output)
			}
		})
	}
}
