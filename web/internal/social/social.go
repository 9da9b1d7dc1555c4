// Package social serves the pages on which users see each other: leaderboards,
// solutions, discussions, profiles and the feed.
package social

import "github.com/fore-judge/fore/web/internal/handlerkit"

type handlers struct{ *handlerkit.Kit }

// Register adds the area's routes.
func Register(r handlerkit.Router, s *handlerkit.Kit) {
	h := handlers{s}
	r.GET("/leaderboard", h.leaderboard)
	r.GET("/weeks", h.weeks)
	r.GET("/weeks/:week", h.week)
	r.GET("/users/:name", h.profile)
	r.GET("/users/:name/followers", h.followers)
	r.GET("/feed.atom", h.feed)
	r.GET("/problems/:slug/solutions", h.inForum(h.solutions))
	r.GET("/problems/:slug/discussion", h.inForum(h.discussion))
	r.GET("/problems/:slug/challenges", h.challenges)
	r.GET("/solutions/:id", h.solution, handlerkit.RequireUser)

	clicks := r.Group("", handlerkit.RequireUser, s.Limited(s.Limits.Click))
	clicks.POST("/users/:name/follow", h.follow)
	clicks.POST("/problems/:slug/rating", h.rate)
	clicks.POST("/solutions/:id/vote", h.vote)
	clicks.POST("/solutions/:id/withdraw", h.withdraw)
	clicks.POST("/comments/:id/delete", h.deleteComment)

	// These take their own limit, so that a refusal shows the text again.
	r.POST("/problems/:slug/discussion", h.commentOnProblem, handlerkit.RequireUser)
	r.POST("/solutions/:id", h.commentOnSolution, handlerkit.RequireUser)
	r.POST("/solutions/:id/challenge", h.challenge, handlerkit.RequireUser)
}
