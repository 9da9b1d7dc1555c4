package subprocess

import (
	"context"
	"slices"
	"sync"
	"time"
)

// Cores shares a machine's processors between jobs, so that new ones go before those that have
// run long. It holds a job back by pausing its processes, or by making it wait to start one.
// Unlike a lowered priority that can be undone, is measured exactly, and gives nothing away to
// the host's other programs. order.go has the rules.
type Cores struct {
	count int

	mu sync.Mutex
	// jobs are in the order of their arrival.
	jobs []*job
	// counted is the moment up to which the jobs' times have been added up.
	counted time.Time
	ticking bool
}

// NewCores returns the Cores for a number of processors.
func NewCores(count int) *Cores { return &Cores{count: count} }

// Terms are what the sender of a job says about it.
type Terms struct {
	// Background work has nobody waiting for it, and is never new.
	Background bool
	// Long, if set, is called once the job is no longer new. The job may have ended by then.
	Long func()
	// Delay, if set, is given the time for which the job is held back.
	Delay *Delay
}

type (
	termsKey struct{}
	jobKey   struct{}
)

// WithTerms returns a context for jobs on these terms.
func WithTerms(ctx context.Context, terms Terms) context.Context {
	return context.WithValue(ctx, termsKey{}, terms)
}

// TermsOf returns what WithTerms was given, if anything.
func TermsOf(ctx context.Context) Terms {
	terms, _ := ctx.Value(termsKey{}).(Terms)
	return terms
}

type job struct {
	cores *Cores
	Terms
	long, held, ended bool
	// early says that it was short when it last went from having no process to having some.
	early bool
	// ran is the time for which it was new or had a process running, and waited that for which it was held.
	ran, waited time.Duration
	// turns each have a process, and wanted are waiting to start one.
	turns, wanted []*Turn
}

// Begin starts a job on ctx's Terms. The processes that are started under the returned context belong to it.
func (c *Cores) Begin(ctx context.Context) (_ context.Context, end func()) {
	j := &job{cores: c, Terms: TermsOf(ctx)}
	if j.Background {
		j.ran = shortJob
	}
	c.change(func() { c.jobs = append(c.jobs, j) })
	return context.WithValue(ctx, jobKey{}, j), func() {
		c.change(func() {
			c.jobs = without(c.jobs, j)
			// Whatever outlives its job is no longer held.
			j.allow(true)
			j.ended = true
		})
	}
}

// Shared returns a context whose processes are never held back. It is for work that other jobs may be waiting for.
func Shared(ctx context.Context) context.Context {
	return context.WithValue(ctx, jobKey{}, (*job)(nil))
}

func jobOf(ctx context.Context) *job {
	j, _ := ctx.Value(jobKey{}).(*job)
	return j
}

// change makes a change, and then decides again who runs.
func (c *Cores) change(apply func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.countTime()
	apply()
	c.arrange()
	if !c.ticking && len(c.jobs) > 0 {
		c.ticking = true
		time.AfterFunc(arrangeEvery, func() { c.change(func() { c.ticking = false }) })
	}
}

func (c *Cores) countTime() {
	now := time.Now()
	passed := now.Sub(c.counted)
	c.counted = now
	for _, j := range c.jobs {
		if j.held {
			j.waited += passed
			if j.Delay != nil {
				j.Delay.Add(passed)
			}
		} else if !j.long || len(j.turns) > 0 {
			j.ran += passed
		}
	}
}

// allow lets a job's processes start and run, or holds them.
func (j *job) allow(run bool) {
	if j.held == run {
		j.held = !run
		for _, t := range j.turns {
			t.signal()
		}
	}
	if run {
		if len(j.turns) == 0 {
			j.early = j.ran < shortJob
		}
		for _, t := range j.wanted {
			close(t.granted)
		}
		j.turns, j.wanted = append(j.turns, j.wanted...), nil
	}
}

func without[T comparable](items []T, item T) []T {
	return slices.DeleteFunc(items, func(other T) bool { return other == item })
}
