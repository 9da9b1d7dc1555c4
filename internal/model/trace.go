package model

import (
	"encoding/json"

	"github.com/fore-judge/fore/internal/lang/trace"
)

// Trace is the recording of one call, or of one program, step by step. Each step
// holds only what has changed since the step before. docs/tracing.md has the format.
type Trace struct {
	// Verdict is that of this one test, and Message explains it.
	Verdict     Verdict      `json:"verdict"`
	Message     string       `json:"message"`
	Engine      Engine       `json:"engine"`
	Diagnostics []Diagnostic `json:"diagnostics,omitempty"`
	// Test has the call, and what it got and wanted. The scratchpad has none.
	Test *Test `json:"test,omitempty"`
	// Provided is the text to which the lines of provided functions refer.
	Provided string `json:"provided,omitempty"`
	// Notice says why there are no steps, or what to know about those that there are.
	Notice string      `json:"notice,omitempty"`
	Types  []TraceType `json:"types"`
	Steps  []Step      `json:"steps"`
	// Open is the index of the step to show first: that of a panic or a deadlock, or else 0.
	Open int `json:"open"`
	// Skipped is how many steps were left out in all.
	Skipped int64 `json:"skipped,omitempty"`
}

// MarshalJSON writes absent lists as [], never as null.
func (t Trace) MarshalJSON() ([]byte, error) {
	type plain Trace
	if t.Steps == nil {
		t.Types, t.Steps = []TraceType{}, []Step{}
	}
	return json.Marshal(plain(t))
}

// TraceTarget says which call to record.
type TraceTarget struct {
	// Test counts from 0 in a result's tests.
	Test int
	// Args, if set, are typed arguments, as Go text, and take the place of Test.
	Args string
	// Submission is the solver's own submission in whose result Test is a hidden case. 0 means the latest.
	Submission int64
	// Seed is that of the run whose random numbers a visible test should get again. Nil takes fresh ones.
	Seed *Seed
}

// The parts of a Trace, which the sandbox makes.
type (
	Step       = trace.Step
	StepEvent  = trace.Event
	Stack      = trace.Stack
	Frame      = trace.Frame
	Variable   = trace.Variable
	Operation  = trace.Operation
	Change     = trace.Change
	Address    = trace.Address
	TraceValue = trace.Value
	TraceType  = trace.Type
	TraceKind  = trace.Kind
)

// The events of steps, and the kinds of values.
const (
	StepLine     = trace.EventLine
	StepCall     = trace.EventCall
	StepReturn   = trace.EventReturn
	StepWait     = trace.EventWait
	StepSync     = trace.EventSync
	StepPanic    = trace.EventPanic
	StepDeadlock = trace.EventDeadlock
	StepStopped  = trace.EventStopped

	KindText    = trace.KindText
	KindStruct  = trace.KindStruct
	KindArray   = trace.KindArray
	KindSlice   = trace.KindSlice
	KindPointer = trace.KindPointer
	KindMap     = trace.KindMap
	KindChannel = trace.KindChannel
	KindEntries = trace.KindEntries
	KindBuffer  = trace.KindBuffer
)
