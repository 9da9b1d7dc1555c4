// Package social serves the pages on which users see each other: leaderboards,
// solutions, discussions, profiles and the feed.
package social

import "github.com/fore-judge/fore/web/internal/site"

type handlers struct{ *site.Site }

// Register adds the area's routes.
func Register(r site.Router, s *site.Site) {
	h := handlers{s}
	r.GET("/leaderboard", h.leaderboard)
	r.GET("/users/:name", h.profile)
	r.GET("/feed.atom", h.feed)
	r.GET("/problems/:slug/solutions", h.behindGate(h.solutions))
	r.GET("/problems/:slug/discussion", h.behindGate(h.discussion))
	r.GET("/solutions/:id", h.solution, site.RequireUser)

	clicks := r.Group("", site.RequireUser, s.Limited(s.Limits.Click))
	clicks.POST("/users/:name/follow", h.follow)
	clicks.POST("/problems/:slug/rating", h.rate)
	clicks.POST("/solutions/:id/vote", h.vote)
	clicks.POST("/solutions/:id/withdraw", h.withdraw)
	clicks.POST("/comments/:id/delete", h.deleteComment)

	// These take their own limit, so that a refusal shows the text again.
	r.POST("/problems/:slug/discussion", h.commentOnProblem, site.RequireUser)
	r.POST("/solutions/:id", h.commentOnSolution, site.RequireUser)
}
