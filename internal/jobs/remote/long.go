package remote

import (
	"context"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/fore-judge/fore/internal/base/subprocess"
)

// handleWhileNew returns once a job has ended or become a long one. That frees its slot
// here, and the server is told so that it can free its own.
func (w *worker) handleWhileNew(ctx context.Context, msg jetstream.Msg) {
	isNew, free := context.WithCancel(ctx)
	ctx = subprocess.WithTerms(ctx, subprocess.Terms{Delay: new(subprocess.Delay), Long: func() {
		free()
		w.notify(msg, longHeader, "true")
	}})
	w.handlers.Go(func() {
		defer free()
		w.handle(ctx, msg)
	})
	<-isNew.Done()
}

// keepClaim renews the acknowledgement deadline for as long as the job runs, and tells the server how long it has been held back.
func (w *worker) keepClaim(ctx context.Context, msg jetstream.Msg) {
	delay, told := subprocess.TermsOf(ctx).Delay, time.Duration(0)
	for sleep(ctx, w.Heartbeat); ctx.Err() == nil; sleep(ctx, w.Heartbeat) {
		_ = msg.InProgress() // At worst the job is done twice.
		held := delay.Total()
		w.notify(msg, heldHeader, (held - told).String())
		told = held
	}
}

func (w *worker) notify(job jetstream.Msg, header, value string) {
	// At worst the job keeps its slot on the server, or loses a heartbeat of its time.
	_ = w.conn.PublishMsg(&nats.Msg{Subject: job.Headers().Get(answerHeader), Header: nats.Header{header: {value}}})
}

// takeNotice acts on a worker's word about a job under way, and reports whether the message was one.
func (e *errand) takeNotice(ctx context.Context, msg *nats.Msg) bool {
	if held, err := time.ParseDuration(msg.Header.Get(heldHeader)); err == nil {
		e.delay.Add(held)
		return true
	}
	if msg.Header.Get(longHeader) == "" {
		return false
	}
	if long := subprocess.TermsOf(ctx).Long; long != nil {
		long()
	}
	return true
}
