package spec

import (
	"strings"
	"sync"
	"unicode"
)

var (
	looksOctal    = pattern(`^[-+]?0+[1-7][0-7]+$`)
	looksGrouped  = pattern(`^[-+]?[1-9]\d{0,2}\.000$`)
	floatType     = pattern(`\b(?:float|complex)\d|\bbig\.Rat`)
	anyType       = pattern(`(?m)\]any\b|\) any$|\w any[,)]|interface ?\{\}`)
	allDigits     = pattern(`^\d+$`)
	curlyAtAnEnd  = pattern(`^[“”„‘]|^[^“„]*”$`)
	goEscape      = pattern(`\\[nt]`)
	goEscapeAlone = pattern(`.\\n(?:$|[\d\s])`)
	windowsPath   = pattern(`^(?:[A-Za-z]:|\.\.?|\\)\\`)
)

// doubtValue warns of a part of a test's value that may not be what was meant.
func (d *Decoder) doubtValue(l Literal) {
	w := l.asTyped()
	d.doubtComment(l)
	switch {
	case l.Kind == ListLiteral:
		d.doubtCommas(l.Items)
	case l.Kind == MapLiteral:
		d.doubtPairs(l.Items)
	case l.Kind == NumberLiteral && strings.HasPrefix(strings.TrimLeft(l.Text, "+-"), "0") && looksOctal().MatchString(l.Text):
		d.warnAt(l.Position, "%s is read as a decimal number, though Go would read it as octal; drop the leading zero, or begin with 0o", abbreviate(l.Text))
	case l.Kind == NumberLiteral && strings.HasSuffix(l.Text, ".000") && looksGrouped().MatchString(l.Text) && !d.mentionsFloats():
		d.warnAt(l.Position, "the point in %s is read as a decimal point; write thousands as 1000 or 1_000", l.Text)
	case l.Kind != StringLiteral:
	case w.spaced != "":
		d.warnOfSpaces(l)
	case w.quote == '"':
		d.doubtEscapes(l, w.source)
	case l.plain:
		d.doubtPlainText(l)
	case w.quote == '\'' && goEscapeAlone().MatchString(l.Text) && !windowsPath().MatchString(l.Text):
		d.warnOfBackslash(l)
	}
}

func (d *Decoder) lookForTypesIn(text string) {
	d.mentionsFloats = sync.OnceValue(func() bool { return floatType().MatchString(text) })
	d.mentionsAny = sync.OnceValue(func() bool { return anyType().MatchString(text) })
}

func (d *Decoder) doubtPlainText(l Literal) {
	switch {
	case curlyAtAnEnd().MatchString(l.Text):
		d.warnCurlyQuotes(l)
	case l.asTyped().unfolded != "":
		d.warnAt(l.Position, `YAML joins these lines into the one value %q; a comma or "- " may be missing, and text of several lines needs a | block`, abbreviate(l.Text))
	case goEscape().MatchString(l.Text) && !windowsPath().MatchString(l.Text):
		d.warnOfBackslash(l)
	case withMinus(l).Kind == NumberLiteral && d.mentionsAny():
		d.warnAt(l.Position, "%s begins with a dash that is not the minus sign -, so as an any it is a string", abbreviate(l.Text))
	case strings.ContainsFunc(l.Text, func(r rune) bool { return r == 0x200b || r == 0xfeff || r != ' ' && unicode.Is(unicode.Zs, r) }):
		d.warnAt(l.Position, "%+q holds a no-break or zero-width space; remove it or, to keep it, put the value in quotes", abbreviate(l.Text))
	}
}

func (d *Decoder) warnOfBackslash(l Literal) {
	d.warnAt(l.Position, `the backslash in %s stays a backslash; only double quotes make \n a new line, and there \\ is a backslash`, abbreviate(l.Text))
}

// doubtCommas looks for a comma inside a number: one with digits hard on both
// sides, where other commas have a space after them or a zero follows it.
func (d *Decoder) doubtCommas(items []Literal) {
	tight, spaced := 0, false
	for i := 1; i < len(items); i++ {
		before, after := items[i-1], items[i]
		switch gap := after.Column - before.Column - len(before.Text); {
		case before.Kind != NumberLiteral || after.Kind != NumberLiteral || before.Line != after.Line:
		case gap > 1:
			spaced = true
		case gap == 1 && allDigits().MatchString(after.Text) && !strings.Contains(before.Text, "."):
			tight = i
			spaced = spaced || len(after.Text) > 1 && after.Text[0] == '0'
		}
		if tight > 0 && spaced {
			d.warnAt(items[tight-1].Position, "%s,%s is read as two numbers; write one number as 1000 or 1.5, and two with a space after the comma",
				abbreviate(items[tight-1].Text), abbreviate(items[tight].Text))
			return
		}
	}
}

// doubtPairs looks for a comma inside a number in braces, where it starts a key with no value.
func (d *Decoder) doubtPairs(items []Literal) {
	for i := 2; i < len(items); i += 2 {
		before, key, value := items[i-1], items[i], items[i+1]
		if before.Kind == NumberLiteral && key.Kind == NumberLiteral && value.Kind == NullLiteral && value.Text == "" {
			d.warnAt(key.Position, "%s,%s is read as a number and then a key; write one number as 1000 or 1.5", abbreviate(before.Text), abbreviate(key.Text))
		}
	}
}
