package sandbox_test

import (
	"syscall"
	"testing"

	"github.com/fore-judge/fore/sandbox"
)

// BenchmarkConfinedBuild compiles and links with and without confinement by turns, and
// reports the tools' processor time, which a busy host disturbs less than the clock.
func BenchmarkConfinedBuild(b *testing.B) {
	free := sandbox.New(sandbox.Options{Unjailed: true})
	defer free.Close()
	if err := free.WaitNative(b.Context()); err != nil {
		b.Fatal(err)
	}
	boxes := map[string]*sandbox.Sandbox{"confined-cpu-ms": jailedSandbox(b, sandbox.Native), "free-cpu-ms": free}
	program := assemble(b, sandbox.Native, "func main() { fmt.Print(1) }", nil)
	childrensTime := func() int64 {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_CHILDREN, &usage); err != nil {
			b.Fatal(err)
		}
		return usage.Utime.Nano() + usage.Stime.Nano()
	}
	spent := map[string]int64{}
	for b.Loop() {
		for unit, box := range boxes {
			before := childrensTime()
			executable, stop, err := box.Load(b.Context(), sandbox.Native, program)
			if executable == nil {
				b.Fatal(stop, err)
			}
			executable.Close()
			spent[unit] += childrensTime() - before
		}
	}
	for unit, total := range spent {
		b.ReportMetric(float64(total)/1e6/float64(b.N), unit)
	}
}
