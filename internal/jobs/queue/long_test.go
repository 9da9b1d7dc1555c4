package queue

import (
	"fmt"
	"testing"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/subprocess"
)

// runLong does what a runner does once a job is no longer new.
func (l line) runLong(t *ticket) { subprocess.TermsOf(l.terms(l.t.Context(), t)).Long() }

func TestLongJobsGiveUpTheirSlotsButStillFillTheQueue(t *testing.T) {
	const size = 12
	onTwoCores(t, size, func(l line) {
		for i := range size - 1 {
			loop := l.join(fmt.Sprint("loop", i), interactive)
			l.expect("behind long jobs", loop, true)
			l.runLong(loop)
		}
		l.expect("tests as you type", l.join("typist", live), true)
		l.runLong(l.join("last", interactive))
		if _, err := l.admit("late", interactive, false); !fault.Is(err, fault.Unavailable) || l.long() != size {
			t.Errorf("behind %d long jobs: %v", l.long(), err)
		}
	})
}

func TestOneClientHasFewLongJobs(t *testing.T) {
	onTwoCores(t, DefaultSize, func(l line) {
		hog := l.joinMany(4, "hog")
		l.runLong(hog[0])
		l.runLong(hog[1])
		l.expect("beside a long job for each core", hog[2], true)
		l.runLong(hog[2])
		l.expect("one more", hog[3], false)
	})
}

func TestAnEndlessCheckKeepsNoOtherInLine(t *testing.T) {
	onTwoCores(t, DefaultSize, func(l line) {
		l.runLong(l.join("loop", interactive))
		for i := range 2 * checksPerCore {
			l.expect("beside other checks", l.join(fmt.Sprint("wrong", i), checking), true)
		}
		l.expect("one too many", l.join("late", checking), false)
	})
}
