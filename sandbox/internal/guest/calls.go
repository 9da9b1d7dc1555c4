package guest

import (
	"math/rand/v2"
	"syscall"

	"github.com/fore-judge/fore/sandbox/internal/guest/seeded"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// The harness answers one call at a time, on the main goroutine.
var (
	current  wire.Call
	begun    bool
	made     int
	args     wire.Reader
	results  wire.Writer
	unsent   []byte
	depth    int
	steps    uint64
	marks    [256]bool
	caseRand *rand.Rand
)

// advance sends the results of the call that has ended and begins the next.
func advance() {
	if begun {
		reserve(0)
		inspect()
		sendResults()
		results.Data = results.Data[:0]
	}
	if len(job.Calls) == 0 {
		if Finishing != nil {
			Finishing()
		}
		if job.LeakFile != "" && !begun {
			refuseLeaks()
		}
		if !begun {
			inspect()
		}
		var w wire.Writer
		w.Uint(steps)
		w.Text(marksMade())
		quit(wire.Finished, w.Data)
	}
	current, job.Calls, begun = job.Calls[0], job.Calls[1:], true
	seeded.Reseed(current.Seed)
	caseRand = rand.New(rand.NewPCG(current.Seed, 0))
	if current.Mark {
		// A failed write shows as missing output, which is all that it is.
		_, _ = descriptor(syscall.Stdout).Write([]byte(job.Marker))
		_, _ = descriptor(syscall.Stderr).Write([]byte(job.Marker))
	}
}

// bunch is how many bytes of results a Bunched job keeps back at most.
const bunch = 32 << 10

func sendResults() {
	unsent = wire.AppendFrame(unsent, wire.Result, results.Data)
	if job.Bunched && len(unsent) < bunch && len(job.Calls) > 0 {
		return
	}
	if _, err := descriptor(wire.ResultFD).Write(unsent); err != nil {
		syscall.Exit(1)
	}
	unsent = unsent[:0]
}

// marksMade has one byte for each number that Mark was given.
//
//go:norace
func marksMade() string {
	var numbers []byte
	for n := range marks {
		if marks[n] {
			numbers = append(numbers, byte(n))
		}
	}
	return string(numbers)
}

// reserve ends the run if n more bytes would make the results too large.
func reserve(n int) {
	if n > job.Results-len(results.Data) {
		quit(wire.TooLarge, nil)
	}
}

func readSlice[E any](read func() E) []E {
	n := ReadLen()
	if n < 0 {
		return nil
	}
	items := make([]E, n)
	for i := range items {
		items[i] = read()
	}
	return items
}

func writeSlice[E any](items []E, write func(E)) {
	WriteLen(len(items))
	for _, item := range items {
		write(item)
	}
}
