package sandbox_test

import (
	"flag"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/sandbox"
)

var everyProgram = flag.Bool("every-program", false, "compile every conformance program natively, rather than a sample")

// nativeSampling spaces out the programs that are compiled by default, since each takes the compiler a while.
const nativeSampling = 12

// generousLimits keeps a loaded machine from causing a time limit.
var generousLimits = sandbox.Batch{Limits: sandbox.Limits{CPU: 20 * time.Second, Wall: time.Minute}}

func TestConformanceProgramsPrintWhatGoPrints(t *testing.T) {
	onBothEngines(t, func(t *testing.T, engine sandbox.Engine) {
		box := jailedSandbox(t, engine)
		for i, path := range programsIn(t, "conformance/valid") {
			if engine == sandbox.Interp || *everyProgram || i%nativeSampling == 0 {
				t.Run(filepath.Base(path), func(t *testing.T) { expectRecordedOutput(t, box, engine, path) })
			}
		}
	})
}

// Each of these programs packs the corners of one part of the language. The native run vouches for its recorded output.
func TestLoweringKeepsTheCornersOfTheLanguage(t *testing.T) {
	onBothEngines(t, func(t *testing.T, engine sandbox.Engine) {
		if engine == sandbox.Native && runtime.GOARCH != "amd64" {
			t.Skip("the output was recorded on amd64, which does not fuse floating-point operations")
		}
		box := jailedSandbox(t, engine)
		for _, path := range programsIn(t, "lowering") {
			t.Run(filepath.Base(path), func(t *testing.T) { expectRecordedOutput(t, box, engine, path) })
		}
	})
}

func TestCountersFitEveryCornerOfTheLanguage(t *testing.T) {
	for _, path := range programsIn(t, "lowering") {
		code, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		counted, err := sandbox.WithCounters(assemble(t, sandbox.Native, string(code), nil), true)
		if err != nil || len(counted.Sites) == 0 || counted.Declined != nil {
			t.Errorf("%s has %d counters: %v, %+v", path, len(counted.Sites), err, counted.Declined)
		}
	}
}

func programsIn(t *testing.T, folder string) []string {
	paths, err := filepath.Glob(filepath.Join("testdata", folder, "*.go"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no programs in %s: %v", folder, err)
	}
	return paths
}

func expectRecordedOutput(t *testing.T, box *sandbox.Sandbox, engine sandbox.Engine, path string) {
	code, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	want, err := os.ReadFile(strings.TrimSuffix(path, ".go") + ".out")
	if err != nil {
		t.Fatal(err)
	}
	outcome := runOnce(t, box, engine, assemble(t, engine, string(code), nil), generousLimits)
	got := outcome.Stdout
	if outcome.Stderr != "" {
		got += "-- stderr\n" + outcome.Stderr
	}
	if outcome.Stop != nil || got != string(want) {
		t.Errorf("stop %+v; %s", outcome.Stop, firstDifference(got, string(want)))
	}
}
