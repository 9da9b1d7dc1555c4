package store

import (
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"math"
	"time"
)

const (
	// repricingPoll finds what another process left unfinished, and retries after a failure.
	repricingPoll = 5 * time.Second
	// repricingCheck is how often AwaitRepricing looks.
	repricingCheck = 10 * time.Millisecond
)

// repricingLimits bound how long repricing keeps other writes waiting, in solves.
type repricingLimits struct {
	// atOnce may be repriced by the write that changes their terms, and step by each later one.
	atOnce, step int
}

var usualRepricing = repricingLimits{atOnce: 100, step: 25}

// A repricer finishes repricings in the background.
type repricer struct {
	limits  repricingLimits
	wake    chan struct{}
	stop    context.CancelFunc
	stopped chan struct{}
}

func (s *Store) startRepricer(ctx context.Context) {
	r := &s.repricer
	ctx, r.stop = context.WithCancel(ctx)
	r.limits, r.wake, r.stopped = usualRepricing, make(chan struct{}, 1), make(chan struct{})
	go func() {
		defer close(r.stopped)
		for ctx.Err() == nil {
			if err := s.finishRepricing(ctx); err != nil && ctx.Err() == nil {
				slog.Error("cannot bring the rankings up to date", "error", err)
			}
			select {
			case <-r.wake:
			case <-time.After(repricingPoll):
			case <-ctx.Done():
			}
		}
	}()
}

func (r *repricer) nudge() {
	select {
	case r.wake <- struct{}{}:
	default:
	}
}

func (r *repricer) close() {
	if r.stop != nil {
		r.stop()
		<-r.stopped
	}
}

// AwaitRepricing returns once everyone's points reflect the present records and difficulties.
func (s *Store) AwaitRepricing(ctx context.Context) error {
	for ; ; time.Sleep(repricingCheck) {
		if owed, err := s.owedRepricings(ctx); err != nil || len(owed) == 0 {
			return err
		}
	}
}

// owedRepricings needs no transaction, and so does not read the store's clock.
func (s *Store) owedRepricings(ctx context.Context) (problems []string, _ error) {
	rows, err := s.readers.QueryContext(ctx, `SELECT slug FROM problems WHERE repriced_through IS NOT NULL`)
	if err != nil {
		return nil, failed(err)
	}
	defer rows.Close()
	for rows.Next() {
		problem, err := column[string](rows)
		if err != nil {
			return nil, failed(err)
		}
		problems = append(problems, problem)
	}
	return problems, failed(rows.Err())
}

// finishRepricing lets the problems take turns, and leaves at least half of the time to other writes.
func (s *Store) finishRepricing(ctx context.Context) error {
	for {
		owed, err := s.owedRepricings(ctx)
		if err != nil || len(owed) == 0 {
			return err
		}
		for _, problem := range owed {
			began := time.Now()
			if err := s.write(repeatable(ctx), func(t *txn) error { return t.repriceStep(problem) }); err != nil {
				return err
			}
			rested := time.After(time.Since(began))
			// Steps fill the write-ahead log fast. Left to SQLite, it would be copied back while the writer is held.
			_, _ = s.readers.ExecContext(ctx, `PRAGMA wal_checkpoint(PASSIVE)`) // If this fails, that is what happens.
			select {
			case <-rested:
			case <-ctx.Done():
				return ctx.Err()
			}
		}
	}
}

// oweRepricing lets a pass that is under way go on, and has another follow. Starting
// again would never reach the last users while someone kept changing the terms.
func (t *txn) oweRepricing(problem string) error {
	t.owesRepricing = true
	return t.exec(`UPDATE problems SET reprice_again = ifnull(repriced_through, 0) > 0, repriced_through = ifnull(repriced_through, 0)
		WHERE slug = ?`, problem)
}

// repriceStep reprices a problem's next few solves, in the order of their users' IDs.
func (t *txn) repriceStep(problem string) error {
	var m terms
	var through int64
	err := t.row(`SELECT weight, best_golf, best_steps, repriced_through FROM problems WHERE slug = ? AND repriced_through IS NOT NULL`, problem).
		Scan(&m.weight, &m.bestGolf, &m.bestSteps, &through)
	if errors.Is(err, ErrNotFound) { // It has been finished or renamed meanwhile.
		return nil
	} else if err != nil {
		return err
	}
	last, err := column[sql.NullInt64](t.row(`SELECT (SELECT user_id FROM solves WHERE problem = ? AND user_id > ? ORDER BY user_id LIMIT 1 OFFSET ?)`,
		problem, through, t.repricing.step-1))
	if err != nil {
		return err
	}
	if last.Valid {
		err = t.exec(`UPDATE problems SET repriced_through = ? WHERE slug = ?`, last.Int64, problem)
	} else {
		last.Int64 = math.MaxInt64
		err = t.exec(`UPDATE problems SET repriced_through = iif(reprice_again, 0, NULL), reprice_again = 0 WHERE slug = ?`, problem)
	}
	if err != nil {
		return err
	}
	return t.repriceSolves(problem, m, through+1, last.Int64)
}
