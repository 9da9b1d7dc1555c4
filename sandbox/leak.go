package sandbox

import (
	"fmt"
	"strings"

	"github.com/fore-judge/fore/internal/base/words"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// leaked words a Leaked frame, which has a count and one goroutine's trace.
func leaked(payload []byte) *Stop {
	r := wire.Reader{Data: payload}
	count := int(r.Int())
	frames, origin, _ := strings.Cut(r.Text(), "\ncreated by ")
	stop, started := &Stop{Reason: Leaked, Line: firstUserLine(frames)}, firstUserLine(origin)
	who, where := "a goroutine", "here"
	if started > 0 && started != stop.Line {
		who = fmt.Sprintf("a goroutine started on line %d", started)
	}
	if stop.Line == 0 {
		stop.Line, who, where = started, "a goroutine started here", "in the code that it was given"
	}
	stop.Message = fmt.Sprintf("goroutine leak: %s is still %s %s, %v after the test ended", who, activity(frames), where, wire.LeakGrace)
	if count > 1 {
		stop.Message += " (" + words.Count(count, "goroutine") + " left behind in all)"
	}
	return stop
}

// activity puts the state at the head of a goroutine's trace into plain words.
func activity(trace string) string {
	_, state, _ := strings.Cut(trace, "[")
	for _, known := range [][2]string{
		{"chan send", "waiting to send"}, {"chan receive", "waiting to receive"}, {"select", "waiting in a select"},
		{"sync.WaitGroup", "waiting for a WaitGroup"}, {"sync.Cond", "waiting for a Cond"}, {"sync.", "waiting for a lock"},
		{"sleep", "asleep"}, {"coroutine", "waiting for iter.Pull's stop"},
	} {
		if strings.HasPrefix(state, known[0]) {
			return known[1]
		}
	}
	return "running"
}
