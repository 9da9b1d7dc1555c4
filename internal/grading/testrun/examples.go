package testrun

import (
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/sandbox"
)

// example returns the Example function that a test is, if it is one.
func (r Run) example(test sandbox.Test) (snippet.Test, bool) {
	if test.Parent < 0 {
		for _, due := range r.due {
			if due.Kind == snippet.TestExample && due.Name == test.Name {
				return due, true
			}
		}
	}
	return snippet.Test{}, false
}

// judgeExamples compares what each printed as go test does, but outside the jail.
func (r Run) judgeExamples() {
	for i := range r.Tests {
		test := &r.Tests[i]
		example, ok := r.example(*test)
		switch {
		case !ok || !test.Ended:
		case !test.Delimited:
			test.Failed, test.Messages = true, "Standard output was closed, so what the example printed is not known."
		case !slices.Equal(linesOf(test.Stdout, example.Unordered), linesOf(example.Output, example.Unordered)):
			test.Failed = true
		}
	}
}

func linesOf(output string, sorted bool) []string {
	lines := strings.Split(strings.TrimSpace(output), "\n")
	if sorted {
		slices.Sort(lines)
	}
	return lines
}
