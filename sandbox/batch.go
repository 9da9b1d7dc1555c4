package sandbox

import (
	"cmp"
	"io"
	"time"

	"github.com/fore-judge/fore/internal/lang/trace"
	"github.com/fore-judge/fore/internal/lang/value"
)

// bytesPerValue is how much of Limits.Results each returned element uses at least.
const bytesPerValue = 8

// DefaultLimits are those of a run that sets none of its own.
func DefaultLimits() Limits { return Limits{}.withDefaults() }

// Limits bound one run. Start-up and compilation count toward none of them.
type Limits struct {
	// Wall leaves out time spent waiting for a processor. It defaults to a
	// second more than CPU.
	CPU, Wall time.Duration
	// Memory is in bytes, and a quarter of it may be one goroutine's stack. The
	// interpreter gets twice as much, for its own bookkeeping.
	Memory int
	// Output bounds standard output, and standard error, in bytes.
	Output int
	// Ignored, if above Output, is how much may be printed that is no part of an
	// answer. Output then bounds only what is kept of it.
	Ignored int
	// Results bounds all that the calls return, in bytes. An eighth of it bounds
	// the number of elements.
	Results int
}

func (l Limits) withDefaults() Limits {
	l.CPU = cmp.Or(l.CPU, 2*time.Second)
	l.Wall = cmp.Or(l.Wall, l.CPU+time.Second)
	l.Memory = cmp.Or(l.Memory, 256<<20)
	l.Output = cmp.Or(l.Output, 256<<10)
	l.Results = cmp.Or(l.Results, 4<<20)
	return l
}

// Batch is the work of one run. A program with no entries takes no calls.
type Batch struct {
	Calls []Call
	// Seed governs the rand packages until the first call.
	Seed   uint64
	Limits Limits
	// Stdin is the standard input, or nil for an empty one. Run does not wait for
	// its end, so one Read may still be under way when Run returns.
	Stdin io.Reader
	// Unwatched is how many calls, counting each repeat, a traced program makes before it records.
	Unwatched int
	// Bunched makes many small calls much cheaper. If the run stops, Outcome.Calls may lack some that had finished.
	Bunched bool
}

// Call runs one entry of a program.
type Call struct {
	Entry int
	Args  []value.Value
	// Repeat runs the entry that many times, each with fresh arguments; 0 means 1.
	Repeat int
	// Seed restarts both rand packages, and caseRand, before the first of them.
	Seed uint64
	// KeepOutput asks for what the call prints.
	KeepOutput bool
}

func (c Call) repeats() int { return max(c.Repeat, 1) }

// Outcome is what came of a run.
type Outcome struct {
	// Calls are those that finished, in order.
	Calls []CallResult
	// Stop is why the run ended early, or nil.
	Stop *Stop
	// Stdout and Stderr are what a whole program printed, or what the stopped
	// call did if it has KeepOutput. The report of a crash is left out.
	Stdout, Stderr string
	// Steps counts from the start of the process, if the run went to its end.
	Steps uint64
	// Elapsed is how much of Limits.Wall the run used.
	Elapsed time.Duration
	// Tests are the Go tests that began, in order. TestsStatus is the exit status
	// that go test would have, or nil if the tests did not come to their end.
	Tests       []Test
	TestsStatus *int
	// Recording is that of a traced program.
	Recording trace.Recording

	progress [][]byte
}

// CallResult is the answer to one Call.
type CallResult struct {
	// Samples holds the results of each repeat, which fit the entry's types.
	Samples [][]value.Value
	Output  string
}
