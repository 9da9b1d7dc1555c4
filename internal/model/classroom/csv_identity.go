package classroom

import (
	"regexp"
	"sync"
)

// withIdentities adds the roster's columns to a header and to a record for each student. They come
// last, so that a sheet that refers to the other columns by their letters keeps working.
func withIdentities(records [][]string, students []Student) [][]string {
	records[0] = append(records[0], identityHeader()...)
	for i, student := range students {
		records[i+1] = append(records[i+1], student.Identity.cells()...)
	}
	return records
}

func identityHeader() []string { return []string{"Real name", "Student number", "Email"} }

func (i Identity) cells() []string {
	cells := []string{i.Name, i.Number, i.Address}
	for j, cell := range cells {
		if !shownAsTyped().MatchString(cell) {
			cells[j] = asText(cell)
		}
	}
	return cells
}

// shownAsTyped matches what needs no apostrophe although it begins with no letter: nothing, a number
// that a spreadsheet neither shortens nor rounds, and an address.
var shownAsTyped = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(|[1-9]\d{0,10}|\w[\w.+-]*@[\w.-]+)$`) })

// A PersonalCode lets one student of a roster join.
type PersonalCode struct {
	Identity
	Code, Link string
}

// CodesCSV returns personal codes for a spreadsheet or a mail merge.
func CodesCSV(codes []PersonalCode) ([]byte, error) {
	records := [][]string{append(identityHeader(), "Code", "Link")}
	for _, c := range codes {
		records = append(records, append(c.cells(), c.Code, c.Link))
	}
	return encodeCSV(records)
}
