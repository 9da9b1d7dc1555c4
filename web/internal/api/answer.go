package api

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

const (
	defaultPageSize = 50
	maxPageSize     = 100
)

// toggle adds a pair of routes: PUT turns something on, and DELETE turns it off.
func (h handlers) toggle(r handlerkit.Router, path string, set func(c echo.Context, on bool) error) {
	limit := h.Limited(h.Limits.Click)
	r.PUT(path, func(c echo.Context) error { return done(c, set(c, true)) }, limit)
	r.DELETE(path, func(c echo.Context) error { return done(c, set(c, false)) }, limit)
}

// done answers for an action that has nothing to report.
func done(c echo.Context, err error) error {
	if err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

// fetch reads the page of a list that the query string asks for.
func fetch[T any](c echo.Context, read func(model.Page) (model.List[T], error)) ([]T, apiv1.Paging, error) {
	page, err := requestedPage(c)
	if err != nil {
		return nil, apiv1.Paging{}, err
	}
	list, err := read(page)
	return list.Items, apiv1.Paging{Page: page.Number, More: list.More}, err
}

func requestedPage(c echo.Context) (model.Page, error) {
	size, err := handlerkit.QueryInt(c, "per_page", defaultPageSize, maxPageSize)
	if err != nil {
		return model.Page{}, err
	}
	return handlerkit.Page(c, size)
}

// each converts a list. The result is never nil, so JSON has [] and not null.
func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func orEmpty[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}

// fetchAsCaller is fetch for a list that depends on who is asking.
func fetchAsCaller[T any](c echo.Context, read func(context.Context, *model.User, model.Page) (model.List[T], error)) ([]T, apiv1.Paging, error) {
	return fetch(c, func(page model.Page) (model.List[T], error) {
		return read(c.Request().Context(), handlerkit.User(c), page)
	})
}
