package handlerkit

import "github.com/labstack/echo/v4"

const fragmentHeader = "Fore-Fragment"

// WantsFragment reports whether a page's script is asking, and wants only the parts of the page that change.
func WantsFragment(c echo.Context) bool {
	c.Response().Header().Add(echo.HeaderVary, fragmentHeader)
	return c.Request().Header.Get(fragmentHeader) != ""
}
