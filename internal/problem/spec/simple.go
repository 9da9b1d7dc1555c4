package spec

import (
	"strings"
	"unicode/utf8"
)

// The YAML library takes over half of the time to load a problem, and every start loads all the
// built-in ones. They keep to a simple part of YAML, which is read here. This reader words no faults
// and applies no limits: it gives up at anything else, and the library then reads the file.

// simpleReader reads mappings and lists, by indentation or in brackets, of scalars that fit on a line.
type simpleReader struct {
	rest string
	at   Position

	blocks     []Literal
	blocksUsed int
	anchors    map[string]Literal
	gaveUp     bool
}

// readSimple reads text whose blocks have been lifted out.
func readSimple(text string, blocks []Literal) (Literal, bool) {
	r := simpleReader{rest: text, at: Position{Line: 1, Column: 1}, blocks: blocks, gaveUp: strings.Contains(text, "\t")}
	r.anchors = map[string]Literal{}
	r.skipBlank()
	root := r.indented()
	return root, !r.gaveUp && r.rest == "" && r.blocksUsed == len(blocks)
}

// giveUp drops the text, which ends every loop.
func (r *simpleReader) giveUp() Literal {
	r.gaveUp, r.rest = true, ""
	return Literal{}
}

// advance moves on within a line.
func (r *simpleReader) advance(bytes int) {
	r.at.Column += utf8.RuneCountInString(r.rest[:bytes])
	r.rest = r.rest[bytes:]
}

// take moves past a mark and the spaces after it, if it comes next.
func (r *simpleReader) take(mark string) bool {
	after, found := strings.CutPrefix(r.rest, mark)
	if found {
		r.advance(len(r.rest) - len(strings.TrimLeft(after, " ")))
	}
	return found
}

func (r *simpleReader) sees(mark string) bool { return strings.HasPrefix(r.rest, mark) }

// skipBlank moves past empty lines, and comments that have a line to themselves.
func (r *simpleReader) skipBlank() {
	for startsLine := r.at.Column == 1; ; startsLine = true {
		if r.take(""); !r.sees("\n") && (!startsLine || !r.sees("#")) {
			return
		}
		_, r.rest, _ = strings.Cut(r.rest, "\n")
		r.at = Position{Line: r.at.Line + 1, Column: 1}
	}
}

func (r *simpleReader) endLine() {
	if !r.sees("\n") {
		r.giveUp()
	}
	r.skipBlank()
}

// indented reads a value to the end of its last line.
func (r *simpleReader) indented() Literal {
	l := Literal{Position: r.at, Kind: ListLiteral}
	for r.at.Column == l.Column && r.take("- ") {
		l.Items = append(l.Items, r.indented())
	}
	if l.Items != nil {
		return l
	}
	key := r.inline(false)
	if !r.sees(":") {
		r.endLine()
		return key
	}
	for l.Kind = MapLiteral; ; key = r.inline(false) {
		if key.Kind == ListLiteral || key.Kind == MapLiteral {
			return r.giveUp()
		}
		l.Items = append(l.Items, key, r.valueOfKey(l.Column))
		if r.rest == "" || r.at.Column != l.Column {
			return l
		}
	}
}

func (r *simpleReader) valueOfKey(column int) Literal {
	if r.take(": ") {
		value := r.inline(false)
		r.endLine()
		return value
	} else if !r.take(":") {
		return r.giveUp()
	}
	if r.endLine(); r.at.Column <= column {
		return r.giveUp()
	}
	return r.indented()
}

func (r *simpleReader) inline(inBrackets bool) Literal {
	switch l := (Literal{Position: r.at, Kind: ListLiteral}); {
	case r.take("["):
		return r.bracketed(l, "]")
	case r.take("{"):
		l.Kind = MapLiteral
		return r.bracketed(l, "}")
	case r.sees(`"`) || r.sees("'"):
		return r.quoted()
	case r.sees("&"):
		name := r.name()
		r.anchors[name] = r.inline(inBrackets)
		return r.anchors[name]
	case r.sees("*"):
		if value, known := r.anchors[r.name()]; known {
			return value
		}
		return r.giveUp()
	}
	return r.plain(inBrackets)
}

// name reads that of an anchor or an alias.
func (r *simpleReader) name() string {
	end := strings.IndexAny(r.rest, " \n,]}")
	name := r.rest[1:end]
	r.take(r.rest[:end])
	return name
}

func (r *simpleReader) bracketed(l Literal, end string) Literal {
	for r.skipBlank(); !r.take(end); r.skipBlank() {
		l.Items = append(l.Items, r.inline(true))
		if l.Kind == MapLiteral {
			if l.Position = l.Items[0].Position; !r.take(": ") {
				return r.giveUp()
			}
			r.skipBlank()
			l.Items = append(l.Items, r.inline(true))
		}
		if r.skipBlank(); !r.take(",") && !r.sees(end) {
			return r.giveUp()
		}
	}
	return l
}
