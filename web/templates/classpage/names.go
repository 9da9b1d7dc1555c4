package classpage

import (
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/model/classroom"
)

// dotted joins the texts that are not empty.
func dotted(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), " · ")
}

// particulars is what the staff know of a student beyond their DisplayName, which may be nothing.
func particulars(s classroom.Student) string {
	if s.Identity.Name == "" {
		return dotted(s.Identity.Number, s.Identity.Address)
	}
	return dotted(s.Identity.Number, s.Identity.Address, "account "+s.Name)
}
