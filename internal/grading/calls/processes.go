package calls

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/sandbox"
)

// processes runs a whole program on one call after another.
type processes struct {
	executable *sandbox.Executable
	limits     sandbox.Limits
	total      time.Duration
	// spent may be shared with earlier runs.
	spent *time.Duration
}

// run adds the result of a call to the outcome, or else its Stop.
func (p processes) run(ctx context.Context, call sandbox.Call, outcome *sandbox.Outcome) error {
	if *p.spent > p.total {
		outcome.Stop = &sandbox.Stop{Reason: sandbox.TimeLimit, Message: fmt.Sprintf("the cases together took more than %v seconds", p.total.Seconds())}
		return nil
	}
	clock := subprocess.Clock(ctx)
	ran, err := p.executable.Run(ctx, sandbox.Batch{Stdin: strings.NewReader(call.Args[0].Text), Seed: call.Seed, Limits: p.limits})
	// Elapsed leaves out the interpreter's start, which a large program can drag out.
	*p.spent += max(ran.Elapsed, clock()/4)
	outcome.Elapsed += ran.Elapsed
	if !call.KeepOutput {
		ran.Stderr = ""
	}
	if outcome.Stop, outcome.Recording = ran.Stop, ran.Recording; ran.Stop == nil {
		outcome.Steps += ran.Steps
		outcome.Calls = append(outcome.Calls, sandbox.CallResult{Samples: [][]value.Value{{value.OfString(ran.Stdout)}}, Output: keepStart(ran.Stderr)})
	} else if call.KeepOutput {
		outcome.Stdout, outcome.Stderr = ran.Stdout, ran.Stderr
	}
	return err
}

// runAuthorsStreams has the reference answer calls.
func runAuthorsStreams(ctx context.Context, executable *sandbox.Executable, batch sandbox.Batch) (outcome sandbox.Outcome, err error) {
	p := processes{executable: executable, limits: batch.Limits, total: totalTime, spent: new(time.Duration)}
	room := 2 * streamsBytes // for the fixed cases and the generated ones
	for i := 0; i < len(batch.Calls) && err == nil && outcome.Stop == nil; i++ {
		if room < 0 {
			outcome.Stop = &sandbox.Stop{Reason: sandbox.OutputLimit, Message: fmt.Sprintf("its answers together are larger than %d MiB", 2*streamsBytes>>20)}
		} else if err = p.run(ctx, batch.Calls[i], &outcome); len(outcome.Calls) > i {
			room -= len(outcome.Calls[i].Samples[0][0].Text)
		}
	}
	return outcome, err
}

// keepStart copies more of a text than a result shows, and lets the rest go.
func keepStart(text string) string { return strings.Clone(text[:min(len(text), 16<<10)]) }
