package main

import (
	"context"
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

const (
	// reading is the pause between opening a problem's page and submitting, in which the server draws cases ahead.
	reading = 400 * time.Millisecond
	// slowestShown problems get a row each.
	slowestShown = 4
)

// submits times the first answer to an accepted Submit of every built-in
// problem. The code is this source's first accepted solution, whatever the binary.
func (b *bench) submits(ctx context.Context) error {
	problems, err := catalog.Open(ctx, kinds.Format(), catalog.Options{})
	if err != nil {
		return err
	}
	var servers []*server
	for i, binary := range b.binaries() {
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
	var baseline timings
	var slugs, refused []string
	for _, p := range problems.All() {
		if !b.matches(p.Slug) || len(p.Accepted) == 0 {
			continue
		}
		if err := b.timeBaseline(ctx, &baseline, 1); err != nil {
			return err
		}
		times, err := timeSubmits(ctx, servers, p.Slug, p.Accepted[0].Code, b.repeats)
		if ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			b.detail("%s: %v", p.Slug, err)
			refused = append(refused, "`"+p.Slug+"`")
			continue
		}
		slugs = append(slugs, p.Slug)
		cells := []string{p.Slug}
		for i, t := range times {
			medians[i] = append(medians[i], time.Duration(t.percentile(50)*float64(time.Millisecond)))
			cells = append(cells, fmt.Sprintf("%.1f ms", t.percentile(50)))
		}
		b.detail("%s", strings.Join(cells, " "))
	}
	if len(medians[0]) == 0 {
		return errors.New("no problem matches, or no solution was accepted")
	}
	for i, side := range []string{"", ", on the second binary"}[:len(servers)] {
		b.compareSubmits(side, slugs, medians[i], baseline.median())
	}
	if len(refused) > 0 {
		fmt.Fprintf(b.tables, "\nNot accepted, and so left out: %s.\n", strings.Join(refused, ", "))
		b.heading = nil
	}
	return nil
}

func (b *bench) matches(slug string) bool {
	return slices.ContainsFunc(strings.Split(b.problems, ","), func(pattern string) bool {
		matches, _ := path.Match(pattern, slug) // A malformed pattern matches nothing.
		return matches
	})
}

// compareSubmits gives the median over the problems, and then the slowest of them.
func (b *bench) compareSubmits(side string, slugs []string, times timings, baseline float64) {
	b.compare(fmt.Sprintf("Accepted Submit, median over %d built-in problems%s", len(slugs), side), times.median(), baseline, 12)
	left := slices.Clone(times)
	for range min(slowestShown, len(slugs)) {
		i := slices.Index(left, slices.Max(left))
		b.compare(fmt.Sprintf("Among the slowest of them, `%s`%s", slugs[i], side), left.percentile(100), baseline, 1)
		left[i] = 0
	}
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
		if err := s.awaitIdle(ctx); err != nil {
			return nil, err
		}
	}
	return times, nil
}
