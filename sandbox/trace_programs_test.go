package sandbox_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/testing/racetest"
	"github.com/fore-judge/fore/internal/testing/tracetest"
	"github.com/fore-judge/fore/sandbox"
)

// tracedSampling spaces out the programs that are traced by default.
const tracedSampling = 10

func assembleTraced(t testing.TB, engine sandbox.Engine, code string) sandbox.Program {
	t.Helper()
	unit, rejection := snippet.Assemble(code, nil)
	if rejection != nil {
		t.Fatalf("rejected: %+v", rejection.Diagnostics)
	}
	program, err := sandbox.Build(sandbox.Source{Files: unit.Files, Trace: true, Interpret: engine == sandbox.Interp})
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func TestWatchingChangesNothingThatAProgramPrints(t *testing.T) {
	racetest.SkipTracedGoroutines(t)
	onBothEngines(t, func(t *testing.T, engine sandbox.Engine) {
		box := jailedSandbox(t, engine)
		sampling := tracedSampling
		if engine == sandbox.Native {
			sampling *= 5
		}
		for i, path := range slices.Concat(programsIn(t, "conformance/valid"), programsIn(t, "lowering")) {
			if !*everyProgram && i%sampling != 0 {
				continue
			}
			t.Run(filepath.Base(path), func(t *testing.T) {
				code, _ := os.ReadFile(path)
				want, err := os.ReadFile(strings.TrimSuffix(path, ".go") + ".out")
				if err != nil {
					t.Fatal(err)
				}
				outcome := runOnce(t, box, engine, assembleTraced(t, engine, string(code)), generousLimits)
				got := outcome.Stdout
				if outcome.Stderr != "" {
					got += "-- stderr\n" + outcome.Stderr
				}
				if outcome.Stop != nil || got != string(want) {
					t.Fatalf("stop %+v; %s", outcome.Stop, firstDifference(got, string(want)))
				}
				r := outcome.Recording
				if last := tracetest.At(t, r.Types, r.Steps, -1); r.Skipped == 0 && outcome.Stderr == "" && last.Printed != got {
					t.Errorf("in the steps, %s", firstDifference(last.Printed, got))
				}
			})
		}
	})
}

func TestWatchingKeepsTheCapacitiesThatTheCompilerChooses(t *testing.T) {
	code, err := os.ReadFile("testdata/capacities.go.txt")
	if err != nil {
		t.Fatal(err)
	}
	box := jailedSandbox(t, sandbox.Native)
	program := assembleTraced(t, sandbox.Interp, string(code))
	if stop := runOnce(t, box, sandbox.Interp, program, generousLimits).Stop; stop == nil || stop.Reason != sandbox.Declined {
		t.Errorf("the interpreter did not decline: %+v", stop)
	}
	want := runOnce(t, box, sandbox.Native, assemble(t, sandbox.Native, string(code), nil), generousLimits)
	if got := runOnce(t, box, sandbox.Native, program, generousLimits); got.Stop != nil || got.Stdout != want.Stdout {
		t.Errorf("stop %+v; traced:\n%s\nplain:\n%s", got.Stop, got.Stdout, want.Stdout)
	}
	program.Traced.Probe = nil
	if runOnce(t, box, sandbox.Native, program, generousLimits).Stdout == want.Stdout {
		t.Error("the program cannot tell whether the compiler's buffers are made")
	}
}
