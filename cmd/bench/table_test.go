package main

import (
	"strings"
	"testing"
	"time"
)

func TestRowsMakeMarkdownTablesThatShowAMissedTarget(t *testing.T) {
	var tables strings.Builder
	b := bench{report: report{tables: &tables}}
	b.compare("Run", 2.5, 166, 60)
	b.compareSubmits("", []string{"quick", "slow"}, timings{10 * time.Millisecond, 332 * time.Millisecond}, 166)
	b.row([]string{"Sample", "PSS"}, "First", "81 MiB")
	const want = `
| Measure | Judge | Baseline | Ratio | Target |
|---|--:|--:|--:|--:|
| Run | 2.5 ms | 166 ms | 66× | 60× |
| Accepted Submit, median over 2 built-in problems | 10 ms | 166 ms | 17× | 12× |
| Among the slowest of them, 'slow' | 332 ms | 166 ms | 0.50× | 1×, not met |
| Among the slowest of them, 'quick' | 10 ms | 166 ms | 17× | 1× |

| Sample | PSS |
|---|--:|
| First | 81 MiB |
`
	if got := strings.ReplaceAll(tables.String(), "`", "'"); got != want {
		t.Errorf("got%s\nwant%s", got, want)
	}
}

func TestAnUnknownMeasureIsRefusedWithTheKnownOnes(t *testing.T) {
	b := bench{only: []string{"run", "rooms"}}
	if err := b.run(t.Context()); err == nil || !strings.Contains(err.Error(), `"rooms"`) || !strings.Contains(err.Error(), "submit-wrong") {
		t.Errorf("got %v", err)
	}
}
