package analysis

import (
	"encoding/gob"
	"os"
	"runtime/debug"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/lang/assist"
	"github.com/fore-judge/fore/internal/lang/golf"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/lang/stdlib"
	"github.com/fore-judge/fore/sandbox"
)

const workerRole = "analysis"

type operation uint8

const (
	opPrepare operation = iota + 1
	opAdvise
	opScore
	opFormat
	opStarter
	opListTests
	opCounters
	opEscape
)

type task struct {
	Operation operation
	Request   Request
	// Question, if set, takes the place of the Operation.
	Question *assist.Question
	// Program is what opCounters works on.
	Program *sandbox.Program
}

func init() {
	if subprocess.HasRole(workerRole) {
		// The goroutine that runs init is tied to its thread, which slows every switch.
		go serve()
		select {}
	}
}

// serve answers tasks until the judge closes its pipe.
func serve() {
	debug.SetMaxStack(maxStack)
	debug.SetMemoryLimit(maxResident * 3 / 4)
	tasks, replies := gob.NewDecoder(os.Stdin), new(replier)
	// Loading the standard packages now keeps it out of the first task's time.
	if _, err := stdlib.Import("fmt"); err != nil {
		panic(err)
	}
	started := reply{Progress: true}
	if err := sandbox.Confine(); err != nil {
		started.Unconfined = err.Error()
	}
	replies.send(started, maxOtherReply)
	for {
		var t task
		if tasks.Decode(&t) != nil {
			os.Exit(0)
		}
		replies.send(t.perform(func() { replies.send(reply{Progress: true}, signalRoom) }), t.room())
	}
}

func (t task) perform(lowering func()) (r reply) {
	if t.Question != nil {
		return reply{Answer: new(assist.Ask(*t.Question))}
	}
	var rejection *snippet.Rejection
	switch t.Operation {
	case opScore:
		var syntax snippet.Syntax
		if syntax, rejection = snippet.Parse(t.Request.Code); rejection == nil {
			r.Prepared.Score = measure(syntax)
		}
	case opEscape:
		r.Escapes = tryEscapes()
	case opAdvise:
		r = advise(t.Request)
	case opFormat:
		r.Formatted, rejection = snippet.Format(t.Request.Code)
	case opStarter:
		r.Formatted, rejection = snippet.Starter(t.Request.Code)
	case opListTests:
		r.Prepared.Tests, rejection = snippet.ListTests(t.Request.Contract.Testing.Files)
	case opCounters:
		var err error
		if r.Prepared.Program, err = sandbox.WithCounters(*t.Program, t.Request.Interpret); err != nil {
			r.Fault = err.Error()
		}
	case opPrepare:
		if t.Request.Trace && t.Request.Contract != nil {
			t.Request.Contract.Require = nil // Watching for those would add code of its own to the solver's.
		}
		var unit *snippet.Unit
		if unit, rejection = snippet.Assemble(t.Request.Code, t.Request.Contract); rejection == nil {
			if t.Request.Interpret {
				lowering()
			}
			r = build(unit, t.Request)
		}
	}
	if rejection != nil {
		r.Prepared.Diagnostics, r.Prepared.Forbidden = rejection.Diagnostics, rejection.Forbidden
	}
	return r
}

func measure(syntax snippet.Syntax) golf.Score {
	return golf.Measure(syntax.Text, syntax.Root, syntax.Base)
}

func build(unit *snippet.Unit, request Request) reply {
	source := sandbox.Source{
		Files: unit.Files, Mark: unit.Mark, CountSteps: request.CountSteps, Interpret: request.Interpret, Uninterpreted: request.Uninterpreted,
		Trace: request.Trace,
	}
	for _, entry := range unit.Entries {
		source.Entries = append(source.Entries, sandbox.Entry(entry))
	}
	program, err := sandbox.Build(source)
	if err != nil {
		return reply{Fault: err.Error()}
	}
	return reply{Prepared: Prepared{
		Program: program, Entries: program.Entries, Tests: unit.Tests, Watched: unit.Watched, Score: measure(unit.Syntax), Fingerprint: unit.Fingerprint,
	}}
}
