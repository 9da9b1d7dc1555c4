package templates

import "github.com/fore-judge/fore/internal/lang/markdown"

// HelpTopic is a page of the help.
type HelpTopic struct {
	markdown.ManualPage
	Name, Blurb string
}

// Title is the page's first heading.
func (t *HelpTopic) Title() string { return t.Sections[0].Title }

// HelpGroup is the pages for one sort of reader.
type HelpGroup struct {
	Title  string
	Topics []*HelpTopic
}

// HelpIndex lists the help, or with a Search the sections that were found.
type HelpIndex struct {
	Groups []HelpGroup
	Search string
	Hits   []HelpHit
}

// HelpHit is a section that a search found.
type HelpHit struct {
	Topic   *HelpTopic
	Section markdown.Section
	Excerpt string
}
