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
	own.POST("/:id/delete", h.delete)
	s.AllowUploads(own, http.MethodPost, "/new", s.MayPropose)
	s.AllowUploads(own, http.MethodPost, "/:id", s.MayRevise)

	r.POST("/proposals/:id/approve", h.approve, handlerkit.RequireModerator)
	r.POST("/proposals/:id/return", h.sendBack, handlerkit.RequireModerator)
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

func (h handlers) showProposal(c echo.Context, status int, view templates.ProposalView) error {
	view.Preview, view.Examples = h.Proposals.Preview(c.Request().Context(), view.Proposal)
	return h.Render(c, status, templates.ProposalPage(view))
}

func (h handlers) create(c echo.Context) error { return h.save(c, newProposal(c)) }

func (h handlers) revise(c echo.Context) error {
	p, err := h.Proposal(c)
	if err != nil {
		return err
	}
	return h.save(c, p)
}

func (h handlers) save(c echo.Context, p model.Proposal) error {
	draft := proposal.Draft{ID: p.ID, Slug: c.FormValue("slug"), Send: c.FormValue("action") == "send"}
	var saved model.Proposal
	var err error
	if draft.Bundle, err = h.ReadProblemForm(c); err == nil {
		err = h.Take(c, h.Limits.Post)
	}
	if err == nil {
		saved, err = h.Proposals.Save(c.Request().Context(), handlerkit.User(c), draft)
	}
	if err != nil {
		refusal := h.Refuse(c, err)
		return h.showProposal(c, refusal.Status, templates.ProposalView{Proposal: p, Unsaved: &draft, Error: refusal.Message})
	}
	notice := ""
	if saved.Status == model.ProposalPending {
		notice = "Sent. A moderator will take it from here."
	}
	return h.Redirect(c, templates.ProposalURL(saved.ID), notice)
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
