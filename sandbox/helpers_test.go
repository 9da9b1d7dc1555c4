package sandbox_test

import (
	"errors"
	"runtime"
	"testing"

	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/sandbox"
)

// onBothEngines runs a test on each engine.
func onBothEngines(t *testing.T, test func(t *testing.T, engine sandbox.Engine)) {
	t.Helper()
	for _, engine := range []sandbox.Engine{sandbox.Interp, sandbox.Native} {
		t.Run(string(engine), func(t *testing.T) { test(t, engine) })
	}
}

func jailedSandbox(t testing.TB, engine sandbox.Engine) *sandbox.Sandbox {
	t.Helper()
	if err := sandbox.Probe(); err != nil && runtime.GOOS == "linux" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
	box := sandbox.New(sandbox.Options{})
	t.Cleanup(box.Close)
	if engine == sandbox.Native {
		if err := box.WaitNative(t.Context()); errors.Is(err, sandbox.ErrNoNative) {
			t.Fatal("go test has a toolchain, yet ", err)
		}
	}
	return box
}

// assemble builds a whole program, or with a contract a snippet, and counts its steps.
func assemble(t testing.TB, engine sandbox.Engine, code string, contract *snippet.Contract) sandbox.Program {
	t.Helper()
	unit, rejection := snippet.Assemble(code, contract)
	if rejection != nil {
		t.Fatalf("rejected: %+v", rejection.Diagnostics)
	}
	source := sandbox.Source{Files: unit.Files, CountSteps: contract != nil, Interpret: engine == sandbox.Interp}
	for _, entry := range unit.Entries {
		source.Entries = append(source.Entries, sandbox.Entry(entry))
	}
	program, err := sandbox.Build(source)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func runOnce(t testing.TB, box *sandbox.Sandbox, engine sandbox.Engine, program sandbox.Program, batch sandbox.Batch) sandbox.Outcome {
	t.Helper()
	executable, stop, err := box.Load(t.Context(), engine, program)
	if err != nil {
		t.Fatal(err)
	}
	if stop != nil {
		return sandbox.Outcome{Stop: stop}
	}
	defer executable.Close()
	outcome, err := executable.Run(t.Context(), batch)
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

// callF runs the function F of a snippet, and fails the test if the run stops early.
func callF(t *testing.T, engine sandbox.Engine, code string, calls ...sandbox.Call) sandbox.Outcome {
	t.Helper()
	outcome := runOnce(t, jailedSandbox(t, engine), engine, assemble(t, engine, code, entryF), sandbox.Batch{Calls: calls})
	if outcome.Stop != nil {
		t.Fatalf("stopped: %+v", outcome.Stop)
	}
	return outcome
}

var entryF = &snippet.Contract{Entries: []snippet.Entry{{Func: "F"}}}
