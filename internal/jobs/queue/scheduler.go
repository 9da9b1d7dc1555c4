package queue

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
)

// A class is a kind of work. policy.go says when each may start.
type class int

const (
	// interactive work has a person waiting for it.
	interactive class = iota
	// live work is tests that run as someone types.
	live
	// urgent background work gives a first verdict or unlocks solutions.
	urgent
	// checking is the compiler's look at a rejection that someone has been told of already.
	checking
	// routine background work is other confirmation, and rejudging.
	routine
	// shrinking looks for a smaller failing case, for someone who already has their verdict.
	shrinking

	classCount
)

func (c class) String() string {
	return [...]string{"interactive", "live", "urgent", "checking", "routine", "shrinking"}[c]
}

func (c class) background() bool { return c >= urgent }

// A ticket is one job's place in line, and then its slot. It must be released.
type ticket struct {
	class  class
	client *client
	// exclusive tickets of one client run one at a time.
	exclusive bool
	// long says that the runner now holds the job behind new ones, so it has given up its slot.
	long bool

	admitted, started time.Time
	granted           chan struct{}
}

// A client is whoever sent some tickets. It is forgotten when it has none.
type client struct {
	name    string
	address *address
	tickets int
	// turn is higher the more recently one of its jobs started.
	turn uint64
	// slow says that its last job ran for long, as an endless loop does.
	slow bool
}

// The scheduler decides whose job runs next.
type scheduler struct {
	size  int
	cores func() int

	mu               sync.Mutex
	waiting, running []*ticket
	clients          map[string]*client
	addresses        map[string]*address
	turns            uint64
	// lastBusy is when a person's job last ended.
	lastBusy time.Time
	// idle is made by close, and closed when the last ticket is released.
	idle chan struct{}
}

func newScheduler(size int, cores func() int) *scheduler {
	return &scheduler{size: size, cores: cores, clients: map[string]*client{}, addresses: map[string]*address{}}
}

// admit puts a job in line, or refuses it at once.
func (s *scheduler) admit(name string, class class, exclusive bool) (*ticket, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := s.clients[name]
	if c == nil {
		c = &client{name: name, address: s.addressOf(name)}
	}
	t := &ticket{class: class, client: c, exclusive: exclusive, admitted: time.Now(), granted: make(chan struct{})}
	if err := s.refusal(t); err != nil {
		return nil, err
	}
	s.clients[name], s.addresses[c.address.name] = c, c.address
	c.tickets++
	c.address.tickets++
	s.waiting = append(s.waiting, t)
	s.dispatch()
	return t, nil
}

// wait returns once the ticket has a slot, or with the cause of ctx's end.
func (s *scheduler) wait(ctx context.Context, t *ticket) error {
	// A job can become eligible just by time passing, or by a worker joining.
	interval := time.Second
	if t.class.background() {
		interval = quietPeriod / 2
	}
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case <-t.granted:
			return context.Cause(ctx)
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-ticker.C:
			s.mu.Lock()
			s.dispatch()
			s.mu.Unlock()
		}
	}
}

// terms returns the context in which a ticket's job is to be run.
func (s *scheduler) terms(ctx context.Context, t *ticket) context.Context {
	if t.class.background() {
		return subprocess.WithTerms(ctx, subprocess.Terms{Background: true})
	}
	return subprocess.WithTerms(ctx, subprocess.Terms{Long: func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		t.long = true
		s.dispatch()
	}})
}

// release gives up a ticket's slot or its place in line.
func (s *scheduler) release(t *ticket) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.waiting, s.running = without(s.waiting, t), without(s.running, t)
	if !t.started.IsZero() && t.class == interactive {
		t.client.slow = time.Since(t.started) > slowJob
	}
	if !t.class.background() {
		s.lastBusy = time.Now()
	}
	if t.client.tickets--; t.client.tickets == 0 {
		delete(s.clients, t.client.name)
	}
	if t.client.address.tickets--; t.client.address.tickets == 0 {
		delete(s.addresses, t.client.address.name)
	}
	s.dispatch()
	if s.idle != nil && len(s.clients) == 0 {
		close(s.idle)
	}
}

// dispatch starts every job that may start.
func (s *scheduler) dispatch() {
	for t := s.next(); t != nil; t = s.next() {
		s.waiting, s.running = without(s.waiting, t), append(s.running, t)
		s.turns++
		t.client.turn, t.client.address.turn, t.started = s.turns, s.turns, time.Now()
		close(t.granted)
	}
}

// close refuses all further jobs, and returns a channel that closes when none is left.
func (s *scheduler) close() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.idle == nil {
		s.idle = make(chan struct{})
		if len(s.clients) == 0 {
			close(s.idle)
		}
	}
	return s.idle
}

// load returns how many jobs of a class wait and run.
func (s *scheduler) load(c class) (waiting, running int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	ofClass := func(t *ticket) bool { return t.class == c }
	return count(s.waiting, ofClass), count(s.running, ofClass)
}

// long returns how many jobs have given up their slots.
func (s *scheduler) long() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return count(s.running, func(t *ticket) bool { return t.long })
}

func without(tickets []*ticket, t *ticket) []*ticket {
	return slices.DeleteFunc(tickets, func(other *ticket) bool { return other == t })
}

func filter(tickets []*ticket, match func(*ticket) bool) (matching []*ticket) {
	for _, t := range tickets {
		if match(t) {
			matching = append(matching, t)
		}
	}
	return matching
}

func count(tickets []*ticket, match func(*ticket) bool) (n int) {
	for _, t := range tickets {
		if match(t) {
			n++
		}
	}
	return n
}
