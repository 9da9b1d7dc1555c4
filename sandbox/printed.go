package sandbox

import (
	"slices"

	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/sandbox/internal/codec"
	"github.com/fore-judge/fore/sandbox/internal/jail"
)

func (e *Executable) prints(call Call) bool { return e.program.Entries[call.Entry].Effects.Prints }

// outputLimit leaves room for what the harness prints.
func (e *Executable) outputLimit(batch Batch) int {
	limit := batch.Limits.Output
	for _, call := range batch.Calls {
		if e.prints(call) {
			limit += call.repeats() * codec.PrintedOverhead
		}
	}
	return limit
}

// addPrinted moves text from the transcript to the results of the entries that
// print. It leaves out the calls whose text was cut off.
func (e *Executable) addPrinted(calls []Call, results []CallResult, t *jail.Transcript) []CallResult {
	if !slices.ContainsFunc(calls, e.prints) {
		return results
	}
	var printed []string
	printed, t.Stdout = codec.CutPrinted(t.Stdout)
	for i, result := range results {
		if !e.prints(calls[i]) {
			continue
		}
		if len(printed) < len(result.Samples) {
			return results[:i]
		}
		for j, sample := range result.Samples {
			result.Samples[j], printed = append(sample, value.OfString(printed[0])), printed[1:]
		}
	}
	return results
}
