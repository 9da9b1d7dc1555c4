// Package highlight marks up Go source for display, with the compiler's own scanner.
package highlight

import (
	"go/scanner"
	"go/token"
	"go/types"
	"html"
	"strings"
)

// HTML returns the source as escaped HTML in which tokens are wrapped in spans of the classes
// hl-keyword, hl-string, hl-number, hl-comment, hl-builtin, hl-func and hl-blank.
// Any text is accepted, valid Go or not, and none of it is dropped but the CR of a CRLF.
func HTML(source string) string {
	// The scanner removes carriage returns from literals, which would make their lengths wrong.
	source = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source)
	var out strings.Builder
	written := 0
	tokens := scan(source)
	for i, current := range tokens {
		called := i+1 < len(tokens) && tokens[i+1].kind == token.LPAREN
		class := classOf(current, called)
		if class == "" {
			continue
		}
		out.WriteString(html.EscapeString(source[written:current.offset]))
		out.WriteString(span(class, current.text))
		written = current.offset + len(current.text)
	}
	out.WriteString(html.EscapeString(source[written:]))
	return out.String()
}

type lexeme struct {
	offset int
	kind   token.Token
	text   string
}

func scan(source string) []lexeme {
	file := token.NewFileSet().AddFile("", -1, len(source))
	var s scanner.Scanner
	s.Init(file, []byte(source), nil, scanner.ScanComments)
	var tokens []lexeme
	for {
		position, kind, text := s.Scan()
		if kind == token.EOF {
			return tokens
		}
		tokens = append(tokens, lexeme{file.Offset(position), kind, text})
	}
}

func classOf(l lexeme, called bool) string {
	switch {
	case l.kind.IsKeyword():
		return "keyword"
	case l.kind == token.COMMENT:
		return "comment"
	case l.kind == token.STRING, l.kind == token.CHAR:
		return "string"
	case l.kind == token.INT, l.kind == token.FLOAT, l.kind == token.IMAG:
		return "number"
	case l.kind != token.IDENT:
		return ""
	case l.text == "__":
		return "blank"
	case types.Universe.Lookup(l.text) != nil:
		return "builtin"
	case called:
		return "func"
	}
	return ""
}
