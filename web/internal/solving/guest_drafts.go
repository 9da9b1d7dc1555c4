package solving

import (
	"crypto/rand"
	"strings"
	"sync"
)

const (
	guestDraftBytes = 8 << 20
	// entryBytes is charged for each draft beside its text, so that empty ones are bounded too.
	entryBytes = 128
)

// guestDrafts holds guests' code while they sign up or log in, for browsers that cannot keep it themselves.
// When it is full, the oldest drafts go.
type guestDrafts struct {
	mu     sync.Mutex
	room   int
	drafts map[string]string
	order  []string
}

func newGuestDrafts(room int) *guestDrafts {
	return &guestDrafts{room: room, drafts: map[string]string{}}
}

// put returns an unguessable ticket for the code.
func (s *guestDrafts) put(code string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	ticket := rand.Text()
	s.drafts[ticket] = strings.Clone(code) // or it would keep the whole request's body alive
	s.order = append(s.order, ticket)
	s.room -= len(code) + entryBytes
	for s.room < 0 {
		s.room += len(s.drafts[s.order[0]]) + entryBytes
		delete(s.drafts, s.order[0])
		s.order = s.order[1:]
	}
	return ticket
}

func (s *guestDrafts) get(ticket string) (code string, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	code, ok = s.drafts[ticket]
	return code, ok
}
