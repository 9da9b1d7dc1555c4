// Package interp runs a lowered program on yaegi.
package interp

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"runtime/debug"
	"strings"
	"testing/fstest"

	yaegi "github.com/traefik/yaegi/interp"

	"github.com/fore-judge/fore/sandbox/internal/guest"
	"github.com/fore-judge/fore/sandbox/internal/interp/host"
	"github.com/fore-judge/fore/sandbox/internal/interp/link"
)

const (
	// folder is where yaegi finds the program, in a file system that exists only in memory.
	folder = "./program"
	// gcPercent makes collections rare, because yaegi allocates on every call. The memory limit still holds.
	gcPercent = 400
)

// Engine runs one program, once, and owns the process while it does.
type Engine struct {
	interpreter *yaegi.Interpreter
	files       fstest.MapFS
	runtime     *host.Runtime
	helpers     map[string]reflect.Value
	entry       func()
}

// New returns an engine that is warmed up and waiting for a program.
func New() *Engine {
	debug.SetGCPercent(gcPercent)
	warmUp()
	engine := newEngine()
	pageInHeap()
	return engine
}

func newEngine() *Engine {
	runtime, files := host.New(guest.Decline), fstest.MapFS{}
	// yaegi logs every frame that a panic unwinds.
	interpreter := yaegi.New(yaegi.Options{Stderr: io.Discard, SourcecodeFilesystem: files})
	return &Engine{interpreter: interpreter, files: files, runtime: runtime, helpers: runtime.Helpers()}
}

// Compile prepares lowered source without running any of it. An error means that the program is declined.
func (e *Engine) Compile(program string) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the interpreter failed: %v", fault)
		}
	}()
	if err := Verify(); err != nil {
		return err
	}
	manifest, source, err := link.Split(program)
	if err != nil {
		return err
	}
	linked, err := e.runtime.Link(manifest)
	if err != nil {
		return err
	}
	for _, symbols := range []map[string]reflect.Value{e.helpers, linked} {
		if err := e.interpreter.Use(yaegi.Exports{link.Package + "/host": symbols}); err != nil {
			return err
		}
	}
	return e.load(source)
}

// load runs no user code, because lowered source has neither initialisers nor a function called main.
func (e *Engine) load(source string) error {
	// For each frame that a panic unwinds, yaegi searches that function's whole file. So each gets a file of its own.
	for i, text := range strings.Split(source, "\nfunc ") {
		if i > 0 {
			text = "package main; func " + text
		}
		e.files[fmt.Sprintf("program/%06d.go", i)] = &fstest.MapFile{Data: []byte(text)}
	}
	if _, err := e.interpreter.EvalPath(folder); err != nil {
		return fmt.Errorf("the interpreter failed: %w", err)
	}
	entry := e.interpreter.Symbols(folder)[folder][link.Entry]
	if !entry.IsValid() {
		return errors.New("the program has no entry point")
	}
	e.entry = entry.Interface().(func())
	return nil
}

// Run runs the program's initialisers and then its main function. If the program panics or deadlocks, Run reports
// that as compiled Go would, and ends the process.
func (e *Engine) Run() {
	guest.Spawn = e.runtime.Go
	e.runtime.Run(e.entry)
}
