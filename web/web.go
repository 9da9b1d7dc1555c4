// Package web serves the site's pages and its JSON API. It holds no SQL and no
// rules. Each area of the site is a package under internal, and what
// they share is in internal/handlerkit.
package web

import (
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/web/internal/accounts"
	"github.com/fore-judge/fore/web/internal/api"
	"github.com/fore-judge/fore/web/internal/classes"
	"github.com/fore-judge/fore/web/internal/explorers"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/internal/help"
	"github.com/fore-judge/fore/web/internal/inbox"
	"github.com/fore-judge/fore/web/internal/moderation"
	"github.com/fore-judge/fore/web/internal/moved"
	"github.com/fore-judge/fore/web/internal/problemlist"
	"github.com/fore-judge/fore/web/internal/proposals"
	"github.com/fore-judge/fore/web/internal/social"
	"github.com/fore-judge/fore/web/internal/solving"
	"github.com/fore-judge/fore/web/static"
)

// Config is what a server is built from.
type Config = handlerkit.Config

// Server is the site as an http.Handler.
type Server struct {
	echo *echo.Echo
}

// New builds the site.
func New(config Config) (*Server, error) {
	s := handlerkit.New(config)
	e := echo.New()
	e.HTTPErrorHandler = s.HandleError
	e.Pre(trimTrailingSlash)
	e.Use(s.Outer()...)

	bare := handlerkit.NewRouter(e)
	bare.GET("/healthz", health(s))
	bare.GET("/readyz", readiness(s))
	bare.GET("/static/*", echo.WrapHandler(static.Handler()))

	routes := handlerkit.NewRouter(e, s.Inner()...).Group("", moved.Redirect(s))
	for _, register := range []func(handlerkit.Router, *handlerkit.Kit){
		accounts.Register,
		api.Register,
		help.Register,
		problemlist.Register,
		solving.Register,
		classes.Register,
		explorers.Register,
		inbox.Register,
		moderation.Register,
		proposals.Register,
		social.Register,
	} {
		register(routes, s)
	}
	return &Server{echo: e}, nil
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.echo.ServeHTTP(w, r)
}

func health(s *handlerkit.Kit) echo.HandlerFunc {
	return func(c echo.Context) error {
		if !s.Queue.Ready() {
			return &fault.Error{Code: fault.Unavailable, Message: "The judge cannot run code at the moment.", RetryAfter: time.Second}
		}
		return c.String(http.StatusOK, "ok\n")
	}
}

func readiness(s *handlerkit.Kit) echo.HandlerFunc {
	return func(c echo.Context) error {
		report, status := s.Queue.Readiness(), http.StatusOK
		if report.Status == queue.NotReady {
			status = http.StatusServiceUnavailable
		}
		c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
		return c.JSON(status, report)
	}
}

// trimTrailingSlash serves /leaderboard/ as /leaderboard.
func trimTrailingSlash(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if address := c.Request().URL; address.Path != "/" {
			address.Path, address.RawPath = strings.TrimSuffix(address.Path, "/"), strings.TrimSuffix(address.RawPath, "/")
		}
		return next(c)
	}
}
