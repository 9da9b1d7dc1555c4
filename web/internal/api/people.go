package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/community"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

func (h handlers) leaderboard(c echo.Context) error {
	board, err := model.ParseBoard(c.QueryParam("board"))
	if err != nil {
		return err
	}
	page, err := requestedPage(c)
	if err != nil {
		return err
	}
	rows, more, err := h.Community.Leaderboard(c.Request().Context(), handlerkit.UserID(c), board, page)
	if err != nil {
		return err
	}
	answer := apiv1.Leaderboard{
		Board: string(board), Entries: each(rows.Entries, toEntry), Total: rows.Total,
		Paging: apiv1.Paging{Page: page.Number, More: more},
	}
	if rows.Own != nil {
		answer.You = new(toEntry(*rows.Own))
	}
	return c.JSON(http.StatusOK, answer)
}

func (h handlers) profile(c echo.Context) error {
	p, err := h.Community.Profile(c.Request().Context(), handlerkit.UserID(c), handlerkit.Param(c, "name"))
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apiv1.Profile{
		Name: p.User.Name, Moderator: p.User.Moderator, Suspended: p.User.Suspended, CreatedAt: p.User.CreatedAt,
		Standing:  toStanding(p.Standing),
		Followers: p.Follows.Followers, Following: orEmpty(p.Following), Followed: p.Follows.ViewerFollows,
		Tracks: each(p.Tracks, func(t community.TrackProgress) apiv1.TrackProgress {
			return apiv1.TrackProgress{Slug: t.Slug, Title: t.Title, Solved: t.Solved, Problems: len(t.Problems), Holes: each(t.Holes, toHole), Total: toRound(t.Round)}
		}),
		Total:    toRound(p.Round),
		Solved:   each(p.Solves, func(s community.Solve) string { return s.Problem.Slug }),
		Authored: each(p.Authored, func(p *spec.Problem) string { return p.Slug }),

		Challenged: each(p.Challenged, func(c community.Challenged) string { return c.Problem.Slug }),
	})
}

func (h handlers) followers(c echo.Context) error {
	user, err := h.Accounts.Find(c.Request().Context(), handlerkit.Param(c, "name"))
	if err != nil {
		return err
	}
	names, paging, err := fetch(c, func(page model.Page) (model.List[string], error) {
		return h.Community.Followers(c.Request().Context(), user.ID, page)
	})
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apiv1.Followers{Followers: orEmpty(names), Paging: paging})
}

func (h handlers) follow(c echo.Context, on bool) error {
	_, err := h.Community.Follow(c.Request().Context(), handlerkit.User(c), handlerkit.Param(c, "name"), on)
	return err
}

func toEntry(e model.LeaderboardEntry) apiv1.Entry {
	return apiv1.Entry{Place: apiv1.Place(e.Place), User: e.User, Solved: e.Solved, Golf: e.Golf, Overall: e.Overall}
}

func toStanding(s model.Standing) apiv1.Standing {
	return apiv1.Standing{Overall: apiv1.Place(s.Overall), Solved: apiv1.Place(s.Solved), Golf: apiv1.Place(s.Golf)}
}
