package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
)

// A report writes Markdown tables, as docs/performance.md has them.
type report struct {
	tables io.Writer
	// details are no part of a table.
	details io.Writer
	heading []string
}

// row begins a new table unless the last row had the same heading.
func (r *report) row(heading []string, cells ...string) {
	if !slices.Equal(heading, r.heading) {
		r.heading = heading
		fmt.Fprintf(r.tables, "\n| %s |\n|---|%s\n", strings.Join(heading, " | "), strings.Repeat("--:|", len(heading)-1))
	}
	fmt.Fprintf(r.tables, "| %s |\n", strings.Join(cells, " | "))
}

// compare gives two times in milliseconds, and how many times as fast the judge is and should be.
func (r *report) compare(measure string, judge, baseline, target float64) {
	r.ratio(measure, milliseconds(judge), milliseconds(baseline), baseline/judge, target)
}

func (r *report) ratio(measure, judge, baseline string, ratio, target float64) {
	goal := fmt.Sprintf("%g×", target)
	if ratio < target {
		goal += ", not met"
	}
	r.row([]string{"Measure", "Judge", "Baseline", "Ratio", "Target"}, measure, judge, baseline, figure(ratio)+"×", goal)
}

func (r *report) detail(format string, args ...any) { fmt.Fprintf(r.details, format+"\n", args...) }

func milliseconds(ms float64) string { return figure(ms) + " ms" }

// figure keeps two significant digits, or all before the point.
func figure(x float64) string {
	switch {
	case x < 0.995:
		return fmt.Sprintf("%.2f", x)
	case x < 9.95:
		return fmt.Sprintf("%.1f", x)
	}
	return fmt.Sprintf("%.0f", x)
}
