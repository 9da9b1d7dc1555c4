package sandbox

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/fore-judge/fore/internal/base/plaintext"
)

const (
	raceHeading   = "WARNING: DATA RACE\n"
	maxRaceReport = 8 << 10
)

// Race is a data race that the detector saw.
type Race struct {
	// Notes describe the two accesses, the earlier first.
	Notes [2]Note
	// Users is false if the user's code is on neither access's stack, and started neither goroutine.
	Users bool
	// Report is the detector's own text, which may name the problem's hidden code.
	Report string
}

// Note is a remark on a line of the user's text. Line is 0 if it concerns none.
type Note struct {
	Line    int
	Message string
}

var (
	accessHeading = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(?:previous )?(?:atomic )?(read|write) at \S+ by (main goroutine|goroutine \d+):\n\s*(.*)\n(.*)`)
	})
	harnessFile = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\bfile\d+\.go:|/sandbox/internal/guest/`) })
)

// access is one side of a race.
type access struct {
	goroutine, verb string
	// line is the innermost of the user's on the stack, and started that of the go statement.
	line, started int
	// within names the code that made the access, if that is not the user's.
	within string
}

// raced reads the detector's report. It returns nil if that tells of no race,
// as when the detector itself has run out of room.
func raced(report string) *Stop {
	_, report, found := strings.Cut(report, raceHeading)
	if !found {
		return nil
	}
	sections := append(strings.Split(report, "\n\n"), "")
	earlier, later := parseAccess(sections[1], sections), parseAccess(sections[0], sections)
	race := &Race{
		Notes: [2]Note{earlier.note(later), later.note(earlier)},
		Users: firstUserLine(report) > 0, Report: plaintext.Shorten(report, maxRaceReport),
	}
	return &Stop{Reason: Raced, Race: race, Message: fmt.Sprintf(
		"data race: %s, and %s. Nothing makes one wait for the other", earlier.tell(0, false), later.tell(0, true))}
}

func parseAccess(section string, sections []string) access {
	match := accessHeading().FindStringSubmatch(section)
	if match == nil {
		return access{goroutine: "another goroutine", verb: "used"}
	}
	a := access{goroutine: match[2], verb: "read", line: firstUserLine(section)}
	if strings.EqualFold(match[1], "write") {
		a.verb = "wrote to"
	}
	function, place := strings.TrimSuffix(match[3], "()"), match[4]
	switch {
	case firstUserLine(place) > 0:
	case strings.HasPrefix(function, "sync/atomic."):
		// The detector leaves out the function that made the call, which may be the user's.
		a.within = "in a lock or an atomic operation"
	case a.line > 0 && (strings.HasPrefix(function, "runtime.") || strings.HasPrefix(function, "internal/")):
		// Maps, append and copy are the language's own.
	case a.line > 0 && !strings.HasPrefix(function, "main."):
		a.within = "in " + plaintext.Shorten(function, 80)
	case a.line == 0 && harnessFile().MatchString(place):
		a.within = "as the judge took the result"
	default:
		a.within = "in the problem's code"
	}
	for _, other := range sections {
		if strings.HasPrefix(other, "G"+a.goroutine[1:]+" (") {
			a.started = firstUserLine(other)
		}
	}
	if a.goroutine == "main goroutine" {
		a.goroutine = "the main goroutine"
	}
	return a
}

// tell describes the access to someone who is looking at a line, or at none.
func (a access) tell(lookingAt int, second bool) string {
	text := a.goroutine
	if a.started > 0 && a.started != a.line {
		text += fmt.Sprintf(" (started on line %d)", a.started)
	}
	text += " " + a.verb
	if second {
		text += " the same memory"
	} else {
		text += " memory"
	}
	switch a.line {
	case 0:
	case lookingAt:
		text += " here"
	default:
		text += fmt.Sprintf(" on line %d", a.line)
	}
	switch {
	case a.within == "":
	case a.line == 0:
		text += " " + a.within
	default:
		text += " (" + a.within + ")"
	}
	return text
}

func (a access) note(other access) Note {
	line := a.line
	if line == 0 {
		line = a.started
	}
	return Note{line, "data race: " + a.tell(line, false) + ", and " + other.tell(line, true)}
}
