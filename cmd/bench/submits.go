package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"path"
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
	s, err := b.startFresh(ctx, "submits")
	if err != nil {
		return err
	}
	defer s.stop()
	var medians timings
	var refused, slow []string
	for _, p := range problems.All() {
		if matches, _ := path.Match(b.problems, p.Slug); !matches || len(p.Accepted) == 0 {
			continue
		}
		times, err := s.timeSubmits(ctx, p.Slug, p.Accepted[0].Code, max(1, b.repeats))
		if ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			refused = append(refused, p.Slug)
			continue
		}
		median := times.percentile(50)
		if medians = append(medians, time.Duration(median*float64(time.Millisecond))); median > 250 {
			slow = append(slow, fmt.Sprintf("%s (%.0f ms)", p.Slug, median))
		}
	}
	if len(medians) == 0 {
		return errors.New("no solution was accepted")
	}
	b.row(fmt.Sprintf("Submit, over %d problems", len(medians)), medians.String())
	b.row("over 250 ms", strings.Join(slow, ", "))
	b.row("not accepted, so left out", strings.Join(refused, ", "))
	return nil
}

func (s *server) timeSubmits(ctx context.Context, slug, code string, repeats int) (times timings, _ error) {
	if _, err := s.request(ctx, http.MethodGet, "/problems/"+slug, nil); err != nil {
		return nil, err
	}
	for range repeats {
		time.Sleep(reading)
		if err := times.time(func() error { return s.judgeOn(ctx, slug, "submit", code) }); err != nil {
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
