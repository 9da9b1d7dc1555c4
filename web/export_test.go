package web

import "net/http"

// Routes lists the routes as "METHOD /pattern". HEAD always mirrors GET, and is left out.
func (s *Server) Routes() (routes []string) {
	for _, route := range s.echo.Routes() {
		if route.Method != http.MethodHead {
			routes = append(routes, route.Method+" "+route.Path)
		}
	}
	return routes
}

// RouteOf returns the route that a request goes to.
func (s *Server) RouteOf(r *http.Request) string {
	c := s.echo.NewContext(r, nil)
	s.echo.Router().Find(r.Method, r.URL.Path, c)
	return r.Method + " " + c.Path()
}
