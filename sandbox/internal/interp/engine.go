// Package interp runs a lowered program on yaegi.
package interp

import (
	"errors"
	"fmt"
	"io"
	"reflect"

	yaegi "github.com/traefik/yaegi/interp"

	"github.com/fore-judge/fore/sandbox/internal/guest"
	"github.com/fore-judge/fore/sandbox/internal/interp/host"
	"github.com/fore-judge/fore/sandbox/internal/interp/link"
)

// Engine runs one program, once, and owns the process while it does.
type Engine struct {
	interpreter *yaegi.Interpreter
	runtime     *host.Runtime
	helpers     map[string]reflect.Value
	entry       func()
}

// New returns an engine that is waiting for a program.
func New() *Engine {
	runtime := host.New(guest.Decline)
	return &Engine{
		// yaegi logs every frame that a panic unwinds.
		interpreter: yaegi.New(yaegi.Options{Stderr: io.Discard}),
		runtime:     runtime,
		helpers:     runtime.Helpers(),
	}
}

// Compile prepares lowered source without running any of it. An error means that the program is declined.
func (e *Engine) Compile(program string) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the interpreter failed to compile the program: %v", fault)
		}
	}()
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
	if _, err := e.interpreter.Eval(source); err != nil {
		return fmt.Errorf("the interpreter rejected the lowered program: %w", err)
	}
	entry, err := e.interpreter.Eval(link.Entry)
	if err != nil {
		return fmt.Errorf("find the entry point: %w", err)
	}
	var ok bool
	if e.entry, ok = reflect.TypeAssert[func()](entry); !ok {
		return errors.New("the entry point is not a function")
	}
	return nil
}

// Run runs the program's initialisers and then its main function. If the program panics or deadlocks, Run reports
// that as compiled Go would, and ends the process.
func (e *Engine) Run() { e.runtime.Run(e.entry) }
