package calls

import (
	"strconv"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/sandbox"
)

// Rule says what decides a case.
type Rule uint8

const (
	// ByAnswer compares the results with Want.
	ByAnswer Rule = iota
	// ByChecker asks the author's checker. Want is at most an example.
	ByChecker
	// ByProperties holds each sample to a random function's `always` checks.
	ByProperties
	// ByStatistics holds the samples to all of a random function's checks.
	ByStatistics
)

// Case is one call of the solver's code, or one expression over it.
type Case struct {
	Name    string
	Visible bool
	Entry   int
	// Expr is empty if the case calls the target with Args.
	Expr   string
	Args   []value.Value
	Seed   uint64
	Repeat int
	Rule   Rule
	Want   []value.Value
	// Tests are what the samples of a set must pass, by their keys in the problem file.
	Tests map[string]SampleTest

	// key is the case's place in the problem file.
	key string
	// groups are the indexes of the problem's groups that the case is in.
	groups []int
	// generatedFrom is the generator's seed, if key is generateKey.
	generatedFrom uint64
	// pinned keeps Seed the same on every case set.
	pinned bool
	// large marks a case that only compiled code meets.
	large bool
	// unanswered marks a case whose answer is yet to be learnt, so that any will do.
	unanswered bool
	// place is the case's index in a list from which some are screened out.
	place int
}

func (c Case) call() sandbox.Call {
	return sandbox.Call{Entry: c.Entry, Args: c.Args, Repeat: c.Repeat, Seed: c.Seed, KeepOutput: c.Visible}
}

// maxText bounds the text of a call or its results, however many values it has.
const maxText = value.MaxFormatted

// maxInputText bounds a program's input where it names a case in one line.
const maxInputText = 120

// CallText writes a case as Go.
func (e *Suite) CallText(c Case) string {
	if c.Expr != "" {
		return plaintext.Shorten(strings.TrimSpace(c.Expr), maxText)
	}
	if e.plan.Streams != nil {
		return programCall + strconv.Quote(plaintext.Shorten(c.Args[0].Text, maxInputText))
	}
	if c.large {
		return e.largeCallText(c)
	}
	return plaintext.Shorten(value.FormatCall(e.Problem.Target, e.Target, c.Args), maxText)
}

// ResultText writes the results of a case as Go.
func (e *Suite) ResultText(c Case, results []value.Value) string {
	parts, format := make([]string, len(results)), value.Format
	if c.large {
		format = abridge
	}
	for i, result := range results {
		parts[i] = e.effectLabel(e.entries[c.Entry], i) + format(result, e.entries[c.Entry].Results[i].Type)
	}
	return plaintext.Shorten(strings.Join(parts, ", "), maxText)
}

// WantText says what a case must give: in Go where there is one answer, else in words.
func (e *Suite) WantText(c Case) string {
	switch {
	case c.Rule == ByAnswer:
		return e.wantedResults(c)
	case c.Rule == ByChecker && c.Want != nil:
		return "any right answer, such as " + e.ResultText(c, c.Want)
	case c.Rule == ByChecker:
		return "any right answer"
	case c.Rule == ByProperties:
		return model.WantPossible
	}
	return model.WantByChance
}

// wantedResults leaves out what is not compared, lest the solver try to match it.
func (e *Suite) wantedResults(c Case) string {
	for _, result := range c.Want {
		if result.Kind == value.Error && !e.Problem.Compare.ErrorMessages {
			return "an error, such as " + plaintext.Shorten(strconv.Quote(result.Text), maxText)
		}
	}
	return e.ResultText(c, c.Want)
}

// stopped words the end of an author's program as a fault at key.
func (e *Suite) stopped(key, doing string, stop *sandbox.Stop) spec.Faults {
	message := "fails " + doing + ": " + plaintext.Shorten(stop.Message, maxText)
	if stop.Reason == sandbox.Declined {
		message = "needs a Go toolchain, as the interpreter cannot run it: " + stop.Message
	}
	line := 0
	if key == referenceKey {
		line = stop.Line // The other parts are not the program's own text.
	}
	return spec.Faults{e.Problem.FaultInCode(placeOf(key), line, 0, message)}
}
