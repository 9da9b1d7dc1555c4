package remote

import (
	"context"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/fore-judge/fore/internal/base/subprocess"
)

// handleWhileNew returns once a job has ended or become a long one. That frees its slot
// here, and the server is told so that it can free its own.
func (w *worker) handleWhileNew(ctx context.Context, msg jetstream.Msg) {
	isNew, free := context.WithCancel(ctx)
	ctx = subprocess.WithTerms(ctx, subprocess.Terms{Long: func() {
		free()
		notice := &nats.Msg{Subject: msg.Headers().Get(answerHeader), Header: nats.Header{longHeader: {"true"}}}
		_ = w.conn.PublishMsg(notice) // At worst the job keeps its slot on the server.
	}})
	w.handlers.Go(func() {
		defer free()
		w.handle(ctx, msg)
	})
	<-isNew.Done()
}
