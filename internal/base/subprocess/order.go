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
	// timedPerCore bounds the long jobs that start a process which cannot be paused.
	// As many again may have started theirs while they were new.
	timedPerCore = 2

	// The oldest job that has been held for this long gets a share of each period, however busy the cores are.
	overdueAfter  = time.Second
	overduePeriod = 400 * time.Millisecond
	overdueShare  = 100 * time.Millisecond
)

// load is what the jobs take between them.
type load struct {
	cores, fresh int
	// The rest is of long jobs with processes.
	places, timed, resident int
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
		if timed(j.turns) {
			l.timed += sign
		}
	}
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
	return len(j.wanted) > 0 && l.hasPlace(overdue || j.ran < shortJob) && (!timed(j.wanted) || l.timed < timedPerCore*l.cores)
}

// mayAge reports whether there is a place for a new job's processes among the long ones.
func (l *load) mayAge(j *job) bool {
	return len(j.turns) == 0 || l.hasPlace(true) && (!timed(j.turns) || l.timed < 2*timedPerCore*l.cores)
}

// arrange lets every new job run, and long ones on the cores that are left.
func (c *Cores) arrange() {
	l := load{cores: c.count}
	for _, j := range c.jobs {
		l.add(j, +1)
	}
	long := c.age(&l)
	overdue := c.overdue(long, &l)
	slices.SortStableFunc(long, func(a, b *job) int {
		if l.shortOfMemory() { // The largest then runs to its end, and the others do not grow.
			return cmp.Compare(b.resident(), a.resident())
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
		l.add(j, -1)
		j.allow(run)
		l.add(j, +1)
	}
}

// age lets the new jobs run, and returns the long ones. A job whose process finds no place stays
// new, so that its sender holds further jobs back.
func (c *Cores) age(l *load) (long []*job) {
	for _, j := range c.jobs {
		if !j.long && j.ran >= newJob && l.mayAge(j) {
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
			j.allow(true)
		}
	}
	return long
}

// overdue returns the job that must run now whatever else does, or nil.
func (c *Cores) overdue(long []*job, l *load) *job {
	if time.Duration(c.counted.UnixNano())%overduePeriod >= overdueShare {
		return nil
	}
	for _, j := range long {
		if j.waited >= overdueAfter && !timed(j.turns) && l.admits(j, true) {
			return j
		}
	}
	return nil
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
