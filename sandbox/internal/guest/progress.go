package guest

import (
	"time"

	"github.com/fore-judge/fore/sandbox/internal/wire"
)

const reportInterval = 15 * time.Millisecond

// Only a program that is run again to find where it stops uses these. With one processor, a count
// is lost only if its goroutine is preempted in the middle, which does no harm.
var (
	progress     wire.Progress
	passed       uint64
	firstCounted time.Time
)

// countSite reports from time to time, and also as the total doubles, since the process may be killed at any moment.
func countSite(site int) {
	if progress.Counts == nil {
		progress.Counts, firstCounted = make([]uint64, wire.MaxSites), time.Now()
		go func() {
			for {
				time.Sleep(reportInterval)
				reportProgress()
			}
		}()
	}
	progress.Counts[site]++
	progress.Last = site
	if passed++; passed <= wire.EveryStepUntil || passed&(passed-1) == 0 {
		reportProgress()
	}
}

func reportProgress() {
	progress.Micros = uint64(time.Since(firstCounted).Microseconds())
	send(wire.Progressed, progress.Encode())
}
