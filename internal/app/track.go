package app

import (
	"context"
	"sync"
	"time"

	"github.com/fore-judge/fore/internal/problem/catalog"
)

// trackRetry is the pause before telling a database that refused, as a full one does, of a change again.
const trackRetry = 5 * time.Second

// followCatalog keeps the store in step with the public problems as they are edited.
func (s *Server) followCatalog(ctx context.Context) error {
	if err := s.Queue.Track(ctx, s.Catalog.All()); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(context.WithoutCancel(ctx))
	var mu sync.Mutex
	var track func()
	track = func() {
		mu.Lock()
		defer mu.Unlock()
		if err := s.Queue.Track(ctx, s.Catalog.All()); err != nil && ctx.Err() == nil {
			s.log.Error("cannot record a change to the problems", "error", err)
			time.AfterFunc(trackRetry, track)
		}
	}
	s.Catalog.OnChange(func(catalog.Change) { track() })
	var watcher sync.WaitGroup
	watcher.Go(func() { s.Catalog.Watch(ctx) })
	s.onClose(func() {
		stop()
		watcher.Wait()
	})
	return nil
}

// trackPrivateProblems catches an upgrade that grades one differently, and an edit that a crash cut off.
func (s *Server) trackPrivateProblems(ctx context.Context) error {
	problems, err := s.PrivateProblems(ctx)
	for _, p := range problems {
		if err := s.Queue.TrackPrivate(ctx, p); err != nil {
			return err
		}
	}
	return err
}
