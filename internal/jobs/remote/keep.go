package remote

import (
	"context"
	"time"

	"github.com/nats-io/nats.go"
)

// An outage is a time in which the work queue does not answer.
type outage struct {
	since time.Time
	cause error
}

// Trouble returns why jobs cannot be sent to workers just now, or nil.
func (d *Dispatcher) Trouble() error {
	if !d.conn.IsConnected() {
		return nats.ErrDisconnected
	}
	if o := d.outage.Load(); o != nil {
		return o.cause
	}
	return nil
}

// note records how the last dealing with the work queue went.
func (d *Dispatcher) note(err error) {
	last := d.outage.Load()
	switch {
	case err == nil && last != nil:
		d.Log.Info("the work queue in NATS is ready")
		d.outage.Store(nil)
	case err != nil && last == nil:
		d.outage.Store(&outage{time.Now(), err})
	case err != nil:
		d.outage.Store(&outage{last.since, err})
	}
	if err != nil && (last == nil || last.cause.Error() != err.Error()) {
		d.Log.Warn("waiting for the work queue in NATS", "error", err)
	}
}

// outLong reports whether the work queue has been out for longer than a cluster takes to elect a leader.
func (d *Dispatcher) outLong() bool {
	o := d.outage.Load()
	return o != nil && time.Since(o.since) > 2*d.silence()
}

func (d *Dispatcher) markStale() {
	select {
	case d.stale <- struct{}{}:
	default:
	}
}

// keepStream sets up the stream if it is stale: at first, after a reconnection, and if it is gone or stays offline.
func (d *Dispatcher) keepStream(ctx context.Context, stale bool) {
	ticker := time.NewTicker(d.Heartbeat)
	defer ticker.Stop()
	for beat := 1; ; beat++ {
		select {
		case <-ctx.Done():
			return
		case <-d.stale:
			stale = true
		case <-ticker.C:
		}
		if !d.conn.IsConnected() {
			continue
		}
		var err error
		if !stale {
			err = d.probe(ctx)
			stale = isGone(err) || err != nil && d.outLong()
		}
		if stale {
			err = d.setUp(ctx)
			stale = err != nil
		}
		if ctx.Err() != nil {
			return
		}
		if d.note(err); err == nil && d.clustered() && beat%missedBeats == 0 {
			d.raiseReplicas(ctx)
		}
	}
}
