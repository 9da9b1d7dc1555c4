// Package api serves the JSON API. It offers what the pages do, through the
// same rules. Its bodies are in internal/api/apiv1, and openapi.yaml describes it.
package api

import (
	"net/http"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

type handlers struct{ *handlerkit.Kit }

// Register adds the area's routes.
func Register(r handlerkit.Router, s *handlerkit.Kit) {
	h := handlers{s}
	r = r.Group(apiv1.Prefix)
	r.GET("/openapi.json", openAPI)
	h.accountRoutes(r)
	h.problemRoutes(r)
	h.communityRoutes(r)
	h.challengeRoutes(r)
	h.notificationRoutes(r.Group("/notifications", handlerkit.RequireUser))
	h.proposalRoutes(r.Group("/proposals", handlerkit.RequireUser))
	h.classRoutes(r.Group("/classes", handlerkit.RequireUser))
	h.moderationRoutes(r.Group("/moderation", handlerkit.RequireModerator))
}

func (h handlers) accountRoutes(r handlerkit.Router) {
	r.POST("/signup", h.issueToken(h.SignUp))
	r.POST("/login", h.issueToken(h.logIn))

	r = r.Group("", handlerkit.RequireUser)
	r.DELETE("/token", h.revokeOwnToken)
	r.GET("/me", h.me)
	r.DELETE("/me", h.deleteAccount)
	r.GET("/me/export", h.export, h.Limited(h.Limits.Post))
	r.PUT("/me/password", h.changePassword)
	r.GET("/me/tokens", h.tokens)
	r.DELETE("/me/tokens/:id", h.revokeToken)
	r.GET("/me/drafts", h.drafts)
	r.PUT("/me/drafts/:id", h.saveDraft, h.Limited(h.Limits.Draft))
	h.toggle(r, "/me/sharing", h.setSharing)
}

func (h handlers) problemRoutes(r handlerkit.Router) {
	r.GET("/problems", h.problems)
	r.GET("/problems/:slug", h.problem)
	r.GET("/problems/:slug/workspace", h.workspace, h.Limited(h.Limits.Edit))
	r.GET("/assignments", h.assignments, handlerkit.RequireUser)
	r.POST("/problems/:slug/run", h.run)
	r.GET("/checks/:check", h.check)
	r.POST("/problems/:slug/trace", h.trace)
	r.POST("/problems/:slug/submit", h.submit, handlerkit.RequireUser)
	r.POST("/problems/:slug/advice", h.advice, handlerkit.RequireUser, h.Limited(h.Limits.Edit))
	r.GET("/problems/:slug/submissions", h.history, handlerkit.RequireUser)
	r.GET("/submissions/:id", h.submission, handlerkit.RequireUser)
	r.POST("/submissions/:id/shrink", h.shrink, handlerkit.RequireUser)
	r.POST("/eval", h.eval)
	r.POST("/trace", h.traceProgram)
	r.POST("/score", h.score)
	r.POST("/format", h.format)
	r.POST("/complete", h.complete)
	r.POST("/hover", h.hover)
	r.POST("/signature", h.signature)
}

func (h handlers) communityRoutes(r handlerkit.Router) {
	r.GET("/leaderboard", h.leaderboard)
	r.GET("/weeks", h.weeks)
	r.GET("/weeks/:week", h.week)
	r.GET("/users/:name", h.profile)
	r.GET("/users/:name/followers", h.followers)
	r.GET("/problems/:slug/solutions", h.solutions)
	r.GET("/problems/:slug/comments", comments(h.problemThread))
	r.GET("/problems/:slug/rating", h.ratings)
	r.GET("/solutions/:id", h.solution)
	r.GET("/solutions/:id/alike", h.alike)
	r.GET("/solutions/:id/comments", comments(h.solutionThread))

	r = r.Group("", handlerkit.RequireUser)
	r.POST("/problems/:slug/comments", addComment(h.problemThread), h.Limited(h.Limits.Post))
	r.POST("/solutions/:id/comments", addComment(h.solutionThread), h.Limited(h.Limits.Post))
	r.DELETE("/comments/:id", h.deleteComment)
	r.PUT("/problems/:slug/rating", h.rate, h.Limited(h.Limits.Click))
	h.toggle(r, "/users/:name/follow", h.follow)
	h.toggle(r, "/solutions/:id/vote", h.vote)
	h.toggle(r, "/solutions/:id/withdrawal", h.withdraw)
}

func (h handlers) proposalRoutes(r handlerkit.Router) {
	r.GET("", h.ownProposals)
	r.POST("", h.createProposal, h.Limited(h.Limits.Post))
	r.GET("/:id", h.proposal)
	r.PUT("/:id", h.reviseProposal, h.Limited(h.Limits.Post))
	r.DELETE("/:id", h.deleteProposal)
	r.POST("/:id/discard", decide(h.discardRevision), h.Limited(h.Limits.Post))
	r.GET("/:id/zip", h.SendProposalZip, h.Limited(h.Limits.Post))
	r.GET("/:id/file", h.SendProposalFile)
	h.AllowUploads(r, http.MethodPost, "", h.MayPropose)
	h.AllowUploads(r, http.MethodPut, "/:id", h.MayRevise)
}

func (h handlers) moderationRoutes(r handlerkit.Router) {
	r.GET("/proposals", h.pendingProposals)
	r.POST("/proposals/:id/approve", decide(h.approve))
	r.POST("/proposals/:id/return", decide(h.sendBack))
	r.POST("/proposals/:id/reinstate", decide(h.reinstate))
	r.GET("/published", h.publishedProposals)
	r.GET("/comments", h.recentComments)
	h.toggle(r, "/comments/:id/hidden", h.hideComment)
	h.toggle(r, "/users/:name/suspension", h.suspend)
	r.POST("/users/:name/reset-link", h.resetLink)
	r.GET("/disagreements", h.disagreements)
}
