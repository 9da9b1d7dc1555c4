package analysis

import (
	"testing"
	"time"
)

func TestAnIdlePoolShrinksToOneWorker(t *testing.T) {
	pool := New()
	defer pool.Close()
	first, firstErr := pool.take()
	second, secondErr := pool.take()
	if firstErr != nil || secondErr != nil {
		t.Fatal(firstErr, secondErr)
	}
	pool.release(first)
	pool.release(second)
	idle := func() int {
		pool.mu.Lock()
		defer pool.mu.Unlock()
		return len(pool.idle)
	}
	for deadline := time.Now().Add(time.Minute); idle() > 1 && time.Now().Before(deadline); {
		time.Sleep(lull / 10)
	}
	if idle() != 1 || first.fit() || !second.fit() {
		t.Errorf("%d idle; the first is alive: %v; the last is alive: %v", idle(), first.fit(), second.fit())
	}
}
