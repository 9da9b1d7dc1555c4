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
// snippet to its result, type-checking and the jail included in ours. Linking
// takes most of the time, so it matters whether the snippet brings in fmt.
func BenchmarkNativeAgainstGoBuild(b *testing.B) {
	b.Run("plain", func(b *testing.B) { raceGoBuild(b, `func F() string { return "%d" }`) })
	b.Run("fmt", func(b *testing.B) { raceGoBuild(b, `func F() string { return fmt.Sprint(%d) }`) })
}

func raceGoBuild(b *testing.B, template string) {
	box, folder := jailedSandbox(b, sandbox.Native), b.TempDir()
	var native, goBuild time.Duration
	for b.Loop() {
		unique := time.Now().UnixNano()
		code := fmt.Sprintf(template, unique)

		start := time.Now()
		outcome := runOnce(b, box, sandbox.Native, assemble(b, sandbox.Native, code, entryF), sandbox.Batch{Calls: []sandbox.Call{{}}})
		native += time.Since(start)

		start = time.Now()
		printed := buildAndRun(b, folder, "package main\nimport \"fmt\"\nfunc main() { fmt.Print(F()) }\n"+code)
		goBuild += time.Since(start)

		if want := fmt.Sprint(unique); printed != want || outcome.Stop != nil || outcome.Calls[0].Samples[0][0].Text != want {
			b.Fatalf("want %s, got %+v natively and %q by go build", want, outcome, printed)
		}
	}
	b.ReportMetric(native.Seconds()*1000/float64(b.N), "native-ms")
	b.ReportMetric(goBuild.Seconds()*1000/float64(b.N), "go-build-ms")
	b.ReportMetric(float64(goBuild)/float64(native), "times-faster")
}

func buildAndRun(b *testing.B, folder, program string) string {
	source, binary := filepath.Join(folder, "main.go"), filepath.Join(folder, "main")
	if err := os.WriteFile(source, []byte(program), 0o600); err != nil {
		b.Fatal(err)
	}
	if said, err := exec.Command("go", "build", "-o", binary, source).CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, said)
	}
	printed, err := exec.Command(binary).Output()
	if err != nil {
		b.Fatal(err)
	}
	return string(printed)
}
