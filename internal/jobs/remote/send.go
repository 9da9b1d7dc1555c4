package remote

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/model"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/grading/grade"
)

const faultMessage = "The judge failed while running this. That is not a verdict on your code."

// Grade has a worker grade the request.
func (d *Dispatcher) Grade(ctx context.Context, request grade.Request) (model.Report, error) {
	defer d.offers.add(request.Problem)()
	j := job{Grade: &request, Problem: textOf(request.Problem), Code: []byte(request.Code)}
	request.Code = ""
	a, err := d.send(ctx, j)
	if a.Fault != "" {
		result := model.Result{Verdict: model.JudgeError, Message: faultMessage}
		return model.Report{Result: result, Version: request.Problem.Version, Detail: a.Fault}, err
	}
	return a.Report, err
}

// Eval has a worker run a whole program.
func (d *Dispatcher) Eval(ctx context.Context, request grade.EvalRequest) (model.Execution, error) {
	j := job{Eval: &request, Code: []byte(request.Code)}
	request.Code = ""
	a, err := d.send(ctx, j)
	if a.Fault != "" {
		d.Log.Error("judge error", "mode", "eval", "cause", a.Fault)
		return model.Execution{Verdict: model.JudgeError, Message: faultMessage}, err
	}
	return a.Execution, err
}

var errSendAgain = errors.New("the job must be sent again")

// send returns the first answer to a job, however often it had to be sent.
func (d *Dispatcher) send(ctx context.Context, j job) (answer, error) {
	delay := new(subprocess.Delay)
	ctx, cancel := delay.WithTimeout(ctx, d.deadline, errNoWorker())
	defer cancel()
	j.Background = subprocess.TermsOf(ctx).Background
	answers := make(chan *nats.Msg, 2*(1+maxDeliveries))
	inbox, err := d.conn.ChanSubscribe(d.conn.NewInbox(), answers)
	if err != nil {
		return answer{}, err
	}
	defer func() { _ = inbox.Unsubscribe() }()

	errand := errand{Dispatcher: d, job: j, inbox: inbox.Subject, answers: answers, delay: delay, staffed: time.Now()}
	for {
		a, err := errand.try(ctx)
		if errors.Is(err, errLost) {
			if errand.losses++; errand.losses == maxDeliveries {
				return answer{Fault: fmt.Sprintf("the job or its answer was lost %d times: %v", errand.losses, err)}, nil
			}
		} else if !errors.Is(err, errSendAgain) {
			return a, err
		}
	}
}

// An errand is a job on its way.
type errand struct {
	*Dispatcher
	job     job
	inbox   string
	answers <-chan *nats.Msg
	delay   *subprocess.Delay
	// staffed is when a worker was last known to be there.
	staffed time.Time
	losses  int
}

// try publishes the job once and waits for an answer.
func (e *errand) try(ctx context.Context) (answer, error) {
	current := e.epoch.Load()
	msg, sequence, err := e.publish(ctx)
	if msg != nil {
		defer func() { go e.discard(msg.Header) }()
	}
	if err != nil && ctx.Err() == nil {
		e.Log.Warn("cannot send a job to NATS", "error", err)
	}
	reply, err := e.await(ctx, current, sequence)
	if err != nil {
		if !errors.Is(err, errSendAgain) && !errors.Is(err, errLost) {
			e.recall(current, sequence)
		}
		return answer{}, err
	}
	defer func() { go e.discard(reply.Header) }()
	a, err := unpack[answer](ctx, e.link, reply.Header, reply.Data)
	if errors.Is(err, errLost) && ctx.Err() == nil {
		return answer{}, err
	} else if err != nil {
		return answer{Fault: "cannot read a worker's answer: " + err.Error()}, context.Cause(ctx)
	}
	return a, nil
}

func (e *errand) publish(ctx context.Context) (*nats.Msg, uint64, error) {
	if !e.conn.IsConnected() || e.epoch.Load().stream == nil {
		return nil, 0, nats.ErrDisconnected
	}
	// Leaving mid-way would lose the sequence number that recall needs.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), apiTimeout)
	defer cancel()
	msg, err := pack(ctx, e.link, jobsSubject, e.job)
	if err != nil {
		return nil, 0, err
	}
	msg.Header.Set(answerHeader, e.inbox)
	ack, err := e.js.PublishMsg(ctx, msg)
	if err != nil {
		return msg, 0, err
	}
	return msg, ack.Sequence, nil
}

// await waits for the answer to the job with a sequence number, which is 0 if it could not be sent.
func (e *errand) await(ctx context.Context, current *epoch, sequence uint64) (*nats.Msg, error) {
	ticker := time.NewTicker(e.Heartbeat)
	defer ticker.Stop()
	for beat, vanished := 1, false; ; {
		select {
		case reply := <-e.answers:
			if !e.takeNotice(ctx, reply) {
				return reply, nil
			}
			// The job is not lost, even if it has been held back for longer than the stream keeps it.
			beat, vanished = 1, false
			continue
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		case <-current.over:
			return nil, errSendAgain
		case <-ticker.C:
		}
		if e.Capacity().Cores > 0 {
			e.staffed = time.Now()
		}
		// The grace lets a worker or NATS restart without the caller noticing.
		if time.Since(e.staffed) > 2*e.silence() {
			return nil, errNoWorker()
		}
		if sequence == 0 {
			return nil, errSendAgain
		}
		// A node that dies can pass on a worker's acknowledgement and not its answer, which has had one more beat to come.
		if vanished && len(e.answers) == 0 {
			return nil, errLost
		}
		if beat++; beat%missedBeats == 0 && current.stream != nil {
			_, err := current.stream.GetMsg(ctx, sequence)
			vanished = errors.Is(err, jetstream.ErrMsgNotFound)
		}
	}
}

// recall takes an abandoned job off the stream, and stops it if it has started.
func (e *errand) recall(current *epoch, sequence uint64) {
	if sequence == 0 || !e.conn.IsConnected() || e.epoch.Load() != current {
		return
	}
	// If either fails, a worker merely does a job that nobody waits for.
	_ = current.stream.DeleteMsg(context.Background(), sequence)
	_ = e.conn.Publish(cancelSubject, []byte(e.inbox))
}

func errNoWorker() error {
	return &fault.Error{Code: fault.Unavailable, Message: "No worker answered. Try again in a moment.", RetryAfter: 5 * time.Second}
}
