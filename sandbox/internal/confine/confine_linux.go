//go:build amd64 || arm64

package confine

import (
	"errors"
	"runtime"
	"syscall"
	"unsafe"
)

const (
	prSetNoNewPrivs    = 38
	seccompSetFilter   = 1
	seccompSyncThreads = 1
	instructionSize    = 8
)

// Apply denies the process new privileges, then files, sockets and signals by
// Landlock where the kernel has it, then every system call that the seccomp
// filter does not allow. It returns the Landlock version in force, or 0.
func Apply(filter []byte, allThreads AllThreads) (landlock int, err error) {
	// The kernel forgets the death signal as it starts a binary that has file capabilities.
	if _, _, errno := syscall.RawSyscall(syscall.SYS_PRCTL, syscall.PR_SET_PDEATHSIG, uintptr(syscall.SIGKILL), 0); errno != 0 {
		return 0, failure("a death signal", errno)
	}
	if err := allThreads(syscall.SYS_PRCTL, prSetNoNewPrivs, 1, 0); err != nil {
		return 0, failure("no_new_privs", err)
	}
	if landlock, err = applyLandlock(allThreads); err != nil {
		return 0, failure("Landlock", err)
	}
	if err := applySeccomp(filter, seccompSyncThreads); err != nil {
		return 0, failure("seccomp", err)
	}
	return landlock, nil
}

// WithoutCgo is the AllThreads of a pure Go program.
func WithoutCgo(trap, a1, a2, a3 uintptr) error {
	if _, _, errno := syscall.AllThreadsSyscall(trap, a1, a2, a3); errno != 0 {
		return errno
	}
	return nil
}

func applySeccomp(filter []byte, flags uintptr) error {
	program := syscall.SockFprog{
		Len:    uint16(len(filter) / instructionSize),
		Filter: (*syscall.SockFilter)(unsafe.Pointer(unsafe.SliceData(filter))),
	}
	trap := uintptr(317)
	if runtime.GOARCH == "arm64" {
		trap = 277
	}
	stray, _, errno := syscall.RawSyscall(trap, seccompSetFilter, flags, uintptr(unsafe.Pointer(&program)))
	if errno != 0 {
		return errno
	}
	if stray != 0 {
		return errors.New("a thread could not take the filter")
	}
	return nil
}

func failure(layer string, err error) error {
	return errors.New("the kernel refused " + layer + ": " + err.Error())
}
