package main

import (
	"context"
	"fmt"
	"strings"
)

// latency times the first answer to right and wrong code, on an idle server.
func (b *bench) latency(ctx context.Context) error {
	s, err := b.startFresh(ctx, "latency")
	if err != nil {
		return err
	}
	defer s.stop()
	actions, variants := []string{"Run", "Submit"}, []variant{correct, wrong, panicking}
	// A user's submission must also pass the cases that their earlier ones failed, so each variant has its own.
	users, err := s.addUsers(ctx, len(variants))
	if err != nil {
		return err
	}
	var baseline, completion timings
	answers := make([]timings, len(actions)*len(variants))
	// One round more, which warms every cache and is dropped.
	for range b.rounds + 1 {
		if err := b.timeBaseline(ctx, &baseline, 1); err != nil {
			return err
		}
		for i := range answers {
			action, v := strings.ToLower(actions[i/len(variants)]), i%len(variants)
			if err := answers[i].time(func() error { return users[v].send(ctx, action, variants[v]) }); err != nil {
				return err
			}
			if err := s.awaitIdle(ctx); err != nil {
				return err
			}
		}
		if err := completion.time(func() error { return s.complete(ctx, freshSolution()) }); err != nil {
			return err
		}
	}
	baseline, completion = baseline[1:], completion[1:]
	b.row(baselineName, baseline.String(), "")
	for i, t := range answers {
		b.row(actions[i/len(variants)]+", "+variants[i%len(variants)].name, t[1:].String(), baseline.against(t[1:].percentile(50)))
	}
	b.row("Completion", completion.String(), fmt.Sprintf("%.2f× a Run's time", completion.percentile(50)/answers[0][1:].percentile(50)))
	return nil
}
