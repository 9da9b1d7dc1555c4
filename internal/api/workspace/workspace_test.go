package workspace

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/sandbox"
)

var builtIn = flag.Bool("built-in", false, "also run go test on every built-in problem, which takes minutes")

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newGrader(t *testing.T) *grade.Grader {
	analyzer, box := analysis.New(), sandbox.New(sandbox.Options{Unjailed: sandbox.Probe() != nil})
	grader := grade.New(analyzer, box)
	t.Cleanup(func() {
		grader.Close()
		box.Close()
		analyzer.Close()
	})
	return grader
}

func loadProblem(t *testing.T, name string) *spec.Problem {
	data, err := os.ReadFile(filepath.Join("testdata", name+".yaml"))
	check(t, err)
	p, err := kinds.Format().Parse(name+".yaml", data)
	check(t, err)
	return p
}

func export(t *testing.T, grader *grade.Grader, p *spec.Problem) apiv1.Workspace {
	description, err := grader.Describe(t.Context(), p)
	check(t, err)
	w, err := Export(p, description)
	check(t, err)
	return w
}

// goTest runs go test in a workspace that holds the code in place of its starter.
func goTest(t *testing.T, w apiv1.Workspace, code string) (output string, passed bool) {
	w.Starter = code
	files, err := Files(w, "")
	check(t, err)
	dir := t.TempDir()
	_, err = Write(dir, Marker{Problem: w.Slug}, files)
	check(t, err)
	if w.Blank {
		check(t, os.WriteFile(filepath.Join(dir, blankFile), []byte(code), 0o600))
	}
	command := exec.CommandContext(t.Context(), "go", "test", "-v", "-timeout", "30s") // a starter may deadlock
	command.Dir = dir
	printed, err := command.CombinedOutput()
	return string(printed), err == nil
}

func TestGoTestAgreesWithTheJudge(t *testing.T) {
	t.Parallel()
	grader := newGrader(t)
	for name, complaint := range map[string]string{
		"kinds":    `want: []float64{9}, errors.New("nothing to halve")`,
		"checker":  "1 and 12 are not proper factors of 12",
		"random":   "a rule is broken: A roll is a face of the die",
		"program":  `Line 1, token 2: got "1", want "1.5".`,
		"spelling": "is not the wanted word",
		"greeting": `want: "Hi Al"`,
		"effects":  "time.Date(2026, time.December, 25, 1, 30, 0, 0, time.UTC)",
		"blank":    `got: "go!"`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := loadProblem(t, name)
			w := export(t, grader, p)
			if output, passed := goTest(t, w, p.Accepted[0].Code); !passed || strings.Contains(output, "SKIP") {
				t.Errorf("the accepted solution gives:\n%s", output)
			}
			if output, passed := goTest(t, w, p.Rejected[0].Code); passed || !strings.Contains(output, complaint) {
				t.Errorf("the rejected solution gives:\n%s", output)
			}
			sent, err := json.Marshal(w)
			check(t, err)
			for _, secret := range []string{"SECRET", "987654321", "24680", "math/big", "secretReference", "secretFaces", "unicode.ToUpper"} {
				if strings.Contains(string(sent), secret) {
					t.Errorf("%s was sent: %s", secret, sent)
				}
			}
		})
	}
}

func TestAPrivateProblemKeepsItsChecker(t *testing.T) {
	t.Parallel()
	p := loadProblem(t, "checker")
	p.Slug = classroom.PrivateSlug(1, p.Slug)
	w := export(t, newGrader(t), p)
	if output, passed := goTest(t, w, p.Accepted[0].Code); w.Checker != "" || !passed || !strings.Contains(output, "only the server can check") {
		t.Errorf("the checker is %q, and another right answer gives:\n%s", w.Checker, output)
	}
}

func TestBuiltInProblems(t *testing.T) {
	t.Parallel()
	problems, err := catalog.Open(t.Context(), kinds.Format(), catalog.Options{})
	check(t, err)
	grader := newGrader(t)
	for _, p := range problems.All() {
		t.Run(p.Slug, func(t *testing.T) {
			w := export(t, grader, p)
			// Written tests have only a stub to run on, until the solver fills it in.
			if _, err := Files(w, ""); err != nil || !*builtIn || p.Page.AnswerIsTests {
				check(t, err)
				return
			}
			if output, passed := goTest(t, w, p.Accepted[0].Code); !passed || strings.Contains(output, "SKIP") {
				t.Errorf("an accepted solution gives:\n%s", output)
			}
			if output, passed := goTest(t, w, w.Starter); passed || strings.Contains(output, "build failed") {
				t.Errorf("the starter gives:\n%s", output)
			}
		})
	}
}
