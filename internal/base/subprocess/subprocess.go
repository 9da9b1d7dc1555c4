// Package subprocess starts the judge's child processes so that none outlives
// it, measures and limits them from outside, and shares the cores between them.
package subprocess

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"sync"
	"syscall"
)

// roleVariable tells a re-executed binary what it is for.
const roleVariable = "FORE_CHILD_ROLE"

// Self returns a command that runs this binary again in the given role, with
// an environment that holds only BaseEnvironment and env.
func Self(role string, env ...string) (*exec.Cmd, error) {
	path, err := selfPath()
	if err != nil {
		return nil, fmt.Errorf("finding the judge's own binary: %w", err)
	}
	return &exec.Cmd{Path: path, Args: []string{"judge-" + role}, Env: append(BaseEnvironment(role), env...), Dir: "/"}, nil
}

// BaseEnvironment is what Self always sets.
func BaseEnvironment(role string) []string {
	// Each further malloc arena would reserve 64 MiB of the child's address space.
	return []string{roleVariable + "=" + role, "MALLOC_ARENA_MAX=1"}
}

// HasRole reports whether this process was started by Self in that role.
// Packages ask from init, so that any binary that links them can be a child,
// and so that a child skips the initialisers that would come later.
func HasRole(role string) bool { return os.Getenv(roleVariable) == role }

// Start starts cmd. On Linux it gets a process group of its own, out of the
// terminal's reach, and the kernel kills it when this process dies.
func Start(cmd *exec.Cmd) error {
	cmd.SysProcAttr = attributes()
	done := make(chan error)
	starter() <- func() { done <- cmd.Start() }
	return <-done
}

// Yield lowers the priority of a process that Start started, so that any other goes first.
func Yield(pid int) error {
	const niceness = 10
	return syscall.Setpriority(allThreads, pid, niceness)
}

// The death signal follows the thread that forked, so one lasting thread forks all.
var starter = sync.OnceValue(func() chan<- func() {
	sealInheritedFiles()
	starts := make(chan func())
	go func() {
		runtime.LockOSThread()
		for start := range starts {
			start()
		}
	}()
	return starts
})

// sealInheritedFiles keeps what the judge's own parent left open from children.
func sealInheritedFiles() {
	open, _ := os.ReadDir(descriptorFolder)
	for _, entry := range open {
		if fd, err := strconv.Atoi(entry.Name()); err == nil && fd > syscall.Stderr {
			syscall.CloseOnExec(fd)
		}
	}
}
