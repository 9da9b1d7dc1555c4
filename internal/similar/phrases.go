package similar

import (
	"go/scanner"
	"go/token"
	"go/types"
	"hash/fnv"
	"slices"

	"github.com/fore-judge/fore/internal/stdlib"
)

// phraseLength is in tokens. One edit spoils this many phrases.
const phraseLength = 6

// A phrase is the hash of a run of tokens.
type phrase uint64

// A word is a token. If it is a name that its author chose, the text serves only to spot repeats.
type word struct {
	kind   token.Token
	text   string
	chosen bool
}

// phrases returns a snippet's phrases as a sorted set. None spans two
// declarations, so the order of those does not matter.
func phrases(code string) []phrase {
	var set []phrase
	for _, words := range declarations(code) {
		markChosen(words)
		for i := 0; i+phraseLength <= len(words); i++ {
			set = append(set, hash(words[i:i+phraseLength]))
		}
	}
	slices.Sort(set)
	return slices.Compact(set)
}

// declarations splits code into top-level declarations, without the package
// clause, imports, comments and the punctuation that depends on layout.
func declarations(code string) [][]word {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(code)), []byte(code), nil, 0)
	var all [][]word
	var current []word
	for depth := 0; ; {
		_, kind, text := s.Scan()
		switch kind {
		case token.LBRACE, token.LPAREN, token.LBRACK:
			depth++
		case token.RBRACE, token.RPAREN, token.RBRACK:
			depth--
		}
		if kind == token.EOF || kind == token.SEMICOLON && depth <= 0 {
			if len(current) > 0 && current[0].kind != token.PACKAGE && current[0].kind != token.IMPORT {
				all = append(all, current)
			}
			current = nil
		} else if kind != token.SEMICOLON && kind != token.COMMA {
			current = append(current, word{kind: kind, text: text})
		}
		if kind == token.EOF {
			return all
		}
	}
}

// markChosen tells an author's own names from those of the language and its library.
func markChosen(words []word) {
	next := func(i int) token.Token {
		if i+1 < len(words) {
			return words[i+1].kind
		}
		return token.EOF
	}
	for i := 0; i < len(words); i++ {
		w := &words[i]
		if w.kind != token.IDENT {
			continue
		}
		if _, isPackage := stdlib.PathOf(w.text); isPackage && next(i) == token.PERIOD {
			i += 2
			continue
		}
		// A builtin that is not called, such as max, has been taken for a variable.
		object := types.Universe.Lookup(w.text)
		_, isBuiltin := object.(*types.Builtin)
		w.chosen = object == nil || isBuiltin && next(i) != token.LPAREN
	}
}

// hash stands each chosen name in by where it first comes in the phrase.
func hash(words []word) phrase {
	h := fnv.New64a()
	for _, w := range words {
		if w.chosen {
			h.Write([]byte{byte(w.kind), 1, byte(slices.Index(words, w))})
		} else {
			h.Write(append([]byte{byte(w.kind), 0}, w.text...))
		}
	}
	return phrase(h.Sum64())
}
