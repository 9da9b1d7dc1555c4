package gosource

import (
	"go/scanner"
	"go/token"
	"iter"
)

// Token is one token of a text. Its place ignores line directives.
type Token struct {
	Kind                 token.Token
	Text                 string
	Offset, Line, Column int
}

// Tokens scans text, comments and implied semicolons included. It takes time in
// proportion to the text, and leaves errors for the parser to report.
func Tokens(text string) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		file := token.NewFileSet().AddFile("", -1, len(text))
		var s scanner.Scanner
		s.Init(file, []byte(text), nil, scanner.ScanComments)
		for {
			pos, kind, literal := s.Scan()
			if literal == "" {
				literal = kind.String()
			}
			at := file.PositionFor(pos, false)
			if kind == token.EOF || !yield(Token{kind, literal, at.Offset, at.Line, at.Column}) {
				return
			}
		}
	}
}

// Nesting is how the token changes the depth of brackets.
func (t Token) Nesting() int {
	switch t.Kind {
	case token.LPAREN, token.LBRACK, token.LBRACE:
		return 1
	case token.RPAREN, token.RBRACK, token.RBRACE:
		return -1
	}
	return 0
}

// Declarations splits text into its top-level declarations, without comments,
// commas and semicolons.
func Declarations(text string) (declarations [][]Token) {
	var current []Token
	depth := 0
	for t := range Tokens(text) {
		depth += t.Nesting()
		switch {
		case t.Kind == token.SEMICOLON && depth == 0 && len(current) > 0:
			declarations, current = append(declarations, current), nil
		case t.Kind != token.SEMICOLON && t.Kind != token.COMMA && t.Kind != token.COMMENT:
			current = append(current, t)
		}
	}
	if len(current) > 0 {
		declarations = append(declarations, current)
	}
	return declarations
}

// IdleDirectives are the //go: comments that give code no power, and that real test files have.
func IdleDirectives() []string { return []string{"//go:build", "//go:noinline"} }
