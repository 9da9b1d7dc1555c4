package main

import (
	"context"
	"slices"
	"strings"
)

// A firstAnswer is one row of the latency measure.
type firstAnswer struct {
	// name selects it for -only.
	name, action string
	code         variant
	target       float64
}

var firstAnswers = []firstAnswer{
	{"run", "Run", correct, 60}, {"run-wrong", "Run", wrong, 60}, {"run-panic", "Run", panicking, 60},
	{"submit", "Submit", correct, 20}, {"submit-wrong", "Submit", wrong, 20}, {"submit-panic", "Submit", panicking, 20},
}

// latency times the first answer to right and wrong code, on an idle server.
func (b *bench) latency(ctx context.Context) error {
	rows := slices.DeleteFunc(slices.Clone(firstAnswers), func(row firstAnswer) bool { return !b.wants("latency") && !b.wants(row.name) })
	s, err := b.startFresh(ctx, "latency")
	if err != nil {
		return err
	}
	defer s.stop()
	// A user's submission must also pass the cases that their earlier ones failed, so each row has its own.
	users, err := s.addUsers(ctx, len(rows))
	if err != nil {
		return err
	}
	var baseline timings
	answers := make([]timings, len(rows))
	// One round more, which warms every cache and is dropped.
	for range b.rounds + 1 {
		if err := b.timeBaseline(ctx, &baseline, 1); err != nil {
			return err
		}
		for i, row := range rows {
			if err := answers[i].time(func() error { return users[i].send(ctx, strings.ToLower(row.action), row.code) }); err != nil {
				return err
			}
			if err := s.awaitIdle(ctx); err != nil {
				return err
			}
		}
	}
	for i, row := range rows {
		b.compare(row.action+", "+row.code.name, answers[i][1:].median(), baseline[1:].median(), row.target)
	}
	for i, row := range rows {
		b.detail("%s: %s", row.name, answers[i][1:])
	}
	return nil
}
