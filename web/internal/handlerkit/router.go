package handlerkit

import (
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"
)

// Router adds routes behind a list of middleware. Unlike an echo.Group it adds
// no catch-all route, so an unknown address or method stays a 404 or 405.
type Router struct {
	echo       *echo.Echo
	prefix     string
	middleware []echo.MiddlewareFunc
}

// NewRouter returns a router that adds routes to e.
func NewRouter(e *echo.Echo, middleware ...echo.MiddlewareFunc) Router {
	return Router{echo: e, middleware: middleware}
}

// Group returns a router whose paths start with prefix and pass through more middleware.
func (r Router) Group(prefix string, middleware ...echo.MiddlewareFunc) Router {
	return Router{r.echo, r.prefix + prefix, slices.Concat(r.middleware, middleware)}
}

// GET adds a route that also answers HEAD.
func (r Router) GET(path string, handler echo.HandlerFunc, middleware ...echo.MiddlewareFunc) {
	r.add(http.MethodGet, path, handler, middleware)
	r.add(http.MethodHead, path, handler, middleware)
}

// POST adds a route.
func (r Router) POST(path string, handler echo.HandlerFunc, middleware ...echo.MiddlewareFunc) {
	r.add(http.MethodPost, path, handler, middleware)
}

// PUT adds a route.
func (r Router) PUT(path string, handler echo.HandlerFunc, middleware ...echo.MiddlewareFunc) {
	r.add(http.MethodPut, path, handler, middleware)
}

// PATCH adds a route.
func (r Router) PATCH(path string, handler echo.HandlerFunc, middleware ...echo.MiddlewareFunc) {
	r.add(http.MethodPatch, path, handler, middleware)
}

// DELETE adds a route.
func (r Router) DELETE(path string, handler echo.HandlerFunc, middleware ...echo.MiddlewareFunc) {
	r.add(http.MethodDelete, path, handler, middleware)
}

func (r Router) add(method, path string, handler echo.HandlerFunc, middleware []echo.MiddlewareFunc) {
	r.echo.Add(method, r.prefix+path, handler, slices.Concat(r.middleware, middleware)...)
}
