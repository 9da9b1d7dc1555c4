package proposals

import (
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

// revisionRead is the revision that the moderator's page showed. Without one it is 0, which none has.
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

func (h handlers) sendBack(c echo.Context) error {
	p, err := h.Proposal(c)
	if err != nil {
		return err
	}
	reason := c.FormValue("reason")
	if _, err := h.Proposals.Return(c.Request().Context(), handlerkit.User(c), p.ID, revisionRead(c), reason); err != nil {
		refusal := h.Refuse(c, err)
		return h.showProposal(c, refusal.Status, templates.ProposalView{Proposal: p, UnsentReason: reason, Error: refusal.Message})
	}
	return h.Redirect(c, "/moderation", "The proposal is back with its author.")
}
