package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// A File is what was understood of a roster.
type File struct {
	Columns []Column
	People  []Person
	// Notes say which lines were left out, and why.
	Notes []string

	// lines holds the line of each of People.
	lines []int
}

// Read understands a roster, or fails with Invalid or TooLarge and says which line is at fault.
func Read(data []byte) (f File, err error) {
	text, err := decode(data)
	if err != nil {
		return f, err
	}
	t, err := readTable(text)
	if err != nil {
		return f, err
	}
	c, err := t.chooseColumns()
	if err != nil {
		return f, err
	}
	f.Columns = t.describe(c)
	for _, r := range t.above {
		f.skip(r, "is above the header")
	}
	for _, r := range t.body {
		p, err := c.person(r)
		if t.isNoStudent(c, r, p, err) {
			f.skip(r, "is not a student")
			continue
		}
		if extra := (row{cells: r.cells[min(len(r.cells), len(t.header.cells)):]}); len(extra.filled()) > 0 {
			return f, fault.Newf(fault.Invalid, "Line %d has %d cells, and the header has %d. Put a name that holds a comma in quotation marks.",
				r.line, len(r.cells), len(t.header.cells))
		}
		if err != nil {
			return f, fault.Newf(fault.Invalid, "Line %d %v.", r.line, err)
		}
		if err := f.add(p, r.line); err != nil {
			return f, err
		}
	}
	if len(f.People) > MaxEntries {
		return f, errTooMany()
	} else if len(f.People) == 0 {
		return f, fault.Newf(fault.Invalid, "There are no students below the header, which is on line %d.", t.header.line)
	}
	return f, nil
}

func (f *File) skip(r row, why string) {
	f.Notes = append(f.Notes, fmt.Sprintf("Line %d, %s, %s.", r.line, quote(strings.Join(r.filled(), ", ")), why))
}

// summaries begin the rows that course systems and people put among the students, folded.
const summaries = " pointspossible points maxpoints date duedate classaverage average mean total totals grandtotal sum count teststudent "

func isSummary(text string) bool { return strings.Contains(summaries, " "+fold(text)+" ") }

func (t table) isNoStudent(c columns, r row, p Person, unreadable error) bool {
	filled := r.filled()
	switch {
	case p.Address != "":
		return false
	case p.Identity == classroom.Identity{} && unreadable == nil, slices.Equal(filled, t.header.filled()):
		return true
	case isSummary(p.Name), fold(strings.Join(filled, "")) == "":
		return true
	case isSummary(filled[0]) && (p.Name == "" || strings.ContainsAny(p.Name, "0123456789")):
		return true
	}
	// A remark stands in the first cell by itself, and unlike a name it has figures or signs.
	remark := len(filled) == 1 && r.cells[0] != "" && !strings.Contains(filled[0], "@")
	return remark && (len(c) > 1 && p.Name == "" && len(wordsOf(filled[0])) > 1 || strings.ContainsAny(p.Name, "0123456789:#*"))
}

// add merges a person with an earlier line for the same one, unless the two disagree.
func (f *File) add(p Person, line int) error {
	at := -1
	for i, earlier := range f.People {
		what := shared(earlier, p)
		if what == "" {
			continue
		}
		if at >= 0 || !agree(earlier, p) {
			return fault.Newf(fault.Invalid, "Lines %d and %d have the same %s, but differ otherwise. Correct or delete one of them.", f.lines[i], line, what)
		}
		at = i
	}
	if at < 0 {
		f.People, f.lines = append(f.People, p), append(f.lines, line)
		return nil
	}
	f.People[at] = f.People[at].filledFrom(p)
	f.Notes = append(f.Notes, fmt.Sprintf("Line %d repeats %s, of line %d.", line, quote(p.Label()), f.lines[at]))
	return nil
}

// shared names what says that two lines are for one person, if anything does.
func shared(p, q Person) string {
	switch {
	case sameNumber(p, q):
		return "student number, " + quote(p.Number)
	case sameAddress(p, q):
		return "address, " + quote(p.Address)
	case p.Identity == q.Identity:
		return "name"
	}
	return ""
}

func sameNumber(p, q Person) bool { return p.Number != "" && strings.EqualFold(p.Number, q.Number) }

func sameAddress(p, q Person) bool {
	return p.Address != "" && len(p.Address) == len(q.Address) && model.AddressKey(p.Address) == model.AddressKey(q.Address)
}

func agree(p, q Person) bool {
	return (p.Name == "" || q.Name == "" || fold(p.Name) == fold(q.Name)) &&
		(p.Number == "" || q.Number == "" || sameNumber(p, q)) && (p.Address == "" || q.Address == "" || sameAddress(p, q))
}

// filledFrom takes from q whatever p lacks.
func (p Person) filledFrom(q Person) Person {
	if p.Name == "" || p.Name == q.Name && p.Family == "" {
		p.Name, p.Family = q.Name, q.Family
	}
	p.Number, p.Address = cmp.Or(p.Number, q.Number), cmp.Or(p.Address, q.Address)
	return p
}
