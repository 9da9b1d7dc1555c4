package sandbox

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/sandbox/internal/jail"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

const maxMessage = 1000

// shareOutput gives each call with KeepOutput what lies between its markers.
// What initialisers print goes with the first call.
func (o *Outcome) shareOutput(calls []Call, job wire.Job, t jail.Transcript) {
	stdout, laterStdout, _ := strings.Cut(t.Stdout, job.Marker)
	stderr, laterStderr, _ := strings.Cut(t.Stderr, job.Marker)
	for i, call := range calls[:min(len(calls), len(o.Calls)+1)] {
		if job.Calls[i].Mark {
			stdout, laterStdout, _ = strings.Cut(laterStdout, job.Marker)
			stderr, laterStderr, _ = strings.Cut(laterStderr, job.Marker)
		}
		switch {
		case !call.KeepOutput:
		case i < len(o.Calls):
			o.Calls[i].Output = stdout + stderr
		default:
			o.Stdout, o.Stderr = stdout, stderr
		}
	}
}

// crashReport is what the Go runtime, or the interpreter after it, prints as it dies.
type crashReport string

var (
	crashStart = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`panic: |fatal error: |runtime: |runtime/cgo: |SIG[A-Z]+: |unexpected fault address`)
	})
	userLine = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?m)^[\t ]*(?:\S*/)?` + regexp.QuoteMeta(gosource.UserFile) + `:(\d+)`)
	})
)

// cutCrash takes the report of a crash off the end of a failed child's standard error.
func cutCrash(t *jail.Transcript) crashReport {
	if t.Last != 0 || t.Exit.Success() {
		return ""
	}
	start := crashStart().FindStringIndex(t.Stderr)
	// A long report can itself overflow the output, but then it has a trace.
	if start == nil || t.Killed != nil && !strings.Contains(t.Stderr[start[0]:], "\ngoroutine ") {
		return ""
	}
	report := crashReport(t.Stderr[start[0]:])
	t.Stderr = t.Stderr[:start[0]]
	return report
}

// headline is the report without its traces.
func (r crashReport) headline() string {
	text, _, _ := strings.Cut(string(r), "\n\n")
	text, _, _ = strings.Cut(text, "\n[signal ")
	text, _, _ = strings.Cut(text, "\ngoroutine ")
	return plaintext.Shorten(strings.TrimSpace(text), maxMessage)
}

// line is the innermost line of the user's text in the trace, or 0.
func (r crashReport) line() int { return firstUserLine(string(r)) }

func firstUserLine(text string) int {
	match := userLine().FindStringSubmatch(text)
	if match == nil {
		return 0
	}
	line, _ := strconv.Atoi(match[1])
	return line
}
