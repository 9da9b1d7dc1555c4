package faulttest

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// A load is every user submitting right and wrong code, quickly and not, one after another, and saving drafts.
type load struct {
	site    *site
	cancel  context.CancelFunc
	senders sync.WaitGroup
	// resting holds back all that is new. While broken is set, submissions do not compile: they are
	// stored and judged as any are, at a fraction of the cost.
	resting, broken atomic.Bool
	// ran counts the acknowledged submissions that were not broken.
	ran atomic.Int64
	// unchecked counts the rejections that were acknowledged before the compiler had checked them.
	unchecked, draftsSaved atomic.Int64
	// revisions are those that were last acknowledged. Only the user's own saver uses them while the load runs.
	revisions [users][draftsEach]int

	mu           sync.Mutex
	acknowledged []string
	// byUser counts each user's acknowledged submissions.
	byUser [users]int
}

func (s *site) startLoad() *load {
	ctx, cancel := context.WithCancel(s.t.Context())
	l := &load{site: s, cancel: cancel}
	for user := range users {
		l.senders.Go(func() { l.send(ctx, user) })
		l.senders.Go(func() { l.saveDrafts(ctx, user) })
	}
	s.t.Cleanup(func() { l.stop() })
	return l
}

func (l *load) send(ctx context.Context, user int) {
	for n := 0; ctx.Err() == nil; n++ {
		for l.resting.Load() && ctx.Err() == nil {
			time.Sleep(10 * time.Millisecond)
		}
		code, broken := []string{rightCode, wrongCode}[(user+n)%2], l.broken.Load()
		if broken {
			code = brokenCode
		}
		code = fmt.Sprintf("%s // %d/%d", code, user, n)
		r := l.site.post(ctx, user, []string{"submit?quick=true", "submit"}[n/2%2], code)
		if r.Checking {
			l.unchecked.Add(1)
		}
		if r.status == http.StatusOK || strings.Contains(r.Error.Message, "saved as submission") {
			if !broken {
				l.ran.Add(1)
			}
			l.mu.Lock()
			l.acknowledged = append(l.acknowledged, code)
			l.byUser[user]++
			l.mu.Unlock()
			continue
		}
		if r.status != 0 && r.status != http.StatusServiceUnavailable {
			l.site.t.Errorf("a submission got %+v", r)
		}
		time.Sleep(20 * time.Millisecond)
	}
}

func (l *load) soFar() []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.acknowledged)
}

// advance waits for n more submissions to be acknowledged.
func (l *load) advance(n int) {
	l.site.t.Helper()
	goal := len(l.soFar()) + n
	until(l.site.t, "submissions are acknowledged", func() bool { return len(l.soFar()) >= goal })
}

// advanceAll waits for every user to have one more submission acknowledged.
func (l *load) advanceAll() {
	l.site.t.Helper()
	count := func(user int) int {
		l.mu.Lock()
		defer l.mu.Unlock()
		return l.byUser[user]
	}
	for user := range users {
		before := count(user)
		until(l.site.t, "a user is answered", func() bool { return count(user) > before })
	}
}

// stop returns the code of the submissions that were acknowledged.
func (l *load) stop() []string {
	l.cancel()
	l.senders.Wait()
	return l.soFar()
}
