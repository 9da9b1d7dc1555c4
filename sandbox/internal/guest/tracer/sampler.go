package tracer

import (
	"time"

	"github.com/fore-judge/fore/sandbox/internal/guest"
)

// Nobody knows in advance where a run ends, and recording costs far more than running. So
// every step is recorded at first. After that there are bursts, ever further apart, and the
// steps that have seldom run, which are those that follow a long loop or recursion.
const (
	fullSteps, fullBytes   = 10_000, 4 << 20
	burstSteps, burstBytes = 100, 128 << 10
	rareSteps, rareBytes   = 4000, 2 << 20
	// A step is rare the first few times that its site runs at its depth.
	rareVisits, depths = 2, 8
	// stuckAfter is well short of the time in which either engine reports a deadlock.
	stuckAfter = 5 * time.Millisecond
)

// allowance is how much may yet be recorded.
type allowance struct{ steps, bytes int }

func (a allowance) remains() bool { return a.steps > 0 && a.bytes > 0 }

type sampler struct {
	// steps counts all, and recorded is the number of the last that was recorded.
	steps, recorded uint64
	sent            int
	burst, rare     allowance
	nextBurst       uint64
	visits          []uint8
	// blocked is the latest wait that was not recorded.
	blocked  moment
	watching bool
	// returned is the call that returned last, at the step returnStep.
	returned   *frame
	returnStep uint64
}

func (r *recorder) step(m moment) {
	if !guest.Watched() {
		return
	}
	switch r.steps++; r.steps {
	case 1:
		r.burst, r.rare, r.nextBurst = allowance{fullSteps, fullBytes}, allowance{rareSteps, rareBytes}, 2*fullSteps
	case r.nextBurst:
		r.burst, r.nextBurst = allowance{burstSteps, burstBytes}, 2*r.nextBurst
	}
	if r.burst.remains() {
		r.spend(&r.burst, m)
	} else if r.isRare(m) {
		r.spend(&r.rare, m)
	}
}

func (r *recorder) spend(a *allowance, m moment) {
	if a.remains() {
		a.steps--
		a.bytes -= r.record(m)
	}
}

func (s *sampler) isRare(m moment) bool {
	index := m.frame.site*depths + min(m.frame.depth, depths) - 1
	for len(s.visits) <= index {
		s.visits = append(s.visits, 0)
	}
	if s.visits[index] == rareVisits {
		return false
	}
	s.visits[index]++
	return true
}

// recordIfStuck sees to it that a deadlock's last wait is recorded.
func (r *recorder) recordIfStuck(m moment) {
	if r.blocked = m; r.watching {
		return
	}
	r.watching = true
	before := r.steps
	time.AfterFunc(stuckAfter, func() {
		defer lock().Unlock()
		r.watching = false
		switch m := r.blocked; {
		case r.recorded == r.steps || m.frame.waiting != m.operation:
		case r.steps != before:
			r.recordIfStuck(m)
		default:
			r.spend(&r.rare, m)
		}
	})
}

// recordLastReturn sees to it that a run which ends well has its last step, however often that has run before.
func (r *recorder) recordLastReturn() {
	defer lock().Unlock()
	if f := r.returned; r.recorded < r.steps && r.returnStep == r.steps {
		f.left, f.goroutine.top = false, f
		r.record(moment{frame: f, results: f.results})
		r.leave(f, false)
	}
}
