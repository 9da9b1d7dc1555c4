package account

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/fore-judge/fore/internal/base/fault"
)

// MaxNameLength is the length of the longest name, in characters.
const MaxNameLength = 32

// NameKey is equal for names that differ only in letter case, surrounding
// space or how Unicode spells a character.
func NameKey(name string) string {
	return norm.NFKC.String(cases.Fold().String(normalName(name)))
}

func normalName(name string) string {
	// Any name this long is refused, so the rest need not be normalised.
	const mostBytes = 32 * MaxNameLength
	name = strings.TrimSpace(name)
	return norm.NFKC.String(name[:min(len(name), mostBytes)])
}

// cleanName returns a new account's name as it will be shown, or says what is wrong with it.
func cleanName(name string) (string, error) {
	name = normalName(name)
	first, _ := utf8.DecodeRuneInString(name)
	switch {
	case name == "":
		return "", fault.New(fault.Invalid, "Choose a name.")
	case utf8.RuneCountInString(name) > MaxNameLength:
		return "", fault.Newf(fault.Invalid, "A name can have at most %d characters.", MaxNameLength)
	case strings.ContainsFunc(name, barredFromNames):
		return "", fault.New(fault.Invalid, "A name can have only letters, digits, dots, hyphens and underscores.")
	case !unicode.IsLetter(first) && !unicode.IsDigit(first):
		return "", fault.New(fault.Invalid, "A name must start with a letter or a digit.")
	case mixesLookalikes(name):
		return "", fault.New(fault.Invalid, "A name cannot mix Latin, Greek and Cyrillic letters, because they look alike.")
	}
	return name, nil
}

func barredFromNames(r rune) bool {
	// Some letters and marks are invisible, and would let one name pass for another.
	if unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector) {
		return true
	}
	return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mn, unicode.Mc) && !strings.ContainsRune("._-", r)
}

func mixesLookalikes(name string) bool {
	scripts := 0
	for _, script := range []*unicode.RangeTable{unicode.Latin, unicode.Greek, unicode.Cyrillic} {
		if strings.ContainsFunc(name, func(r rune) bool { return unicode.Is(script, r) }) {
			scripts++
		}
	}
	return scripts > 1
}
