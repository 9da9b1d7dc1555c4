package ratelimit

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// A Rate allows N actions at once, and N more in every Period. With N of 0 it allows everything.
type Rate struct {
	N      int
	Period time.Duration
}

// maxActions keeps a multiple of a rate from overflowing.
const maxActions = 1_000_000_000

// PerMinute returns the rate of n a minute.
func PerMinute(n int) Rate { return Rate{n, time.Minute} }

// ParseRate reads a rate such as "10/5m" or "600/h". A number alone is for a minute.
func ParseRate(text string) (Rate, error) {
	count, period, hasPeriod := strings.Cut(strings.Join(strings.Fields(text), ""), "/")
	n, err := strconv.Atoi(count)
	rate := PerMinute(n)
	if err == nil && hasPeriod {
		if period == "s" || period == "m" || period == "h" {
			period = "1" + period
		}
		rate.Period, err = time.ParseDuration(period)
	}
	if err != nil || n < 0 || n > maxActions || rate.Period <= 0 {
		return Rate{}, fmt.Errorf("%q is not a rate such as 60/m, 10/5m or 600/h, or 0 for no limit", text)
	}
	return rate, nil
}

// String gives the form that ParseRate reads.
func (r Rate) String() string {
	period := r.Period.String()
	switch {
	case r.N == 0:
		return "0"
	case r.Period == time.Minute:
		period = "m"
	case r.Period == time.Hour:
		period = "h"
	case r.Period%time.Minute == 0:
		period = strings.TrimSuffix(period, "0s")
	}
	return strconv.Itoa(r.N) + "/" + period
}

// Times returns a rate n times as high.
func (r Rate) Times(n int) Rate {
	return Rate{min(r.N, maxActions) * min(n, maxActions), r.Period}
}

// Limiter returns a new limiter at this rate.
func (r Rate) Limiter() *Limiter { return New(r.N, r.Period) }
