package sandbox_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/testing/randomgo"
	"github.com/fore-judge/fore/sandbox"
)

var (
	firstSeed    = flag.Uint64("first-seed", 1, "the seed of the first generated program")
	programCount = flag.Uint64("programs", 10, "how many generated programs to run on both engines")
	keepFailures = flag.String("keep", "", "a folder in which to save generated programs that fail")
)

func TestTheEnginesAgreeOnGeneratedPrograms(t *testing.T) {
	box := jailedSandbox(t, sandbox.Native)
	batch := sandbox.Batch{Limits: sandbox.Limits{CPU: 20 * time.Second, Output: 16 << 20}}
	declined := uint64(0)
	for seed := *firstSeed; seed < *firstSeed+*programCount; seed++ {
		code := randomgo.Program(seed)
		agreed := t.Run(fmt.Sprint(seed), func(t *testing.T) {
			program := assemble(t, sandbox.Interp, code, nil)
			want := runOnce(t, box, sandbox.Native, program, batch)
			if want.Stop != nil {
				t.Fatalf("the generated program does not run: %+v", want.Stop)
			}
			switch got := runOnce(t, box, sandbox.Interp, program, batch); {
			case got.Stop != nil && got.Stop.Reason == sandbox.Declined:
				t.Logf("declined: %+v", got.Stop)
				declined++
			case got.Stop != nil || got.Stdout != want.Stdout:
				t.Errorf("stop %+v; %s", got.Stop, firstDifference(got.Stdout, want.Stdout))
			}
		})
		if !agreed && *keepFailures != "" {
			if err := os.WriteFile(filepath.Join(*keepFailures, fmt.Sprintf("seed%d.go", seed)), []byte(code), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
	t.Logf("%d of %d declined", declined, *programCount)
	if declined > *programCount/10 {
		t.Error("more than a tenth were declined")
	}
}

func firstDifference(got, want string) string {
	gotLines, wantLines := strings.Split(got+"\x00", "\n"), strings.Split(want+"\x00", "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			return fmt.Sprintf("line %d of the output is\n%q, and natively\n%q", i+1, gotLines[i], wantLines[i])
		}
	}
	return "the output is the same"
}
