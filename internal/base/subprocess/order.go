package subprocess

import (
	"cmp"
	"slices"
	"time"
)

const (
	// newJob is how long a job goes before all long ones.
	newJob = 20 * time.Millisecond
	// shortJob is the time up to which long jobs go strictly by how long they have run.
	shortJob = 100 * time.Millisecond
	// Beyond it they fall into bands, each this many times as wide as the last, and within a band
	// the first to come goes first. So jobs that are alike end one by one, and not all together.
	bandWidth    = 4
	arrangeEvery = 10 * time.Millisecond

	// For each core, this many long jobs may have processes, paused or not. Half of the
	// places are kept for jobs that are short or overdue.
	placesPerCore = 16
	// Once paused processes have this much memory for each core, no further job gets a place.
	memoryPerCore = 256 << 20
	// These bound the jobs with a process that cannot be paused: those that started it while they
	// were short, and the others. So code that has hung before keeps no first try waiting.
	earlyPerCore, latePerCore = 4, 2

	// The oldest job that has been held for this long gets a share of each period, however busy the cores are.
	overdueAfter  = time.Second
	overduePeriod = 400 * time.Millisecond
	overdueShare  = 100 * time.Millisecond
	// backgroundShare is the end of each period, in which background work ranks with the jobs that people wait for.
	backgroundShare = 100 * time.Millisecond
)

// load is what the jobs take between them.
type load struct {
	cores, fresh int
	// places and resident are of long jobs with processes.
	places, resident int
	// early and late count the jobs with timed work.
	early, late int
}

func (l *load) add(j *job, sign int) {
	switch {
	case !j.long:
		// One that is new only for lack of a place must not keep shorter jobs from the cores.
		if j.ran < newJob {
			l.fresh += sign
		}
	case len(j.turns) > 0:
		l.places += sign
		l.resident += sign * j.resident()
	}
	switch {
	case !timed(j.turns):
	case j.early:
		l.early += sign
	default:
		l.late += sign
	}
}

// allow is job.allow, with its effect counted.
func (l *load) allow(j *job, run bool) {
	l.add(j, -1)
	j.allow(run)
	l.add(j, +1)
}

func (l *load) shortOfMemory() bool { return l.resident > memoryPerCore*l.cores }

func (l *load) hasPlace(kept bool) bool {
	places := placesPerCore * l.cores
	if !kept {
		places /= 2
	}
	return l.places < places && !l.shortOfMemory()
}

// admits reports whether a long job has its processes, or may start some.
func (l *load) admits(j *job, overdue bool) bool {
	if len(j.turns) > 0 {
		return true
	}
	return len(j.wanted) > 0 && l.hasPlace(overdue || j.ran < shortJob) && !l.fullOfTimed(j)
}

// fullOfTimed reports whether a job must wait to start its timed work.
func (l *load) fullOfTimed(j *job) bool {
	switch {
	case len(j.turns) > 0 || !timed(j.wanted):
		return false
	case j.ran < shortJob:
		return l.early >= earlyPerCore*l.cores
	}
	return l.late >= latePerCore*l.cores
}

// ages reports whether a new job is now to be a long one. One that must wait needs no slot for that.
func (l *load) ages(j *job) bool {
	return l.fullOfTimed(j) || j.ran >= newJob && (len(j.turns) == 0 || l.hasPlace(true))
}

// arrange lets every new job run, and long ones on the cores that are left.
func (c *Cores) arrange() {
	l := load{cores: c.count}
	for _, j := range c.jobs {
		l.add(j, +1)
	}
	long := c.age(&l)
	overdue := c.overdue(long, &l)
	peopleFirst := c.phase() < overduePeriod-backgroundShare
	slices.SortStableFunc(long, func(a, b *job) int {
		if l.shortOfMemory() { // The largest then runs to its end, and the others do not grow.
			return cmp.Compare(b.resident(), a.resident())
		}
		if peopleFirst && a.Background != b.Background {
			return cmp.Compare(a.rank(), b.rank())
		}
		return cmp.Compare(a.band(), b.band())
	})
	if overdue != nil {
		long = slices.Insert(without(long, overdue), 0, overdue)
	}
	free := c.count - l.fresh
	for _, j := range long {
		// Timed work mostly sleeps, so it keeps no other job from a core.
		run := timed(j.turns) || len(j.turns)+len(j.wanted) == 0
		if !run && (j == overdue || free > 0 && l.admits(j, false) && (!j.Background || l.fresh == 0)) {
			run = true
			free--
		}
		l.allow(j, run)
	}
}

// age lets the new jobs run, and returns the long ones. A job whose process finds no place stays
// new, so that its sender holds further jobs back.
func (c *Cores) age(l *load) (long []*job) {
	for _, j := range c.jobs {
		if !j.long && l.ages(j) {
			l.add(j, -1)
			j.long = true
			l.add(j, +1)
			if j.Long != nil {
				go j.Long()
			}
		}
		if j.long {
			long = append(long, j)
		} else {
			l.allow(j, true)
		}
	}
	return long
}

// overdue returns the job that must run now whatever else does, or nil.
func (c *Cores) overdue(long []*job, l *load) *job {
	if c.phase() >= overdueShare {
		return nil
	}
	for _, j := range long {
		if j.waited >= overdueAfter && !timed(j.turns) && l.admits(j, true) {
			return j
		}
	}
	return nil
}

// phase is how far the present period has gone.
func (c *Cores) phase() time.Duration { return time.Duration(c.counted.UnixNano()) % overduePeriod }

// rank puts a job that someone waits for before background work.
func (j *job) rank() int {
	if j.Background {
		return 1
	}
	return 0
}

func (j *job) band() time.Duration {
	if j.ran < shortJob {
		return j.ran
	}
	band := shortJob
	for band*bandWidth <= j.ran {
		band *= bandWidth
	}
	return band
}

func (j *job) resident() (total int) {
	for _, t := range j.turns {
		total += t.resident
	}
	return total
}

func timed(turns []*Turn) bool {
	return slices.ContainsFunc(turns, func(t *Turn) bool { return t.work == Timed })
}
