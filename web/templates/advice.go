package templates

import (
	"fmt"
	"html"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/fore-judge/fore/internal/base/textdiff"
	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/site/advice"
)

// Advice is the notes on the code in the editor.
type Advice struct {
	advice.Advice
	// Applied is the title of the note whose fix made this code out of Earlier, if one did.
	Applied, Earlier string
}

// maxNoteLines is how many places a note links to.
const maxNoteLines = 4

func (a *Advice) lead() string {
	switch {
	case len(a.Notes) == 0 && a.Applied != "":
		return "Nothing more to suggest."
	case len(a.Notes) == 0:
		return "Nothing to suggest."
	}
	return "Take it or leave it: your verdict stands."
}

// change is what a fix does, with one unchanged line on either side.
func (a *Advice) change(fix *analysis.Fix) (diff textdiff.Diff) {
	changed := func(line textdiff.Line) bool { return line.Old == 0 || line.New == 0 }
	for _, hunk := range textdiff.Compare(a.Code, fix.Code) {
		open := false
		for i, line := range hunk {
			near := slices.ContainsFunc(hunk[max(i-1, 0):min(i+2, len(hunk))], changed)
			if near && !open {
				diff = append(diff, nil)
			}
			if open = near; near {
				diff[len(diff)-1] = append(diff[len(diff)-1], line)
			}
		}
	}
	return diff
}

func golfChange(fix *analysis.Fix) string {
	switch {
	case fix.GolfChange < 0:
		return fmt.Sprintf("Takes %d off your golf score.", -fix.GolfChange)
	case fix.GolfChange > 0:
		return fmt.Sprintf("Adds %d to your golf score.", fix.GolfChange)
	}
	return "Your golf score stays the same."
}

func plainTitle(title string) string { return strings.ReplaceAll(title, "`", "") }

// withCodeSpans shows a line of Markdown that has no markup but code.
func withCodeSpans(text string) templ.Component {
	parts := strings.Split(html.EscapeString(text), "`")
	for i := 1; i < len(parts); i += 2 {
		parts[i] = "<code>" + parts[i] + "</code>"
	}
	return templ.Raw(strings.Join(parts, ""))
}
