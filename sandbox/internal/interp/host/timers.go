package host

import (
	"context"
	"reflect"
	"sync"
	"sync/atomic"
	"time"
)

// forever is when a ticker runs out.
const forever = 100 * 365 * 24 * time.Hour

// timers knows whether a timer could still wake a program whose goroutines are all blocked.
type timers struct {
	mutex sync.Mutex
	// due holds the last moment at which each timer, ticker, timer's channel or context can fire.
	due map[any]time.Time
	// listeners counts the goroutines that wait on a channel of times. Without one, such channels wake nobody.
	listeners atomic.Int64
}

// observer returns what must learn of each call of a library function that starts or stops a timer, or nil.
func (t *timers) observer(name string) func(args, results []reflect.Value) {
	switch name {
	case "time.After", "time.NewTimer", "time.AfterFunc":
		return func(args, results []reflect.Value) { t.set(results[0], time.Duration(args[0].Int())) }
	case "time.Tick", "time.NewTicker":
		return func(_, results []reflect.Value) { t.set(results[0], forever) }
	case "time.Timer.Reset":
		return func(args, _ []reflect.Value) { t.set(args[0], time.Duration(args[1].Int())) }
	case "time.Ticker.Reset":
		return func(args, _ []reflect.Value) { t.set(args[0], forever) }
	case "time.Timer.Stop", "time.Ticker.Stop":
		return func(args, _ []reflect.Value) { t.set(args[0], 0) }
	case "context.WithTimeout", "context.WithTimeoutCause", "context.WithDeadline", "context.WithDeadlineCause":
		return func(_, results []reflect.Value) { t.set(results[0], forever) }
	}
	return nil
}

func (t *timers) set(timer reflect.Value, after time.Duration) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.due == nil {
		t.due = map[any]time.Time{}
	}
	t.due[timer.Interface()] = time.Now().Add(min(after, forever))
}

// listen notes that the caller is about to wait on a channel, until it calls done.
func (t *timers) listen(channel reflect.Value) (done func()) {
	if channel.Type().Elem() != reflect.TypeFor[time.Time]() {
		return func() {}
	}
	t.listeners.Add(1)
	return func() { t.listeners.Add(-1) }
}

func (t *timers) pending() (pending bool) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for timer, due := range t.due {
		ctx, isContext := timer.(context.Context)
		if time.Since(due) > watchInterval || isContext && ctx.Err() != nil {
			delete(t.due, timer)
			continue
		}
		plain, isTimer := timer.(*time.Timer)
		callsFunc := isTimer && plain.C == nil
		pending = pending || isContext || callsFunc || t.listeners.Load() > 0
	}
	return pending
}
