package handlerkit

import (
	"net/url"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/templates/ui"
)

// maxPage keeps an offset far from overflowing.
const maxPage = 1_000_000

// Param returns a path parameter. Echo leaves it escaped when the client's escaping was unusual.
func Param(c echo.Context, name string) string {
	text := c.Param(name)
	if unescaped, err := url.PathUnescape(text); err == nil && c.Request().URL.RawPath != "" {
		return unescaped
	}
	return text
}

// ID returns a numeric path parameter. Anything else is an address that does not exist.
func ID(c echo.Context, name string) (int64, error) {
	id, err := strconv.ParseInt(c.Param(name), 10, 64)
	if err != nil || id <= 0 {
		return 0, echo.ErrNotFound
	}
	return id, nil
}

// PageNumber returns the "page" query parameter, which counts from 1.
func PageNumber(c echo.Context) (int, error) {
	return QueryInt(c, "page", 1, maxPage)
}

// QueryInt returns a query parameter between 1 and most, or fallback if it is absent.
func QueryInt(c echo.Context, name string, fallback, most int) (int, error) {
	text := strings.TrimSpace(c.QueryParam(name))
	if text == "" {
		return fallback, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > most {
		return 0, fault.Newf(fault.Invalid, "%q must be a whole number from 1 to %d.", name, most)
	}
	return n, nil
}

// Choice returns the option that a query parameter names, in any letter case, or the first if it is absent.
func Choice[T ~string](c echo.Context, name string, options ...T) (T, error) {
	text := strings.TrimSpace(c.QueryParam(name))
	names := make([]string, len(options))
	for i, option := range options {
		if text == "" || strings.EqualFold(text, string(option)) {
			return option, nil
		}
		names[i] = string(option)
	}
	return "", fault.Newf(fault.Invalid, "%q must be one of: %s.", name, strings.Join(names, ", "))
}

// Page returns the page of a list that the query asks for.
func Page(c echo.Context, size int) (model.Page, error) {
	number, err := PageNumber(c)
	return model.Page{Number: number, Size: size}, err
}

// Pager links the pages of the list that the request is for, keeping the rest of its query.
func Pager(c echo.Context, page model.Page, more bool) ui.Pager {
	return ui.Pager{Page: page.Number, HasNext: more, URL: func(number int) string {
		query := c.Request().URL.Query()
		query.Set("page", strconv.Itoa(number))
		return c.Request().URL.EscapedPath() + "?" + query.Encode()
	}}
}

const switchField = "on"

// Switch reads a form's "on" field. A button sends the state that it wants,
// rather than a toggle, so that a double click does no harm.
func Switch(c echo.Context) bool { return c.FormValue(switchField) != "false" }
