package spec

import (
	"fmt"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/token"
)

// Some YAML is legal, and yet not what its author meant. Where only one reading can
// have been meant, the decoder takes it. Otherwise it keeps YAML's, and warns.

// written is how a scalar stands in the file, where that differs from its value.
type written struct {
	// quote is the quotation mark around it, if any.
	quote byte
	// source is a scalar that is no block as it was typed, less its quotation marks.
	source string
	// unfolded is the value with the line breaks that YAML has turned into spaces.
	unfolded string
	// spaced is a block's value with the spaces of its lines that hold nothing else.
	spaced string
	// comment follows on the same line, from the white space before its #.
	comment string
}

func (d *Decoder) warnAt(at Position, format string, args ...any) {
	warning := Fault{File: d.file, Position: at, Message: fmt.Sprintf(format, args...)}
	isRepeat := func(f Fault) bool { return f.Line == at.Line && f.Message == warning.Message }
	if len(d.warnings) < maxFaults && !slices.ContainsFunc(d.warnings, isRepeat) {
		d.warnings = append(d.warnings, warning)
	}
}

// dropped is what the lexer and the parser leave out of a file's values.
type dropped struct {
	// escaped holds the sources of strings in double quotes that have a backslash.
	escaped map[*token.Token]string
	// afterToken holds the comments that follow a value on its line.
	afterToken map[*token.Token]string
	// inPlaceOfValue holds, by line, those that follow a colon or a dash.
	inPlaceOfValue map[int]string
}

// findDropped must precede the parser.
func findDropped(tokens token.Tokens, text string) dropped {
	found := dropped{escapedSources(tokens, text), map[*token.Token]string{}, map[int]string{}}
	lines := strings.Split(text, "\n")
	for _, t := range tokens {
		line := t.Position.Line
		if t.Type != token.CommentType || t.Prev == nil || line < 1 || line > len(lines) {
			continue
		}
		before, ok := strings.CutSuffix(lines[line-1], "#"+t.Value)
		if before = strings.TrimRight(before, " \t"); !ok || before == "" {
			continue
		}
		if comment := lines[line-1][len(before):]; t.Prev.Type == token.MappingValueType || t.Prev.Type == token.SequenceEntryType {
			found.inPlaceOfValue[line] = comment
		} else {
			found.afterToken[t.Prev] = comment
		}
	}
	return found
}

var doubleQuoted = pattern(`(?s)^"(?:[^"\\]|\\.)*"`)

// escapedSources looks each such string up in the text, since its token lacks the digits of \xff and \u00e9.
func escapedSources(tokens token.Tokens, text string) map[*token.Token]string {
	sources, line := map[*token.Token]string{}, 1
	for _, t := range tokens {
		start, _, hasEscape := strings.Cut(strings.TrimSpace(t.Origin), `\`)
		if t.Type != token.DoubleQuoteType || !hasEscape {
			continue
		}
		for ; line < t.Position.Line; line++ {
			_, text, _ = strings.Cut(text, "\n")
		}
		at := strings.Index(text, start+`\`)
		if at < 0 {
			break
		}
		quoted := doubleQuoted().FindString(text[at:])
		if quoted == "" {
			break
		}
		sources[t], line = quoted[1:len(quoted)-1], line+strings.Count(text[:at+len(quoted)], "\n")
		text = text[at+len(quoted):]
	}
	return sources
}

// asWritten adds to a scalar what its token knows, and puts back the tabs that the lexer drops from plain text.
func (c dropped) asWritten(l Literal, t *token.Token) Literal {
	w := written{source: strings.Trim(t.Origin, " \t\n"), comment: c.afterToken[t]}
	if !l.plain && len(w.source) >= 2 {
		w.quote, w.source = w.source[0], w.source[1:len(w.source)-1]
	}
	if source, ok := c.escaped[t]; ok {
		w.source = source
	}
	if strings.ContainsAny(w.source, "\t\n") && withoutSpace(w.source) == withoutSpace(l.Text) {
		lines := strings.Split(w.source, "\n")
		for i := range lines {
			lines[i] = strings.Trim(lines[i], " \t")
		}
		if len(lines) > 1 {
			w.unfolded = strings.Join(lines, "\n")
		}
		if l.plain && slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, "\t") }) {
			l.Text = fold(lines)
		}
	}
	if w != (written{source: l.Text}) {
		l.written = new(w)
	}
	return l
}

func withoutSpace(text string) string { return strings.Join(strings.Fields(text), "") }

// asTyped returns how the scalar was written.
func (l Literal) asTyped() written {
	if l.written == nil {
		return written{source: l.Text}
	}
	return *l.written
}

// lineOfChange is the place of the first line in which another reading of a block differs from its value.
func (l Literal) lineOfChange(other string) Position {
	same := 0
	for same < min(len(l.Text), len(other)) && l.Text[same] == other[same] {
		same++
	}
	return Position{Line: l.Line + 1 + strings.Count(other[:same], "\n"), Key: l.Key}
}
