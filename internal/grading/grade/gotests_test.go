package grade

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// block is a key of a problem's YAML, with text as its value.
func block(key, text string) string {
	return "\n" + key + ": |\n  " + strings.ReplaceAll(strings.TrimSpace(text), "\n", "\n  ") + "\n"
}

func testedBy(t *testing.T, tests string, more ...string) *spec.Problem {
	t.Helper()
	return problem(t, "\nkind: go-tests"+block("tests", tests)+strings.Join(more, ""))
}

func onEachEngine(t *testing.T, test func(t *testing.T, engine model.Engine)) {
	t.Helper()
	for _, engine := range []model.Engine{model.Interp, model.Native} {
		t.Run(string(engine), func(t *testing.T) { test(t, engine) })
	}
}

// outline gives a line for each row of a result.
func outline(report model.Report) string {
	var lines []string
	for _, row := range report.Result.Tests {
		state := "FAIL"
		switch {
		case row.Skipped:
			state = "skip"
		case row.Passed:
			state = "ok"
		case row.NotRun:
			state = "--"
		}
		lines = append(lines, strings.Join(strings.Fields(fmt.Sprint(state, " ", row.Call, " ", row.Message, " ", row.Got, " ", row.Output)), " "))
	}
	return strings.Join(lines, "\n")
}

func wantOutline(t *testing.T, report model.Report, want string) {
	t.Helper()
	if got := outline(report); got != strings.TrimSpace(want) {
		t.Errorf("rows:\n%s\nwant:\n%s", got, strings.TrimSpace(want))
	}
}

const doubler = "func Double(n int) int { return 2 * n }"

const everyFeature = `//go:build !never

package doubling

import ("crypto/rand"; "fmt"; "io"; mathrand "math/rand"; "os"; "reflect"; "runtime"; "strings"; "testing"; "testing/iotest"; "testing/quick")

var order []string

func TestMain(m *testing.M) { order = append(order, "main"); os.Exit(m.Run()) }

func check(tb testing.TB, n, want int) {
	tb.Helper()
	if got := Double(n); got != want { tb.Fatalf("Double(%d) = %d", n, got) }
}

func TestTable(t *testing.T) {
	t.Run("a b", func(t *testing.T) { fmt.Print("printed"); check(t, 1, 2) })
	t.Run("a b", func(t *testing.T) {
		t.Cleanup(func() { order = append(order, "first cleanup") })
		t.Cleanup(func() { order = append(order, "cleanup"); t.FailNow() })
		defer func() { order = append(order, "defer") }()
		defer func() { t.Fatal("again") }()
		check(t, 1, 3)
		order = append(order, "unreachable")
	})
	t.Run("", func(t *testing.T) { t.Skip("later") })
}

func TestParallel(t *testing.T) {
	meeting := make(chan int)
	t.Cleanup(func() { order = append(order, "parent") })
	t.Run("send", func(t *testing.T) { t.Parallel(); meeting <- 1 })
	t.Run("receive", func(t *testing.T) { t.Parallel(); check(t, <-meeting, 2) })
}

func TestOrder(t *testing.T) { t.Log(strings.Join(order, ", ")) }

func TestGoexit(t *testing.T) { runtime.Goexit() }

type small int

func (small) Generate(r *mathrand.Rand, _ int) reflect.Value { return reflect.ValueOf(small(r.Intn(9))) }

func TestLibrary(t *testing.T) {
	if err := quick.Check(func(n small, s []string) bool { return Double(int(n)) < 18 }, nil); err != nil { t.Error(err) }
	text, _ := io.ReadAll(iotest.OneByteReader(strings.NewReader("ab")))
	n, _ := rand.Read(text)
	t.Log(n, reflect.TypeFor[small]().Kind(), reflect.TypeOf(Double).NumIn(), runtime.GOMAXPROCS(0), t.Context().Err())
}

func FuzzDouble(f *testing.F) { f.Add(4); f.Fuzz(func(t *testing.T, n int) { check(t, n, 8) }) }

func BenchmarkDouble(b *testing.B) { for b.Loop() { panic("run") } }

func ExampleDouble() {
	fmt.Println(Double(2))
	// Output: 4
}

func ExampleDouble_unordered() {
	fmt.Println("b\na")
	// Unordered output:
	// a
	// b
}

func ExampleDouble_wrong() {
	fmt.Println(Double(3))
	// Output: 7
}

func ExampleDouble_unchecked() { panic("run") }`

func TestGoTestsRunAsUnderGoTest(t *testing.T) {
	p := testedBy(t, everyFeature)
	onEachEngine(t, func(t *testing.T, engine model.Engine) {
		wantOutline(t, shared.expect(t, model.WrongAnswer, Request{Problem: p, Code: "package any\n" + doubler, Mode: Run, Engine: engine, CPU: patient}), `
ok TestTable/a_b printed
FAIL TestTable/a_b#01 Double(1) = 2 again
skip TestTable/#00 later
ok TestParallel/send
ok TestParallel/receive
ok TestOrder main, defer, cleanup, first cleanup, parent
FAIL TestGoexit the test was ended by runtime.Goexit, or by FailNow on another test
ok TestLibrary 2 int 1 2 <nil>
ok FuzzDouble/seed#0
ok ExampleDouble
ok ExampleDouble_unordered
FAIL ExampleDouble_wrong 6`)
	})
}

func TestOrdinarySolutionsMayShareNamesWithTheTests(t *testing.T) {
	p := problem(t, `
kind: go-tests
provided: "package two\ntype Size int\nvar Calls int"
reference: "func (Size) String() string { Calls++; return \"\" }; func twice(n int) int { return 2 * n }; func Double(n int) int { return twice(n) }; func main() {}"
tests:
  - |
    package two
    func abs(n int) int { return max(n, -n) }
    var _ fmt.Stringer = Size(Calls)
    func TestInside(t *testing.T) { if main(); twice(abs(-2)) != 4 { t.Fail() } }
  - |
    package two_test
    import ("testing"; "example.com/two")
    func TestOutside(t *testing.T) { if two.Double(2) != 4 { t.Fail() } }
  - |
    //go:build windows

    package two
    func TestNever(t *testing.T) { undefined() }
`)
	const code = `package mine
func abs(s string) int { log.SetFlags(0); return len(s) }
var fmt = struct{ max int }{abs("ab")}
func (Size) String() string { Calls = 1; return "" }
func twice(n int) int { return fmt.max * n }
func Double(n int) int { if unicode.Is(unicode.Upper, 'A') { return twice(n) }; return 0 }
func main() {}`
	onEachEngine(t, func(t *testing.T, engine model.Engine) {
		wantOutline(t, shared.expect(t, model.Accepted, Request{Problem: p, Code: code, Mode: Run, Engine: engine}), "ok TestInside\nok TestOutside")
	})
}

const doubleTable = `
func TestDouble(t *testing.T) {
	for _, n := range []int{1, 2, 3} {
		t.Run(fmt.Sprint(n), func(t *testing.T) { if got := Double(n); got != 2*n { t.Errorf("got %d", got) } })
	}
}`

func TestACrashShowsItsTestAndItsLine(t *testing.T) {
	p := testedBy(t, doubleTable, block("reference", doubler))
	if d, err := shared.Describe(t.Context(), p); err != nil || len(d.Examples) != 3 || d.Examples[2].Call != "TestDouble/3" {
		t.Errorf("listed %+v, %v", d.Examples, err)
	}
	onEachEngine(t, func(t *testing.T, engine model.Engine) {
		code := "func Double(n int) int {\n if n == 2 { panic(`two`) }\n return 2 * n }"
		wantOutline(t, shared.expect(t, model.RuntimeError, Request{Problem: p, Code: code, Mode: Run, Engine: engine}),
			"ok TestDouble/1\nFAIL TestDouble/2 Line 2: panic: two\n-- TestDouble/3")
	})
	missing := shared.expect(t, model.CompileError, Request{Problem: p, Code: "func double() {}", Mode: Live})
	contains(t, missing.Result.Message, "visible_test.go, line 3: undefined: Double")
	accepted := shared.expect(t, model.Accepted, Request{Problem: p, Code: doubler, Mode: Submit, Engine: model.Interp})
	if score := accepted.Result.Score; score.Steps != 3 || score.StepsApproximate || score.Golf == 0 {
		t.Errorf("score = %+v", score)
	}
}

func TestManySubtestsKeepTheirFailures(t *testing.T) {
	p := testedBy(t, strings.Replace(doubleTable, "_, n := range []int{1, 2, 3}", "n := range 3000", 1))
	code := "func Double(n int) int { if n == 2999 { return 0 }; return 2 * n }"
	rows := shared.expect(t, model.WrongAnswer, Request{Problem: p, Code: code, Mode: Run, Engine: model.Interp, CPU: patient}).Result.Tests
	if len(rows) != 201 || rows[199].Call != "TestDouble/2999" || rows[199].Message != "got 0" || rows[200].Count != 2800 {
		t.Errorf("%d rows, ending %+v", len(rows), rows[len(rows)-2:])
	}
}

func TestHiddenTestsLeakNothing(t *testing.T) {
	p := testedBy(t, doubleTable, block("hidden", `
var early = Double(7171)
func TestLarge(t *testing.T) { t.Run("case 7171", func(t *testing.T) { if early+Double(7172) != 28686 { t.Error("want 7171 doubled") } }) }`))
	onEachEngine(t, func(t *testing.T, engine model.Engine) {
		for code, want := range map[string]model.Verdict{
			"func Double(n int) int { fmt.Println(n); return 2 * (n % 10) }":       model.WrongAnswer,
			"func Double(n int) int { if n == 7171+1 { panic(n) }; return 2 * n }": model.RuntimeError,
		} {
			report := shared.expect(t, want, Request{Problem: p, Code: code, Mode: Submit, Engine: engine})
			if shown := fmt.Sprintf("%+v", report.Result.Tests) + report.Result.Message; strings.Contains(shown, "717") || lastTest(report).Call != "TestLarge" {
				t.Errorf("shown: %s", shown)
			}
		}
	})
	needsMore := testedBy(t, doubleTable, block("hidden", "func TestMore(t *testing.T) { Secret() }"))
	if report := shared.expect(t, model.CompileError, Request{Problem: needsMore, Code: doubler, Mode: Submit}); strings.Contains(fmt.Sprint(report.Result), "Secret") {
		t.Errorf("shown: %+v", report.Result)
	}
}

func TestACrashInOneGroupOfGoTestsCostsNoOther(t *testing.T) {
	p := testedBy(t, doubleTable, block("hidden", "func TestNegative(t *testing.T) { if Double(-1) != -2 { t.Fail() } }\nfunc TestZero(t *testing.T) { Double(0) }"), `
groups:
  - {name: one, tests: TestDouble/1}
  - {name: rest, tests: ["TestDouble/[23]"]}
  - {name: negative, tests: TestNegative}
  - {name: zero, tests: TestZero}`)
	code := "func Double(n int) int { if n == 1 { panic(n) }; return 2 * max(n, 0) }"
	onEachEngine(t, func(t *testing.T, engine model.Engine) {
		var got []model.Verdict
		for _, group := range shared.expect(t, model.RuntimeError, Request{Problem: p, Code: code, Mode: Submit, Engine: engine}).Result.Groups {
			got = append(got, group.Verdict)
		}
		if !slices.Equal(got, []model.Verdict{model.RuntimeError, model.Accepted, model.WrongAnswer, model.Accepted}) {
			t.Errorf("groups = %v", got)
		}
	})
}

func TestParallelSubtestsShowARaceAndMakeNone(t *testing.T) {
	if err := shared.box.WaitRaceDetector(t.Context()); err != nil {
		t.Skip(err)
	}
	p := testedBy(t, strings.Replace(doubleTable, "{ if got", "{ t.Parallel(); defer t.Log(n); if got", 1))
	clean := shared.expect(t, model.Accepted, Request{Problem: p, Code: doubler, Mode: Confirm})
	contains(t, clean.Result.Concurrency, "found no data race")
	racy := shared.expect(t, model.RuntimeError, Request{Problem: p, Code: "var calls int\nfunc Double(n int) int { calls++; return 2 * n }", Mode: Confirm})
	contains(t, strings.ToLower(racy.Result.Message), "race")
}
