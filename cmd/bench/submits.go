package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/problem/catalog"
)

// reading is the pause between opening a problem's page and submitting, in which the server draws cases ahead.
const reading = 400 * time.Millisecond

// submits times the first answer to an accepted Submit of every built-in
// problem. The code is this source's first accepted solution, whatever the binary.
func (b *bench) submits(ctx context.Context) error {
	problems, err := catalog.Open(ctx, kinds.Format(), catalog.Options{})
	if err != nil {
		return err
	}
	var servers []*server
	for i, binary := range slices.DeleteFunc([]string{b.judge, b.against}, func(name string) bool { return name == "" }) {
		side := *b
		side.judge = binary
		s, err := side.startFresh(ctx, fmt.Sprint("submits", i))
		if err != nil {
			return err
		}
		defer s.stop()
		servers = append(servers, s)
	}
	medians := make([]timings, len(servers))
	var refused []string
	for _, p := range problems.All() {
		if matches, _ := path.Match(b.problems, p.Slug); !matches || len(p.Accepted) == 0 {
			continue
		}
		times, err := timeSubmits(ctx, servers, p.Slug, p.Accepted[0].Code, max(1, b.repeats))
		if ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			refused = append(refused, p.Slug)
			continue
		}
		cells := []string{p.Slug}
		for i, t := range times {
			medians[i] = append(medians[i], time.Duration(t.percentile(50)*float64(time.Millisecond)))
			cells = append(cells, fmt.Sprintf("%.1f ms", t.percentile(50)))
		}
		b.row(cells...)
	}
	if len(medians[0]) == 0 {
		return errors.New("no solution was accepted")
	}
	cells := []string{fmt.Sprintf("Submit, over %d problems", len(medians[0]))}
	for _, m := range medians {
		cells = append(cells, m.String())
	}
	b.row(cells...)
	b.row("not accepted, so left out", strings.Join(refused, ", "))
	return nil
}

// timeSubmits lets the servers take turns, so that a change in the machine's speed touches them alike.
func timeSubmits(ctx context.Context, servers []*server, slug, code string, repeats int) ([]timings, error) {
	times := make([]timings, len(servers))
	for turn := range repeats * len(servers) {
		i := turn % len(servers)
		s := servers[i]
		if _, err := s.request(ctx, http.MethodGet, "/problems/"+slug, nil); err != nil {
			return nil, err
		}
		time.Sleep(reading)
		if err := times[i].time(func() error { return s.judgeOn(ctx, slug, "submit", code) }); err != nil {
			return nil, err
		}
		if err := s.awaitConfirmation(ctx, slug); err != nil {
			return nil, err
		}
	}
	return times, nil
}

// awaitConfirmation keeps the compiler's work on one submission out of the time of the next.
func (s *server) awaitConfirmation(ctx context.Context, slug string) error {
	answer, err := s.request(ctx, http.MethodGet, "/api/v1/problems/"+slug+"/submissions", nil)
	if err != nil {
		return err
	}
	var history struct{ Submissions []struct{ ID int64 } }
	if err := json.Unmarshal(answer, &history); err != nil || len(history.Submissions) == 0 {
		return fmt.Errorf("the history of %s is %.200s", slug, answer)
	}
	_, err = s.request(ctx, http.MethodGet, fmt.Sprintf("/api/v1/submissions/%d?wait=true", history.Submissions[0].ID), nil)
	return err
}
