// Package moved sends a request for a problem's former address to its present one.
package moved

import (
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/web/internal/handlerkit"
)

// Redirect is middleware for every route that has a :slug. It redirects only requests that read. Any
// other is served where it arrives, since what it carries would be lost with a client that does not follow.
func Redirect(s *handlerkit.Kit) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			request := c.Request()
			at := slices.Index(strings.Split(c.Path(), "/"), ":slug")
			if at < 0 || request.Method != http.MethodGet && request.Method != http.MethodHead {
				return next(c)
			}
			slug, err := s.Access.MovedTo(request.Context(), handlerkit.User(c), handlerkit.Param(c, "slug"))
			if err != nil {
				return err
			} else if slug == "" {
				return next(c)
			}
			segments := strings.Split(request.URL.EscapedPath(), "/")
			segments[at] = url.PathEscape(slug)
			address := strings.Join(segments, "/")
			if request.URL.RawQuery != "" {
				address += "?" + request.URL.RawQuery
			}
			// Every answer says no-cache, so a browser still finds a problem that takes the address later.
			return c.Redirect(http.StatusMovedPermanently, address)
		}
	}
}
