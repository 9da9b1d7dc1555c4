package native

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// Compiling is untrusted work too: a few lines can ask for any amount of it.
const (
	maxFileSize    = 64 << 20
	maxToolOutput  = 16 << 10
	maxToolMemory  = 768 << 20
	maxToolCPU     = 10 * time.Second
	maxToolWall    = 30 * time.Second
	toolAddressCap = 4 << 30
)

// Collecting garbage only near the memory bound saves a third of the time.
var toolEnvironment = []string{"GOGC=off", "GOMEMLIMIT=" + strconv.Itoa(maxToolMemory/2)}

// Refusal is the toolchain's rejection of a program.
type Refusal struct {
	// Exceeded names the resource that the build ran out of, if it did.
	Exceeded string
	// Output is what the tool printed.
	Output string
}

func (r *Refusal) Error() string {
	if r.Exceeded != "" {
		return "compiling this code takes too much " + r.Exceeded
	}
	return r.Output
}

// Compile builds the files of package main into a program that begins by
// confining itself. If the source is at fault, the error is a *Refusal.
func (e *Engine) Compile(ctx context.Context, files []string) (*Binary, error) {
	return e.compile(ctx, append(slices.Clip(files), "package main; import _ "+strconv.Quote(e.variant.boot)))
}

func (e *Engine) compile(ctx context.Context, files []string) (*Binary, error) {
	work, err := os.MkdirTemp(e.root, workPrefix)
	if err != nil {
		return nil, err
	}
	object, program := filepath.Join(work, "main.o"), filepath.Join(work, "main")
	sources, err := writeSources(work, files)
	if err == nil {
		err = e.run(ctx, work, "compile", e.compileArguments(work, object, sources)...)
	}
	if err == nil {
		err = e.run(ctx, work, "link", slices.Concat(e.variant.link,
			[]string{"-o", program, "-s", "-w", "-buildid=", "-buildmode=exe", "-importcfg", importsConfig, object})...)
	}
	if err != nil {
		os.RemoveAll(work)
		return nil, err
	}
	return newBinary(program)
}

func (e *Engine) compileArguments(work, object string, rest []string) []string {
	return slices.Concat(e.variant.compile, []string{"-o", object, "-p", "main", "-complete", "-nolocalimports", "-dwarf=false",
		"-lang", stdlib.GoVersion, "-trimpath", work, "-importcfg", compilerConfig}, rest)
}

func writeSources(work string, files []string) (paths []string, _ error) {
	for i, file := range files {
		// Padded, so that the order of names is the order of initialisation.
		path := filepath.Join(work, fmt.Sprintf("file%04d.go", i))
		if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
			return nil, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}

func (e *Engine) run(ctx context.Context, work, tool string, args ...string) error {
	return e.runInto(ctx, &subprocess.Capture{Limit: maxToolOutput}, work, tool, args...)
}

func (e *Engine) runInto(ctx context.Context, output *subprocess.Capture, work, tool string, args ...string) error {
	turn, err := subprocess.AwaitTurn(ctx, subprocess.Heavy)
	if err != nil {
		return err
	}
	defer turn.End()
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	cmd := exec.CommandContext(running, e.tools.tool(tool), args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = e.archives, output, output
	cmd.Env = append([]string{"TMPDIR=" + work}, toolEnvironment...)
	if err := subprocess.Start(cmd); err != nil {
		return err
	}
	turn.Attach(cmd.Process)
	// Where the kernel sets no ceilings, the watch below still holds.
	_ = subprocess.Cap(cmd.Process.Pid, subprocess.Ceilings{MoreMemory: toolAddressCap, CPU: 2 * maxToolCPU, FileSize: maxFileSize})
	go func() {
		stop(subprocess.Watch(running, cmd.Process.Pid, subprocess.Budget{CPU: maxToolCPU, Wall: maxToolWall, Resident: maxToolMemory}))
	}()
	err = cmd.Wait()
	if state := cmd.ProcessState; state != nil {
		defer subprocess.ChargeBuilding(ctx, state.UserTime()+state.SystemTime())
	}
	if err == nil || ctx.Err() != nil {
		return ctx.Err()
	}
	return classifyFailure(tool, err, context.Cause(running), strings.ReplaceAll(output.String(), work+"/", ""))
}

// classifyFailure tells a program that cannot be built from a host that cannot build.
func classifyFailure(tool string, exit, killed error, output string) error {
	says := func(phrases ...string) bool {
		return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(output, phrase) })
	}
	switch {
	case errors.Is(killed, subprocess.ErrMemory) || subprocess.RanOutOfMemory(output):
		return &Refusal{Exceeded: "memory"}
	case killed != nil:
		return &Refusal{Exceeded: "time"}
	case says("file too large", "too much data", "symbol too large"):
		return &Refusal{Exceeded: "space"}
	case tool == "compile" && says(".go:") && !says("could not import", "no space left"):
		return &Refusal{Output: output}
	}
	return fmt.Errorf("%s: %w: %s", tool, exit, strings.TrimSpace(output))
}
