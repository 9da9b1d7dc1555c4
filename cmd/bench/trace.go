package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model"
)

// trace compares the editor's help, which is completing a name and recording the first test, with a Run.
func (b *bench) trace(ctx context.Context) error {
	s, err := b.startFresh(ctx, "trace")
	if err != nil {
		return err
	}
	defer s.stop()
	var run, traced, completed timings
	// One round more, which warms every cache and is dropped.
	for range b.rounds + 1 {
		if err := run.time(func() error { return s.judge(ctx, "run", freshSolution()) }); err != nil {
			return err
		}
		time.Sleep(afterRun)
		if err := traced.time(func() error { return s.trace(ctx, freshSolution()) }); err != nil {
			return err
		}
		time.Sleep(afterRun)
		if err := completed.time(func() error { return s.complete(ctx, freshSolution()) }); err != nil {
			return err
		}
	}
	row := func(name string, times timings, target string) {
		b.row([]string{"Measure", "Time", "To a Run's time", "Target"},
			name, milliseconds(times[1:].median()), figure(times[1:].median()/run[1:].median())+"×", target)
	}
	row("[Completing](editor.md) the members of `slices`, in a half-written line of `has-two-pair`", completed, "At most 1×")
	row("[Tracing](tracing.md) its first test", traced, "At most 5×")
	return nil
}

// trace fails unless the solution passes, with steps.
func (s *server) trace(ctx context.Context, solution string) error {
	body, err := json.Marshal(apiv1.TraceRequest{Code: &solution, Test: new(0)})
	if err != nil {
		return err
	}
	answer, err := s.request(ctx, http.MethodPost, "/api/v1/problems/has-two-pair/trace", body)
	if err != nil {
		return err
	}
	var trace model.Trace
	if err := json.Unmarshal(answer, &trace); err != nil || trace.Verdict != model.Accepted || len(trace.Steps) == 0 {
		return fmt.Errorf("trace gave %.300s", answer)
	}
	return nil
}
