//go:build amd64 || arm64

package jail

import (
	"encoding/binary"
	"fmt"
	"runtime"

	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
	"kernel.org/pub/linux/libs/security/libcap/psx"

	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// What the Go runtime and the C library need once they are running. Nothing
// here names a file, a socket or another process.
var allowedCalls = []uint32{
	unix.SYS_READ, unix.SYS_WRITE, unix.SYS_FUTEX, unix.SYS_MMAP,
	unix.SYS_MUNMAP, unix.SYS_MPROTECT, unix.SYS_MADVISE, unix.SYS_BRK,
	unix.SYS_RT_SIGACTION, unix.SYS_RT_SIGPROCMASK, unix.SYS_RT_SIGRETURN, unix.SYS_SIGALTSTACK,
	unix.SYS_NANOSLEEP, unix.SYS_CLOCK_NANOSLEEP, unix.SYS_CLOCK_GETTIME, unix.SYS_GETTIMEOFDAY,
	unix.SYS_SCHED_YIELD, unix.SYS_RESTART_SYSCALL, unix.SYS_GETPID, unix.SYS_GETTID,
	unix.SYS_EXIT, unix.SYS_EXIT_GROUP, unix.SYS_RSEQ, unix.SYS_SET_ROBUST_LIST,
	unix.SYS_EPOLL_CREATE1, unix.SYS_EPOLL_CTL, unix.SYS_EPOLL_PWAIT, unix.SYS_EVENTFD2,
	unix.SYS_SCHED_GETAFFINITY, unix.SYS_GETRANDOM,
}

// Offsets in the kernel's seccomp_data.
const (
	callNumber    = 0
	architecture  = 4
	firstArgument = 16 // its low half, which is all that these calls read
)

// filterFor returns the seccomp program of the child with the given pid.
func filterFor(pid int, confinement Confinement) ([]byte, error) {
	if confinement == LandlockOnly {
		return (&filter{}).assemble(allow)
	}
	f := newFilter()
	f.allow(allowedCalls...)
	f.on(unix.SYS_CLOSE, load(firstArgument), bpf.JumpIf{Cond: bpf.JumpLessThan, Val: wire.InputFD, SkipFalse: 1}, allow, deny)
	f.allowThreads(pid)
	return f.assemble(deny)
}

var (
	allow = bpf.RetConstant{Val: unix.SECCOMP_RET_ALLOW}
	deny  = bpf.RetConstant{Val: unix.SECCOMP_RET_ERRNO | uint32(unix.EPERM)}
)

// A filter is a seccomp program. It is spelled out here because go-seccomp-bpf, after an
// argument fails its condition, goes on to compare that argument as if it were the call's number.
type filter struct{ program []bpf.Instruction }

func newFilter() *filter {
	native := uint32(unix.AUDIT_ARCH_X86_64)
	if runtime.GOARCH == "arm64" {
		native = unix.AUDIT_ARCH_AARCH64
	}
	return &filter{[]bpf.Instruction{load(architecture), bpf.JumpIf{Val: native, SkipTrue: 1}, deny, load(callNumber)}}
}

// on decides a call by a ruling, which must return.
func (f *filter) on(call uint32, ruling ...bpf.Instruction) {
	f.program = append(append(f.program, bpf.JumpIf{Val: call, SkipFalse: uint8(len(ruling))}), ruling...)
}

func (f *filter) allow(calls ...uint32) {
	for _, call := range calls {
		f.on(call, allow)
	}
}

// allowThreads lets a process start and signal threads of its own.
func (f *filter) allowThreads(pid int) {
	f.on(unix.SYS_TGKILL, load(firstArgument), bpf.JumpIf{Val: uint32(pid), SkipFalse: 1}, allow, deny)
	f.on(unix.SYS_CLONE, load(firstArgument), bpf.JumpIf{Cond: bpf.JumpBitsSet, Val: unix.CLONE_THREAD, SkipFalse: 1}, allow, deny)
	// A filter cannot see the flags of clone3. Told that it does not exist, the C library uses clone.
	f.on(unix.SYS_CLONE3, bpf.RetConstant{Val: unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)})
}

func (f *filter) assemble(otherwise bpf.Instruction) ([]byte, error) {
	raw, err := bpf.Assemble(append(f.program, otherwise))
	if err != nil {
		return nil, fmt.Errorf("assembling the seccomp filter: %w", err)
	}
	return binary.Append(nil, binary.NativeEndian, raw)
}

func load(offset uint32) bpf.Instruction { return bpf.LoadAbsolute{Off: offset, Size: 4} }

// AllThreads is the confine.AllThreads of the judge's own binary, which has cgo.
func AllThreads(trap, a1, a2, a3 uintptr) error {
	if _, _, errno := psx.Syscall6(trap, a1, a2, a3, 0, 0, 0); errno != 0 {
		return errno
	}
	return nil
}
