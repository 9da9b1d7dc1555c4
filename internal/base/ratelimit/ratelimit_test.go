package ratelimit

import (
	"strconv"
	"testing"
	"time"
)

var start = time.Unix(1_000_000, 0)

func TestTheWaitIsExactAndRefusalsCostNothing(t *testing.T) {
	l := New(3, time.Minute)
	for i := range 3 {
		if wait := l.Take("a", start); wait != 0 {
			t.Fatalf("action %d must wait %v", i, wait)
		}
	}
	for range 5 {
		if wait := l.Take("a", start); wait != 20*time.Second {
			t.Fatalf("wait = %v, want 20s", wait)
		}
	}
	if l.Take("b", start) != 0 {
		t.Error("one client's actions limited another")
	}
	if l.Take("a", start.Add(20*time.Second)) != 0 {
		t.Error("still refused after the wait")
	}
	l.Reset("a")
	if l.Take("a", start.Add(20*time.Second)) != 0 {
		t.Error("still refused after Reset")
	}
}

func TestZeroIsUnlimited(t *testing.T) {
	l := New(0, time.Minute)
	for range 1000 {
		if l.Take("a", start) != 0 {
			t.Fatal("refused")
		}
	}
}

func TestAFloodOfClientsNeitherGrowsMemoryNorFreesAnActiveOne(t *testing.T) {
	l := New(1, time.Hour)
	l.Take("greedy", start)
	for i := range 5 * generationSize {
		l.Take(strconv.Itoa(i), start)
		if i%1000 == 0 && l.Take("greedy", start) == 0 {
			t.Fatalf("the limit was forgotten after %d other clients", i)
		}
	}
	if held := len(l.recent) + len(l.older); held > 2*generationSize {
		t.Errorf("holds %d clients", held)
	}
}
