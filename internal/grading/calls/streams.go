package calls

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/sandbox"
)

// Streams makes each case a run of a whole program, in a process of its own. To
// the rest of this package that is a call of func(input string) (output string).
type Streams struct {
	// Rules compare an output with the wanted one.
	Rules compare.TextRules
}

const (
	// totalTime bounds all the processes of one attempt together.
	totalTime = time.Minute
	// streamOutput is what a program may print on one case, unless the problem says otherwise.
	streamOutput = spec.MaxOutput
	// streamsBytes bounds the generated inputs of one case set, and the reference's outputs.
	streamsBytes = 64 << 20
	// Beyond so many cases, or bytes of input, compiling is quicker than starting an interpreter for each.
	briefCases = 16
	briefBytes = 64 << 10
	// streamStepsCases is stepsCases where each takes a process.
	streamStepsCases = 8
)

func streamSignature() value.Signature {
	input := value.Field{Name: "input", Type: value.Dynamic(value.OfString(""))}
	return value.Signature{Params: []value.Field{input}}.With(value.Effects{Prints: true})
}

// runStreams decides each case as it ends, so that it holds one long output at
// a time. It ends with the first that fails, or else with the last visible one.
func (j *solution) runStreams(ctx context.Context, a kind.Attempt, executable *sandbox.Executable, set *CaseSet) (run, error) {
	p := processes{executable: executable, limits: a.Limits(j.Problem.Limits, 1), total: totalTime, spent: &j.spent}
	p.limits.Output = cmp.Or(j.Problem.Limits.Output, streamOutput)
	if a.Brief {
		p.total = p.limits.Wall
	}
	s, failed := run{set: set}, false
	for i, c := range set.Cases {
		if failed && !c.Visible && (!j.Behaviour || i >= behaviourRuns) {
			break
		}
		if err := p.run(ctx, c.call(), &s.Outcome); err != nil || s.Stop != nil {
			return s, err
		}
		decisions, err := j.decideIn(ctx, a, &CaseSet{Cases: set.Cases[i : i+1]}, s.Calls[i:], 0)
		if err != nil {
			return s, err
		}
		decision, got := decisions[0], s.Calls[i].Samples[0]
		decision.blocks = j.blocks(c, got, decision.at)
		got[0].Text = keepStart(got[0].Text)
		s.decisions, failed = append(s.decisions, decision), failed || !decision.Passed
	}
	return s, nil
}

// slowToInterpret reports whether an attempt that only tries to be early would be late.
func (j *solution) slowToInterpret(a kind.Attempt) bool {
	if j.plan.Streams == nil || !a.Brief || a.Live || !j.engines.Sandbox.NativeReady() {
		return false
	}
	fixed, generated := j.visible, 0
	if j.Hidden {
		fixed, generated = slices.Concat(j.visible, j.edges), j.Problem.Cases+streamStepsCases
	}
	size := 0
	for _, c := range fixed {
		size += textSize(c.Args)
	}
	return len(fixed)+generated > briefCases || size > briefBytes
}

// textSize counts the bytes of those values that are strings.
func textSize(values []value.Value) (size int) {
	for _, v := range values {
		size += len(v.Text)
	}
	return size
}

// checkerTakesWant reports whether the checker of a program is given the wanted output too.
func (e *Suite) checkerTakesWant() bool {
	return e.plan.Streams != nil && e.tools.has(checkerKey) && len(e.tools.entries[e.tools.entry[checkerKey]].Params) == 3
}

func (b *Binder) checkStreamsChecker(check value.Signature) error {
	if n := len(check.Params); n < 2 || n > 3 || !compare.SameShapes(check.Params, slices.Repeat(b.Target.Params, n)) {
		return fmt.Errorf("func Check takes %s, but must take (input, output string) or (input, output, want string)", typeNames(check.Params))
	}
	unanswered := b.Problem.Generate != "" || len(b.Problem.Large) > 0 || slices.ContainsFunc(slices.Concat(b.visible, b.edges), func(c Case) bool { return c.Want == nil })
	if b.checkerTakesWant() && unanswered && b.reference == nil {
		return errors.New("func Check takes the wanted output, so there must be a reference, or an answer to every case")
	}
	return nil
}

// spreadBySize picks at most n cases, evenly from small to large, and always the largest.
func spreadBySize(cases []Case, n int) (picked []Case) {
	if cases = inOrder(cases); len(cases) <= n {
		return cases
	}
	for i := range n {
		picked = append(picked, cases[(i+1)*len(cases)/n-1])
	}
	return picked
}
