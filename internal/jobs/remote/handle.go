package remote

import (
	"context"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/fore-judge/fore/internal/base/subprocess"
)

// handle answers one job. It is acknowledged only once NATS has the answer,
// so that a worker which dies first leaves it for another.
func (w *worker) handle(ctx context.Context, msg jetstream.Msg) {
	inbox := msg.Headers().Get(answerHeader)
	ctx, cancel := subprocess.TermsOf(ctx).Delay.WithTimeout(ctx, w.deadline, context.DeadlineExceeded)
	defer cancel()
	defer w.track(inbox, cancel)()
	go w.keepClaim(ctx, msg)

	a, err := w.run(ctx, msg)
	if err != nil {
		a = answer{Fault: err.Error()}
	}
	// A job that was recalled has nobody to answer to. One that did not arrive whole is sent again.
	if ctx.Err() == nil && inbox != "" && !errors.Is(err, errLost) {
		if err := w.answer(ctx, inbox, a); err != nil {
			w.Log.Warn("cannot send an answer", "error", err)
			return
		}
	}
	_ = msg.Ack() // At worst the job is done twice.
}

func (w *worker) run(ctx context.Context, msg jetstream.Msg) (a answer, err error) {
	meta, err := msg.Metadata()
	if err != nil {
		return a, err
	}
	if meta.NumDelivered > maxDeliveries {
		w.Log.Error("gave up a job that workers keep dying on", "deliveries", meta.NumDelivered)
		return a, fmt.Errorf("%d workers in a row died while running this job", maxDeliveries)
	}
	j, err := unpack[job](ctx, w.link, msg.Headers(), msg.Data())
	terms := subprocess.TermsOf(ctx)
	terms.Background = j.Background
	ctx = subprocess.WithTerms(ctx, terms)
	switch {
	case err != nil:
		return a, fmt.Errorf("cannot read the job: %w", err)
	case j.Eval != nil:
		j.Eval.Code = string(j.Code)
		a.Execution, err = w.runner.Eval(ctx, *j.Eval)
	case j.Grade != nil:
		j.Grade.Code = string(j.Code)
		if j.Grade.Problem, err = w.problem(j.Problem); err == nil {
			a.Report, err = w.runner.Grade(ctx, *j.Grade)
		}
	default:
		err = errors.New("the job is empty")
	}
	return a, err
}

func (w *worker) answer(ctx context.Context, inbox string, a answer) error {
	msg, err := pack(ctx, w.link, inbox, a)
	if errors.Is(err, errTooLarge) {
		msg, err = pack(ctx, w.link, inbox, answer{Fault: "cannot send the answer: " + err.Error()})
	}
	if err != nil {
		return err
	}
	if err := w.conn.PublishMsg(msg); err != nil {
		return err
	}
	return w.conn.FlushTimeout(apiTimeout)
}

// track lets the server cancel a job until the returned function is called.
func (w *worker) track(inbox string, cancel context.CancelFunc) (untrack func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.running[inbox] = cancel
	return func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		delete(w.running, inbox)
	}
}

func (w *worker) cancelJob(msg *nats.Msg) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if cancel, ok := w.running[string(msg.Data)]; ok {
		cancel()
	}
}
