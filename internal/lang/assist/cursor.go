package assist

import (
	"go/token"
	"strings"
	"unicode"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/snippet"
)

// placeholder stands for the word that is being typed, which may be empty or spell a keyword so far.
const placeholder = "ǃ"

// cursor is a place in the code, as its tokens tell it.
type cursor struct {
	// code has spaces in place of its package clause and of characters that Go does not know.
	code   string
	offset int
	// word is the name or keyword that the offset touches, and is empty if there is none.
	word Span
	// within is the comment or literal that holds the offset. Its Kind is ILLEGAL if none does.
	within gosource.Token
	// statement holds the tokens before the word, since the last semicolon.
	statement []gosource.Token
	// depth counts the brackets that are open there.
	depth     int
	inImports bool
}

func cursorAt(code string, offset int) cursor {
	c := cursor{code: withoutNoise(code), offset: offset}
	c.word = Span{len(strings.TrimRightFunc(c.code[:offset], isWordPart)), len(code) - len(strings.TrimLeftFunc(c.code[offset:], isWordPart))}
	for t := range gosource.Tokens(c.code) {
		if holds(c.code, t, offset) {
			c.within, c.word = t, Span{offset, offset}
			break
		}
		if t.Offset >= c.word.From {
			break
		}
		switch c.depth = max(c.depth+t.Nesting(), 0); t.Kind {
		case token.COMMENT:
		case token.SEMICOLON:
			c.statement, c.inImports = nil, c.inImports && c.depth > 0
		default:
			c.statement, c.inImports = append(c.statement, t), c.inImports || t.Kind == token.IMPORT
		}
	}
	return c
}

func isWordPart(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// withoutNoise keeps every offset.
func withoutNoise(code string) string {
	const byteOrderMark = "\uFEFF"
	code = strings.ReplaceAll(code, byteOrderMark, spaces(len(byteOrderMark)))
	var edits gosource.Edits
	for t := range gosource.Tokens(code) {
		if t.Kind == token.ILLEGAL {
			edits.Replace(t.Offset, t.Offset+len(t.Text), spaces(len(t.Text)))
		}
	}
	return snippet.WithoutPackageClause(edits.Apply(code))
}

func spaces(count int) string { return strings.Repeat(" ", count) }

// holds reports whether what is typed at an offset becomes part of a comment or literal.
func holds(code string, t gosource.Token, offset int) bool {
	if t.Offset >= offset {
		return false
	}
	typed := code[t.Offset:offset]
	switch {
	case t.Kind == token.COMMENT && t.Text[1] == '/':
		return !strings.Contains(typed, "\n")
	case t.Kind == token.COMMENT:
		return len(typed) < len("/**/") || !strings.Contains(typed[len("/*"):], "*/")
	case t.Kind == token.STRING && t.Text[0] == '`':
		return strings.Count(typed, "`") == 1
	case t.Kind == token.STRING, t.Kind == token.CHAR:
		closed := len(t.Text) > 1 && t.Text[len(t.Text)-1] == t.Text[0]
		return len(typed) < len(t.Text) || len(typed) == len(t.Text) && !closed
	}
	return t.Kind != token.IDENT && t.Kind.IsLiteral() && len(typed) <= len(t.Text)
}

func (c cursor) inCode() bool { return c.within.Kind == token.ILLEGAL }

// prefix is as much of the word as lies before the offset.
func (c cursor) prefix() string { return c.code[c.word.From:c.offset] }

// previous is the kind of the token before the word.
func (c cursor) previous() token.Token {
	if len(c.statement) == 0 {
		return token.SEMICOLON
	}
	return c.statement[len(c.statement)-1].Kind
}

// asTyped is the code, marked at the end of the word.
func (c cursor) asTyped() marked { return marked{c.code, c.word.To} }

// withPlaceholder is the code with a placeholder for the word, marked at its end.
func (c cursor) withPlaceholder() marked {
	return marked{c.code[:c.word.From] + placeholder + c.code[c.word.To:], c.word.From + len(placeholder)}
}

// marked is a text with an offset that follows its edits. The offset is -1 if there is none.
type marked struct {
	text string
	mark int
}

// replace leaves the mark before what is inserted at it. It must not remove the byte before the mark.
func (m marked) replace(from, to int, text string) marked {
	if from < m.mark {
		m.mark += len(text) - (to - from)
	}
	m.text = m.text[:from] + text + m.text[to:]
	return m
}

func (m marked) insert(at int, text string) marked { return m.replace(at, at, text) }

// marks reports whether the byte before the mark lies in a span.
func (m marked) marks(s Span) bool { return s.From < m.mark && m.mark <= s.To }

// lineAt leaves out the line feed.
func (m marked) lineAt(offset int) Span {
	rest, _, _ := strings.Cut(m.text[offset:], "\n")
	return Span{strings.LastIndexByte(m.text[:offset], '\n') + 1, offset + len(rest)}
}
