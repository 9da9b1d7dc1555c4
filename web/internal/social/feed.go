package social

import (
	"cmp"
	"encoding/xml"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/lang/markdown"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/web/templates"
	"github.com/fore-judge/fore/web/templates/ui"
)

const feedLength = 50

type atomFeed struct {
	XMLName xml.Name    `xml:"http://www.w3.org/2005/Atom feed"`
	Base    string      `xml:"xml:base,attr"`
	ID      string      `xml:"id"`
	Title   string      `xml:"title"`
	Updated time.Time   `xml:"updated"`
	Links   []atomLink  `xml:"link"`
	Entries []atomEntry `xml:"entry"`
}

type atomLink struct {
	Rel  string `xml:"rel,attr"`
	Href string `xml:"href,attr"`
}

type atomEntry struct {
	ID         string         `xml:"id"`
	Title      string         `xml:"title"`
	Updated    time.Time      `xml:"updated"`
	Author     string         `xml:"author>name"`
	Link       atomLink       `xml:"link"`
	Categories []atomCategory `xml:"category"`
	Content    atomContent    `xml:"content"`
}

type atomCategory struct {
	Term string `xml:"term,attr"`
}

type atomContent struct {
	Type string `xml:"type,attr"`
	Text string `xml:",chardata"`
}

func (h handlers) feed(c echo.Context) error {
	newest, err := h.Community.NewestProblems(c.Request().Context(), feedLength)
	if err != nil {
		return err
	}
	home, self := h.AbsoluteURL(c, "/"), h.AbsoluteURL(c, "/feed.atom")
	feed := atomFeed{
		Base: home, ID: self, Title: "New problems on Fore", Updated: h.Now(),
		Links: []atomLink{{"self", self}, {"alternate", home}},
	}
	for _, item := range newest {
		id, address := h.AbsoluteURL(c, templates.ProblemURL(item.FirstSlug)), h.AbsoluteURL(c, templates.ProblemURL(item.Problem.Slug))
		feed.Entries = append(feed.Entries, newEntry(item.Problem, id, address, item.AddedAt))
		feed.Updated = feed.Entries[0].Updated
	}
	c.Response().Header().Set(echo.HeaderContentType, "application/atom+xml; charset=utf-8")
	return c.XML(http.StatusOK, feed)
}

func newEntry(problem *spec.Problem, id, address string, added time.Time) atomEntry {
	entry := atomEntry{
		ID: id, Title: problem.Title, Updated: added, Author: cmp.Or(problem.Author, "Fore"),
		Link:    atomLink{"alternate", address},
		Content: atomContent{"html", markdown.RenderWithImages(problem.Statement, ui.ImageAddresses(problem, address))},
	}
	for _, tag := range problem.Tags {
		entry.Categories = append(entry.Categories, atomCategory{tag})
	}
	return entry
}
