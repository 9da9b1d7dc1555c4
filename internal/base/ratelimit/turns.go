package ratelimit

import (
	"context"
	"sync"
)

// Turns lets each key do one thing at a time, in order of arrival. The zero value is ready for use.
type Turns struct {
	mu    sync.Mutex
	lines map[string]*line
}

type line struct {
	turn chan struct{}
	// length counts the one whose turn it is, and those who wait.
	length int
}

// Do waits for key's turn and runs fn, unless ctx ends first.
func (t *Turns) Do(ctx context.Context, key string, fn func() error) error {
	l := t.join(key)
	defer t.leave(key, l)
	select {
	case l.turn <- struct{}{}:
		defer func() { <-l.turn }()
		return fn()
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (t *Turns) join(key string) *line {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.lines == nil {
		t.lines = map[string]*line{}
	}
	if t.lines[key] == nil {
		t.lines[key] = &line{turn: make(chan struct{}, 1)}
	}
	t.lines[key].length++
	return t.lines[key]
}

func (t *Turns) leave(key string, l *line) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if l.length--; l.length == 0 {
		delete(t.lines, key)
	}
}
