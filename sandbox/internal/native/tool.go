package native

import (
	"context"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
)

// Compiling is untrusted work too: a few lines can ask for any amount of it.
const (
	maxFileSize   = 64 << 20
	maxToolOutput = 16 << 10
	maxToolMemory = 768 << 20
	// maxBuildCPU is for the compiler and the linker together.
	maxBuildCPU    = 5 * time.Second
	maxToolWall    = 30 * time.Second
	toolAddressCap = 4 << 30
	// maxToolProcessors bounds a tool's threads, and its share of the host.
	maxToolProcessors = 2
)

func toolEnvironment() []string {
	return []string{
		// Collecting garbage only near the memory bound saves a third of the time.
		"GOGC=off", "GOMEMLIMIT=" + strconv.Itoa(maxToolMemory/2),
		"GOMAXPROCS=" + strconv.Itoa(min(runtime.GOMAXPROCS(0), maxToolProcessors)),
		// The runtime would try both, and be denied.
		"GODEBUG=containermaxprocs=0,decoratemappings=0",
	}
}

// run runs a tool that writes one file in the build's folder.
func (b *build) run(ctx context.Context, printed *subprocess.Capture, tool, output string, args []string) error {
	// A confined tool cannot create it.
	file, err := os.OpenFile(b.path(output), os.O_CREATE|os.O_RDONLY, 0o700) //nolint:gosec // It may be a program.
	if err != nil {
		return err
	}
	file.Close()

	turn, err := subprocess.AwaitTurn(ctx, subprocess.Heavy)
	if err != nil {
		return err
	}
	defer turn.End()
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	cmd := exec.CommandContext(running, tool, slices.Concat([]string{"-o", file.Name()}, args)...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = b.engine.archives, printed, printed
	cmd.Env = append(toolEnvironment(), "TMPDIR="+b.folder)
	if err := b.start(cmd, file.Name()); err != nil {
		return err
	}
	turn.Attach(cmd.Process)
	budget := subprocess.Budget{CPU: max(maxBuildCPU-b.spent, time.Millisecond), Wall: maxToolWall, Resident: maxToolMemory}
	go func() { stop(subprocess.Watch(running, cmd.Process.Pid, budget)) }()
	err = cmd.Wait()
	if state := cmd.ProcessState; state != nil {
		spent := state.UserTime() + state.SystemTime()
		b.spent += spent
		defer subprocess.ChargeBuilding(ctx, spent)
	}
	if err == nil || ctx.Err() != nil {
		return ctx.Err()
	}
	return classifyFailure(tool, err, context.Cause(running), strings.ReplaceAll(printed.String(), b.folder+"/", ""))
}

func capTool(pid int) error {
	return subprocess.Cap(pid, subprocess.Ceilings{MoreMemory: toolAddressCap, CPU: 2 * maxBuildCPU, FileSize: maxFileSize})
}
