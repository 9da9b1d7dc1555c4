package gosource

import (
	"go/token"
	"slices"
	"strings"
)

// StartsGoroutines reports whether any of the texts may start a goroutine. It
// errs on the safe side: however code reaches WaitGroup.Go, an AfterFunc or a
// test's Parallel, it must spell that name somewhere.
func StartsGoroutines(texts ...string) bool {
	words := []string{"go", "Go", "AfterFunc", "Parallel"}
	for _, text := range texts {
		// Searching is much quicker than scanning.
		if !slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) }) {
			continue
		}
		for t := range Tokens(text) {
			if (t.Kind == token.GO || t.Kind == token.IDENT) && slices.Contains(words, t.Text) {
				return true
			}
		}
	}
	return false
}
