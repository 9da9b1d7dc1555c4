//go:build amd64 || arm64

package jail

import (
	"encoding/binary"
	"fmt"
	"slices"

	seccomp "github.com/elastic/go-seccomp-bpf"
	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
	"kernel.org/pub/linux/libs/security/libcap/psx"
)

// What the Go runtime and the C library need once they are running. Nothing
// here names a file, a socket or another process.
var allowedCalls = []string{
	"read", "write", "futex", "mmap", "munmap", "mprotect", "madvise", "brk",
	"rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "sigaltstack",
	"nanosleep", "clock_nanosleep", "clock_gettime", "gettimeofday", "sched_yield", "restart_syscall",
	"getpid", "gettid", "exit", "exit_group", "rseq", "set_robust_list",
	"epoll_create1", "epoll_ctl", "epoll_pwait", "eventfd2", "sched_getaffinity", "getrandom",
}

// filterFor returns the seccomp program of the child with the given pid.
func filterFor(pid int) ([]byte, error) {
	policy := seccomp.Policy{
		DefaultAction: seccomp.ActionErrno,
		Syscalls: []seccomp.SyscallGroup{
			{
				Action: seccomp.ActionAllow,
				Names:  allowedCalls,
				NamesWithCondtions: []seccomp.NameWithConditions{
					{Name: "tgkill", Conditions: seccomp.ArgumentConditions{{Operation: seccomp.Equal, Value: uint64(pid)}}},
					{Name: "clone", Conditions: seccomp.ArgumentConditions{{Operation: seccomp.BitsSet, Value: unix.CLONE_THREAD}}},
				},
			},
		},
	}
	instructions, err := policy.Assemble()
	if err != nil {
		return nil, fmt.Errorf("assembling the seccomp filter: %w", err)
	}
	raw, err := bpf.Assemble(slices.Concat(hideClone3, instructions))
	if err != nil {
		return nil, fmt.Errorf("assembling the seccomp filter: %w", err)
	}
	return binary.Append(nil, binary.NativeEndian, raw)
}

// A filter cannot see the flags of clone3. Told that it does not exist, the C
// library falls back on clone.
var hideClone3 = []bpf.Instruction{
	bpf.LoadAbsolute{Off: 0, Size: 4},
	bpf.JumpIf{Cond: bpf.JumpEqual, Val: unix.SYS_CLONE3, SkipFalse: 1},
	bpf.RetConstant{Val: unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)},
}

// AllThreads is the confine.AllThreads of the judge's own binary, which has cgo.
func AllThreads(trap, a1, a2, a3 uintptr) error {
	if _, _, errno := psx.Syscall6(trap, a1, a2, a3, 0, 0, 0); errno != 0 {
		return errno
	}
	return nil
}
