package remote

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/nats-io/nuid"

	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/problem/catalog"
)

// jobsPerCore covers all that a server sends for one core: people's jobs and background work.
const jobsPerCore = 3

// ErrOtherVersion means that the server and this worker are different builds.
var ErrOtherVersion = errors.New("the server refused this worker")

type worker struct {
	*link
	id       string
	runner   queue.Runner
	problems catalog.Recent
	handlers sync.WaitGroup

	mu sync.Mutex
	// running stops each job under way, by the subject for its answer.
	running map[string]context.CancelFunc
}

// Work does a server's jobs with runner until ctx ends, then finishes those it
// has started. It waits for a server that is not there yet, and outlasts
// restarts of the server and of NATS.
func Work(ctx context.Context, config Config, runner queue.Runner) error {
	l, err := dial(config, "worker", func() {})
	if err != nil {
		return err
	}
	defer l.conn.Close()
	w := &worker{link: l, id: nuid.Next(), runner: runner, running: map[string]context.CancelFunc{}}
	if _, err := l.conn.Subscribe(cancelSubject, w.cancelJob); err != nil {
		return err
	}

	ctx, stop := context.WithCancel(ctx)
	var slots sync.WaitGroup
	for range jobsPerCore * runner.Capacity().Cores {
		slots.Go(func() { w.takeJobs(ctx) })
	}
	err = w.beat(ctx)
	stop()
	slots.Wait()
	w.handlers.Wait()
	return err
}

// beat greets the server until ctx ends or the server refuses.
func (w *worker) beat(ctx context.Context) error {
	for state := ""; ctx.Err() == nil; sleep(ctx, w.beatInterval(state)) {
		next := joined
		if server, err := w.greet(w.runner.Capacity()); err != nil {
			next = "waiting for a server"
		} else if server.Version != w.Version {
			return fmt.Errorf("%w: it is version %s and this is %s; run the same build of judge on both",
				ErrOtherVersion, server.Version, w.Version)
		}
		if next != state {
			state = next
			w.Log.Info(state)
		}
	}
	_, _ = w.greet(queue.Capacity{}) // If this farewell is lost, the server notices the silence.
	return nil
}

const joined = "taking jobs"

// beatInterval is shorter while there is no server, so that a restarted one is soon ready.
func (w *worker) beatInterval(state string) time.Duration {
	if state == joined {
		return w.Heartbeat
	}
	return w.Heartbeat / 8
}

func (w *worker) greet(capacity queue.Capacity) (server welcome, err error) {
	host, _ := os.Hostname() // It only labels log lines.
	data, err := json.Marshal(greeting{ID: w.id, Host: host, Version: w.Version, Capacity: capacity})
	if err != nil {
		return server, err
	}
	reply, err := w.conn.Request(workersSubject, data, w.Heartbeat)
	if err != nil {
		return server, err
	}
	err = json.Unmarshal(reply.Data, &server)
	return server, err
}

// takeJobs fetches one job at a time, so that none waits here while another worker is free.
func (w *worker) takeJobs(ctx context.Context) {
	var consumer jetstream.Consumer
	for ctx.Err() == nil {
		var msg jetstream.Msg
		var err error
		if consumer == nil {
			consumer, err = w.js.Consumer(ctx, streamName, w.consumerName())
		}
		if err == nil {
			msg, err = consumer.Next(jetstream.FetchMaxWait(w.Heartbeat))
		}
		switch {
		case err == nil:
			w.handleWhileNew(context.WithoutCancel(ctx), msg)
		case !errors.Is(err, nats.ErrTimeout):
			// The stream is being replaced, or NATS is away. The heartbeat logs that.
			consumer = nil
			sleep(ctx, w.Heartbeat/8)
		}
	}
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
