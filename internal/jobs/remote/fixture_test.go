package remote

import (
	"context"
	"fmt"
	"log/slog"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/testing/natstest"
)

const (
	// longEnough is for things that must happen, on however slow a machine.
	longEnough = time.Minute
	// quickBeat is for tests that wait for a deadline to pass.
	quickBeat = 200 * time.Millisecond
)

func configFor(n *natstest.Server, heartbeat time.Duration) Config {
	return Config{URL: n.URL(), Version: "v1", Heartbeat: heartbeat, Log: slog.New(slog.DiscardHandler)}
}

func dispatch(t *testing.T, config Config) *Dispatcher {
	t.Helper()
	d, err := Dispatch(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(d.Close)
	return d
}

// A bench is a worker's runner that does what the test says. The engines are
// tested behind NATS with the whole binary, in cmd/judge.
type bench func(context.Context, grade.Request) (model.Report, error)

func (b bench) Capacity() queue.Capacity {
	return queue.Capacity{Cores: 1, Compiler: queue.CompilerReady}
}

func (b bench) Grade(ctx context.Context, request grade.Request) (model.Report, error) {
	return b(ctx, request)
}

func (b bench) Eval(_ context.Context, request grade.EvalRequest) (model.Execution, error) {
	return model.Execution{Verdict: model.Accepted, Stdout: request.Code, Stderr: fmt.Sprintf("%q", request.Stdin)}, nil
}

func accept(context.Context, grade.Request) (model.Report, error) {
	return model.Report{Result: model.Result{Verdict: model.Accepted}}, nil
}

// employ runs a worker until the test ends or stop is called.
func employ(t *testing.T, config Config, b bench) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		if err := Work(ctx, config, b); err != nil {
			t.Error(err)
		}
	}()
	stop = func() {
		cancel()
		<-done
	}
	t.Cleanup(stop)
	return stop
}

func until(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(longEnough); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("never happened: %s", what)
		}
	}
}

func receive[T any](t *testing.T, c <-chan T) T {
	t.Helper()
	select {
	case v := <-c:
		return v
	case <-time.After(longEnough):
		t.Fatal("nothing came")
		panic("unreachable")
	}
}

const problemFile = `title: Double
difficulty: easy
statement: Double it.
signature: func Double(n int) int
tests:
  - {args: [2], want: 4}
reference: 'func Double(n int) int { return 2 * n }'
`

func request(t *testing.T) grade.Request {
	t.Helper()
	p, err := kinds.Format().Parse("double.yaml", []byte(problemFile))
	if err != nil {
		t.Fatal(err)
	}
	return grade.Request{Problem: p, Code: "code", Mode: grade.Submit}
}

// graded is the future result of a call to Grade.
type graded struct {
	model.Report
	err error
}

func start(ctx context.Context, d *Dispatcher, request grade.Request) <-chan graded {
	done := make(chan graded, 1)
	go func() {
		report, err := d.Grade(ctx, request)
		done <- graded{report, err}
	}()
	return done
}

func expectAccepted(t *testing.T, done <-chan graded) {
	t.Helper()
	if got := receive(t, done); got.err != nil || got.Result.Verdict != model.Accepted {
		t.Errorf("got %+v, %v", got.Report, got.err)
	}
}

func queued(t *testing.T, d *Dispatcher) uint64 {
	t.Helper()
	var s jetstream.Stream
	until(t, "there is a stream", func() bool {
		var err error
		s, err = d.js.Stream(t.Context(), streamName)
		return err == nil
	})
	return s.CachedInfo().State.Msgs
}
