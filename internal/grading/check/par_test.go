package check

import (
	"strings"
	"testing"
)

func TestParMustBeReached(t *testing.T) {
	// The reference of double scores 13, as does short, and long scores 15.
	const (
		long  = "solutions:\n  accepted:\n    - func Double(n int) int { return (n * 2) }\n"
		short = "    - func Double(n int) int { return n * 2 }\n"
	)
	banned := strings.Replace(double, "n + n", "max(n + n)", 1) + "forbid: [extremes]\n"
	for _, c := range []struct {
		name, text string
		findings   []string
		note       ParNote
	}{
		{name: "by the reference alone", text: double + "par: 13\n"},
		{name: "by a later solution", text: banned + "par: 13\n" + long + short},
		{name: "missed", text: double + "par: 12\n" + long, findings: []string{"p.yaml:9:6: par: is 12, but the best score found is 13, by reference"}},
		{name: "not by a reference that uses what is forbidden", text: banned + "par: 99\n", findings: []string{"par: is 99, but the reference would not be accepted from a solver"}},
		{name: "not a par", text: double + "par: 0\n", findings: []string{"par: must be a whole number from 1 to 100000"}},
		{name: "the first solution's", text: double + long + short, note: ParNote{File: "p.yaml", Par: 15, Best: 13}},
		{name: "the reference's", text: double, note: ParNote{File: "p.yaml", Par: 13}},
		{name: "none", text: banned},
	} {
		t.Run(c.name, func(t *testing.T) {
			var note ParNote
			if report := expect(t, patientChecker(0), c.text, c.findings...); report.ParNote != nil {
				note = *report.ParNote
			}
			if note != c.note {
				t.Errorf("the note is %+v, want %+v", note, c.note)
			}
		})
	}
}
