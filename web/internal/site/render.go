package site

import (
	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"
)

// Render answers with a component. It renders to memory first, so a failure gives an error page and not half of this one.
func Render(c echo.Context, status int, component templ.Component) error {
	html := templ.GetBuffer()
	defer templ.ReleaseBuffer(html)
	if err := component.Render(c.Request().Context(), html); err != nil {
		return err
	}
	return c.HTMLBlob(status, html.Bytes())
}
