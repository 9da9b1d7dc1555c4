package grade

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

const doubling = `
tests: [{stdin: "1\n", stdout: 2}, {stdin: 21, stdout: "42\n"}]
hidden: [{stdin: "-4", name: negative}]
cases: 3
generate: |
  func Generate(r *rand.Rand) string { return fmt.Sprintln(100 + r.IntN(1000)) }
reference: |
  var n = func() (n int) { if _, err := fmt.Scan(&n); err != nil { panic(err) }; return n }()
  func main() { fmt.Println(2 * n) }
`

// double reads n, and is a right answer to doubling after the given statements.
func double(first string) string {
	return "var runs int\nfunc main() {\nvar n int\nfmt.Fscan(bufio.NewReader(os.Stdin), &n)\n" + first + "\nfmt.Println(2 * n) }"
}

func problemWithFiles(t *testing.T, text string, files map[string]string) (*spec.Problem, error) {
	t.Helper()
	folder := fstest.MapFS{}
	for name, data := range files {
		folder[name] = &fstest.MapFile{Data: []byte(data)}
	}
	return kinds.Format().ParseIn(folder, "sample.yaml", []byte("title: Sample\ndifficulty: easy\nstatement: Solve it.\nkind: program\n"+text))
}

func TestPrograms(t *testing.T) {
	t.Parallel()
	p := problem(t, doubling)
	var steps []int64
	for _, engine := range []model.Engine{model.Interp, model.Native} {
		submit := func(want model.Verdict, first string) model.Report {
			t.Helper()
			return shared.expect(t, want, Request{Problem: p, Code: double(first), Mode: Submit, Engine: engine, CPU: patient})
		}
		right := submit(model.Accepted, `if runs++; runs > 1 { return }; for range 2 {}; fmt.Fprint(os.Stderr, "note"); defer os.Exit(0)`).Result
		if steps = append(steps, right.Score.Steps); right.HiddenCases != 4 || right.Tests[0].Output != "note" {
			t.Errorf("%s: got %+v", engine, right)
		}
		contains(t, submit(model.RuntimeError, "defer os.Exit(3)").Result.Message, "exit status 3")
		wrong := submit(model.WrongAnswer, `if n < 0 { fmt.Fprint(os.Stderr, "secret"); n = 0 }`)
		want := []model.Block{{Label: "input", Text: "-4"}, {Label: "got", Text: "0\n", Marked: 1}, {Label: "want", Text: "-8\n", Marked: 1}}
		if test := lastTest(wrong); !slices.Equal(test.Blocks.List(), want) || test.Output != "" || wrong.Result.HiddenCases != 1 {
			t.Errorf("%s: the first failure is shown as %+v, after %d hidden cases", engine, test, wrong.Result.HiddenCases)
		}
	}
	if !slices.Equal(steps, []int64{9, 9}) {
		t.Errorf("three cases of three steps are counted as %v", steps)
	}
}

func TestAProgramIsInspected(t *testing.T) {
	t.Parallel()
	p := problem(t, doubling+"no_leaks: true")
	for first, want := range map[string]string{
		"go func() { select {} }()": "goroutine",
		"var wg sync.WaitGroup; wg.Go(func() { runs++ }); runs++; wg.Wait()": "race",
	} {
		contains(t, shared.expect(t, model.RuntimeError, Request{Problem: p, Code: double(first), Mode: Confirm, CPU: patient}).Result.Message, want)
	}
}

func TestAProgramsCasesAreBoundedTogether(t *testing.T) {
	t.Parallel()
	p := problem(t, "\ntests: ["+strings.Repeat("{stdin: 1, stdout: 2}, ", 20)+"]")
	report := shared.expect(t, model.TimeLimit, Request{Problem: p, Code: double("time.Sleep(300 * time.Millisecond)"), Mode: Live})
	if contains(t, report.Result.Message, "The cases together"); !lastTest(report).NotRun {
		t.Error("every case was run")
	}
}

func TestAProgramsFilesAndGroups(t *testing.T) {
	t.Parallel()
	const text = "tests: data/sample\nhidden: [data]\ncompare: {output: exact}\n" +
		"groups: [{name: small, tests: [data/small]}, {name: zero, tests: [data/zero]}, {name: large, weight: 2, tests: [data/large]}]"
	files := map[string]string{"data/notes.txt": "not a case"}
	for name, n := range map[string]int{"sample/1": 1, "zero/1": 0, "small/1": 7, "small/2": 8, "large/1": 500} {
		files["data/"+name+".in"], files["data/"+name+".ans"] = fmt.Sprintln(n), fmt.Sprintln(2*n)
	}
	clean, err := problemWithFiles(t, text, files)
	if err != nil {
		t.Fatal(err)
	}
	files["data/small/1.in"], files["data/small/1.ans"] = "\uFEFF7", "\uFEFF14\r\n"
	if saved, err := problemWithFiles(t, text, files); err != nil || saved.Version != clean.Version || len(saved.Hidden) != 4 {
		t.Errorf("files from another editor give another problem: %v", err)
	}
	files["data/small/1.ans"] = "15\n"
	if edited, err := problemWithFiles(t, text, files); err != nil || edited.Version == clean.Version {
		t.Errorf("another answer gives the same version: %v", err)
	}
	report := shared.expect(t, model.RuntimeError, Request{Problem: clean, Code: double("_ = 1 / n; n = min(n, 100)"), Mode: Submit, Engine: model.Interp})
	var verdicts []model.Verdict
	for _, g := range report.Result.Groups {
		verdicts = append(verdicts, g.Verdict)
	}
	if !slices.Equal(verdicts, []model.Verdict{model.Accepted, model.RuntimeError, model.WrongAnswer}) || lastTest(report).Name != "data/zero/1" {
		t.Errorf("got %v, and %+v", verdicts, lastTest(report))
	}
}

func TestALargeCaseShowsItsFirstDifference(t *testing.T) {
	t.Parallel()
	lines := strings.Repeat("1234567\n", spec.MaxFileBytes/8)
	p, err := problemWithFiles(t, "hidden: big.in", map[string]string{"big.in": lines, "big.ans": lines})
	if err != nil {
		t.Fatal(err)
	}
	const copying = "func main() { text, _ := io.ReadAll(os.Stdin); %s; os.Stdout.Write(text) }"
	shared.expect(t, model.Accepted, Request{Problem: p, Code: fmt.Sprintf(copying, ""), Mode: Submit, CPU: patient})
	test := lastTest(shared.expect(t, model.WrongAnswer, Request{Problem: p, Code: fmt.Sprintf(copying, "text[800_000] = 'x'"), Mode: Submit, CPU: patient}))
	contains(t, test.Message, `Line 100001, token 1: got "x234567"`)
	if got := test.Blocks.Got; !got.Cut || got.Lines()[3] != (model.BlockLine{Number: 100_001, Text: "x234567", Marked: true}) {
		t.Errorf("got is shown as %+v", got)
	}
	contains(t, shared.expect(t, model.Accepted, Request{Problem: p, Code: "func main() {}", Mode: Run}).Result.Message, "no visible tests")
}

func TestAProgramsChecker(t *testing.T) {
	t.Parallel()
	p := problem(t, doubling+`checker: |
  func Check(input, output, want string) error {
    if strings.TrimSpace(strings.TrimSuffix(output, "!\n")) != strings.TrimSpace(want) { return errors.New("not twice " + input) }
    return nil
  }
`)
	shared.expect(t, model.Accepted, Request{Problem: p, Code: double(`defer fmt.Println("!")`), Mode: Submit, Engine: model.Interp})
	wrong := shared.expect(t, model.WrongAnswer, Request{Problem: p, Code: double("n = max(n, 0)"), Mode: Submit, Engine: model.Interp})
	contains(t, lastTest(wrong).Message, "not twice -4")
}

func TestAProgramsFaults(t *testing.T) {
	t.Parallel()
	files := map[string]string{"a.in": "1\n", "b.in": "1\n", "b.ans": "caf\xe9\n", "c.in": "", "c.ans": strings.Repeat("x", 2000)}
	const one = "tests: [{stdout: x}]\n"
	for text, want := range map[string]string{
		"":                                    "needs tests, hidden cases or a generator",
		"tests: [{stdin: 1}]":                 "tests[0].stdout: this key is required",
		"tests: [{stdin: [1], stdout: 1}]":    "must be text",
		"tests: a.in":                         `has no "a.ans" beside it`,
		"tests: b.in":                         "other than UTF-8",
		"tests: b.ans":                        "stands for no .in file",
		"tests: ../a.in":                      "outside the problem's folder",
		"tests: c.in\nlimits: {output: 1KiB}": "the answer of c is longer than limits.output",
		one + "signature: func F()":           "a program's signature is func main()",
		one + "reference: func main() {}":     `the reference fails on main() with the input "": The output ends too soon`,
		one + "checker: func Check(string) error { return nil }":                                "must take (input, output string)",
		"tests: a.in\nchecker: func Check(_, _, _ string) error { return nil }":                 "takes the wanted output",
		one + "reference: func main() {}\ngenerate: func Generate(*rand.Rand) int { return 0 }": "input as a string",
	} {
		p, err := problemWithFiles(t, text, files)
		if err == nil {
			err = shared.Verify(t.Context(), p)
		}
		contains(t, fmt.Sprint(err), want)
	}
}

func TestEvalPassesItsInputOn(t *testing.T) {
	t.Parallel()
	got, err := shared.Eval(t.Context(), EvalRequest{Code: double(""), Stdin: []byte("21"), Engine: model.Interp})
	if err != nil || got.Stdout != "42\n" {
		t.Errorf("got %+v, %v", got, err)
	}
}
