package problemlist

import (
	"strings"
	"unicode/utf8"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

func readFilter(c echo.Context) (f templates.ProblemFilter, err error) {
	f.Search = strings.TrimSpace(c.QueryParam("q"))
	if utf8.RuneCountInString(f.Search) > templates.MaxSearchLength {
		return f, fault.Newf(fault.Invalid, "A search can be at most %d characters long.", templates.MaxSearchLength)
	}
	f.Tag = strings.ToLower(strings.TrimSpace(c.QueryParam("tag")))
	if f.Difficulty, err = optional(c, "difficulty", spec.Difficulties()...); err != nil {
		return f, err
	}
	f.Status, err = optional(c, "status", "solved", "unsolved")
	return f, err
}

// optional is handlerkit.Choice for a parameter that may be left empty.
func optional[T ~string](c echo.Context, name string, options ...T) (T, error) {
	if strings.TrimSpace(c.QueryParam(name)) == "" {
		return "", nil
	}
	return handlerkit.Choice(c, name, options...)
}

func matches(f templates.ProblemFilter, track spec.Track, row templates.ListedProblem) bool {
	return (f.Tag == "" || row.HasTag(f.Tag)) &&
		(f.Difficulty == "" || string(f.Difficulty) == row.Level()) &&
		(f.Status == "" || row.Solved == (f.Status == "solved")) &&
		(f.Search == "" || mentionsAll(row, track, f.Search))
}

// mentionsAll looks through all that the list shows of a problem, and its page's text.
func mentionsAll(p templates.ListedProblem, track spec.Track, search string) bool {
	shown := []string{p.Title, p.Slug, p.Level(), track.Slug, track.Title, track.Course, p.Signature, p.Statement}
	text := strings.ToLower(strings.Join(append(shown, p.Tags...), " "))
	for word := range strings.FieldsSeq(strings.ToLower(search)) {
		if !strings.Contains(text, word) {
			return false
		}
	}
	return true
}
