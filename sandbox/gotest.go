package sandbox

import (
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/sandbox/internal/jail"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// Bounds on what a child can make the judge keep for one test.
const (
	maxTestName = 2 << 10
	maxTestText = 64 << 10
)

// Test is what a program reported of one Go test or subtest.
type Test struct {
	// Name is the whole name, such as "TestSum/empty".
	Name string
	// Parent is an index into Outcome.Tests, or -1.
	Parent int
	// Messages are all that the test logged, and Reasons those with which it failed.
	Messages, Reasons string
	// Stdout and Stderr are what was printed while it ran, and none of its subtests did.
	Stdout, Stderr string
	// Delimited says that Stdout is known to be all of that.
	Delimited bool
	// Failed leaves out the failures of its subtests.
	Failed, Skipped, Paused, Ended bool
}

// testLog puts a run's events together.
type testLog struct {
	*Outcome
	marker string
	// stdout and stderr are what no test has been given yet. The test at index printing is next.
	stdout, stderr string
	printing       int
}

// readTests reports whether the events made sense. What no test printed stays in o.Stdout and o.Stderr.
func (o *Outcome) readTests(job wire.Job, t jail.Transcript) bool {
	log := testLog{Outcome: o, marker: job.Marker, stdout: t.Stdout, stderr: t.Stderr, printing: -1}
	defer log.takeOutput()
	for _, payload := range t.Events {
		if event, ok := wire.DecodeTestEvent(payload); !ok || !log.note(event) {
			return false
		}
	}
	return true
}

func (l *testLog) note(event wire.TestEvent) bool {
	index := event.Test - 1
	if event.Kind == wire.TestsExited {
		l.TestsStatus = &event.Test
		return true
	}
	if index < -1 || index >= len(l.Tests) {
		return false
	}
	delimited := event.Marked && l.takeOutput()
	if event.Kind == wire.TestBegan {
		name := event.Text
		if index >= 0 {
			name = l.Tests[index].Name + "/" + name
		}
		l.printing, l.Tests = len(l.Tests), append(l.Tests, Test{Name: plaintext.Shorten(name, maxTestName), Parent: index})
		return true
	}
	if index < 0 {
		return true // A benchmark that a test ran has no row.
	}
	switch test := &l.Tests[index]; event.Kind {
	case wire.TestPaused:
		test.Paused, l.printing = true, test.Parent
	case wire.TestResumed:
		test.Paused = false
	case wire.TestLogged:
		extend(&test.Messages, event.Text)
	case wire.TestFailed:
		test.Failed = true
		extend(&test.Messages, event.Text)
		extend(&test.Reasons, event.Text)
	case wire.TestSkipped:
		test.Skipped = true
	case wire.TestEnded:
		test.Ended, test.Delimited, l.printing = true, delimited, test.Parent
	default:
		return false
	}
	return true
}

// takeOutput hands out what lies before the next marker, and reports whether there was one.
func (l *testLog) takeOutput() (found bool) {
	var stdout, stderr string
	stdout, l.stdout, found = strings.Cut(l.stdout, l.marker)
	stderr, l.stderr, _ = strings.Cut(l.stderr, l.marker)
	if l.printing < 0 {
		extend(&l.Stdout, stdout)
		extend(&l.Stderr, stderr)
	} else {
		extend(&l.Tests[l.printing].Stdout, stdout)
		extend(&l.Tests[l.printing].Stderr, stderr)
	}
	return found
}

func extend(text *string, more string) {
	if len(*text) < maxTestText {
		*text += more
	}
}
