package grade

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model"
)

// sample is a request with the code in testdata/name.go, whose name starts with its problem's slug.
func sample(t *testing.T, name string, mode Mode) Request {
	code, err := os.ReadFile("testdata/" + name + ".go")
	if err != nil {
		t.Fatal(err)
	}
	slug, _, _ := strings.Cut(name, ".")
	return Request{Problem: builtIn(t, slug), Code: string(code), Mode: mode, CPU: patient}
}

func TestPrintingNeverFailsCodeThatFinishes(t *testing.T) {
	const flood = `for range 300 { fmt.Println(strings.Repeat("x", 999)); println(strings.Repeat("y", 999)) }`
	p := problem(t, sumProblem+"cases: 3")
	program := problem(t, "\ntests: [{stdin: a, stdout: b}]\nhidden: [{stdin: c, stdout: b}]")
	for _, engine := range []model.Engine{model.Interp, model.Native} {
		dice := sample(t, "roll-five-dice.debug-print", Submit)
		dice.Engine = engine
		shared.expect(t, model.Accepted, dice)

		report := shared.expect(t, model.Accepted, Request{Problem: p, Code: sum("fmt.Println(xs)\n" + flood), Mode: Submit, Engine: engine, CPU: patient})
		for i, start := range []string{"[1 2]\nxxx", "[]\nxxx"} {
			if output := report.Result.Tests[i].Output; !strings.HasPrefix(output, start) || !strings.HasSuffix(output, "…") {
				t.Errorf("%s: test %d shows %.20q, of %d bytes", engine, i, output, len(output))
			}
		}
		crash := shared.expect(t, model.RuntimeError, Request{Problem: p, Code: sum(flood + "\nif len(xs) == 1 { panic(`late`) }"), Mode: Submit, Engine: engine, CPU: patient})
		contains(t, crash.Result.Message, "Line 3: panic: late")
		shared.expect(t, model.Accepted, Request{
			Problem: program, Code: `func main() { for range 20 { os.Stderr.Write(make([]byte, 1<<20)) }; fmt.Println("b") }`, Mode: Submit, Engine: engine,
		})
	}
}

func TestEndlessPrintingInAHiddenCaseIsStopped(t *testing.T) {
	for _, engine := range []model.Engine{model.Interp, model.Native} {
		report := shared.expect(t, model.OutputLimit, Request{
			Problem: problem(t, sumProblem), Code: sum(`for len(xs) == 1 { fmt.Printf("%200d\n", 1) }`), Mode: Submit, Engine: engine, CPU: 300 * time.Millisecond,
		})
		contains(t, report.Result.Message, "had not finished")
	}
}

func TestStateLeftByAnEarlierCaseIsNamed(t *testing.T) {
	report := shared.expect(t, model.WrongAnswer, sample(t, "first-sightings.global-state", Submit))
	contains(t, report.Result.Message, "package variable seen")

	p := problem(t, sumProblem)
	for code, want := range map[string]string{
		"var zero, total int\nfunc Sum(xs []int) int { for _, x := range xs { total += x + zero }; return total }": "the package variable total changed",
		"var once sync.Map\n" + sum("if _, again := once.LoadOrStore(1, 1); again { panic(1) }"):                   "the package variable once changed",
		"var calls int\n" + sum("if calls++; len(xs) == 0 { return 1 }"):                                           "",
	} {
		for _, mode := range []Mode{Live, Run} {
			message := shared.must(t, Request{Problem: p, Code: code, Mode: mode}).Result.Tests[1].Message
			if !strings.Contains(message, want) || want == "" && message != "" {
				t.Errorf("%s\nsays %q, want %q", code, message, want)
			}
		}
	}
}

func TestCodeThatFailsOnlyInSecretIsShownAnotherCase(t *testing.T) {
	p, code := problem(t, sumProblem+"cases: 12"), sum("if len(xs) == 5 { return -1 }")
	// About one seed in five has no such case of its own.
	for seed := range model.Seed(15) {
		report := shared.expect(t, model.WrongAnswer, Request{Problem: p, Code: code, Mode: Submit, Engine: model.Interp, Seed: &seed, StepsSecret: "a"})
		if report.Failed == nil || lastTest(report).Got != "-1" {
			t.Errorf("seed %d: %s", seed, report.Result.Message)
		}
	}
}
