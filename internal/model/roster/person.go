package roster

import (
	"cmp"
	"fmt"
	"net/mail"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/fore-judge/fore/internal/base/plaintext"
)

// person reads a row. Its error ends a sentence that begins with the line.
func (c columns) person(r row) (p Person, err error) {
	p.Name, p.Family = joinName(c.cell(r, fullName), c.cell(r, givenName), c.cell(r, familyName))
	if p.Number = cleanNumber(c.cell(r, number)); rounded().MatchString(p.Number) {
		return p, fmt.Errorf("has the student number %s, which a spreadsheet has rounded. Format that column as text, and enter the numbers again", quote(p.Number))
	}
	p.Address, _ = parseAddress(cmp.Or(c.cell(r, address), c.cell(r, login)))
	switch typed := c.cell(r, address); {
	case p.Address == "" && !isBlank(typed):
		return p, fmt.Errorf("has %s where one e-mail address should be. Correct it, or leave the cell empty", quote(typed))
	case utf8.RuneCountInString(p.Name) > maxName:
		return p, fmt.Errorf("has a name of over %d characters", maxName)
	case utf8.RuneCountInString(p.Number) > maxNumber:
		return p, fmt.Errorf("has a student number of over %d characters", maxNumber)
	}
	return p, nil
}

func quote(text string) string { return "“" + plaintext.Shorten(text, 80) + "”" }

var rounded = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\d([.,]\d+[eE]\+?|[eE]\+)\d+$`) })

// isBlank reports whether a cell only says that it has no value.
func isBlank(cell string) bool {
	return slices.Contains([]string{"", "-", "--", "–", "—", "?", "n/a", "#n/a", "na", "nan", "null", "none"}, strings.ToLower(cell))
}

// joinName returns a name with the given name first, and its family name if that is known.
func joinName(full, given, family string) (name, last string) {
	switch {
	case given != "" && family != "":
	// Beside a column for one half of the name, "Name" is the other half, unless it holds both.
	case given != "" && full != "" && !holdsWords(full, given):
		family = full
	case family != "" && full != "" && !holdsWords(full, family):
		given = full
	case full != "":
		before, after, _ := strings.Cut(full, ",")
		if suffix := slices.Contains([]string{"", "jr", "sr", "ii", "iii", "iv", "phd"}, fold(after)); suffix || strings.Contains(after, ",") {
			return full, ""
		}
		given, family = strings.TrimSpace(after), strings.TrimSpace(before)
	}
	return strings.TrimSpace(given + " " + family), family
}

func holdsWords(whole, part string) bool {
	all, some := wordsOf(whole), wordsOf(part)
	return len(all) > len(some) && !slices.ContainsFunc(some, func(word string) bool { return !slices.Contains(all, word) })
}

// cleanNumber takes off what programs add to keep a number as text, and the ".0" of one that was not.
func cleanNumber(cell string) string {
	if isBlank(cell) {
		return ""
	}
	if strings.HasPrefix(cell, `="`) {
		cell = strings.Trim(cell, `="`)
	}
	cell = strings.TrimLeft(cell, "'# ")
	if whole, ok := strings.CutSuffix(cell, ".0"); ok && strings.Trim(whole, "0123456789") == "" {
		return whole
	}
	return cell
}

func parseAddress(cell string) (string, bool) {
	if !strings.Contains(cell, "@") || len(cell) > maxAddress {
		return "", false
	}
	parsed, err := mail.ParseAddress(strings.TrimPrefix(strings.Trim(cell, "'#;,"), "mailto:"))
	if err != nil {
		return "", false
	}
	return parsed.Address, true
}
