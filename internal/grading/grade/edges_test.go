package grade

import (
	"slices"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/model"
)

func TestCodeThatIsWrongOnlyAtAnEdgeIsRejected(t *testing.T) {
	for _, file := range []string{
		"best-in-show.edge.go", "convert-all.edge.go", "knitting-pattern.edge.go", "lift-off.edge.go", "safety-net.edge.go",
		"split-command.edge.go", "triage.edge.go", "unbalanced.edge.go", "zip-the-queues.edge.go", "zip-the-queues.small-range.go",
	} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			slug, _, _ := strings.Cut(file, ".")
			result := shared.must(t, Request{Problem: builtIn(t, slug), Code: sampleFile(t, file), Mode: Confirm}).Result
			failed := slices.ContainsFunc(result.Tests, func(test model.Test) bool { return !test.Passed && !test.NotRun })
			if result.Verdict == model.Accepted || !failed {
				t.Errorf("no case fails it: %s", evidence(result))
			}
		})
	}
}
