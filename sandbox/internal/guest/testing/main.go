// Package testing stands in for Go's own in test files that the judge runs. It
// has the same names, but reports on the judge's pipe and prints nothing.
//
// NewM, Exit and the methods of M other than Run are for the generated main
// function. After changing what is exported, run go generate in
// internal/lang/stdlib and then in interp/symbols.
package testing

import (
	"sync"

	"github.com/fore-judge/fore/sandbox/internal/guest"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// maxMarks bounds the markers, which count as output. Later tests' output goes with an earlier test.
const maxMarks = 1000

// run is the state of the process. Its lock also guards that of every test.
var run struct {
	sync.Mutex
	only          []string
	failFast      bool
	tests, marks  int
	logs, reasons budget
}

// M is what TestMain is given.
type M struct {
	tests  []func(root *T)
	status int
}

// NewM begins a run of the tests that the patterns select, or of all if there
// are none. With failFast, the first failure ends the process.
func NewM(only []string, failFast bool) *M {
	run.only, run.failFast = only, failFast
	return &M{}
}

// AddTest adds a Test function.
func (m *M) AddTest(name string, test func(*T)) {
	m.tests = append(m.tests, func(root *T) { root.Run(name, test) })
}

// AddFuzz adds a Fuzz function, whose seeds become its subtests.
func (m *M) AddFuzz(name string, fuzz func(*F)) {
	m.AddTest(name, func(t *T) { fuzz(&F{common: t.common}) })
}

// AddExample adds an Example function. What it prints is compared outside the jail.
func (m *M) AddExample(name string, example func()) {
	m.tests = append(m.tests, func(root *T) { root.start(name, true, func(*T) { example() }) })
}

// Run runs the tests, and returns the status with which to exit.
func (m *M) Run() (code int) {
	root := newTest(nil, "")
	for _, test := range m.tests {
		test(root)
	}
	root.awaitParallel()
	if m.status = 0; root.Failed() {
		m.status = 1
	}
	return m.status
}

// Finish ends a run whose TestMain has returned.
func (m *M) Finish() { Exit(m.status) }

// Exit takes the place of os.Exit in test files. The solver's code has only the
// real one, which ends the process without this report.
func Exit(status int) {
	run.Lock()
	exit(status)
}

// exit keeps the lock, so that the report is the last.
func exit(status int) {
	guest.Report(wire.TestEvent{Kind: wire.TestsExited, Test: status})
	guest.Next()
}

func Init()             {}
func Short() bool       { return false }
func Verbose() bool     { return false }
func Testing() bool     { return true }
func CoverMode() string { return "" }
func Coverage() float64 { return 0 }
