package sandbox

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/lang/trace"
	"github.com/fore-judge/fore/sandbox/internal/codec"
	"github.com/fore-judge/fore/sandbox/internal/instrument"
	"github.com/fore-judge/fore/sandbox/internal/jail"
	"github.com/fore-judge/fore/sandbox/internal/replay"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// recordingTime is what a traced run gets beyond its limit.
const recordingTime = 500 * time.Millisecond

// traced completes a program that records its runs.
func (p Program) traced(source Source, prefix string) (Program, error) {
	texts := slices.Concat(p.Files, source.harness(prefix, source.Uninterpreted))
	checked, err := check(texts)
	if err != nil {
		return Program{}, err
	}
	pkg := instrument.Package{Texts: texts, Fset: checked.fset, Files: checked.files, Info: checked.info}
	if p.Files, p.Traced = instrument.Program(pkg, prefix+"t_", true); source.Interpret {
		interpreted, _ := instrument.Program(pkg, prefix+"t_", false)
		err = p.lower(interpreted)
	}
	return p, err
}

// filesToCompile gives a traced program the capacities that the compiler gives the plain one.
// If the plain one cannot be compiled, compiling the traced one will say why.
func (c *compiler) filesToCompile(ctx context.Context, p Program) []string {
	if p.Traced == nil || p.Traced.Probe == nil {
		return p.Files
	}
	engine, err := c.current().wait(ctx)
	if err != nil {
		return p.Files
	}
	trees, _ := engine.Trees(ctx, p.Traced.Probe.Files)
	return slices.Insert(slices.Clone(p.Files), 1, p.Traced.Probe.Plan(trees))
}

// allowForTracing makes room for the tracer's own time, frames and marks.
func (e *Executable) allowForTracing(job *wire.Job, limits *jail.Limits) {
	if e.program.Traced == nil {
		return
	}
	job.Memory *= 2
	limits.CPU += recordingTime
	limits.Wall += recordingTime
	limits.Output += wire.MaxMarks
	limits.Traced = wire.MaxTraced
}

// environment is that of the program's processes. A signal could stop one goroutine halfway
// through storing a value, which the tracer would then read in another.
func (e *Executable) environment() (variables []string, usual bool) {
	if e.program.Traced == nil || !e.program.Traced.Concurrent {
		return jail.Environment, true
	}
	variables = slices.Clone(jail.Environment)
	for i, variable := range variables {
		if strings.HasPrefix(variable, "GODEBUG=") {
			variables[i] += ",asyncpreemptoff=1"
		}
	}
	return variables, false
}

// tracedOutcome is the outcome of a traced program, with its recording.
func (e *Executable) tracedOutcome(batch Batch, job wire.Job, t jail.Transcript) (Outcome, error) {
	run := replay.Run{
		Table: e.program.Traced, Frames: t.Traced, Markers: append(codec.PrintedMarkers(), job.Marker),
		Stdout: replay.ReadStream(t.Stdout, len(t.Traced)), Stderr: replay.ReadStream(t.Stderr, len(t.Traced)),
	}
	t.Stdout, t.Stderr = run.Stdout.Text, run.Stderr.Text
	outcome, err := e.outcome(batch, job, t)
	stop := outcome.Stop
	if err != nil || stop != nil && stop.Reason == Declined {
		return outcome, err
	}
	cutCrash(&t)
	if run.Stderr.Text = t.Stderr; stop != nil {
		run.End = trace.Step{Event: eventOf(stop), Message: stop.Message, Line: stop.Line}
	}
	if outcome.Recording, err = run.Recording(); err != nil {
		return Outcome{Stop: badResults(err, batch.Limits)}, nil
	}
	// The interpreter has no line for an operation that the tracer's own code performed.
	if r := outcome.Recording; r.Open > 0 && stop.Line == 0 && !r.Steps[r.Open].Provided {
		if step := r.Steps[r.Open]; step.Event == trace.EventDeadlock || step.Event == trace.EventPanic && r.Steps[r.Open-1].Event != trace.EventReturn {
			stop.Line = step.Line
		}
	}
	return outcome, nil
}

func eventOf(stop *Stop) trace.Event {
	switch {
	case stop.Reason != Crashed:
	case strings.HasPrefix(stop.Message, "fatal error: all goroutines are asleep"):
		return trace.EventDeadlock
	case strings.HasPrefix(stop.Message, "panic: ") || strings.HasPrefix(stop.Message, "fatal error: "):
		return trace.EventPanic
	}
	return trace.EventStopped
}
