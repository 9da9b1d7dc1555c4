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
	name, number, address := i.Name, i.Number, i.Address
	if name != "" {
		name = asText(name)
	}
	if address != "" && !plainAddress().MatchString(address) {
		address = asText(address)
	}
	switch {
	case number == "" || plainNumber().MatchString(number):
	case harmlessNumber().MatchString(number):
		// A spreadsheet would show an apostrophe as part of the number, which then matches no other list.
		number = `="` + number + `"`
	default:
		number = asText(number)
	}
	return []string{name, number, address}
}

var (
	plainAddress = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\w[\w.+-]*@[\w.-]+$`) })
	// plainNumber is one that a spreadsheet neither shortens nor rounds.
	plainNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[1-9]\d{0,10}$`) })
	// harmlessNumber has nothing that could end a quoted text or a cell.
	harmlessNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\d[\w./ -]*$`) })
)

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
