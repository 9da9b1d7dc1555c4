// Package problemlist serves the home page: every problem by course and track, with search and filters.
package problemlist

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

type handlers struct{ *handlerkit.Kit }

// Register adds the routes.
func Register(r handlerkit.Router, s *handlerkit.Kit) {
	h := handlers{s}
	r.GET("/", h.show)
	r.GET("/problems", h.show)
}

func (h handlers) show(c echo.Context) (err error) {
	ctx := c.Request().Context()
	var home templates.Home
	if home.Filter, err = readFilter(c); err != nil {
		return err
	}
	stats, err := h.Solving.ProblemStats(ctx)
	if err != nil {
		return err
	}
	var solves map[string]model.Solve
	if user := handlerkit.User(c); user != nil {
		if solves, err = h.Solving.Solves(ctx, user.ID); err != nil {
			return err
		}
		if home.Notices, err = h.Solving.Notices(ctx, user.ID); err != nil {
			return err
		}
		if home.Standing, err = h.Solving.Standing(ctx, user.ID); err != nil {
			return err
		}
	}
	home.Next, home.Track = h.Solving.UpNext(solves), spec.TrackSlug(c.QueryParam("track"))
	h.listTracks(ctx, &home, stats, solves)
	if handlerkit.WantsFragment(c) {
		return h.Render(c, http.StatusOK, templates.HomeTracks(home))
	}
	home.Tags = tagsOf(h.Catalog.All())
	home.Week = h.thisWeek(c, home.Filter)
	return h.Render(c, http.StatusOK, templates.HomePage(home))
}

func (h handlers) listTracks(ctx context.Context, home *templates.Home, stats map[string]model.ProblemStats, solves map[string]model.Solve) {
	parOf := h.Pars.ForList(ctx)
	var worst model.ToPar
	for _, track := range h.Catalog.Tracks() {
		listed := templates.ListedTrack{Track: track.Track, Total: len(track.Problems)}
		for i, problem := range track.Problems {
			row := templates.ListedProblem{Problem: problem, Number: i + 1, Stats: stats[problem.Slug]}
			if row.Solve, row.Solved = solves[problem.Slug]; row.Solved {
				listed.Solved++
				row.KnownPar = parOf(problem)
			} else {
				// The page does not wait for a par that no score is set against.
				row.KnownPar = h.Pars.Known(problem)
			}
			if toPar := row.ToPar(); toPar != nil && *toPar > worst {
				home.FurthestOverPar, worst = problem, *toPar
			}
			listed.Round = listed.Round.With(row.Solve.RankedGolf, row.KnownPar)
			listed.InHand = listed.InHand || problem == home.Next
			if matches(home.Filter, track.Track, row) {
				listed.Rows = append(listed.Rows, row)
			}
		}
		home.AllTracks = append(home.AllTracks, listed)
		home.Total += listed.Total
		home.Solved += listed.Solved
		home.Shown += len(listed.Rows)
		if len(listed.Rows) > 0 {
			home.Tracks = append(home.Tracks, listed)
		}
	}
}

func tagsOf(problems []*spec.Problem) (tags []string) {
	for _, problem := range problems {
		for _, tag := range problem.Tags {
			tags = append(tags, strings.ToLower(tag))
		}
	}
	slices.Sort(tags)
	return slices.Compact(tags)
}
