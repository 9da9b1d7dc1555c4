package queue

import (
	"cmp"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
)

const (
	// slotsPerCore leaves room for others while one client keeps every core busy.
	slotsPerCore = 2
	// checksPerCore bounds the checks that are under way.
	checksPerCore = 8
	// slowJob is the running time after which a client is held to one slot.
	slowJob = time.Second

	// One client may fill a part of the queue: a quarter, or less if it is slow and the queue is half full.
	clientShare   = 4
	slowClientMax = 8
	liveClientMax = 2

	// quietPeriod without people's jobs lets routine work start.
	quietPeriod = 50 * time.Millisecond
	// maxBackgroundWait is how long background work waits for an idle core before it starts anyway.
	maxBackgroundWait = time.Second

	retryAfter = 2 * time.Second
)

// refusal says why there is no room for a ticket, or is nil.
func (s *scheduler) refusal(t *ticket) error {
	if s.idle != nil {
		return errRestarting()
	}
	if t.class == urgent || t.class == routine {
		return nil
	}
	own := count(s.waiting, func(o *ticket) bool { return o.class == t.class && o.client == t.client })
	// A long job waits too, for a core.
	queued := append(filter(s.running, func(o *ticket) bool { return o.long }), s.waiting...)
	all := s.placesTaken(queued, t.class)
	switch {
	case s.cores() == 0:
		return unavailable("No worker is connected to run code. Try again in a moment.")
	case own >= s.clientMax(t, all):
		return &fault.Error{
			Code:       fault.RateLimited,
			Message:    "You have too many runs waiting. Let them finish, then try again.",
			RetryAfter: retryAfter,
		}
	case all >= s.size || sameAddress(queued, t) >= s.addressMax():
		return errBusy()
	}
	return nil
}

func (s *scheduler) clientMax(t *ticket, waiting int) int {
	share := max(1, s.size/clientShare)
	switch {
	case t.class == live || t.class == shrinking:
		return liveClientMax
	case waiting >= s.size/2 && s.isSlow(t.client):
		return min(share, slowClientMax)
	}
	return share
}

func (s *scheduler) isSlow(c *client) bool {
	return c.slow || count(s.running, func(t *ticket) bool {
		return t.client == c && t.class == interactive && time.Since(t.started) > slowJob
	}) > 0
}

// next returns the waiting ticket to start now, or nil. Within a class, clients take turns.
func (s *scheduler) next() (best *ticket) {
	if len(s.waiting) == 0 {
		return nil
	}
	now := s.usage()
	for _, t := range s.waiting {
		ahead := best == nil || cmp.Or(cmp.Compare(t.class, best.class), compareTurns(t.client, best.client)) < 0
		if ahead && s.mayStart(t, now) {
			best = t
		}
	}
	return best
}

// usage counts tickets by class.
type usage struct {
	cores            int
	waiting, running [classCount]int
	// slots leaves out the running jobs that are long.
	slots [classCount]int
}

func (s *scheduler) usage() usage {
	u := usage{cores: s.cores()}
	for _, t := range s.waiting {
		u.waiting[t.class]++
	}
	for _, t := range s.running {
		if u.running[t.class]++; !t.long {
			u.slots[t.class]++
		}
	}
	return u
}

// mayStart is the sharing policy. Only interactive jobs hold interactive
// slots, so no other class can make a person wait in line.
func (s *scheduler) mayStart(t *ticket, u usage) bool {
	people := u.running[interactive] + u.running[live]
	overdue := time.Since(t.admitted) >= maxBackgroundWait
	switch {
	case u.cores == 0:
		return false
	case t.class == interactive:
		return u.slots[interactive] < slotsPerCore*u.cores && s.withinShare(t, u.cores)
	case t.class == live:
		return u.slots[interactive]+u.slots[live] < u.cores && s.ownRunning(t) == 0
	case t.class == checking:
		// Many are let in, since the runner holds them back, and puts the quick ones before the endless.
		quiet := u.slots[interactive]+u.slots[live] == 0 && time.Since(s.lastBusy) >= quietPeriod
		return (overdue || quiet) && u.running[checking] < checksPerCore*u.cores && s.ownRunning(t) == 0
	case u.running[t.class] >= max(1, u.cores/2):
		return false
	case t.class == shrinking && s.ownRunning(t) > 0:
		return false
	case t.class == urgent:
		return overdue || people < u.cores
	default:
		quiet := people == 0 && time.Since(s.lastBusy) >= quietPeriod
		return overdue || quiet && u.waiting[urgent]+u.running[urgent] == 0
	}
}

// withinShare lets a client use every core for quick jobs. A slow client gets
// one, and slow clients together never take the slots beyond the cores. No address takes the last slot.
// One job more than the cores may be under way, so that mended code need not wait for its endless loops.
func (s *scheduler) withinShare(t *ticket, cores int) bool {
	if t.exclusive && count(s.running, func(o *ticket) bool { return o.client == t.client && o.exclusive }) > 0 {
		return false
	}
	slots := filter(s.running, func(o *ticket) bool { return o.class == interactive && !o.long })
	if s.ownRunning(t) > cores || sameAddress(slots, t) >= slotsPerCore*cores-1 {
		return false
	}
	own := count(slots, func(o *ticket) bool { return o.client == t.client })
	if !s.isSlow(t.client) {
		return own < cores
	}
	return own == 0 && count(slots, func(o *ticket) bool { return s.isSlow(o.client) }) < cores
}

func (s *scheduler) ownRunning(t *ticket) int {
	return count(s.running, func(o *ticket) bool { return o.client == t.client && o.class == t.class })
}

func errBusy() error       { return fault.Busy(retryAfter) }
func errRestarting() error { return unavailable("The judge is restarting. Try again in a moment.") }

func unavailable(message string) error {
	return &fault.Error{Code: fault.Unavailable, Message: message, RetryAfter: retryAfter}
}
