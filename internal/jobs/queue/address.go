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
	// addressShare lets an address fill half of the queue.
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
