package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

func (h handlers) challengeRoutes(r handlerkit.Router) {
	r.GET("/problems/:slug/challenges", h.challenges)
	r.GET("/solutions/:id/challenge", h.challengeTerms)
	r.POST("/solutions/:id/challenge", h.challenge, handlerkit.RequireUser, h.Limited(h.Limits.Challenge))
	r.GET("/moderation/challenges", h.recentChallenges, handlerkit.RequireModerator)
	r.POST("/moderation/challenges/:id/take-back", h.takeBack, handlerkit.RequireModerator)
}

func (h handlers) challenges(c echo.Context) error {
	problem, err := h.Problem(c)
	if err != nil {
		return err
	}
	listed, paging, err := fetch(c, func(page model.Page) (model.List[model.Challenge], error) {
		return model.Fetch(page, func(offset, limit int) ([]model.Challenge, error) {
			all, err := h.Challenges.List(c.Request().Context(), handlerkit.User(c), problem)
			return all[min(offset, len(all)):min(offset+limit, len(all))], err
		})
	})
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apiv1.Challenges{Challenges: each(listed, toChallenge), Paging: paging})
}

func (h handlers) challengeTerms(c echo.Context) error {
	forum, solution, err := h.Solution(c)
	if err != nil {
		return err
	}
	terms, err := h.Challenges.Terms(c.Request().Context(), handlerkit.User(c), forum.Problem, solution)
	if err != nil {
		return err
	}
	terms.Rules = orEmpty(terms.Rules)
	return c.JSON(http.StatusOK, apiv1.ChallengeTerms(terms))
}

func (h handlers) challenge(c echo.Context) error {
	id, err := handlerkit.ID(c, "id")
	if err != nil {
		return err
	}
	body, err := handlerkit.ReadJSON[apiv1.NewChallenge](c)
	if err != nil {
		return err
	} else if body.Input == nil {
		return handlerkit.Missing("input")
	}
	outcome, err := h.Challenges.Challenge(c.Request().Context(), handlerkit.User(c), id, *body.Input)
	if err != nil {
		return err
	} else if outcome.Challenge == nil {
		return c.JSON(http.StatusOK, apiv1.ChallengeOutcome{Message: outcome.Message})
	}
	return c.JSON(http.StatusCreated, apiv1.ChallengeOutcome{
		Succeeded: true, Message: outcome.Message, Challenge: new(toChallenge(*outcome.Challenge)), Failure: outcome.Failure,
	})
}

func (h handlers) recentChallenges(c echo.Context) error {
	recent, paging, err := fetchAsCaller(c, h.Challenges.Recent)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apiv1.Challenges{Challenges: each(recent, toModeratedChallenge), Paging: paging})
}

func (h handlers) takeBack(c echo.Context) error {
	id, err := handlerkit.ID(c, "id")
	if err != nil {
		return err
	}
	body, err := handlerkit.ReadJSON[apiv1.TakeBack](c)
	if err != nil {
		return err
	}
	challenge, err := h.Challenges.TakeBack(c.Request().Context(), handlerkit.User(c), id, body.Reason)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, toModeratedChallenge(challenge))
}

func toChallenge(c model.Challenge) apiv1.Challenge {
	challenge := apiv1.Challenge{
		ID: c.ID, Problem: c.Problem, Challenger: c.Challenger, AddedAt: c.AddedAt, Toppled: c.Toppled,
		SetAside: c.Aside, TakenBackAt: c.TakenBackAt, Reason: c.Reason,
	}
	if !c.InputHidden {
		challenge.Input = &c.Input
	}
	return challenge
}

func toModeratedChallenge(c model.Challenge) apiv1.Challenge {
	challenge := toChallenge(c)
	challenge.Moderator = c.Moderator
	return challenge
}
