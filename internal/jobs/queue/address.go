package queue

import (
	"cmp"
	"strings"
)

// The guests in a room are clients of their own, so that one's endless loop does not slow the rest.
// But anyone can pose as many browsers, so those at one address also have a share together.
const (
	browserSeparator = " "
	maxBrowserBytes  = 32
	// addressShare lets an address take half of the queue's places.
	addressShare = 2
)

// An address stands for the guests at one address, or else for a single client.
type address struct {
	name    string
	tickets int
	// turn is higher the more recently one of its jobs started.
	turn uint64
}

// addressOf returns a client's address, which is new if it has no tickets.
func (s *scheduler) addressOf(client string) *address {
	name, _, _ := strings.Cut(client, browserSeparator)
	return cmp.Or(s.addresses[name], &address{name: name})
}

// compareTurns orders clients by whose turn it is: addresses take turns, and so do the clients at each.
func compareTurns(a, b *client) int {
	return cmp.Or(cmp.Compare(a.address.turn, b.address.turn), cmp.Compare(a.turn, b.turn))
}

// sameAddress counts the tickets that have t's class and address.
func sameAddress(tickets []*ticket, t *ticket) int {
	return count(tickets, func(o *ticket) bool { return o.class == t.class && o.client.address == t.client.address })
}

// addressMax is how many jobs one address may have waiting. At the default size, that is a room of 300.
func (s *scheduler) addressMax() int { return s.size + s.size/4 }

// placesTaken counts the tickets of a class. An address's count only up to its share, so a room never fills the queue.
func (s *scheduler) placesTaken(tickets []*ticket, of class) (places int) {
	share, seen := max(1, s.size/addressShare), map[*address]int{}
	for _, t := range tickets {
		if t.class == of && seen[t.client.address] < share {
			seen[t.client.address]++
			places++
		}
	}
	return places
}
