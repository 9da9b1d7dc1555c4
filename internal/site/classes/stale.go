package classes

import (
	"fmt"
	"strings"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// settings are what one form saves, each in words that can be shown.
type settings []string

func termsOf(a classroom.Assignment) settings {
	charged, earlier := "once", "counted"
	if a.Daily {
		charged = "for each day begun"
	}
	if a.FreshOnly {
		earlier = "ignored"
	} else if a.ChargesEarlier {
		earlier = "held to the deadline"
	}
	return settings{
		"the title “" + a.Title + "”",
		"the instructions “" + a.Instructions + "”",
		"the deadline " + a.Due.Format("2 Jan 2006, 15:04 -07:00 ") + a.Due.Location().String(),
		fmt.Sprintf("days of late work “%d”", a.LateDays),
		fmt.Sprintf("a late penalty of %d%%, charged %s", a.Penalty, charged),
		"earlier solutions " + earlier,
	}
}

func settingsOf(part classroom.Part) settings {
	return settings{"the question “" + part.Question + "”", "the points “" + part.Points.String() + "”", "partial credit " + part.CreditText()}
}

// TermsFingerprint is what an AssignmentForm sends back as Shown.
func TermsFingerprint(a classroom.Assignment) string { return model.Fingerprint(termsOf(a)...) }

// PartFingerprint is what a PartForm sends back as Shown.
func PartFingerprint(part classroom.Part) string { return model.Fingerprint(settingsOf(part)...) }

// Unsaved reports whether something was typed that the stored assignment does not hold.
func (f AssignmentForm) Unsaved(stored classroom.Assignment) bool {
	typed, err := f.applyTo(stored)
	return err != nil || TermsFingerprint(typed) != f.Shown && TermsFingerprint(typed) != TermsFingerprint(stored)
}

// Unsaved reports whether something was typed that the stored part does not hold.
func (f PartForm) Unsaved(stored classroom.Part) bool {
	typed, err := f.applyTo(stored)
	return err != nil || PartFingerprint(typed) != f.Shown && PartFingerprint(typed) != PartFingerprint(stored)
}

// checkSeen refuses to replace what was saved after a form's page was made, and says what that is.
// A form that does not say what it showed is a program's, and means the latest.
func checkSeen(shown string, stored, typed settings) error {
	if shown == "" || shown == model.Fingerprint(stored...) {
		return nil
	}
	var differing []string
	for i := range stored {
		if stored[i] != typed[i] {
			differing = append(differing, stored[i])
		}
	}
	if len(differing) == 0 {
		return nil
	}
	return fault.Newf(fault.Conflict, "Since you opened this page, another has saved this with %s. To put yours in its place, save again.",
		strings.Join(differing, "; "))
}
