package remote

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/testing/natstest"
)

// takeAndDie receives a job and never speaks of it again, as NATS sees a killed worker do.
func takeAndDie(t *testing.T, d *Dispatcher) {
	t.Helper()
	consumer, err := d.js.Consumer(t.Context(), streamName, d.consumerName())
	if err == nil {
		_, err = consumer.Next(jetstream.FetchMaxWait(longEnough))
	}
	if err != nil {
		t.Fatal(err)
	}
}

// keepStaffed stops the server giving up for lack of workers.
func keepStaffed(d *Dispatcher) {
	d.roster.mu.Lock()
	defer d.roster.mu.Unlock()
	d.roster.workers["standby"] = presence{greeting{Capacity: queue.Capacity{Cores: 1}}, time.Now().Add(time.Hour)}
}

func TestADeadWorkersJobGoesToAnother(t *testing.T) {
	t.Parallel()
	config := configFor(natstest.Start(t), quickBeat)
	d := dispatch(t, config)
	keepStaffed(d)
	done := start(t.Context(), d, request(t))
	takeAndDie(t, d)
	employ(t, config, accept)
	expectAccepted(t, done)
}

func TestAJobThatKillsWorkersIsGivenUp(t *testing.T) {
	t.Parallel()
	config := configFor(natstest.Start(t), quickBeat)
	d := dispatch(t, config)
	keepStaffed(d)
	done := start(t.Context(), d, request(t))
	for range maxDeliveries {
		takeAndDie(t, d)
	}
	employ(t, config, accept)
	if got := receive(t, done); got.err != nil || got.Result.Verdict != model.JudgeError || !strings.Contains(got.Detail, "3 workers") {
		t.Errorf("got %+v, %v", got.Report, got.err)
	}
	until(t, "the job leaves the stream", func() bool { return queued(t, d) == 0 })
}

func TestALongJobOutlastsTheAcknowledgementDeadline(t *testing.T) {
	t.Parallel()
	config := configFor(natstest.Start(t), 3*quickBeat)
	d := dispatch(t, config)
	keepStaffed(d)
	var runs atomic.Int32
	employ(t, config, func(ctx context.Context, request grade.Request) (model.Report, error) {
		runs.Add(1)
		time.Sleep(config.silence() + config.Heartbeat)
		return accept(ctx, request)
	})
	expectAccepted(t, start(t.Context(), d, request(t)))
	if runs.Load() != 1 {
		t.Errorf("it ran %d times", runs.Load())
	}
}

func TestJobsSurviveTheLossOfTheStream(t *testing.T) {
	t.Parallel()
	n := natstest.Start(t)
	config := configFor(n, quickBeat)
	d := dispatch(t, config)
	keepStaffed(d)
	for _, lose := range []func(){n.Restart, func() { _ = d.js.DeleteStream(t.Context(), streamName) }} {
		done := start(t.Context(), d, request(t))
		until(t, "the job is queued", func() bool { return queued(t, d) > 0 })
		lose()
		stop := employ(t, config, accept)
		expectAccepted(t, done)
		stop()
		until(t, "the stream empties", func() bool { return queued(t, d) == 0 })
	}
}

func TestAnAbandonedJobIsStopped(t *testing.T) {
	t.Parallel()
	config := configFor(natstest.Start(t), 0)
	d := dispatch(t, config)
	events := make(chan string, 2)
	employ(t, config, func(ctx context.Context, _ grade.Request) (model.Report, error) {
		events <- "started"
		<-ctx.Done()
		events <- "stopped"
		return model.Report{}, ctx.Err()
	})
	ctx, leave := context.WithCancel(t.Context())
	done := start(ctx, d, request(t))
	receive(t, events)
	leave()
	receive(t, events)
	if got := receive(t, done); got.err == nil || queued(t, d) != 0 {
		t.Errorf("got %+v, with %d left in the stream", got, queued(t, d))
	}
}

func TestAStoppingWorkerFinishesItsJob(t *testing.T) {
	t.Parallel()
	config := configFor(natstest.Start(t), 0)
	d := dispatch(t, config)
	started, proceed := make(chan struct{}, maxDeliveries), make(chan struct{})
	stop := employ(t, config, func(ctx context.Context, request grade.Request) (model.Report, error) {
		started <- struct{}{}
		<-proceed
		return accept(ctx, request)
	})
	until(t, "the worker joins", func() bool { return d.Capacity().Cores > 0 })
	done := start(t.Context(), d, request(t))
	receive(t, started)
	go stop()
	until(t, "the worker says it is leaving", func() bool { return d.Capacity().Cores == 0 })
	close(proceed)
	expectAccepted(t, done)
}

func TestWithNoWorkerAJobIsTakenBack(t *testing.T) {
	t.Parallel()
	d := dispatch(t, configFor(natstest.Start(t), quickBeat))
	if got := receive(t, start(t.Context(), d, request(t))); !fault.Is(got.err, fault.Unavailable) || queued(t, d) != 0 {
		t.Errorf("got %+v, with %d left in the stream", got, queued(t, d))
	}
}
