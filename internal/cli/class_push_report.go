package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/base/terminal"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/spec"
)

func (p *push) report(change classroom.ProblemChange, subject, note string) {
	p.counts[change]++
	if note != "" {
		subject += " (" + note + ")"
	}
	fmt.Fprintf(p.out, "%-9s  %s\n", terminal.Line(string(change)), terminal.Line(subject))
}

func (p *push) refuse(path string, cause error, findings []apiv1.Finding) {
	p.report(classroom.ProblemRefused, path, "")
	if !slices.ContainsFunc(findings, func(f apiv1.Finding) bool { return f.Blocking }) {
		findings = append(findings, apiv1.Finding{Message: cause.Error(), Blocking: true})
	}
	p.printFindings(path, findings)
}

// printFindings starts each line with the file and line, for editors to jump to.
func (p *push) printFindings(path string, findings []apiv1.Finding) {
	for _, f := range findings {
		if !f.Blocking {
			f.Message = "warning: " + f.Message
		}
		fmt.Fprintln(p.out, terminal.Text(spec.Fault{File: path, Position: spec.Position{Line: f.Line, Key: f.Key}, Message: f.Message}.Error()))
	}
}

func (p *push) summarize() {
	var counts []string
	for _, change := range []classroom.ProblemChange{
		classroom.ProblemCreated, classroom.ProblemUpdated, classroom.ProblemUnchanged, classroom.ProblemRefused, problemDeleted, problemKept,
	} {
		if p.counts[change] > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", p.counts[change], change))
		}
	}
	summary := strings.Join(counts, ", ") + "."
	if p.dryRun {
		summary += " That was a dry run, and changed nothing."
	}
	fmt.Fprintln(p.out, "\n"+summary)
}
