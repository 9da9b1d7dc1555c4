// Package gosource writes and edits Go source as text, which keeps the user's
// lines where they were.
package gosource

import (
	"cmp"
	"slices"
	"strings"
)

// UserFile is the file name that line directives give to the user's own text.
const UserFile = "snippet.go"

// ProvidedFile is that of the code which a problem provides.
const ProvidedFile = "provided.go"

type edit struct {
	start, end int
	text       string
}

// Edits are changes to one text, by byte offset. They must not overlap.
type Edits []edit

// Insert adds text at offset, after anything inserted there before.
func (e *Edits) Insert(offset int, text string) { e.Replace(offset, offset, text) }

// Replace puts text in place of the bytes from start up to end.
func (e *Edits) Replace(start, end int, text string) { *e = append(*e, edit{start, end, text}) }

// Apply returns the source with the edits made.
func (e Edits) Apply(source string) string {
	slices.SortStableFunc(e, func(a, b edit) int { return cmp.Compare(a.start, b.start) })
	var out strings.Builder
	done := 0
	for _, edit := range e {
		out.WriteString(source[done:edit.start])
		out.WriteString(edit.text)
		done = edit.end
	}
	return out.String() + source[done:]
}
