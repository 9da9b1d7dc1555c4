// Package proposals serves the pages on which users write problems and moderators decide on them.
package proposals

import (
	"mime"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

type handlers struct{ *handlerkit.Kit }

// Register adds the area's routes.
func Register(r handlerkit.Router, s *handlerkit.Kit) {
	h := handlers{s}
	r.GET("/propose", h.list)

	own := r.Group("/proposals", handlerkit.RequireUser)
	own.GET("/new", h.blank)
	own.POST("/new", h.create)
	own.GET("/:id", h.show)
	own.POST("/:id", h.revise)
	own.GET("/:id/yaml", h.export)
	own.GET("/:id/zip", s.SendProposalZip, s.Limited(s.Limits.Post))
	own.GET("/:id/file", s.SendProposalFile)
	own.GET("/:id/images/:image", h.image)
	own.POST("/:id/discard", h.discard)
	own.POST("/:id/delete", h.delete)
	s.AllowUploads(own, http.MethodPost, "/new", s.MayPropose)
	s.AllowUploads(own, http.MethodPost, "/:id", s.MayRevise)

	r.POST("/proposals/:id/approve", h.approve, handlerkit.RequireModerator)
	r.POST("/proposals/:id/return", h.sendBack, handlerkit.RequireModerator)
	r.POST("/proposals/:id/reinstate", h.reinstate, handlerkit.RequireModerator)
}

func (h handlers) list(c echo.Context) error {
	own, err := h.Proposals.Own(c.Request().Context(), handlerkit.UserID(c))
	if err != nil {
		return err
	}
	return h.Render(c, http.StatusOK, templates.ProposalsPage(own))
}

func (h handlers) blank(c echo.Context) error {
	return h.showProposal(c, http.StatusOK, templates.ProposalView{Proposal: newProposal(c)})
}

func newProposal(c echo.Context) model.Proposal {
	return model.Proposal{AuthorID: handlerkit.UserID(c), Author: handlerkit.User(c).Name, YAML: proposal.Example, Status: model.ProposalDraft}
}

func (h handlers) show(c echo.Context) error {
	p, err := h.Proposal(c)
	if err != nil {
		return err
	}
	return h.showProposal(c, http.StatusOK, templates.ProposalView{Proposal: p})
}

func (h handlers) showProposal(c echo.Context, status int, view templates.ProposalView) (err error) {
	if view.Revised() {
		if view.Changes, err = h.Proposals.Changes(c.Request().Context(), view.Proposal); err != nil {
			return err
		}
	}
	view.Preview, view.Examples = h.Proposals.Preview(c.Request().Context(), view.Proposal)
	view.Par = h.Proposals.Par(c.Request().Context(), view.Proposal, view.Preview)
	return h.Render(c, status, templates.ProposalPage(view))
}

func (h handlers) export(c echo.Context) error {
	p, err := h.Proposal(c)
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderContentDisposition, mime.FormatMediaType("attachment", map[string]string{"filename": proposal.FileName(p)}))
	return c.Blob(http.StatusOK, "application/yaml; charset=utf-8", []byte(proposal.Export(p)))
}

func (h handlers) image(c echo.Context) error {
	id, err := handlerkit.ID(c, "id")
	if err != nil {
		return err
	}
	problem, err := h.Proposals.Problem(c.Request().Context(), handlerkit.User(c), id)
	if err != nil {
		return err
	}
	return handlerkit.SendImage(c, problem, false)
}

func (h handlers) delete(c echo.Context) error {
	id, err := handlerkit.ID(c, "id")
	if err != nil {
		return err
	}
	if err := h.Proposals.Delete(c.Request().Context(), handlerkit.User(c), id); err != nil {
		return err
	}
	return h.Redirect(c, "/propose", "The proposal is deleted.")
}
