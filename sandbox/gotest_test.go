package sandbox

import (
	"slices"
	"strings"
	"testing"

	"github.com/fore-judge/fore/sandbox/internal/jail"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

func TestSubtestsCannotMultiplyTheirParentsName(t *testing.T) {
	parent := wire.TestEvent{Kind: wire.TestBegan, Text: strings.Repeat("x", maxTestName)}.Encode()
	subtests := slices.Repeat([][]byte{wire.TestEvent{Kind: wire.TestBegan, Test: 1}.Encode()}, 100_000)
	var outcome Outcome
	stop := outcome.readTests(wire.Job{Marker: "marker"}, jail.Transcript{Events: append([][]byte{parent}, subtests...)})
	if stop == nil || stop.Reason != OutputLimit || len(outcome.Tests)*maxTestName > maxTestsBytes {
		t.Errorf("kept %d tests, and stopped with %+v", len(outcome.Tests), stop)
	}
}
