package spec

import (
	"go/scanner"
	"go/token"
	"iter"
	"strings"
)

// goTokens yields the tokens of Go text. Scanning, unlike parsing, takes linear
// time and no stack, so it is safe on a stranger's text.
func goTokens(text string) iter.Seq2[token.Token, string] {
	return func(yield func(token.Token, string) bool) {
		if text == "" {
			return
		}
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile("", -1, len(text)), []byte(text), nil, 0)
		for {
			if _, tok, literal := s.Scan(); tok == token.EOF || !yield(tok, literal) {
				return
			}
		}
	}
}

func hasBlank(text string) bool {
	if !strings.Contains(text, "__") {
		return false
	}
	for tok, literal := range goTokens(text) {
		if tok == token.IDENT && literal == "__" {
			return true
		}
	}
	return false
}

// PlainFunctions names the functions that text declares, but not methods or generic ones.
func PlainFunctions(text string) (names []string) {
	var beforeLast, last token.Token
	var name string
	for tok, literal := range goTokens(text) {
		if beforeLast == token.FUNC && last == token.IDENT && tok == token.LPAREN {
			names = append(names, name)
		}
		beforeLast, last, name = last, tok, literal
	}
	return names
}

func firstPlainFunction(text string) string {
	if names := PlainFunctions(text); len(names) > 0 {
		return names[0]
	}
	return ""
}
