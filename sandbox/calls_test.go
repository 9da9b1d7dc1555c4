package sandbox_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/testing/racetest"
	"github.com/fore-judge/fore/sandbox"
)

func TestValuesComeBackAsTheyWent(t *testing.T) {
	one, text := value.OfInt(1), value.OfString("é\x00\xff")
	leaf := value.OfPointer(value.OfList(one, value.OfList()))
	samples := []struct {
		goType string
		value  value.Value
	}{
		{"int64", value.OfInt(math.MinInt64)}, {"uint64", value.OfUint(math.MaxUint64)}, {"bool", value.OfBool(true)},
		{"float64", value.OfFloat(math.Inf(-1))}, {"float32", value.OfFloat(0.5)}, {"complex64", value.OfComplex(1 + 2i)},
		{"string", text}, {"time.Duration", one}, {"[]byte", value.OfList(value.OfUint(255))},
		{"[2][]string", value.OfList(value.OfList(text), value.OfList())}, {"map[string][]int", value.OfMap(text, value.OfList(one))},
		{"*Tree", value.OfPointer(value.OfList(one, value.OfList(leaf, value.Value{})))}, {"*int", value.OfPointer(one)},
		{"error", value.OfError("no")}, {"error", value.Value{}},
		{"any", value.OfList(one, text, value.Value{}, value.OfMap(text, value.OfFloat(2)))},
	}
	var params, types, names []string
	var args []value.Value
	for i, sample := range samples {
		name := string(rune('a' + i))
		params, types, names = append(params, name+" "+sample.goType), append(types, sample.goType), append(names, name)
		args = append(args, sample.value)
	}
	code := "type Tree struct { n int; kids []*Tree }\nfunc F(" + strings.Join(params, ",") + ") (" +
		strings.Join(types, ",") + ") { return " + strings.Join(names, ",") + " }"
	onBothEngines(t, func(t *testing.T, engine sandbox.Engine) {
		for i, got := range callF(t, engine, code, sandbox.Call{Args: args}).Calls[0].Samples[0] {
			if value.Order(got, args[i]) != 0 {
				t.Errorf("%s: got %+v, want %+v", types[i], got, args[i])
			}
		}
	})
}

func TestEachRepeatGetsFreshArguments(t *testing.T) {
	onBothEngines(t, func(t *testing.T, engine sandbox.Engine) {
		call := sandbox.Call{Args: []value.Value{value.OfList(value.OfInt(1))}, Repeat: 3}
		samples := callF(t, engine, "func F(xs ...int) int { xs[0]++; return xs[0] }", call).Calls[0].Samples
		if len(samples) != 3 || samples[2][0].Int() != 2 {
			t.Errorf("got %+v", samples)
		}
	})
}

func TestOutputGoesToTheCallsThatKeepIt(t *testing.T) {
	code := `func init() { fmt.Print("init ") }
func F(n int) { fmt.Print("out", n); print(" err", n); if n == 4 { panic("stop") } }`
	var calls []sandbox.Call
	for n, keep := range []bool{true, false, false, true, true, true} {
		calls = append(calls, sandbox.Call{Args: []value.Value{value.OfInt(int64(n))}, KeepOutput: keep})
	}
	onBothEngines(t, func(t *testing.T, engine sandbox.Engine) {
		outcome := runOnce(t, jailedSandbox(t, engine), engine, assemble(t, engine, code, entryF), sandbox.Batch{Calls: calls})
		var got []string
		for _, call := range outcome.Calls {
			got = append(got, call.Output)
		}
		got = append(got, outcome.Stdout+outcome.Stderr)
		if want := []string{"init out0 err0", "", "", "out3 err3", "out4 err4"}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q; stop %+v", got, want, outcome.Stop)
		}
	})
}

func TestRandomnessFollowsTheSeedOnBothEngines(t *testing.T) {
	contract := &snippet.Contract{Entries: []snippet.Entry{{Expr: "[]int{F(), caseRand().IntN(1e9)}"}}}
	code := `import old "math/rand"
func F() int { old.Seed(1); return old.Intn(1e9) + rand.IntN(1e9) + int(rand.N(time.Hour)) }`
	var drawn []int64
	onBothEngines(t, func(t *testing.T, engine sandbox.Engine) {
		outcome := runOnce(t, jailedSandbox(t, engine), engine, assemble(t, engine, code, contract),
			sandbox.Batch{Calls: []sandbox.Call{{Seed: 1}, {Seed: 2}, {Seed: 1}}})
		if outcome.Stop != nil {
			t.Fatal(outcome.Stop)
		}
		draw := func(call, which int) int64 { return outcome.Calls[call].Samples[0][0].Items[which].Int() }
		if draw(0, 0) != draw(2, 0) || draw(0, 0) == draw(1, 0) {
			t.Errorf("seeds 1, 2 and 1 gave %d, %d and %d", draw(0, 0), draw(1, 0), draw(2, 0))
		}
		if want := rand.New(rand.NewPCG(2, 0)).IntN(1e9); draw(1, 1) != int64(want) {
			t.Errorf("caseRand gave %d, want %d", draw(1, 1), want)
		}
		drawn = append(drawn, draw(0, 0))
	})
	if len(slices.Compact(drawn)) > 1 {
		t.Errorf("the engines drew %v", drawn)
	}
}

func TestStepsCountLoopsCallsAndGotos(t *testing.T) {
	onBothEngines(t, func(t *testing.T, engine sandbox.Engine) {
		for code, want := range map[string]uint64{
			`func F() {}`: 1,
			`func F() { for range 3 { for i := 0; i < 2; i++ {} } }`:                                           1 + 3 + 6,
			`func F() { n := 0; again: n++; if n < 5 { goto again } }`:                                         1 + 4,
			`var x = func() int { for range 4 {}; return 0 }(); func F() {}`:                                   1 + 4 + 1,
			`func F() { fore_steps := 0; for range 2 { fore_steps++ } }`:                                       1 + 2,
			`func F() { var wg sync.WaitGroup; for range 4 { wg.Go(func() { for range 10 {} }) }; wg.Wait() }`: 1 + 4 + 4 + 40,
		} {
			if got := callF(t, engine, code, sandbox.Call{}).Steps; got != want {
				t.Errorf("%s: %d steps, want %d", code, got, want)
			}
		}
	})
}

func TestArgumentsThatDoNotFitAreTheJudgesFault(t *testing.T) {
	executable, _, err := jailedSandbox(t, sandbox.Native).Load(t.Context(), sandbox.Native, assemble(t, sandbox.Native, "func F(int) {}", entryF))
	if err != nil {
		t.Fatal(err)
	}
	defer executable.Close()
	for _, call := range []sandbox.Call{{}, {Args: []value.Value{value.OfString("1")}}, {Entry: 1}} {
		if _, err := executable.Run(t.Context(), sandbox.Batch{Calls: []sandbox.Call{call}}); err == nil {
			t.Errorf("%+v was run", call)
		}
	}
}

func TestDeepRecursionFits(t *testing.T) {
	racetest.SkipMemoryLimits(t)
	const code = `func F() int {
	var sum func(int) int
	sum = func(n int) int { if n == 0 { return 0 }; return n + sum(n-1) }
	return sum(100_000)
}`
	onBothEngines(t, func(t *testing.T, engine sandbox.Engine) {
		if got := callF(t, engine, code, sandbox.Call{}).Calls[0].Samples[0][0].Int(); got != 5000050000 {
			t.Errorf("got %d", got)
		}
	})
}

func TestBunchedResultsAreTheSameAsSingleOnes(t *testing.T) {
	code := `func F(n int) string { fmt.Print(n); return strings.Repeat("x", n) }`
	var calls []sandbox.Call
	for n := range 700 {
		calls = append(calls, sandbox.Call{Args: []value.Value{value.OfInt(int64(n))}, KeepOutput: true})
	}
	onBothEngines(t, func(t *testing.T, engine sandbox.Engine) {
		outcome := runOnce(t, jailedSandbox(t, engine), engine, assemble(t, engine, code, entryF), sandbox.Batch{Calls: calls, Bunched: true})
		if outcome.Stop != nil || len(outcome.Calls) != len(calls) {
			t.Fatalf("%d results, stop %+v", len(outcome.Calls), outcome.Stop)
		}
		for n, call := range outcome.Calls {
			if value.Order(call.Samples[0][0], value.OfString(strings.Repeat("x", n))) != 0 || call.Output != strconv.Itoa(n) {
				t.Fatalf("call %d gave %+v", n, call)
			}
		}
	})
}
