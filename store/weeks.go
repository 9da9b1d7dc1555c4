package store

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/fore-judge/fore/internal/model"
)

// selectFeatured leaves out a week whose problem has been removed.
const selectFeatured = `
	SELECT h.id, h.week, h.problem, h.players FROM featured_holes h INDEXED BY featured_holes_by_week
	CROSS JOIN problems p ON p.slug = h.problem WHERE p.ranked`

func scanFeatured(row scanner) (h model.FeaturedHole, err error) {
	var start int64
	err = row.Scan(&h.ID, &start, &h.Problem, &h.Players)
	h.Week = model.WeekOf(fromMillis(start))
	return h, err
}

// FeaturedHole returns the hole that a week shows, or ErrNotFound.
func (s *Store) FeaturedHole(ctx context.Context, week model.Week) (model.FeaturedHole, error) {
	return view(ctx, s, func(t *txn) (model.FeaturedHole, error) { return t.shownHole(week) })
}

func (t *txn) shownHole(week model.Week) (model.FeaturedHole, error) {
	return scanFeatured(t.row(selectFeatured+` AND h.shown AND h.week = ?`, week.Start.UnixMilli()))
}

// dueHole is the hole that a running week should show: the first chosen for it that is still public.
func (t *txn) dueHole(week model.Week) (model.FeaturedHole, error) {
	return scanFeatured(t.row(selectFeatured+` AND h.week = ? ORDER BY h.id LIMIT 1`, week.Start.UnixMilli()))
}

// SettledHole is FeaturedHole for the running week. It gives ErrNotFound whenever ChooseHole has something to do.
func (s *Store) SettledHole(ctx context.Context, week model.Week) (model.FeaturedHole, error) {
	return view(ctx, s, func(t *txn) (model.FeaturedHole, error) {
		shown, err := t.shownHole(week)
		if err != nil {
			return shown, err
		}
		due, err := t.dueHole(week)
		if err == nil && due.ID != shown.ID {
			err = ErrNotFound
		}
		return shown, err
	})
}

// ChooseHole gives the running week a hole, unless it has one that is public. Of the candidates it takes
// the first of those that have waited longest. If the week's problem is removed, another stands in
// until it is back. With no public candidate the error is ErrNotFound.
func (s *Store) ChooseHole(ctx context.Context, week model.Week, candidates []string) (model.FeaturedHole, error) {
	return update(ctx, s, func(t *txn) (model.FeaturedHole, error) {
		hole, err := t.dueHole(week)
		if errors.Is(err, ErrNotFound) {
			hole, err = t.addHole(week, candidates)
		}
		if err != nil {
			return hole, err
		}
		if err := t.exec(`UPDATE featured_holes SET shown = (id = ?) WHERE week = ?`, hole.ID, week.Start.UnixMilli()); err != nil {
			return hole, err
		}
		return t.shownHole(week)
	})
}

func (t *txn) addHole(week model.Week, candidates []string) (model.FeaturedHole, error) {
	lastTurn := map[string]int64{}
	err := t.each(func(row scanner) error {
		var slug string
		var start int64
		err := row.Scan(&slug, &start)
		lastTurn[slug] = start
		return err
	}, `SELECT slug, (SELECT ifnull(max(week), 0) FROM featured_holes WHERE problem = slug AND shown) FROM problems WHERE ranked`)
	if err != nil {
		return model.FeaturedHole{}, err
	}
	public := slices.DeleteFunc(slices.Clone(candidates), func(slug string) bool { _, ranked := lastTurn[slug]; return !ranked })
	if len(public) == 0 {
		return model.FeaturedHole{}, ErrNotFound
	}
	hole := model.FeaturedHole{Week: week}
	hole.Problem = slices.MinFunc(public, func(a, b string) int { return cmp.Compare(lastTurn[a], lastTurn[b]) })
	if hole.ID, err = t.insert(`INSERT INTO featured_holes (week, problem) VALUES (?, ?)`, week.Start.UnixMilli(), hole.Problem); err != nil {
		return hole, err
	}
	return hole, t.enterEarlyPlayers(hole)
}

// FeaturedHoles lists the holes of a week and of those before it, newest first, each with its Leader.
func (s *Store) FeaturedHoles(ctx context.Context, latest model.Week, offset, limit int) ([]model.FeaturedHole, error) {
	return view(ctx, s, func(t *txn) ([]model.FeaturedHole, error) {
		holes, err := list(t, scanFeatured, selectFeatured+` AND h.shown AND h.week <= ? ORDER BY h.week DESC LIMIT ? OFFSET ?`,
			latest.Start.UnixMilli(), limit, offset)
		if err != nil {
			return nil, err
		}
		for i, hole := range holes {
			first, err := t.weekEntries(hole.ID, 0, 1)
			if err != nil {
				return nil, err
			}
			if len(first) > 0 {
				holes[i].Leader = &first[0]
			}
		}
		return holes, nil
	})
}
