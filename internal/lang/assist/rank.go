package assist

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// maxCompletions is more than the largest package has members.
const maxCompletions = 400

// likeness says how well a label matches what has been typed. Less is better.
type likeness int

const (
	same likeness = iota
	begins
	hasWords
	unlike
)

// rank keeps the candidates that match a prefix, and puts the likeliest first. The program describes those with an object.
func rank(from int, prefix string, all []candidate, p *program) Completions {
	type match struct {
		candidate
		order []int
	}
	var matches []match
	for _, c := range all {
		like := liken(c.Label, prefix)
		if like == unlike {
			continue
		}
		deprecated := false
		if c.object != nil {
			doc := p.documentation(c.object)
			c.Detail, c.Doc, deprecated = p.detail(c.object), doc.Summary(), doc.Deprecated()
		}
		otherCase := !strings.HasPrefix(c.Label, prefix)
		matches = append(matches, match{c, []int{int(like), last(deprecated), last(!c.Fits), last(otherCase), c.distance}})
	}
	slices.SortFunc(matches, func(a, b match) int { return cmp.Or(slices.Compare(a.order, b.order), cmp.Compare(a.Label, b.Label)) })
	ranked := Completions{From: from, More: len(matches) > maxCompletions}
	for _, m := range matches[:min(len(matches), maxCompletions)] {
		ranked.Items = append(ranked.Items, m.Completion)
	}
	return ranked
}

// last sorts those of which something is true after the others.
func last(is bool) int {
	if is {
		return 1
	}
	return 0
}

func liken(label, prefix string) likeness {
	switch folded := strings.ToLower(prefix); {
	case label == prefix:
		return same
	case strings.HasPrefix(strings.ToLower(label), folded):
		return begins
	case beginsWords(folded, wordsOf(label)):
		return hasWords
	}
	return unlike
}

// wordsOf splits a name before its capitals, or a path after its slashes, and gives the words in lower case.
func wordsOf(label string) (words []string) {
	start, previous := 0, rune(0)
	for i, r := range label {
		if r == '(' {
			return nil
		}
		if i > 0 && (unicode.IsUpper(r) && !unicode.IsUpper(previous) || previous == '/' || previous == '_') {
			words, start = append(words, strings.ToLower(label[start:i])), i
		}
		previous = r
	}
	return append(words, strings.ToLower(label[start:]))
}

// beginsWords reports whether a text is made of the beginnings of some words, in order: "hp" and "pre" are, of "has" and "prefix".
func beginsWords(text string, words []string) bool {
	reached := make([]bool, len(text)+1)
	reached[0] = true
	for _, word := range words {
		for at := len(text) - 1; at >= 0; at-- {
			for n := 0; reached[at] && n < len(word) && at+n < len(text) && text[at+n] == word[n]; n++ {
				reached[at+n+1] = true
			}
		}
	}
	return reached[len(text)]
}
