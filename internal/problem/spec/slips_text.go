package spec

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
)

// pattern compiles a regular expression when it is first used.
func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

var (
	endsMidPhrase = pattern(`(?i)(?:\s(?:the|an|of|by|with|to|and|or|is|are|for|as|its|each|every|use)|\w (?-i:a)|^the|,)$`)
	goesOnAsText  = pattern(`^ # (?:(?:of|signs?|symbols?|characters?|marks?|and|or|is|means|stands)\b|\d+$)`)
	endsSentence  = pattern(`^ # [a-z].*[.?]$`)
	mathSpan      = pattern(`\$\$[^$]+\$\$|\$[^$\s][^$]*\$|\$[\f\t\r\v\n][a-z]+(?:[^$]*[^$\s])?\$`)
	// A new line may be meant in a formula, so only the commands that begin with n count.
	eatenCommand = pattern(`[\a\x08\t\v\f\r\x1b\x{85}\x{2028}\x{2029}][a-zA-Z]|\n(?:eq?|u|abla|ot|otin|eg|mid|leq|geq)\b`)
	commandStart = pattern(`\\[a-zA-Z]{2}|\\\\`)
	// The patterns for escapes apply to text from which every \\ has been taken.
	unlikelyEscape = pattern(`\\[afveNLP][a-zA-Z]{2}|(?:^|[\s(|^$"])\\b[\w(\[]|[\w)\]+]\\b(?:$|[\s)|"])|(?:^|[\s"(` + "`" + `])(?:[C-H]:|\.\.?)\\[tnr0][\w.]`)
	byteEscape     = pattern(`\\x[89a-fA-F][\da-fA-F]|\\0[0-7]{2}`)
	ownLine        = pattern("(?m)^(?:[-*+•–—] |-[A-Z]|\\d+[.)] |```|#+ |\\|)")
	curlyQuoted    = pattern(`^(?:[“”„][^“”]*[“”]|‘[^‘]*’)$`)
)

// prose is Text for people to read.
func (d *Decoder) prose(into *string) Shape {
	text := d.Text(into)
	return Shape{func(l Literal) { text.read(d.proseMeant(l)) }, text.schema}
}

func (d *Decoder) proseMeant(l Literal) Literal {
	w := l.asTyped()
	d.doubtComment(l)
	if l.plain && curlyQuoted().MatchString(l.Text) {
		d.warnCurlyQuotes(l)
	}
	if w.quote == '"' && strings.Contains(w.source, `\`) {
		typed := map[string]bool{}
		for _, start := range commandStart().FindAllString(w.source, -1) {
			typed[start] = true
		}
		l.Text = mathSpan().ReplaceAllStringFunc(l.Text, func(math string) string { return withCommands(math, typed) })
		d.doubtEscapes(l, mathSpan().ReplaceAllString(w.source, ""))
	}
	for _, at := range ownLine().FindAllStringIndex(w.unfolded, maxFaults) {
		if start := w.unfolded[at[0]:at[1]]; at[0] > 0 && strings.Count(l.Text, "\n"+start) < strings.Count(w.unfolded, "\n"+start) {
			line, _, _ := strings.Cut(w.unfolded[at[0]:], "\n")
			d.warnAt(l.Position, "YAML joins the line %q to the one before it; write the text as a | block or, for an item of a list, line up its \"- \" with the others", abbreviate(line))
			break
		}
	}
	return l
}

// withCommands undoes the escapes that were the starts of TeX commands, such as the \f of \frac.
// Typed holds the first two letters of those in the source, with their backslash.
func withCommands(math string, typed map[string]bool) string {
	letters := map[rune]string{'\a': "a", '\b': "b", '\t': "t", '\n': "n", '\v': "v", '\f': "f", '\r': "r", 0x1b: "e", 0x85: "N", 0x2028: "L", 0x2029: "P"}
	return eatenCommand().ReplaceAllStringFunc(math, func(eaten string) string {
		runes := []rune(eaten)
		if command := `\` + letters[runes[0]] + string(runes[1:]); typed[command[:3]] {
			return command
		}
		return eaten
	})
}

// doubtComment warns of a comment that reads as the rest of the text before it.
func (d *Decoder) doubtComment(l Literal) {
	comment := l.asTyped().comment
	isAbsent := l.Kind == NullLiteral && l.Text == ""
	if !strings.HasPrefix(comment, " #") || !isAbsent && (!l.plain || l.Kind != StringLiteral) {
		return
	}
	finished := strings.LastIndexAny(l.Text, ".?!") == len(l.Text)-1
	attached := len(comment) > 2 && !unicode.IsSpace(rune(comment[2]))
	switch {
	case isAbsent && (attached || comment == " #"), leavesOpen(l.Text):
	case finished:
		return
	case attached, comment == " #", endsMidPhrase().MatchString(l.Text), goesOnAsText().MatchString(comment):
	case l.Key == "statement" || strings.HasPrefix(l.Key, "hints"):
		if !endsSentence().MatchString(comment) {
			return
		}
	default:
		return
	}
	d.warnComment(l)
}

func leavesOpen(text string) bool {
	return strings.Count(text, "`")%2 == 1 || strings.Count(text, `"`)%2 == 1 || strings.Count(text, "(") > strings.Count(text, ")")
}

func (d *Decoder) warnComment(l Literal) {
	d.warnAt(l.Position, "YAML takes %q for a comment, and leaves it out; put the whole text in quotes or, if it is a comment, put two spaces before the #",
		abbreviate(strings.TrimSpace(l.asTyped().comment)))
}

func (d *Decoder) warnCurlyQuotes(l Literal) {
	d.warnAt(l.Position, "the curly quotes in %s are part of the value; type straight ones instead or, to keep them, put straight ones around it", abbreviate(l.Text))
}

// doubtEscapes warns of backslashes between double quotes that look like those of TeX, a path or a regular expression.
func (d *Decoder) doubtEscapes(l Literal, source string) {
	source = strings.ReplaceAll(source, `\\`, "/")
	if found := unlikelyEscape().FindString(source); found != "" {
		escape := found[strings.Index(found, `\`):][:2]
		d.warnAt(l.Position, "between double quotes, YAML reads %s as an escape for a control character; to keep the backslash, use single quotes or a | block", escape)
	}
	if byteEscape().MatchString(source) {
		d.warnAt(l.Position, `YAML does not read an escape such as \xff or \033 as one byte, as Go does; write a character as \u00e9, and bytes in an expr`)
	}
}
