package similar

import (
	"go/token"
	"go/types"
	"hash/fnv"
	"slices"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/stdlib"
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

// declarations splits code into top-level declarations, without the package clause and imports.
func declarations(code string) (all [][]word) {
	for _, tokens := range gosource.Declarations(code) {
		if tokens[0].Kind == token.PACKAGE || tokens[0].Kind == token.IMPORT {
			continue
		}
		words := make([]word, len(tokens))
		for i, t := range tokens {
			words[i] = word{kind: t.Kind, text: t.Text}
		}
		all = append(all, words)
	}
	return all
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
