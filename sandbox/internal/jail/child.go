// Package jail is the judge's side of a single-use confined child: it starts
// one, hands it a job, holds it to its limits and reaps it. All that comes back
// from a child is treated as hostile.
package jail

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

const (
	// bootTimeout is generous, as no untrusted code has run yet.
	bootTimeout = 60 * time.Second
	maxGreeting = 1 << 10
)

// Environment is all that a child finds in its environment. One processor keeps
// a snippet from taking the host, and makes its CPU time its running time.
var Environment = []string{"GOMAXPROCS=1", "GOGC=400", "TZ=UTC", "GODEBUG=containermaxprocs=0,decoratemappings=0"}

// Confinement says how a child is confined.
type Confinement uint8

// An Unconfined child is held only to its limits, as far as the host can.
const (
	Jailed Confinement = iota
	Unconfined
	// LandlockOnly lets every system call through seccomp, to test the layer behind it.
	LandlockOnly
)

// Child is a confined process that waits for its one job.
type Child struct {
	// Landlock is the version of Landlock in force, or 0 if the kernel has none.
	Landlock int

	cmd                            *exec.Cmd
	confinement                    Confinement
	input, results, stdout, stderr *os.File
	stdin                          *os.File
	races                          *os.File // nil without the race detector
	frames                         *bufio.Reader
}

// Start runs cmd, whose program must begin with guest.Boot, and returns once it
// has locked itself in.
func Start(cmd *exec.Cmd, confinement Confinement) (*Child, error) {
	return start(&Child{cmd: cmd, confinement: confinement})
}

// StartWithRaceDetector is Start for a program that reports data races on wire.RaceFD.
func StartWithRaceDetector(cmd *exec.Cmd, confinement Confinement) (*Child, error) {
	ours, theirs, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirs.Close()
	cmd.ExtraFiles = slices.Insert(cmd.ExtraFiles, 0, theirs)
	return start(&Child{cmd: cmd, confinement: confinement, races: ours})
}

func start(child *Child) (*Child, error) {
	err := child.launch()
	if err == nil {
		err = child.confine()
	}
	if err != nil {
		child.Discard()
		return nil, err
	}
	return child, nil
}

func (c *Child) launch() error {
	var theirs [5]*os.File
	defer closeAll(theirs[:])
	var errs [5]error
	theirs[0], c.input, errs[0] = os.Pipe()
	c.results, theirs[1], errs[1] = os.Pipe()
	c.stdout, theirs[2], errs[2] = os.Pipe()
	c.stderr, theirs[3], errs[3] = os.Pipe()
	theirs[4], c.stdin, errs[4] = os.Pipe()
	if err := errors.Join(errs[:]...); err != nil {
		return err
	}
	c.frames = bufio.NewReader(c.results)
	c.cmd.ExtraFiles = slices.Concat(theirs[:2], c.cmd.ExtraFiles)
	c.cmd.Stdout, c.cmd.Stderr, c.cmd.Stdin = theirs[2], theirs[3], theirs[4]
	return subprocess.Start(c.cmd)
}

func (c *Child) confine() error {
	var filter []byte
	if c.confinement != Unconfined {
		var err error
		if filter, err = filterFor(c.cmd.Process.Pid, c.confinement); err != nil {
			return err
		}
	}
	ctx, cancel := context.WithTimeout(context.Background(), bootTimeout)
	defer cancel()
	defer context.AfterFunc(ctx, c.kill)()
	// If this fails the child has died, which the read below reports.
	_ = wire.WriteFrame(c.input, wire.Filter, filter)
	kind, payload, err := wire.ReadFrame(c.frames, maxGreeting)
	if err != nil {
		c.kill()
		complaint, _ := io.ReadAll(io.LimitReader(c.stderr, maxGreeting))
		return fmt.Errorf("the child ended before it was confined: %w: %s", err, strings.TrimSpace(string(complaint)))
	}
	if kind != wire.Ready {
		return errors.New(string(payload))
	}
	c.Landlock = int((&wire.Reader{Data: payload}).Int())
	return nil
}

// Feed copies input, which may be nil, to the child's standard input and then
// closes that. It does not wait, since the child may never read nor input end.
func (c *Child) Feed(input io.Reader) {
	if input == nil {
		c.stdin.Close()
		return
	}
	go func() {
		defer c.stdin.Close()
		// Hiding ReadFrom keeps a silent input from holding the pipe's lock, for which Discard would wait.
		_, _ = io.Copy(struct{ io.Writer }{c.stdin}, input) // A child need not read it all.
	}()
}

// RunIn has the child paused whenever the turn's job is held back.
func (c *Child) RunIn(turn *subprocess.Turn) { turn.Attach(c.cmd.Process) }

// Alive reports whether a waiting child has not been killed from outside.
func (c *Child) Alive() bool { return !subprocess.Ended(c.cmd.Process.Pid) }

// Discard ends the child, if it still runs, and frees all that it held.
func (c *Child) Discard() {
	if c.cmd.Process != nil && c.cmd.ProcessState == nil {
		c.kill()
		_ = c.cmd.Wait() // Its exit status is read from ProcessState.
	}
	closeAll([]*os.File{c.input, c.results, c.stdout, c.stderr, c.stdin, c.races})
}

func (c *Child) kill() { _ = c.cmd.Process.Kill() }

func closeAll(files []*os.File) {
	for _, file := range files {
		if file != nil {
			file.Close()
		}
	}
}
