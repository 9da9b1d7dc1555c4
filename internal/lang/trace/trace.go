// Package trace holds a recorded run as plain data. docs/tracing.md has the format.
package trace

// A recording has at most MaxSteps steps, which take about MaxBytes of JSON at most.
const (
	MaxSteps = 2000
	MaxBytes = 2 << 20
)

// Recording is a run, step by step. Each step holds only what has changed since the step before.
type Recording struct {
	Types []Type
	Steps []Step
	// Open is the index of the step at which the run went wrong, or 0.
	Open int
	// Skipped is how many steps were left out in all.
	Skipped int64
}

// Event says what happens at a step.
type Event string

// The events. Only the last three may end a run.
const (
	EventLine     Event = "line"     // the line is about to run
	EventCall     Event = "call"     // a function has been entered
	EventReturn   Event = "return"   // it is about to be left, with Results
	EventWait     Event = "wait"     // the goroutine blocks in Operation
	EventSync     Event = "sync"     // Operation has happened
	EventPanic    Event = "panic"    // the line has panicked, or met a fatal error
	EventDeadlock Event = "deadlock" // no goroutine can go on
	EventStopped  Event = "stopped"  // a limit has ended the run
)

// Step is one moment of a run.
type Step struct {
	Event     Event `json:"event"`
	Goroutine int   `json:"goroutine"`
	// Line is in the solver's code, unless Provided is set.
	Line     int  `json:"line"`
	Provided bool `json:"provided,omitempty"`
	// Column, in bytes from 1, is where the statement or condition of a line or return step begins.
	Column int `json:"column,omitempty"`
	// Skipped is how many steps were left out just before this one.
	Skipped int64 `json:"skipped,omitempty"`
	// Stacks are the goroutines that have changed.
	Stacks []Stack `json:"stacks,omitempty"`
	// Globals, if present, replace the package's variables.
	Globals []Variable `json:"globals,omitempty"`
	Changes []Change   `json:"changes,omitempty"`
	// Freed are the objects that can no longer be reached.
	Freed     []int      `json:"freed,omitempty"`
	Results   []Value    `json:"results,omitempty"`
	Operation *Operation `json:"operation,omitempty"`
	// Output is what has been printed since the step before.
	Output string `json:"output,omitempty"`
	// Message says why the run ends here.
	Message string `json:"message,omitempty"`
}

// Stack is a change to a goroutine: of its frames, outermost first, the first Keep
// stay and Frames follow them. A goroutine with no frames has left the code that is shown.
type Stack struct {
	Goroutine int     `json:"goroutine"`
	Keep      int     `json:"keep"`
	Frames    []Frame `json:"frames,omitempty"`
	// Waiting is what the goroutine is blocked in from now on, or nil.
	Waiting *Operation `json:"waiting,omitempty"`
}

// Frame is one call in progress.
type Frame struct {
	// Call numbers the calls of a run, and so tells one frame from another of the same function.
	Call      int64      `json:"call"`
	Function  string     `json:"function"`
	Line      int        `json:"line"`
	Provided  bool       `json:"provided,omitempty"`
	Variables []Variable `json:"variables,omitempty"`
	// Omitted is how many calls between this frame and the one before it are not shown.
	Omitted int `json:"omitted,omitempty"`
}

// Variable names the object that holds its value.
type Variable struct {
	Name string `json:"name"`
	// Object is 0 if there was no room for the value.
	Object int `json:"object"`
	// Captured marks a variable of an enclosing function, and Shadowed one whose name a later one has taken.
	Captured bool `json:"captured,omitempty"`
	Shadowed bool `json:"shadowed,omitempty"`
}

// Operation is something that a goroutine does to others, or waits in.
type Operation struct {
	// Kind is send, receive, close, select, go, sleep, lock, unlock, rlock,
	// runlock, add, done, wait, signal or broadcast.
	Kind string `json:"kind"`
	// Text is the operand as the code has it, such as "jobs" or "c.mu".
	Text string `json:"text,omitempty"`
	// On is the channel, mutex or WaitGroup. It is nil for a nil channel.
	On *Address `json:"on,omitempty"`
	// Value is what is sent or was received.
	Value *Value `json:"value,omitempty"`
	// Closed marks a receive that found the channel closed.
	Closed bool `json:"closed,omitempty"`
	// Holder is the goroutine that has the lock which this one waits for.
	Holder int `json:"holder,omitempty"`
	// Cases are the sends and receives among which a select waits.
	Cases []Operation `json:"cases,omitempty"`
}
