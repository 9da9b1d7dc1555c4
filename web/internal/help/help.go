// Package help serves the Markdown of docs/ as the site's help, to anyone.
package help

import (
	"net/http"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/docs"
	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
	"github.com/fore-judge/fore/web/templates/ui"
)

var builtIn = sync.OnceValues(func() (manual, error) { return load(docs.FS) })

type handlers struct{ *handlerkit.Kit }

// Register adds the routes.
func Register(r handlerkit.Router, s *handlerkit.Kit) {
	h := handlers{s}
	r.GET("/help", h.showIndex)
	r.GET("/help/:name", h.showTopic)
}

func (h handlers) showIndex(c echo.Context) error {
	m, err := builtIn()
	if err != nil {
		return err
	}
	index := templates.HelpIndex{Groups: m.groups, Search: strings.TrimSpace(c.QueryParam("q"))}
	if utf8.RuneCountInString(index.Search) > templates.MaxSearchLength {
		return fault.Newf(fault.Invalid, "A search can be at most %d characters long.", templates.MaxSearchLength)
	}
	if index.Search != "" {
		if err := h.Take(c, h.Limits.Edit); err != nil {
			return err
		}
		index.Hits = m.search(index.Search)
	}
	return h.Render(c, http.StatusOK, templates.HelpIndexPage(index))
}

// showTopic also serves the pictures, and finds a page by its file's name.
func (h handlers) showTopic(c echo.Context) error {
	name := strings.ToLower(handlerkit.Param(c, "name"))
	if picture, err := docs.FS.ReadFile(name); err == nil && strings.HasSuffix(name, ".png") {
		c.Response().Header().Set(echo.HeaderCacheControl, "max-age=3600")
		return c.Blob(http.StatusOK, "image/png", picture)
	}
	m, err := builtIn()
	if err != nil {
		return err
	}
	topic := m.byName[strings.TrimSuffix(name, ".md")]
	switch {
	case topic == nil:
		return model.ErrNotFound
	case topic.Name != name:
		return c.Redirect(http.StatusMovedPermanently, ui.HelpURL(topic.Name))
	}
	return h.Render(c, http.StatusOK, templates.HelpTopicPage(topic, m.groups))
}
