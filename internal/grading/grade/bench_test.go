package grade

import (
	"fmt"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model"
)

// BenchmarkVerdict times an accepted has-two-pair on an idle judge, with a
// different source each time.
func BenchmarkVerdict(b *testing.B) {
	p := builtIn(b, "has-two-pair")
	if err := shared.box.WaitNative(b.Context()); err != nil {
		b.Fatal(err)
	}
	for _, mode := range []Mode{Run, Submit} {
		b.Run(string(mode), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				shared.expect(b, model.Accepted, Request{Problem: p, Mode: mode, Code: fmt.Sprintf("%s\nconst round = %d", p.Accepted[0].Code, i)})
				b.StopTimer()
				time.Sleep(50 * time.Millisecond) // Spare children and stock are replaced meanwhile.
				b.StartTimer()
			}
		})
	}
}
