// Package solving serves the two pages with an editor: a problem and the scratchpad.
//
// Each is a plain form that answers with the whole page. Its script posts the same form and gets
// back only the parts that changed, so results are rendered in one place.
package solving

import (
	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

type handlers struct {
	*handlerkit.Kit
	drafts *guestDrafts
}

// Register adds the routes.
func Register(r handlerkit.Router, s *handlerkit.Kit) {
	h := handlers{s, newGuestDrafts(guestDraftBytes)}
	r.GET("/problems/:slug", h.showProblem)
	r.POST("/problems/:slug", h.actOnProblem)
	r.GET("/problems/:slug/images/:image", h.showImage)
	r.GET("/problems/:slug/submissions/:id", h.showSubmission, handlerkit.RequireUser)
	r.POST("/notices/:id/dismiss", h.dismissNotice, handlerkit.RequireUser)
	r.GET("/drafts/owner", showDraftsOwner)
	r.GET("/scratchpad", h.showScratchpad)
	r.POST("/scratchpad", h.actOnScratchpad)
}

func (h handlers) showImage(c echo.Context) error {
	problem, err := h.Problem(c)
	if err != nil {
		return err
	}
	return handlerkit.SendImage(c, problem, !classroom.IsPrivate(problem.Slug))
}

func unknownAction(action string) error {
	return fault.Newf(fault.Invalid, "There is no action called %.40q.", action)
}

// format returns code as gofmt lays it out. If it does not parse, it is returned as it is with the reason.
func (h handlers) format(c echo.Context, code string) (string, error) {
	formatted, diagnostics, err := h.Format(c, code)
	if err != nil {
		return code, err
	}
	if len(diagnostics) > 0 {
		return code, fault.Newf(fault.Invalid, "The code cannot be formatted. Line %d: %s", diagnostics[0].Line, diagnostics[0].Message)
	}
	return formatted, nil
}

func (h handlers) dismissNotice(c echo.Context) error {
	id, err := handlerkit.ID(c, "id")
	if err != nil {
		return err
	}
	if err := h.Solving.DismissNotice(c.Request().Context(), handlerkit.UserID(c), id); err != nil {
		return err
	}
	return h.Redirect(c, handlerkit.Next(c, "/"), "")
}
