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
	var baseline timings
	var slugs, refused []string
	for _, p := range problems.All() {
		if matches, _ := path.Match(b.problems, p.Slug); !matches || len(p.Accepted) == 0 {
			continue
		}
		if err := b.timeBaseline(ctx, &baseline, 1); err != nil {
			return err
		}
		times, err := timeSubmits(ctx, servers, p.Slug, p.Accepted[0].Code, max(1, b.repeats))
		if ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			refused = append(refused, p.Slug)
			continue
		}
		slugs = append(slugs, p.Slug)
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
	b.row(baselineName, baseline.String())
	median, slowest := []string{fmt.Sprintf("Submit, median over %d problems", len(slugs))}, []string{"Submit, the slowest"}
	for _, m := range medians {
		median = append(median, m.String()+", "+baseline.against(m.percentile(50)))
		slowest = append(slowest, fmt.Sprintf("%.1f ms (%s), %s", m.percentile(100), slugs[slices.Index(m, slices.Max(m))], baseline.against(m.percentile(100))))
	}
	b.row(median...)
	b.row(slowest...)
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
		if err := s.awaitIdle(ctx); err != nil {
			return nil, err
		}
	}
	return times, nil
}
