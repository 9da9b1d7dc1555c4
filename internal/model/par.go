package model

import (
	"github.com/fore-judge/fore/internal/base/words"
)

// ToPar is a golf score less par, so it is negative under par.
type ToPar int

// String writes it as a golf card does: −3, E for even, or +2.
func (d ToPar) String() string {
	switch {
	case d < 0:
		return "−" + words.Number(-d)
	case d > 0:
		return "+" + words.Number(d)
	}
	return "E"
}

// Words says it in full: "3 under par", "level with par" or "2 over par".
func (d ToPar) Words() string {
	switch {
	case d < 0:
		return words.Number(-d) + " under par"
	case d > 0:
		return words.Number(d) + " over par"
	}
	return "level with par"
}

// AgainstPar returns how a golf score stands to par, or nil if either is 0, which stands for none.
func AgainstPar(golf, par int) *ToPar {
	if golf == 0 || par == 0 {
		return nil
	}
	return new(ToPar(golf - par))
}

// WithPar returns the result with its score, if it has one, set against par. Par can change
// with no rejudging, so it is added when a result is shown, and is never stored.
func (r Result) WithPar(par int) Result {
	if r.Score != nil {
		score := *r.Score
		score.Par, score.ToPar = par, AgainstPar(score.Golf, par)
		r.Score = &score
	}
	return r
}

// A Round adds up the holes that have both a par and a score.
type Round struct{ Holes, Par, Golf int }

// With returns the round with one more hole, or as it is if the hole lacks a score or a par.
func (r Round) With(golf, par int) Round {
	if AgainstPar(golf, par) == nil {
		return r
	}
	return Round{r.Holes + 1, r.Par + par, r.Golf + golf}
}

// ToPar is nil for a round of no holes.
func (r Round) ToPar() *ToPar { return AgainstPar(r.Golf, r.Par) }
