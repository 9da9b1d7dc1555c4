package spec

import (
	"regexp"
	"strings"

	"github.com/fore-judge/fore/internal/lang/value"
)

// A cause explains text that cannot be read, if it matches.
type cause struct {
	pattern func() *regexp.Regexp
	advice  string
}

func firstAdvice(causes []cause, text string) string {
	for _, c := range causes {
		if c.pattern().MatchString(text) {
			return "; " + c.advice
		}
	}
	return ""
}

const (
	goLiteralAdvice = "values are written in YAML, not as Go literals: [1, 2] for a slice, and {a: 1} for a map or a struct; Go goes in an expr"
	numberAdvice    = "write a number with a decimal point and no separators but _, as in 1_000.5, and a list in brackets"
	dashAdvice      = `each item of a list begins with "- ": a hyphen and a space`
	dataLine        = `(?:\b(?:args|want): |^ *- )`
)

// lineCauses explain a line that is not valid YAML.
var lineCauses = []cause{
	{pattern(`^ *\x{a0}`), "this line is indented with a no-break space; type ordinary spaces"},
	{pattern(`^ *(?:[–—−•*] |-[a-zA-Z]\w*: |-[\[{])`), dashAdvice},
	{pattern(`\b(?:args|want): [^"']*(?:\[\d*\]|\bmap\[\w+\]|&?\b[A-Z])[\w.*\[\]]*\{|^ *- (?:\[\d*\]|map\[\w+\])[\w.*\[\]]*[{(]|\b(?:args|want): \[*\[\]\w+\(`), goLiteralAdvice},
	{pattern(dataLine + "(?:\\[(?:[^\"']*, *)?)?`"), "YAML has no raw strings in backquotes; use single quotes, which keep backslashes"},
	{pattern(`'\\''`), `between single quotes, a backslash escapes nothing; write "'"`},
	{pattern(`(?:^|[ \[,])"(?:[^"\\]|\\.)*(?:\\[^0abtnvfre "/\\N_LPxu]|\\[xu][^\da-fA-F]|\\"[\]}]*$)`), "between double quotes a backslash starts an escape; for a path, a regular expression or TeX, use single quotes or a | block"},
	{pattern(`[“”‘’].*(?:: |[\[\]{}])|"[^"]*”`), "curly quotes do not quote; type straight ones"},
	{pattern(`[\[{](?:[^"'\]}]*[ ,])?#`), "a # starts a comment, even inside brackets; put the text in quotes"},
	{pattern(`\[.*(?:[\]}] +[\[{]|["'] +["'])`), "a comma may be missing between two items"},
}

// valueCauses explain text without quotes that does not fit its type.
var valueCauses = []cause{
	{pattern(`^[-+]?\d+(?:[.,]\d+)*,\d+(?:\.\d+)?$|^[-+]?\d{1,3}(?:[.'’\x{a0}\x{202f}\x{2009}]\d{3})+$`), numberAdvice},
	{pattern(`^[–—−•] |^-[^\s\d]|^-\d+(?: -\d+)+$`), dashAdvice},
	{pattern(`^[-+]?[\d.]+(?:[\s;]+[-+]?[\d.]+)+$`), `a comma or "- " may be missing between items; one number has no spaces in it`},
	{pattern(`^[-+]?[\d.]+(?:, *[-+]?[\d.]+)+$`), "a list needs its brackets, as in [1, 2]"},
	{pattern(`^\d+:\d\d(?::\d\d)?$`), "a time with a colon is text; write a number in one unit, or a duration as 1h30m"},
	{pattern(`^[“”„‘]`), "curly quotes do not quote, and are part of the value"},
	{pattern(`^&?[\w.\[\]]+[{(]|^(?:math|time)\.[A-Z]|^\d+ *(?:<<|\*|\^)`), goLiteralAdvice},
}

// whyNot names the likely cause of a literal's not fitting a type, if it knows one.
func whyNot(l Literal, t value.Type) string {
	if l.Kind == MapLiteral && len(l.Items) > 0 {
		if l.Items[1].Kind == NullLiteral && l.Items[1].Text == "" && (t.Form() == value.SliceForm || t.Form() == value.ArrayForm) {
			return "; a list is written in square brackets, not in braces as in Go"
		}
		if t.Form() == value.StringForm {
			return "; " + quoteAdvice
		}
	}
	if !l.plain || t.Form() == value.StringForm {
		return ""
	}
	return firstAdvice(valueCauses, l.Text)
}

// withMinus reads a number whose sign a word processor has made a dash or a true minus.
func withMinus(l Literal) Literal {
	if !l.plain || l.Kind != StringLiteral {
		return l
	}
	text := strings.Map(func(r rune) rune {
		if strings.ContainsRune("−–—‐‑‒－", r) {
			return '-'
		}
		return r
	}, l.Text)
	if above, _, _ := strings.Cut(text, "/"); isNumber(text) {
		l.Kind, l.Text = NumberLiteral, text
	} else if isNumber(above) {
		l.Text = text
	}
	return l
}

// keyCauses explain an unknown key.
var keyCauses = []cause{
	{allDigits, "a comma ended the value before it; " + numberAdvice},
	{pattern(`^(?:[–—−•] ?|-)\w`), dashAdvice},
	{pattern(`^\w+:\S`), "put a space after the colon"},
}

// missingDash is advice on a repeated key, where the mapping is an item of a list.
func missingDash(mapping Literal) string {
	if !strings.HasSuffix(mapping.Key, "]") {
		return ""
	}
	return `; if a new item starts here, put "- " before it`
}
