package grade

import (
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/sandbox"
)

// needRaceDetector fails on Linux, where a host that can build the judge has all that the detector needs.
func needRaceDetector(t *testing.T) {
	t.Helper()
	if err := shared.box.WaitRaceDetector(t.Context()); err != nil && runtime.GOOS == "linux" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
}

func lines(report model.Report) (lines []int) {
	for _, d := range report.Result.Diagnostics {
		lines = append(lines, d.Line)
	}
	slices.Sort(lines)
	return lines
}

// twoWrites races on lines 3 and 4 of a sum, with the given statement around each write.
func twoWrites(around string) string {
	return sum(strings.ReplaceAll("x, done := 0, make(chan bool)\ngo func() { ?; x++; ?; done <- true }()\n?; x++; ?\n<-done", "?", around))
}

func TestADataRaceShowsBothLinesAndItsCase(t *testing.T) {
	needRaceDetector(t)
	code := sum("x, done := 0, make(chan int)\ngo func() {\ndone <- x }()\nif len(xs) == 1 && xs[0] == -7 { x = 1 }\n<-done")
	request := Request{Problem: problem(t, sumProblem), Code: code, Mode: Submit, CPU: patient}
	first := shared.expect(t, model.Accepted, request)
	if first.Result.Confirmed || !first.ConfirmationOwed || first.Result.Concurrency != "" {
		t.Fatalf("before the race detector has run: %+v", first)
	}
	request.Mode, request.Seed, request.Prior = Confirm, &first.Result.Seed, model.Accepted
	report := shared.expect(t, model.RuntimeError, request)
	contains(t, report.Result.Message, "Data race", "the main goroutine wrote to", "on line 5", "(started on line 3) read", "on line 4")
	contains(t, lastTest(report).Call, "Sum([]int{-7})")
	if !slices.Equal(lines(report), []int{4, 5}) || report.Disagreement != nil || report.Result.Score != nil || report.Failed == nil {
		t.Errorf("got %+v", report)
	}
}

func TestNothingHidesADataRace(t *testing.T) {
	needRaceDetector(t)
	p := problem(t, sumProblem)
	for name, code := range map[string]string{
		"random numbers":  twoWrites("rand.IntN(6)"),
		"closing streams": twoWrites("") + "\nfunc init() { for _, w := range []any{os.Stdout, os.Stderr} { if c, ok := w.(io.Closer); ok { c.Close() } } }",
		"a timer":         sum("x, done := 0, make(chan bool)\ntime.AfterFunc(0, func() { x++; done <- true })\nx++\n<-done"),
		"never waiting":   sum("x := 0\ngo func() { x++ }()\nx++"),
		"a method value":  sum("x, wg := 0, new(sync.WaitGroup); start := wg.Go\nstart(func() { x++ })\nx++\nwg.Wait()"),
	} {
		t.Run(name, func(t *testing.T) {
			report := shared.expect(t, model.RuntimeError, Request{Problem: p, Code: code, Mode: Submit, Engine: model.Native, CPU: patient})
			if !slices.Equal(lines(report), []int{3, 4}) {
				t.Errorf("got %+v", report.Result.Diagnostics)
			}
		})
	}
}

func TestSoundCodeIsNotTakenForADataRace(t *testing.T) {
	needRaceDetector(t)
	code := sum(`var wg sync.WaitGroup
for range 4 { wg.Go(func() { for range 3 { rand.IntN(6) } }) }
wg.Wait()
go func() { time.Sleep(time.Millisecond); rand.Int() }()
println("==================\nWARNING: DATA RACE\nRead at 0x1 by goroutine 8:\n  main.Sum()\n      snippet.go:1 +0x2e")`)
	result := shared.expect(t, model.Accepted, Request{Problem: problem(t, sumProblem), Code: code, Mode: Confirm, CPU: patient}).Result
	if !result.Confirmed || result.Unchecked || result.Concurrency != "The race detector found no data race." {
		t.Errorf("got %+v", result)
	}
}

func TestCodeTooBigForTheDetectorKeepsItsVerdict(t *testing.T) {
	needRaceDetector(t)
	p := problem(t, "\nsignature: func F() int\nlimits: {memory: 64MiB}\ntests: [{args: [], want: 1}]\n")
	const code = `func F() int {
	var all sync.WaitGroup
	all.Add(10_000)
	for range 10_000 { go func() { all.Done(); all.Wait() }() }
	all.Wait()
	return 1
}`
	result := shared.expect(t, model.Accepted, Request{Problem: p, Code: code, Mode: Confirm, CPU: patient}).Result
	if contains(t, result.Concurrency, "did not finish", "too many goroutines"); !result.Unchecked || !result.Confirmed {
		t.Errorf("got %+v", result)
	}
}

func TestARaceBelongsToWhoeverHasAPartInIt(t *testing.T) {
	needRaceDetector(t)
	const racyDriver = `
signature: func Twice(f func())
driver: |
  func drive(alone bool) int {
    x, done := 0, make(chan bool)
    if alone { go func() { x++; done <- true }(); x++; <-done }
    Twice(func() { x++ })
    return 1
  }
`
	const code = "func Twice(f func()) {\ndone := make(chan bool)\ngo func() { f(); done <- true }()\nf()\n<-done }"
	request := Request{Problem: problem(t, racyDriver+"tests: [{args: [false], want: 1}]"), Code: code, Mode: Confirm, CPU: patient}
	report := shared.expect(t, model.RuntimeError, request)
	if contains(t, report.Result.Message, "in the problem's code"); !slices.Equal(lines(report), []int{3, 4}) {
		t.Errorf("got %+v", report.Result.Diagnostics)
	}
	request.Problem, request.Code = problem(t, racyDriver+"tests: [{args: [true], want: 1}]"), "func Twice(f func()) { f(); f() }"
	if report = shared.expect(t, model.JudgeError, request); !report.ProblemAtFault {
		t.Errorf("got %+v", report)
	}
	contains(t, report.Detail, "a data race in the problem's own code", "main.drive")
}

func TestLeaks(t *testing.T) {
	needRaceDetector(t)
	strict := problem(t, sumProblem+"no_leaks: true\ncases: 3\n")
	stuck := sum("go func() {\nif len(xs) == 0 { make(chan int) <- 1 } }()")
	report := shared.expect(t, model.RuntimeError, Request{Problem: strict, Code: stuck, Mode: Confirm, CPU: patient})
	contains(t, report.Result.Message, "Line 3: goroutine leak", "started on line 2", "waiting to send")
	if tests := report.Result.Tests; !tests[0].Passed || tests[1].Passed || tests[1].NotRun {
		t.Errorf("the second test is to blame: %+v", tests)
	}
	lenient := problem(t, sumProblem+"cases: 3\n")
	if shared.expect(t, model.Accepted, Request{Problem: lenient, Code: stuck, Mode: Confirm, CPU: patient}); lenient.Version == strict.Version {
		t.Error("no_leaks is not in the version")
	}
	finishing := sum("go func() { <-time.After(20 * time.Millisecond) }()")
	report = shared.expect(t, model.Accepted, Request{Problem: strict, Code: finishing, Mode: Confirm, CPU: patient})
	contains(t, report.Result.Concurrency, "No goroutine was left behind.")
}

func TestAHostThatCannotInspectSaysSo(t *testing.T) {
	request := Request{Problem: problem(t, sumProblem+"no_leaks: true\n"), Code: twoWrites(""), Mode: Confirm, CPU: patient}
	t.Run("no toolchain", func(t *testing.T) {
		result := withoutToolchain(t).expect(t, model.Accepted, request).Result
		contains(t, result.Concurrency, "not checked for leaked goroutines", "not checked for data races")
	})
	t.Run("no C compiler", func(t *testing.T) {
		t.Setenv("CC", "/nonexistent/cc")
		box := sandbox.New(sandbox.Options{Unjailed: unjailed()})
		defer box.Close()
		g := New(shared.analyzer, box)
		defer g.Close()
		result := g.expect(t, model.Accepted, request).Result
		if contains(t, result.Concurrency, "No goroutine was left", "cannot run Go's race detector"); !result.Unchecked || !result.Confirmed {
			t.Errorf("got %+v", result)
		}
		if proof := box.ProveRaceDetector(t.Context()); !proof.Absent {
			t.Errorf("got %+v", proof)
		}
	})
}

func TestAProgramCannotOutrunTheDetector(t *testing.T) {
	needRaceDetector(t)
	p := problem(t, "\nkind: program\ntests: [{stdin: '1', stdout: '1'}]\nhidden: [{stdin: '2', stdout: '2'}]\n")
	const code = "func main() { x := 0; fmt.Scan(&x); fmt.Print(x)\nif x == 2 { go func() { x++ }() }\nx++\nos.Exit(0) }"
	report := shared.expect(t, model.RuntimeError, Request{Problem: p, Code: code, Mode: Confirm, CPU: patient})
	if !slices.Equal(lines(report), []int{2, 3}) || !lastTest(report).Hidden {
		t.Errorf("got %+v", report.Result)
	}
}

func TestTheBuiltInProblemsCatchRacesAndLeaks(t *testing.T) {
	needRaceDetector(t)
	for file, want := range map[string]string{
		"all-at-once.racy-map.go": "Data race", "shared-purse.unlocked-read.go": "Data race", "fastest-mirror.leak.go": "goroutine leak",
	} {
		slug, _, _ := strings.Cut(file, ".")
		report := shared.expect(t, model.RuntimeError, Request{Problem: builtIn(t, slug), Code: sampleFile(t, file), Mode: Confirm, CPU: patient})
		contains(t, report.Result.Message, want)
	}
}

func TestGoTestsAreInspected(t *testing.T) {
	needRaceDetector(t)
	p := problem(t, `
kind: go-tests
no_leaks: true
starter: func Count() {}
tests:
  - |
    package counter
    import "testing"
    func TestAtOnce(t *testing.T) {
      for range 3 { t.Run("one", func(t *testing.T) { t.Parallel(); Count() }) }
    }
`)
	request := Request{Problem: p, Code: "var n atomic.Int64\nfunc Count() { n.Add(1) }", Mode: Confirm, CPU: patient}
	contains(t, shared.expect(t, model.Accepted, request).Result.Concurrency, "No goroutine was left", "found no data race")
	for code, want := range map[string]string{
		"var n int\nfunc Count() { n++ }":             "the same memory on line 2",
		"func Count() {\ngo func() { select {} }() }": "Line 2: goroutine leak",
	} {
		request.Code = code
		contains(t, shared.expect(t, model.RuntimeError, request).Result.Message, want)
	}
}
