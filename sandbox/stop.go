package sandbox

import (
	"errors"
	"fmt"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/base/words"
	"github.com/fore-judge/fore/sandbox/internal/codec"
	"github.com/fore-judge/fore/sandbox/internal/jail"
	"github.com/fore-judge/fore/sandbox/internal/native"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// Reason is the kind of a Stop. The zero Reason is invalid.
type Reason uint8

// The reasons for which a program does not run to its end.
const (
	Crashed       Reason = iota + 1 // a panic, a deadlock or a stack overflow
	TimeLimit                       // processor or wall time
	MemoryLimit                     // memory or threads
	OutputLimit                     // what it prints, or what it returns
	Declined                        // the interpreter cannot be trusted with it
	CompileFailed                   // the toolchain refused it
	Raced                           // the race detector saw a data race
	Leaked                          // a call left a goroutine behind
)

// Stop says why a program did not run to its end.
type Stop struct {
	Reason  Reason
	Message string
	// Line is in the user's own text, or 0 if it is not known.
	Line int
	// Race is set if the Reason is Raced.
	Race *Race

	// rerun is set if Locate may find a line.
	rerun *rerun
}

// stopOf returns nil for a child that ended well. An end that was not the
// program's doing is not explained.
func stopOf(t jail.Transcript, crash crashReport, limits Limits, interpreted bool) (stop *Stop, explained bool) {
	switch {
	case t.Last == wire.Declined:
		payload := wire.Reader{Data: t.LastPayload}
		return declined(int(payload.Int()), payload.Text(), ""), true
	case t.Last == wire.TooLarge || errors.Is(t.Killed, jail.ErrResults):
		return badResults(codec.ErrTooLarge, limits), true
	case t.Last == wire.Leaked:
		return leaked(t.LastPayload), true
	case t.Last == wire.TooDeep:
		return badResults(codec.ErrTooDeep, limits), true
	case t.Last == wire.Opaque:
		return &Stop{Reason: Crashed, Message: "a result of type any must hold a bool, a number, a string, a []any or a map[string]any"}, true
	case !t.Started && (t.Killed != nil || crash != ""):
		return declined(0, "a program this large", ""), true
	case crash != "":
		return crashed(crash, limits, interpreted), true
	case t.Killed != nil:
		return killed(t.Killed, limits), true
	case t.Last == wire.Finished || t.Started && t.Exit.Success():
		return nil, true
	case t.Started && t.Exit.Exited():
		return &Stop{Reason: Crashed, Message: "the program ended with " + t.Exit.String()}, true
	}
	return nil, false
}

func crashed(report crashReport, limits Limits, interpreted bool) *Stop {
	stop := &Stop{Reason: Crashed, Message: report.headline(), Line: report.line()}
	switch {
	case strings.HasPrefix(stop.Message, "panic: "):
	case strings.Contains(stop.Message, "stack overflow"):
		stop.Message = "fatal error: stack overflow: the recursion is endless, or too deep"
		if interpreted {
			stop.Message += " for the interpreter, which needs far more stack than compiled code"
		}
	case subprocess.RanOutOfMemory(stop.Message):
		stop.Reason, stop.Message = MemoryLimit, outOfMemory(limits).Message
	}
	return stop
}

func killed(why error, limits Limits) *Stop {
	switch {
	case errors.Is(why, subprocess.ErrCPU):
		return &Stop{Reason: TimeLimit, Message: fmt.Sprintf("the code used more than %v of processor time", limits.CPU)}
	case errors.Is(why, subprocess.ErrWall):
		return &Stop{Reason: TimeLimit, Message: fmt.Sprintf("the code had not finished after %v", limits.Wall)}
	case errors.Is(why, subprocess.ErrMemory):
		return outOfMemory(limits)
	case errors.Is(why, subprocess.ErrThreads):
		return &Stop{Reason: MemoryLimit, Message: "the code started too many threads"}
	case errors.Is(why, jail.ErrOutput):
		return &Stop{Reason: OutputLimit, Message: fmt.Sprintf("the code printed more than %d KiB", limits.Output>>10)}
	}
	return badResults(why, limits)
}

// flooded blames the printing, if code that was stopped had printed more than is kept.
func flooded(stop *Stop, t jail.Transcript) *Stop {
	if stop == nil || t.Flood == 0 || stop.Reason != TimeLimit && !errors.Is(t.Killed, jail.ErrOutput) {
		return stop
	}
	message := "the code printed more than " + words.Number(t.Flood>>10) + " KiB, and had not finished"
	if stop.Reason == TimeLimit {
		message += " when its time ran out"
	}
	return &Stop{Reason: OutputLimit, Message: message}
}

func outOfMemory(limits Limits) *Stop {
	return &Stop{Reason: MemoryLimit, Message: fmt.Sprintf("the code needed more than %d MiB of memory", limits.Memory>>20)}
}

func badResults(why error, limits Limits) *Stop {
	switch {
	case errors.Is(why, codec.ErrTooLarge):
		return &Stop{Reason: OutputLimit, Message: fmt.Sprintf(
			"the returned values are too large: the limit is %d MiB and %d elements", limits.Results>>20, limits.Results/bytesPerValue)}
	case errors.Is(why, codec.ErrTooDeep):
		return &Stop{Reason: OutputLimit, Message: "a returned value contains itself, or is nested too deeply"}
	}
	return &Stop{Reason: Crashed, Message: "the program ended without giving its results"}
}

func declined(line int, construct, advice string) *Stop {
	message := "the interpreter cannot run " + construct
	if advice != "" {
		message += "; " + advice
	}
	return &Stop{Reason: Declined, Message: plaintext.Shorten(message, maxMessage), Line: max(line, 0)}
}

func refused(refusal *native.Refusal) *Stop {
	first, _, _ := strings.Cut(refusal.Error(), "\n")
	stop := &Stop{Reason: CompileFailed, Message: plaintext.Shorten(first, maxMessage), Line: firstUserLine(first)}
	if _, message, found := strings.Cut(stop.Message, ": "); found && refusal.Exceeded == "" {
		stop.Message = message
	}
	return stop
}
