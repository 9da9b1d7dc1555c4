package ratelimit

import (
	"context"
	"errors"
	"testing"
	"time"
)

func TestRatesAreReadAndWritten(t *testing.T) {
	for text, want := range map[string]string{
		"60": "60/m", " 10 / 5m ": "10/5m", "600/1h": "600/h", "0": "0", "3/s": "3/1s", "5/90s": "5/1m30s", "1/24h": "1/24h0m",
	} {
		rate, err := ParseRate(text)
		if again, _ := ParseRate(rate.String()); err != nil || rate.String() != want || again != rate {
			t.Errorf("%q gives %v, %v", text, rate, err)
		}
	}
	for _, text := range []string{"", "-1", "many", "5/", "5/0s", "5/-1m", "5/day", "1.5", "99999999999"} {
		if rate, err := ParseRate(text); err == nil {
			t.Errorf("%q gives %v", text, rate)
		}
	}
}

func TestARefundNeverExceedsTheAllowance(t *testing.T) {
	limiter, now := New(2, time.Hour), time.Now()
	limiter.Take("a", now)
	for range 3 {
		limiter.Refund("a", now.Add(time.Second))
	}
	for i, allowed := range []bool{true, true, false} {
		if wait := limiter.Take("a", now.Add(time.Second)); (wait == 0) != allowed {
			t.Errorf("action %d must wait %v", i+1, wait)
		}
	}
}

func TestOnlyTheSameKeyWaitsItsTurn(t *testing.T) {
	var turns Turns
	nothing := func() error { return nil }
	err := turns.Do(t.Context(), "a", func() error {
		brief, cancel := context.WithTimeout(t.Context(), time.Millisecond)
		defer cancel()
		if err := turns.Do(brief, "a", nothing); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("a second turn for the same key: %v", err)
		}
		return turns.Do(t.Context(), "b", nothing)
	})
	if err != nil || len(turns.lines) != 0 {
		t.Errorf("%v, with %d lines left", err, len(turns.lines))
	}
}
