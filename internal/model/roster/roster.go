// Package roster reads a class's list of students from CSV, as spreadsheets and course systems save
// it, and works out how a new list changes the stored one. It is pure.
package roster

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/fore-judge/fore/internal/model/classroom"
)

// The limits of a roster.
const (
	// MaxEntries leaves room for students who have dropped the course.
	MaxEntries = 2 * classroom.MaxStudents
	// MaxBytes is the size of the largest file.
	MaxBytes = 4 << 20

	maxName, maxNumber, maxAddress = 120, 40, 254
)

// A Person is one student of a file.
type Person struct {
	classroom.Identity
	// Family is the end of Name, if the file says which part is the family name.
	Family string
}

// SortKey puts people in order of their family names, where those are known.
func (p Person) SortKey() string {
	return strings.Join(wordsOf(p.Family+" "+p.Name+" "+p.Address+" "+p.Number), " ")
}

// Label names a person in a message.
func (p Person) Label() string {
	return classroom.Student{Identity: p.Identity, Name: strings.TrimSpace(p.Address + " " + p.Number)}.DisplayName()
}

// A Match is the way in which an account was tied to an entry.
type Match string

// The ways.
const (
	ByAddress Match = "address"
	ByCode    Match = "code"
	ByTeacher Match = "teacher"
)

// An Entry is a person on a class's stored roster.
type Entry struct {
	ID int64
	Person
	// Code lets one account join as this person.
	Code string
	// StudentID and Match are zero until an account is matched.
	StudentID int64
	Match     Match
}

// IsMatched reports whether an account is tied to the entry.
func (e Entry) IsMatched() bool { return e.StudentID != 0 }

// PrintedCode is the code in groups of four, for typing.
func (e Entry) PrintedCode() string {
	var groups []string
	for group := range slices.Chunk([]byte(e.Code), 4) {
		groups = append(groups, string(group))
	}
	return strings.ToUpper(strings.Join(groups, "-"))
}

// wordsOf splits text into its runs of letters and digits, in lower case and without accents.
func wordsOf(text string) []string {
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
	return strings.FieldsFunc(plain, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// fold is equal for texts that differ only in case, accents, spaces and punctuation.
func fold(text string) string { return strings.Join(wordsOf(text), "") }
