package webtest

import (
	"context"
	"runtime"
	"sync"
	"testing"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/sandbox"
)

// engine runs code for all of a test binary's sites, since it is the slow part to start.
type engine struct {
	*grade.Grader
	analyzer *analysis.Pool
	box      *sandbox.Sandbox
	compiler queue.Compiler
}

var sharedEngine = sync.OnceValue(func() *engine {
	e := &engine{analyzer: analysis.New(), box: sandbox.New(sandbox.Options{Unjailed: sandbox.Probe() != nil, Spares: 2})}
	e.Grader = grade.New(e.analyzer, e.box)
	if e.box.WaitNative(context.Background()) == nil {
		e.compiler = queue.CompilerReady
	}
	return e
})

func (e *engine) Capacity() queue.Capacity {
	return queue.Capacity{Cores: runtime.GOMAXPROCS(0), Compiler: e.compiler}
}

// Main is TestMain for a package that uses New. It ends the engine's processes after the tests.
func Main(m *testing.M) {
	e := sharedEngine()
	defer e.box.Close()
	defer e.analyzer.Close()
	defer e.Close()
	m.Run()
}
