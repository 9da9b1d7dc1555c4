package roster

import (
	"encoding/csv"
	"strings"
	"unicode/utf8"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// Saved writes the file's people for a preview's form, so that exactly those are saved.
func (f File) Saved() string {
	var records [][]string
	for _, p := range f.People {
		records = append(records, []string{p.Name, p.Family, p.Number, p.Address})
	}
	var text strings.Builder
	_ = csv.NewWriter(&text).WriteAll(records) // A Builder takes everything.
	return text.String()
}

// ReadSaved reads what Saved wrote. It has been through a browser, so it is checked again.
func ReadSaved(text string) (people []Person, err error) {
	damaged := fault.New(fault.Invalid, "The preview did not arrive whole. Upload the roster again.")
	reader := csv.NewReader(strings.NewReader(text))
	reader.FieldsPerRecord = 4
	records, err := reader.ReadAll()
	if err != nil || len(records) == 0 || len(records) > MaxEntries {
		return nil, damaged
	}
	for _, r := range records {
		p := Person{Identity: classroom.Identity{Name: tidy(r[0]), Number: tidy(r[2]), Address: tidy(r[3])}, Family: tidy(r[1])}
		tooLong := utf8.RuneCountInString(p.Name) > maxName || utf8.RuneCountInString(p.Number) > maxNumber || len(p.Address) > maxAddress
		if tooLong || !strings.HasSuffix(p.Name, p.Family) || p.Label() == "" || p.Address != "" && !strings.Contains(p.Address, "@") {
			return nil, damaged
		}
		people = append(people, p)
	}
	return people, nil
}
