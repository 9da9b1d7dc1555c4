package store

import (
	"context"
	"slices"

	"github.com/fore-judge/fore/internal/model"
)

// SyncProblems is SyncListings for problems that are known by their slugs alone.
func (s *Store) SyncProblems(ctx context.Context, public []ProblemInfo) error {
	listings := make([]model.Listing, len(public))
	for i, p := range public {
		listings[i].ProblemInfo = p
	}
	return s.SyncListings(ctx, listings)
}

// SyncListings makes these the problems that count for the leaderboards. Any
// other keeps its submissions and earns no points. One that has another slug takes
// all that is stored about it along. Solutions judged by another version become
// due for rejudging.
func (s *Store) SyncListings(ctx context.Context, public []model.Listing) error {
	return s.write(ctx, func(t *txn) error {
		was, err := t.placeListings(public)
		if err != nil {
			return err
		}
		ranked, err := list(t, column[string], `SELECT slug FROM problems WHERE ranked`)
		if err != nil {
			return err
		}
		for _, p := range public {
			save := t.saveProblem
			if was[p.Slug] == "" {
				// Nothing is stored about a new problem, so there is nothing to judge again.
				save = t.describeProblem
			}
			if err := save(p.ProblemInfo, true); err != nil {
				return err
			}
			if err := t.rememberListing(p); err != nil {
				return err
			}
			ranked = slices.DeleteFunc(ranked, func(slug string) bool { return slug == p.Slug })
		}
		for _, removed := range ranked {
			if err := t.exec(`UPDATE problems SET ranked = 0 WHERE slug = ?`, removed); err != nil {
				return err
			}
			if err := t.repriceProblem(removed); err != nil {
				return err
			}
		}
		return nil
	})
}

// SyncPrivateProblem is SyncProblems for one problem that earns no points.
func (s *Store) SyncPrivateProblem(ctx context.Context, p ProblemInfo) error {
	return s.write(ctx, func(t *txn) (err error) {
		if p.Slug, err = t.presentSlug(p.Slug); err != nil {
			return err
		}
		return t.saveProblem(p, false)
	})
}

func (t *txn) saveProblem(p ProblemInfo, ranked bool) error {
	if err := t.ensureProblem(p.Slug); err != nil {
		return err
	}
	changed, err := column[bool](t.row(`SELECT (version, ranked) <> (?, ?) FROM problems WHERE slug = ?`,
		p.Version, ranked, p.Slug))
	if err != nil {
		return err
	} else if !changed {
		return t.describeProblem(p, ranked)
	}
	if err := t.logNewTests(p); err != nil {
		return err
	}
	if err := t.describeProblem(p, ranked); err != nil {
		return err
	}
	return t.queueRejudging(p)
}

// describeProblem fills in a problem's row, and prices it.
func (t *txn) describeProblem(p ProblemInfo, ranked bool) error {
	err := t.exec(`
		UPDATE problems SET version = ?1, difficulty = ?2, ranked = ?3, added_at = coalesce(added_at, iif(?3, ?4, NULL))
		WHERE slug = ?5`, p.Version, p.Difficulty, ranked, t.millis(), p.Slug)
	if err != nil {
		return err
	}
	return t.repriceProblem(p.Slug)
}

// queueRejudging leaves in place a job that is ahead of rejudging, since that
// too will use the new version.
func (t *txn) queueRejudging(p ProblemInfo) error {
	if err := t.exec(`UPDATE jobs SET not_before = 0, attempts = 0 WHERE problem = ? AND not_before > 0`, p.Slug); err != nil {
		return err
	}
	if err := t.rejudgeForCredit(p.Slug); err != nil {
		return err
	}
	return t.exec(`
		INSERT INTO jobs (submission_id, problem, priority) SELECT o.id, o.problem, ?3 `+staleSolutions+`
		ON CONFLICT DO UPDATE SET priority = min(priority, ?3)`, p.Slug, p.Version, Rejudging)
}

// staleSolutions takes in the code that only a challenge has kept from being a solution.
const staleSolutions = `
	FROM (SELECT id, problem FROM solutions WHERE problem = ?1 UNION SELECT h.submission_id, c.problem FROM ` + toppledOnProblem + `) o
	CROSS JOIN submissions s ON s.id = o.id CROSS JOIN judgements j ON j.id = s.judgement_id
	WHERE j.version <> ?2`

// StaleSolutions returns the IDs of a problem's solutions that were last judged
// by another version than this one.
func (s *Store) StaleSolutions(ctx context.Context, slug, version string) ([]int64, error) {
	return view(ctx, s, func(t *txn) ([]int64, error) {
		return list(t, column[int64], `SELECT o.id `+staleSolutions+` ORDER BY o.id`, slug, version)
	})
}

// UnrankedProblems returns the slugs of the private and the removed problems.
func (s *Store) UnrankedProblems(ctx context.Context) ([]string, error) {
	return view(ctx, s, func(t *txn) ([]string, error) {
		return list(t, column[string], `SELECT slug FROM problems WHERE NOT ranked ORDER BY slug`)
	})
}

func (t *txn) ensureProblem(slug string) error {
	return t.exec(`INSERT OR IGNORE INTO problems (slug, first_slug)
		VALUES (?1, (SELECT ?1 || '~' || hex(randomblob(6)) FROM problems WHERE first_slug = ?1))`, slug)
}

// setCommunityDifficulty replaces the author's difficulty, or restores it if given "".
func (t *txn) setCommunityDifficulty(slug, difficulty string) error {
	if err := t.ensureProblem(slug); err != nil {
		return err
	}
	if err := t.exec(`UPDATE problems SET community_difficulty = ? WHERE slug = ?`, difficulty, slug); err != nil {
		return err
	}
	return t.repriceProblem(slug)
}

// ProblemStats returns the figures of every public problem, by slug.
func (s *Store) ProblemStats(ctx context.Context) (map[string]ProblemStats, error) {
	stats := map[string]ProblemStats{}
	return stats, s.read(ctx, func(t *txn) error {
		return t.each(func(row scanner) error {
			var slug string
			var p ProblemStats
			err := row.Scan(&slug, &p.Solvers, &p.Difficulty, &p.ByCommunity, storedTime{&p.AddedAt})
			stats[slug] = p
			return err
		}, `SELECT slug, solvers, `+currentDifficulty+`, community_difficulty <> '', added_at FROM problems WHERE ranked`)
	})
}

const currentDifficulty = `iif(community_difficulty = '', difficulty, community_difficulty)`
