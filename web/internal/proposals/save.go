package proposals

import (
	"errors"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/internal/visit"
	"github.com/fore-judge/fore/web/templates"
)

func (h handlers) create(c echo.Context) error { return h.save(c, newProposal(c)) }

func (h handlers) revise(c echo.Context) error {
	p, err := h.Proposal(c)
	if err != nil {
		return err
	}
	return h.save(c, p)
}

func (h handlers) save(c echo.Context, p model.Proposal) error {
	action := c.FormValue("action")
	draft := proposal.Draft{ID: p.ID, Revision: revisionRead(c), Slug: c.FormValue("slug"), Send: action == "send", Withdraw: action == "withdraw"}
	// A program's request, which has no form key, is done as often as it comes.
	draft.OnePerSlug = c.Request().PostForm.Has(visit.FormKeyField)
	var saved model.Proposal
	var err error
	if draft.Bundle, err = h.ReadProblemForm(c); err == nil {
		err = h.Take(c, h.Limits.Post)
	}
	if err == nil {
		saved, err = h.Proposals.Save(c.Request().Context(), handlerkit.User(c), draft)
	}
	if err != nil {
		return h.showUnsaved(c, p, draft, err)
	}
	return h.Redirect(c, templates.ProposalURL(saved.ID), savedNotice(p.Status, saved))
}

func (h handlers) showUnsaved(c echo.Context, p model.Proposal, draft proposal.Draft, cause error) (err error) {
	refusal := h.Refuse(c, cause)
	view := templates.ProposalView{Proposal: p, Unsaved: &draft, Error: refusal.Message, Stale: errors.Is(cause, proposal.ErrStale)}
	if duplicate, ok := errors.AsType[proposal.DuplicateError](cause); ok {
		view.SameSlug = duplicate.First.ID
	}
	if view.Stale {
		if view.Proposal, err = h.Proposal(c); err != nil {
			return err
		}
		// The page shows both, so saving from it is a choice.
		draft.Revision = view.Revision
	}
	return h.showProposal(c, refusal.Status, view)
}

func savedNotice(before model.ProposalStatus, saved model.Proposal) string {
	waited := before == model.ProposalPending
	switch {
	case saved.Status == model.ProposalApproved:
		return "It is the same as the live problem, so there is nothing to review."
	case saved.Status == model.ProposalPending && waited:
		return "Saved. It is still in the review queue."
	case saved.Status == model.ProposalPending:
		return "Sent. A moderator will take it from here."
	case waited && proposal.Blocked(saved):
		return "Saved. It has left the review queue, because it does not pass the check."
	case waited:
		return "Saved. It has left the review queue."
	}
	return ""
}

func (h handlers) discard(c echo.Context) error {
	id, err := handlerkit.ID(c, "id")
	if err != nil {
		return err
	}
	if _, err := h.Proposals.Discard(c.Request().Context(), handlerkit.User(c), id, revisionRead(c)); err != nil {
		return err
	}
	return h.Redirect(c, templates.ProposalURL(id), "The revision is discarded.")
}
