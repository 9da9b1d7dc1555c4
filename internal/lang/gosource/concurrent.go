package gosource

import "go/token"

// StartsGoroutines reports whether any of the texts may start a goroutine. It
// errs on the safe side: however code reaches WaitGroup.Go, an AfterFunc or a
// test's Parallel, it must spell that name somewhere.
func StartsGoroutines(texts ...string) bool {
	for _, text := range texts {
		for t := range Tokens(text) {
			if t.Kind == token.GO || t.Kind == token.IDENT && (t.Text == "Go" || t.Text == "AfterFunc" || t.Text == "Parallel") {
				return true
			}
		}
	}
	return false
}
