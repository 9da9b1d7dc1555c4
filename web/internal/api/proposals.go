package api

import (
	"bufio"
	"math"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/base/textdiff"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/archive"
	"github.com/fore-judge/fore/internal/problem/bundle"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

func (h handlers) ownProposals(c echo.Context) error {
	own, err := h.Proposals.Own(c.Request().Context(), handlerkit.UserID(c))
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apiv1.Proposals{Proposals: each(own, toProposal), Paging: apiv1.Paging{Page: 1}})
}

func (h handlers) proposal(c echo.Context) error {
	p, err := h.Proposal(c)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, toProposal(p))
}

func (h handlers) createProposal(c echo.Context) error {
	return h.saveProposal(c, 0, http.StatusCreated)
}

func (h handlers) reviseProposal(c echo.Context) error {
	id, err := handlerkit.ID(c, "id")
	if err != nil {
		return err
	}
	return h.saveProposal(c, id, http.StatusOK)
}

func (h handlers) saveProposal(c echo.Context, id int64, status int) error {
	draft, err := h.readDraft(c)
	if err != nil {
		return err
	}
	draft.ID = id
	p, err := h.Proposals.Save(c.Request().Context(), handlerkit.User(c), draft)
	if err != nil {
		return err
	}
	return c.JSON(status, toProposal(p))
}

// readDraft takes JSON, or a zip with the rest in the query. It goes by the first bytes, since
// curl calls everything a form.
func (h handlers) readDraft(c echo.Context) (draft proposal.Draft, err error) {
	body := bufio.NewReader(c.Request().Body)
	if start, _ := body.Peek(4); archive.IsZip("", start) { // An error comes again when the rest is read.
		send, err := handlerkit.Choice(c, "send", "false", "true")
		if err != nil {
			return draft, err
		}
		revision, err := handlerkit.QueryInt(c, "revision", 0, math.MaxInt32)
		if err != nil {
			return draft, err
		}
		draft = proposal.Draft{Revision: revision, Slug: c.QueryParam("slug"), Send: send == "true"}
		draft.Bundle, err = h.ReadProblem(c, "", body)
		return draft, err
	}
	sent, err := handlerkit.DecodeJSON[apiv1.Draft](body)
	if err != nil {
		return draft, err
	}
	if sent.YAML == nil {
		return draft, handlerkit.Missing("yaml")
	}
	return proposal.Draft{Revision: sent.Revision, Slug: sent.Slug, Bundle: bundle.Bundle{YAML: *sent.YAML}, Send: sent.Send, Withdraw: sent.Withdraw}, nil
}

func (h handlers) deleteProposal(c echo.Context) error {
	id, err := handlerkit.ID(c, "id")
	if err != nil {
		return err
	}
	return done(c, h.Proposals.Delete(c.Request().Context(), handlerkit.User(c), id))
}

func (h handlers) discardRevision(c echo.Context, id int64, decision apiv1.Decision) (model.Proposal, error) {
	return h.Proposals.Discard(c.Request().Context(), handlerkit.User(c), id, *decision.Revision)
}

func toPublication(p model.Proposal) *apiv1.Publication {
	if !p.WasPublished() {
		return nil
	}
	b := p.Published
	return &apiv1.Publication{
		Revision: b.Revision, Live: b.Live, Slug: b.Slug, Title: b.Title, YAML: b.YAML, Files: orEmpty(b.Files),
		Diff: textdiff.Unified(proposal.FileName(p.AsPublished()), proposal.FileName(p), b.YAML, p.YAML),
	}
}

func toProposal(p model.Proposal) apiv1.Proposal {
	return apiv1.Proposal{
		ID: p.ID, Author: p.Author, Slug: p.Slug, Title: p.Title, YAML: p.YAML, Files: orEmpty(p.Files),
		Revision: p.Revision, Status: string(p.Status), Reason: p.Reason, UpdatedAt: p.UpdatedAt, Published: toPublication(p),
		Findings: each(p.Findings, toFinding),
	}
}
