package check

import (
	"context"
	"fmt"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// ParNote says what par could be, for a file that gives none.
type ParNote struct {
	File string `json:"file"`
	// Par is what the site shows meanwhile, and Best the lowest score of a listed solution, if that is lower.
	Par  int `json:"par"`
	Best int `json:"best,omitempty"`
}

// String gives the note on one line, in the manner of a Finding.
func (n ParNote) String() string {
	text := fmt.Sprintf(`%s: par: note: not given, so it is %d; write "par: %[2]d" to keep it so`, n.File, n.Par)
	if n.Best > 0 {
		text += fmt.Sprintf(" (the best listed solution scores %d)", n.Best)
	}
	return text
}

// bestScore is the lowest golf score of the code that was accepted, and the key of that code.
type bestScore struct {
	golf int
	key  string
}

func (b *bestScore) add(key string, result model.Result) {
	if result.Verdict == model.Accepted && (b.golf == 0 || result.Score.Golf < b.golf) {
		*b = bestScore{result.Score.Golf, key}
	}
}

func (b *bestScore) reaches(par int) bool { return b.golf > 0 && b.golf <= par }

// provePar follows proveAccepted, and grades the reference only if no listed solution has reached par.
func (t *problemCheck) provePar(ctx context.Context) error {
	p := t.problem
	if p.Par == 0 {
		return t.suggestPar(ctx)
	}
	if !t.best.reaches(p.Par) && p.Reference.Source != "" {
		result, err := t.submit(ctx, p.Reference.Source, final)
		if err != nil {
			return err
		}
		t.best.add("reference", result)
		t.unproved = t.unproved || result.Verdict == model.Unsupported
	}
	switch {
	case t.best.reaches(p.Par):
	case t.unproved:
		t.warn("par", "was not proved, since a solution needs a Go toolchain")
	case t.best.golf > 0:
		t.fail("par", "is %d, but the best score found is %d, by %s; raise par, or list a solution that reaches it", p.Par, t.best.golf, t.best.key)
	case t.report.OK():
		t.fail("par", "is %d, but %s; list an accepted solution that reaches it", p.Par, whyNoScore(p))
	}
	return nil
}

func whyNoScore(p *spec.Problem) string {
	if p.Reference.Source != "" {
		return "the reference would not be accepted from a solver"
	}
	return "there is no solution to score"
}

func (t *problemCheck) suggestPar(ctx context.Context) error {
	if !t.report.OK() {
		return nil
	}
	par, err := t.grader.Par(ctx, t.problem)
	if par > 0 {
		t.report.ParNote = &ParNote{File: t.problem.File, Par: par}
		if t.best.golf < par {
			t.report.ParNote.Best = t.best.golf
		}
	}
	return err
}
