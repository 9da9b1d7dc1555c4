// Package racetest is for tests that the race detector makes meaningless.
package racetest

import (
	"runtime/debug"
	"slices"
	"testing"
)

// SkipMemoryLimits skips a test that runs an interpreter child into its memory
// or stack limit. That child is the test binary, and the race detector's shadow
// memory would meet the limit first.
func SkipMemoryLimits(t *testing.T) {
	t.Helper()
	if detecting() {
		t.Skip("the race detector's own memory counts against the limit")
	}
}

// SkipTracedGoroutines skips a test that traces goroutines in an interpreter child. The
// tracer reads every goroutine's variables, which is safe only on that child's one processor.
func SkipTracedGoroutines(t *testing.T) {
	t.Helper()
	if detecting() {
		t.Skip("the race detector would report the tracer's reading")
	}
}

func detecting() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}
