package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

func (h handlers) pendingProposals(c echo.Context) error {
	pending, paging, err := fetchAsCaller(c, h.Proposals.Pending)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apiv1.Proposals{Proposals: each(pending, toProposal), Paging: paging})
}

func (h handlers) publishedProposals(c echo.Context) error {
	published, paging, err := fetchAsCaller(c, h.Proposals.Published)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apiv1.Proposals{Proposals: each(published, toProposal), Paging: paging})
}

func decide(act func(c echo.Context, id int64, decision apiv1.Decision) (model.Proposal, error)) echo.HandlerFunc {
	return func(c echo.Context) error {
		id, err := handlerkit.ID(c, "id")
		if err != nil {
			return err
		}
		decision, err := handlerkit.ReadJSON[apiv1.Decision](c)
		if err != nil {
			return err
		}
		if decision.Revision == nil {
			return handlerkit.Missing("revision")
		}
		p, err := act(c, id, decision)
		if err != nil {
			return err
		}
		return c.JSON(http.StatusOK, toProposal(p))
	}
}

func (h handlers) approve(c echo.Context, id int64, decision apiv1.Decision) (model.Proposal, error) {
	return h.Proposals.Approve(c.Request().Context(), handlerkit.User(c), id, *decision.Revision)
}

func (h handlers) sendBack(c echo.Context, id int64, decision apiv1.Decision) (model.Proposal, error) {
	if decision.Live != nil {
		return h.Proposals.ReturnLive(c.Request().Context(), handlerkit.User(c), id, *decision.Revision, decision.Reason, *decision.Live)
	}
	return h.Proposals.Return(c.Request().Context(), handlerkit.User(c), id, *decision.Revision, decision.Reason)
}

func (h handlers) reinstate(c echo.Context, id int64, decision apiv1.Decision) (model.Proposal, error) {
	return h.Proposals.Reinstate(c.Request().Context(), handlerkit.User(c), id, *decision.Revision)
}

func (h handlers) recentComments(c echo.Context) error {
	recent, paging, err := fetchAsCaller(c, h.Community.RecentComments)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apiv1.Comments{Comments: each(recent, toComment), Paging: paging})
}

func (h handlers) hideComment(c echo.Context, on bool) error {
	id, err := handlerkit.ID(c, "id")
	if err != nil {
		return err
	}
	_, err = h.Community.HideComment(c.Request().Context(), handlerkit.User(c), id, on)
	return err
}

func (h handlers) suspend(c echo.Context, on bool) error {
	_, err := h.Community.Suspend(c.Request().Context(), handlerkit.User(c), handlerkit.Param(c, "name"), on)
	return err
}

func (h handlers) resetLink(c echo.Context) error {
	_, path, err := h.Community.ResetPath(c.Request().Context(), handlerkit.User(c), handlerkit.Param(c, "name"))
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apiv1.ResetLink{URL: h.AbsoluteURL(c, path)})
}

func (h handlers) disagreements(c echo.Context) error {
	found, paging, err := fetchAsCaller(c, h.Community.Disagreements)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apiv1.Disagreements{Paging: paging, Disagreements: each(found, func(d model.StoredDisagreement) apiv1.Disagreement {
		return apiv1.Disagreement{Disagreement: d.Disagreement, Problem: d.Problem, Code: d.Code, Seed: d.Seed, SeenAt: d.SeenAt}
	})})
}
