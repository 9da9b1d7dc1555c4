package api

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/store"
	"github.com/fore-judge/fore/web/internal/site"
)

func (h handlers) ratings(c echo.Context) error {
	club, err := h.Clubhouse(c)
	if err != nil {
		return err
	}
	ratings, err := club.Ratings(c.Request().Context())
	if err != nil {
		return err
	}
	votes := map[string]int{}
	for _, level := range spec.Difficulties() {
		votes[string(level)] = ratings.Difficulties[level]
	}
	return c.JSON(http.StatusOK, apiv1.Ratings{
		MeanQuality: ratings.MeanQuality, QualityVotes: ratings.QualityVotes,
		Difficulty: string(cmp.Or(ratings.Difficulty(), club.Problem.Difficulty)), DifficultyVotes: votes,
		Yours: toRating(ratings.Own),
	})
}

func (h handlers) rate(c echo.Context) error {
	club, err := h.Clubhouse(c)
	if err != nil {
		return err
	}
	body, err := site.ReadJSON[apiv1.RatingChange](c)
	if err != nil {
		return err
	}
	change := store.RatingChange{Quality: body.Quality, Difficulty: (*spec.Difficulty)(body.Difficulty)}
	if err := club.Rate(c.Request().Context(), change); err != nil {
		return err
	}
	return h.ratings(c)
}

func toRating(r store.Rating) apiv1.Rating {
	return apiv1.Rating{Problem: r.Problem, Quality: r.Quality, Difficulty: string(r.Difficulty)}
}
