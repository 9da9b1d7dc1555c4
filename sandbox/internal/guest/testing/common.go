package testing

import (
	"context"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"

	"github.com/fore-judge/fore/sandbox/internal/guest"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// TB is what T, B and F have in common.
type TB interface {
	ArtifactDir() string
	Attr(key, value string)
	Chdir(dir string)
	Cleanup(func())
	Context() context.Context
	Error(args ...any)
	Errorf(format string, args ...any)
	Fail()
	FailNow()
	Failed() bool
	Fatal(args ...any)
	Fatalf(format string, args ...any)
	Helper()
	Log(args ...any)
	Logf(format string, args ...any)
	Name() string
	Output() io.Writer
	Setenv(key, value string)
	Skip(args ...any)
	SkipNow()
	Skipf(format string, args ...any)
	Skipped() bool
	TempDir() string
}

// Messages have these many bytes for one test, and for all. Those of failures
// have as much again, so that logging cannot crowd them out.
const (
	testBytes = 4 << 10
	runBytes  = 1 << 20
)

// budget counts the bytes of messages that have been sent.
type budget int

// take returns as much of a message as a test, and the run, have room for.
func (b *budget) take(all *budget, message string) string {
	message = message[:max(0, min(len(message), testBytes-int(*b), runBytes-int(*all)))]
	*b += budget(len(message))
	*all += budget(len(message))
	return message
}

const noFiles = "there are no files in the judge's jail"

func (c *common) Error(args ...any)                 { c.fail(fmt.Sprintln(args...)) }
func (c *common) Errorf(format string, args ...any) { c.fail(line(format, args)) }
func (c *common) Fail()                             { c.fail("") }
func (c *common) FailNow()                          { c.Fail(); c.leave() }
func (c *common) Fatal(args ...any)                 { c.Error(args...); c.leave() }
func (c *common) Fatalf(format string, args ...any) { c.Errorf(format, args...); c.leave() }
func (c *common) Log(args ...any)                   { c.log(fmt.Sprintln(args...)) }
func (c *common) Logf(format string, args ...any)   { c.log(line(format, args)) }
func (c *common) Skip(args ...any)                  { c.Log(args...); c.SkipNow() }
func (c *common) Skipf(format string, args ...any)  { c.Logf(format, args...); c.SkipNow() }
func (c *common) Attr(key, value string)            { c.Log(key, value) }
func (c *common) Helper()                           {}
func (c *common) Name() string                      { return c.name }
func (c *common) Context() context.Context          { return c.ctx }
func (c *common) Output() io.Writer                 { return logWriter{c} }
func (c *common) Chdir(string)                      { c.Fatal("Chdir:", noFiles) }
func (c *common) TempDir() string                   { c.Fatal("TempDir:", noFiles); return "" }
func (c *common) ArtifactDir() string               { c.Fatal("ArtifactDir:", noFiles); return "" }

func line(format string, args []any) string {
	return strings.TrimSuffix(fmt.Sprintf(format, args...), "\n") + "\n"
}

type logWriter struct{ test *common }

func (w logWriter) Write(p []byte) (int, error) {
	w.test.log(string(p))
	return len(p), nil
}

func (c *common) Failed() bool {
	run.Lock()
	defer run.Unlock()
	return c.failed
}

func (c *common) Skipped() bool {
	run.Lock()
	defer run.Unlock()
	return c.skipped
}

func (c *common) SkipNow() {
	run.Lock()
	c.skipped = true
	guest.Report(wire.TestEvent{Kind: wire.TestSkipped, Test: c.number})
	run.Unlock()
	c.leave()
}

func (c *common) Cleanup(cleanup func()) {
	run.Lock()
	defer run.Unlock()
	c.cleanups = append(c.cleanups, cleanup)
}

func (c *common) Setenv(key, value string) {
	if old, was := os.LookupEnv(key); was {
		c.Cleanup(func() { _ = os.Setenv(key, old) })
	} else {
		c.Cleanup(func() { _ = os.Unsetenv(key) })
	}
	if err := os.Setenv(key, value); err != nil {
		c.Fatal("Setenv:", err)
	}
}

func (c *common) log(message string) {
	run.Lock()
	defer run.Unlock()
	if message = c.logs.take(&run.logs, message); message != "" {
		guest.Report(wire.TestEvent{Kind: wire.TestLogged, Test: c.number, Text: message})
	}
}

func (c *common) fail(message string) {
	run.Lock()
	defer run.Unlock()
	if message = c.reasons.take(&run.reasons, message); message != "" || !c.failed {
		guest.Report(wire.TestEvent{Kind: wire.TestFailed, Test: c.number, Text: message})
	}
	for test := c; test != nil; test = test.parent {
		test.failed = true
	}
	if run.failFast {
		exit(1)
	}
}

// leave ends the calling goroutine, as a test is entitled to.
func (c *common) leave() {
	c.finished.Store(true)
	runtime.Goexit()
}
