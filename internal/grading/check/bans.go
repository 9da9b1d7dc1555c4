package check

import "github.com/fore-judge/fore/internal/lang/stdlib"

func (t *problemCheck) warnOfPartialBans() {
	if t.problem == nil {
		return
	}
	for _, job := range stdlib.PartlyBanned(t.problem.Forbid) {
		t.warn("forbid", "the library has other ways round this ban; add %s to the list to forbid them all", job)
	}
}
