package proposals

import (
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

// revisionRead is the revision that the page showed. Without one it is 0, which none has.
func revisionRead(c echo.Context) int {
	revision, _ := strconv.Atoi(c.FormValue("revision"))
	return revision
}

func (h handlers) approve(c echo.Context) error {
	id, err := handlerkit.ID(c, "id")
	if err != nil {
		return err
	}
	p, err := h.Proposals.Approve(c.Request().Context(), handlerkit.User(c), id, revisionRead(c))
	if err != nil {
		return err
	}
	return h.Redirect(c, templates.ProblemURL(p.Slug), "Approved. The problem is live.")
}

func (h handlers) reinstate(c echo.Context) error {
	id, err := handlerkit.ID(c, "id")
	if err != nil {
		return err
	}
	p, err := h.Proposals.Reinstate(c.Request().Context(), handlerkit.User(c), id, revisionRead(c))
	if err != nil {
		return err
	}
	return h.Redirect(c, templates.ProblemURL(p.Published.Slug), "The problem is back, and its solves count again.")
}

func (h handlers) sendBack(c echo.Context) error {
	id, err := handlerkit.ID(c, "id")
	if err != nil {
		return err
	}
	before, err := h.Proposals.ToDecide(c.Request().Context(), handlerkit.User(c), id)
	if err != nil {
		return err
	}
	ctx, moderator, reason, live := c.Request().Context(), handlerkit.User(c), c.FormValue("reason"), c.FormValue("live")
	var p model.Proposal
	if live == "" {
		p, err = h.Proposals.Return(ctx, moderator, before.ID, revisionRead(c), reason)
	} else {
		p, err = h.Proposals.ReturnLive(ctx, moderator, before.ID, revisionRead(c), reason, live != "false")
	}
	switch {
	case err != nil:
		refusal := h.Refuse(c, err)
		return h.showProposal(c, refusal.Status, templates.ProposalView{Proposal: before, UnsentReason: reason, TakingDown: live == "false", Error: refusal.Message})
	case p.Published.Live:
		return h.Redirect(c, "/moderation", "The proposal is back with its author, and the problem stays live.")
	case before.Published.Live:
		return h.Redirect(c, "/moderation", "The problem is taken down. You can put it back from Published.")
	}
	return h.Redirect(c, "/moderation", "The proposal is back with its author.")
}
