package social

import (
	"errors"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/site/access"
	"github.com/fore-judge/fore/internal/site/community"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

// inForum shows a page to those who may read the problem's solutions, and tells the others why they may not.
func (h handlers) inForum(page func(echo.Context, *community.Forum) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		ctx := c.Request().Context()
		problem, err := h.Problem(c)
		if err != nil {
			return err
		}
		forum, err := h.Forum(c)
		if err == nil {
			return page(c, forum)
		} else if !fault.Is(err, fault.Forbidden) {
			return err
		}
		refusal := h.Refuse(c, err)
		gate := templates.Gate{Problem: problem, Reason: refusal.Message, Confirming: errors.Is(err, access.ErrConfirming)}
		notices, err := h.Solving.NoticesAbout(ctx, handlerkit.UserID(c), problem.Slug)
		if err != nil {
			return err
		}
		if len(notices) > 0 {
			gate.Overturned = notices[0].Message
		}
		return h.Render(c, refusal.Status, templates.GatePage(gate))
	}
}
