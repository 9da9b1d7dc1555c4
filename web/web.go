// Package web serves the site's pages and its JSON API. It holds no SQL and no
// grading rules. Each area of the site is a package under internal, and what
// they share is in internal/site.
package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/web/internal/site"
)

// Config is what a server is built from.
type Config = site.Config

// Server is the site as an http.Handler.
type Server struct {
	echo *echo.Echo
}

// New builds the site.
func New(config Config) (*Server, error) {
	s := site.New(config)
	e := echo.New()
	e.HTTPErrorHandler = s.HandleError
	e.Use(s.Outer()...)

	bare := site.NewRouter(e)
	bare.GET("/healthz", func(c echo.Context) error { return c.String(http.StatusOK, "ok\n") })

	routes := site.NewRouter(e, s.Inner()...)
	for _, register := range []func(site.Router, *site.Site){} {
		register(routes, s)
	}
	return &Server{echo: e}, nil
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.echo.ServeHTTP(w, r)
}
