package store

import (
	"context"
	"database/sql"
)

// Histogram returns the spread of solvers' best scores on a problem, lowest first.
func (s *Store) Histogram(ctx context.Context, problem string, metric Metric) ([]ScoreCount, error) {
	scan := func(row scanner) (c ScoreCount, err error) {
		err = row.Scan(&c.Score, &c.Solvers)
		return c, err
	}
	return view(ctx, s, func(t *txn) ([]ScoreCount, error) {
		return list(t, scan, `
			SELECT score, solvers FROM score_histograms WHERE problem = ? AND metric = ? AND solvers > 0 ORDER BY score`,
			problem, metric)
	})
}

func (t *txn) updateHistograms(problem string, old, next solve) error {
	type entry struct {
		metric Metric
		score  int64
	}
	changes := map[entry]int{}
	count := func(v solve, change int) {
		for metric, score := range map[Metric]sql.NullInt64{Golf: v.golf, Chars: v.chars, Steps: v.steps} {
			if v.counted && score.Valid {
				changes[entry{metric, HistogramScore(score.Int64)}] += change
			}
		}
	}
	count(old, -1)
	count(next, +1)
	for e, change := range changes {
		if change == 0 {
			continue
		}
		err := t.exec(`
			INSERT INTO score_histograms VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET solvers = solvers + excluded.solvers`,
			problem, e.metric, e.score, change)
		if err != nil {
			return err
		}
	}
	return nil
}
