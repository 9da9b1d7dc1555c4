package testrun

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
)

// Rows gives a row to each test without subtests, and to any other that has
// something of its own to say. The functions that were never reached come last.
func (r Run) Rows() (rows []model.Test) {
	hasSubtests := map[int]bool{}
	for _, test := range r.Tests {
		hasSubtests[test.Parent] = true
	}
	running := map[int]bool{}
	for _, i := range r.Running() {
		running[i] = kind.Ran(r.Stop)
	}
	for i, test := range r.Tests {
		row := model.Test{Call: test.Name, Message: strings.TrimRight(test.Messages, "\n"), Output: test.Stdout + test.Stderr}
		if test.Reasons != "" && len(test.Messages) > maxMessage {
			row.Message = strings.TrimRight(test.Reasons, "\n")
		}
		if example, ok := r.example(test); ok && test.Ended {
			row.Got, row.Want, row.Output = cmp.Or(strings.TrimSpace(test.Stdout), "(nothing)"), cmp.Or(strings.TrimSpace(example.Output), "(nothing)"), test.Stderr
			if !test.Failed {
				row.Got = ""
			}
		}
		switch {
		case running[i]:
			row.Message = strings.TrimLeft(row.Message+"\n"+r.interruption(len(running)), "\n")
		case test.Failed:
		case hasSubtests[i] && row.Message == "" && row.Output == "":
			continue
		case !test.Ended:
			row.NotRun = true
		default:
			row.Passed, row.Skipped = true, test.Skipped
		}
		rows = append(rows, row)
	}
	for _, test := range r.unbegun() {
		rows = append(rows, model.Test{Call: test.Name, NotRun: true})
	}
	if len(rows) > 0 {
		rows[0].Output = r.Stdout + r.Stderr + rows[0].Output
	}
	return rows
}

// interruption blames a stop on a test only if no other was running.
func (r Run) interruption(running int) string {
	if running > 1 {
		return "It had not finished when the program stopped."
	}
	message, _ := kind.ExplainStop(r.Stop)
	return message
}

// Failing reports whether a row is one of a test that failed.
func Failing(row model.Test) bool { return !row.Passed && !row.NotRun }

// CountFailing counts the rows of tests that failed.
func CountFailing(rows []model.Test) int {
	return len(slices.DeleteFunc(slices.Clone(rows), func(row model.Test) bool { return !Failing(row) }))
}
