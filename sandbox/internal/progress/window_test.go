package progress

import (
	"testing"

	"github.com/fore-judge/fore/sandbox/internal/wire"
)

func TestALoopThatSleepsIsAsleepWhereverItIsStopped(t *testing.T) {
	sites := []Site{{Role: Statement, Line: 2}, {Role: Turn, Line: 2, Start: 0}, {Role: Statement, Line: 3}, {Role: Wake, Line: 3, Start: 2}}
	for name, final := range map[string][]uint64{"in a sleep": {1, 9, 9, 8}, "between two": {1, 9, 8, 8}} {
		w := Window{sites: sites, first: wire.Progress{Counts: []uint64{1, 4, 4, 3}}, final: wire.Progress{Counts: final}}
		if line, throughout := w.Sleep(); line != 3 || throughout {
			t.Errorf("stopped %s: line %d, throughout %t", name, line, throughout)
		}
	}
}
