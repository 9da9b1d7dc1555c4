// Package kinds lists the kinds of problem. Each is a package under this one
// that implements kind.Kind, and has one line in Format.
package kinds

import (
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/grading/kinds/blank"
	"github.com/fore-judge/fore/internal/grading/kinds/function"
	"github.com/fore-judge/fore/internal/grading/kinds/gotests"
	"github.com/fore-judge/fore/internal/grading/kinds/program"
	"github.com/fore-judge/fore/internal/grading/kinds/random"
	"github.com/fore-judge/fore/internal/grading/kinds/writetests"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Format reads problem files of every kind.
func Format() spec.Format {
	return spec.Format{
		entry(blank.New),
		entry(random.New),
		entry(program.New),
		entry(gotests.New),
		entry(writetests.New),
		entry(function.New), // It claims what no other kind has.
	}
}

// entry lets the compiler prove that a kind can be graded as well as loaded.
func entry(newKind func() kind.Kind) func() spec.Kind {
	return func() spec.Kind { return newKind() }
}
