package sandbox_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/fore-judge/fore/sandbox"
)

// BenchmarkNativeAgainstGoBuild takes turns between the two ways from a new
// source text to its output, type-checking and the jail included in ours.
func BenchmarkNativeAgainstGoBuild(b *testing.B) {
	box, folder := jailedSandbox(b, sandbox.Native), b.TempDir()
	source, binary := filepath.Join(folder, "main.go"), filepath.Join(folder, "main")
	var native, goBuild time.Duration
	for b.Loop() {
		want := fmt.Sprint(time.Now().UnixNano())
		code := "package main\nimport \"fmt\"\nfunc main() { fmt.Print(" + want + ") }"

		start := time.Now()
		outcome := runOnce(b, box, sandbox.Native, assemble(b, sandbox.Native, code, nil), sandbox.Batch{})
		native += time.Since(start)

		start = time.Now()
		if err := os.WriteFile(source, []byte(code), 0o600); err != nil {
			b.Fatal(err)
		}
		if said, err := exec.Command("go", "build", "-o", binary, source).CombinedOutput(); err != nil {
			b.Fatalf("%v: %s", err, said)
		}
		printed, err := exec.Command(binary).Output()
		goBuild += time.Since(start)

		if err != nil || string(printed) != want || outcome.Stdout != want {
			b.Fatalf("want %s, got %q natively and %q, %v by go build", want, outcome.Stdout, printed, err)
		}
	}
	b.ReportMetric(native.Seconds()*1000/float64(b.N), "native-ms")
	b.ReportMetric(goBuild.Seconds()*1000/float64(b.N), "go-build-ms")
	b.ReportMetric(float64(goBuild)/float64(native), "times-faster")
}
