package queue

import (
	"container/list"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"sync"

	"github.com/fore-judge/fore/internal/model"
)

// Bounds on the checks that are remembered. The oldest go first.
const (
	maxChecks     = 4096
	maxCheckBytes = 16 << 20
)

// A check is the compiler's second look at a quick Run. It begins with the Run, so that
// code which is sent while that is being interpreted drops it too.
type check struct {
	id, client string
	// owner is 0 for a guest.
	owner int64
	code  [sha256.Size]byte
	// ctx ends when the status is final.
	ctx context.Context
	end context.CancelFunc

	status model.CheckStatus
	// result is JSON, whose size is known.
	result []byte
}

// checks are kept in memory only, as a Run leaves no record.
type checks struct {
	mu   sync.Mutex
	byID map[string]*check
	// open holds each client's check that is still to be made.
	open  map[string]*check
	order list.List
	bytes int
}

func newChecks() *checks { return &checks{byID: map[string]*check{}, open: map[string]*check{}} }

// begin opens a check in place of the client's last. It must be finished.
func (cs *checks) begin(ctx context.Context, client string, userID int64, code string) *check {
	c := &check{client: client, owner: userID, code: sha256.Sum256([]byte(code)), status: model.CheckWaiting}
	c.ctx, c.end = context.WithCancel(ctx)
	cs.mu.Lock()
	defer cs.mu.Unlock()
	cs.close(cs.open[c.client], model.CheckDropped)
	cs.open[c.client] = c
	return c
}

// supersede drops the client's open check, unless it is of this very code.
func (cs *checks) supersede(client, code string) {
	sum := sha256.Sum256([]byte(code))
	cs.mu.Lock()
	defer cs.mu.Unlock()
	if c := cs.open[client]; c != nil && c.code != sum {
		cs.close(c, model.CheckDropped)
	}
}

// publish returns the ID by which a check can be asked for from now on.
func (cs *checks) publish(c *check) string {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	c.id = rand.Text()
	cs.order.PushBack(c)
	cs.byID[c.id] = c
	cs.trim()
	return c.id
}

// finish does nothing to a check that has been dropped.
func (cs *checks) finish(c *check, status model.CheckStatus, result []byte) {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	if cs.close(c, status) {
		c.result = result
		cs.bytes += len(result)
		cs.trim()
	}
}

func (cs *checks) close(c *check, status model.CheckStatus) (wasOpen bool) {
	if c == nil || c.status != model.CheckWaiting {
		return false
	}
	c.status = status
	delete(cs.open, c.client)
	c.end()
	return true
}

func (cs *checks) trim() {
	for cs.order.Len() > maxChecks || cs.bytes > maxCheckBytes {
		oldest := cs.order.Remove(cs.order.Front()).(*check)
		cs.close(oldest, model.CheckFailed)
		cs.bytes -= len(oldest.result)
		delete(cs.byID, oldest.id)
	}
}

// find returns nil for a user's check to anyone else. A guest's belongs to whoever knows its ID.
func (cs *checks) find(id string, userID int64) *check {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	if c := cs.byID[id]; c != nil && (c.owner == 0 || c.owner == userID) {
		return c
	}
	return nil
}

func (cs *checks) read(c *check) (model.CheckStatus, []byte) {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	return c.status, c.result
}
