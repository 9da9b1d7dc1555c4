package api

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

func (h handlers) ratings(c echo.Context) error {
	forum, err := h.Forum(c)
	if err != nil {
		return err
	}
	ratings, err := forum.Ratings(c.Request().Context())
	if err != nil {
		return err
	}
	votes := map[string]int{}
	for _, level := range spec.Difficulties() {
		votes[string(level)] = ratings.Difficulties[level]
	}
	return c.JSON(http.StatusOK, apiv1.Ratings{
		MeanQuality: ratings.MeanQuality, QualityVotes: ratings.QualityVotes,
		Difficulty: string(cmp.Or(ratings.Difficulty(), forum.Problem.Difficulty)), DifficultyVotes: votes,
		Yours: toRating(ratings.Own),
	})
}

func (h handlers) rate(c echo.Context) error {
	forum, err := h.Forum(c)
	if err != nil {
		return err
	}
	body, err := handlerkit.ReadJSON[apiv1.RatingChange](c)
	if err != nil {
		return err
	}
	change := model.RatingChange{Quality: body.Quality, Difficulty: (*spec.Difficulty)(body.Difficulty)}
	if err := forum.Rate(c.Request().Context(), change); err != nil {
		return err
	}
	return h.ratings(c)
}

func toRating(r model.Rating) apiv1.Rating {
	return apiv1.Rating{Problem: r.Problem, Quality: r.Quality, Difficulty: string(r.Difficulty)}
}
