package model

import (
	"slices"
	"strings"
)

// A DraftSheet is all that one user has written on a subject. web/browser/src/drafts follows the same rules.
type DraftSheet struct {
	Subject DraftSubject
	// Shelf, if set, names it in the browser in place of Subject, which changes with a problem's slug.
	Shelf DraftSubject
	// Stored is what they last submitted or handed in, and Base names it. Before that, Stored is
	// the text to start from, and Base is empty.
	Stored, Base string
	// Drafts are newest first.
	Drafts []Draft
}

// Text is what a page opens with: the newest open draft, unless something was stored since that was begun.
func (s DraftSheet) Text() string {
	for _, d := range s.Drafts {
		if d.IsOpen() && d.Base == s.Base {
			return d.Text
		}
	}
	return s.Stored
}

// Find returns the text of the draft with an ID.
func (s DraftSheet) Find(id string) (text string, ok bool) {
	if i := slices.IndexFunc(s.Drafts, func(d Draft) bool { return d.ID == id }); i >= 0 {
		return s.Drafts[i].Text, true
	}
	return "", false
}

// Others returns the drafts that hold something other than the text shown or stored.
func (s DraftSheet) Others(shown string) []Draft {
	return slices.DeleteFunc(slices.Clone(s.Drafts), func(d Draft) bool { return SameText(d.Text, shown) || SameText(d.Text, s.Stored) })
}

// SameText compares texts but for what forms and the server change: line endings, and space at either end.
func SameText(a, b string) bool { return bareText(a) == bareText(b) }

func bareText(text string) string { return strings.TrimSpace(strings.ReplaceAll(text, "\r", "")) }
