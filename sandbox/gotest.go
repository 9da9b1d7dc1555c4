package sandbox

import (
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/sandbox/internal/codec"
	"github.com/fore-judge/fore/sandbox/internal/jail"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// Bounds on what a child can make the judge keep for one test, and for all. A few bytes on the wire
// can begin a subtest, whose name repeats its parent's.
const (
	maxTestName   = 2 << 10
	maxTestText   = 64 << 10
	maxTestsBytes = 16 << 20
	// testBytes is about what a test takes beside its name.
	testBytes = 160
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

// testText names one of the texts of the test at an index.
type testText struct {
	test    int
	reasons bool
}

// testLog puts a run's events together.
type testLog struct {
	*Outcome
	marker string
	// stdout and stderr are what no test has been given yet. The test at index printing is next.
	stdout, stderr string
	printing       int
	// size counts toward maxTestsBytes.
	size int
	// texts have room to grow, so that many short messages are not copied over and over.
	texts map[testText]*strings.Builder
}

// readTests returns a Stop if the events make no sense or are too many. What no test printed stays in o.Stdout and o.Stderr.
func (o *Outcome) readTests(job wire.Job, t jail.Transcript) *Stop {
	log := testLog{Outcome: o, marker: job.Marker, stdout: t.Stdout, stderr: t.Stderr, printing: -1, texts: map[testText]*strings.Builder{}}
	defer log.takeOutput()
	for _, payload := range t.Events {
		if event, ok := wire.DecodeTestEvent(payload); !ok || !log.note(event) {
			return badResults(codec.ErrMalformed, Limits{})
		}
		if log.size > maxTestsBytes {
			return &Stop{Reason: OutputLimit, Message: "there are too many subtests, or their names are too long"}
		}
	}
	return nil
}

// add returns one of a test's texts with more at its end.
func (l *testLog) add(to testText, more string) string {
	if l.texts[to] == nil {
		l.texts[to] = new(strings.Builder)
	}
	text := l.texts[to]
	if text.Len() < maxTestText {
		text.WriteString(more)
	}
	return text.String()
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
		l.size += testBytes + len(l.Tests[l.printing].Name)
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
		test.Messages = l.add(testText{test: index}, event.Text)
	case wire.TestFailed:
		test.Failed = true
		test.Messages = l.add(testText{test: index}, event.Text)
		test.Reasons = l.add(testText{test: index, reasons: true}, event.Text)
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
