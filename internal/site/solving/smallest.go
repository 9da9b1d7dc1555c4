package solving

import (
	"context"
	"fmt"
	"sync"

	"golang.org/x/sync/singleflight"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// maxSmallest is how many shrunk results are remembered.
const maxSmallest = 512

// smallestCases remembers the latest searches, so that a submission gets one however often it is opened.
type smallestCases struct {
	searches singleflight.Group

	mu      sync.Mutex
	results map[string]model.Result
	// keys are those of results, oldest first.
	keys []string
}

// searchKey changes when the submission is judged again.
func searchKey(sub model.Submission) string {
	return fmt.Sprint(sub.ID, " ", sub.Version, " ", sub.Result.Verdict, " ", sub.Result.FailedCase())
}

func (c *smallestCases) get(key string) (model.Result, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	result, ok := c.results[key]
	return result, ok
}

func (c *smallestCases) put(key string, result model.Result) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.results == nil {
		c.results = map[string]model.Result{}
	}
	if c.results[key], c.keys = result, append(c.keys, key); len(c.keys) > maxSmallest {
		delete(c.results, c.keys[0])
		c.keys = c.keys[1:]
	}
}

// KnownSmallest is Smallest without a search. Its result is Shrinkable if one is still to be made.
func (s *Service) KnownSmallest(problem *spec.Problem, sub model.Submission) model.Result {
	if !sub.Result.Shrinkable() || sub.Version != problem.Version {
		// Another version's generator would make another case of the same seed.
		return sub.Result.WithSmallest(model.Result{})
	}
	if known, ok := s.smallest.get(searchKey(sub)); ok {
		return known
	}
	return sub.Result
}

// Smallest returns the result of the caller's submission with the smallest case that fails as its hidden
// one did. It fails as the queue does when it is full.
func (s *Service) Smallest(ctx context.Context, problem *spec.Problem, sub model.Submission) (model.Result, error) {
	key := searchKey(sub)
	search := s.smallest.searches.DoChan(key, func() (_ any, err error) {
		result := s.KnownSmallest(problem, sub)
		if !result.Shrinkable() {
			return result, nil
		}
		// It outlasts its caller, who could otherwise leave just before the end and ask again.
		if result, err = s.queue.Shrink(context.WithoutCancel(ctx), problem, sub); err == nil {
			s.smallest.put(key, result)
		}
		return result, err
	})
	select {
	case done := <-search:
		return done.Val.(model.Result), done.Err
	case <-ctx.Done():
		return model.Result{}, ctx.Err()
	}
}
