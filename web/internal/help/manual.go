package help

import (
	"fmt"
	"io/fs"
	"net/url"
	"strings"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/lang/markdown"
	"github.com/fore-judge/fore/web/templates"
	"github.com/fore-judge/fore/web/templates/ui"
)

// manual is all the pages, rendered.
type manual struct {
	groups []templates.HelpGroup
	byName map[string]*templates.HelpTopic
}

func load(files fs.FS) (manual, error) {
	m := manual{byName: map[string]*templates.HelpTopic{}}
	names, err := fs.Glob(files, "*.md")
	if err != nil {
		return m, err
	}
	groups := contents()
	listed := map[string]bool{}
	for _, g := range groups {
		for _, e := range g.entries {
			listed[e.name] = true
		}
	}
	rest := group{title: unlisted}
	for _, file := range names {
		if name := strings.TrimSuffix(file, ".md"); !listed[name] {
			rest.entries = append(rest.entries, entry{name: name})
		}
	}
	if len(rest.entries) > 0 {
		groups = append(groups, rest)
	}
	for _, g := range groups {
		shown := templates.HelpGroup{Title: g.title}
		for _, e := range g.entries {
			topic := &templates.HelpTopic{Name: e.name, Blurb: e.blurb}
			if topic.ManualPage, err = render(files, e.name+".md"); err != nil {
				return m, fmt.Errorf("rendering the help page %s: %w", e.name, err)
			}
			shown.Topics, m.byName[e.name] = append(shown.Topics, topic), topic
		}
		m.groups = append(m.groups, shown)
	}
	return m, nil
}

func render(files fs.FS, name string) (markdown.ManualPage, error) {
	source, err := fs.ReadFile(files, name)
	if err != nil {
		return markdown.ManualPage{}, err
	}
	return markdown.RenderManual(source, address)
}

// address turns a link between files into one between pages. It is empty for a file of the source code, which the site does not have.
func address(destination string) string {
	link, err := url.Parse(destination)
	switch {
	case err != nil:
		return ""
	case link.IsAbs() || link.Path == "":
		return destination
	case strings.HasSuffix(link.Path, "/openapi.yaml"):
		return apiv1.Prefix + "/openapi.json"
	case strings.HasPrefix(link.Path, "../"):
		return ""
	}
	link.Path = strings.TrimSuffix(strings.TrimPrefix(link.Path, "./"), ".md")
	return ui.HelpURL(link.String())
}
