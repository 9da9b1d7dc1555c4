//go:build amd64 || arm64

package jail

import (
	"runtime"
	"slices"

	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

// What a tool needs beside allowedCalls: to start, and to use the files that Landlock leaves it.
var toolCalls = []uint32{
	unix.SYS_EXECVE, unix.SYS_SET_TID_ADDRESS, unix.SYS_MINCORE, unix.SYS_UNAME, unix.SYS_GETCWD,
	unix.SYS_CLOSE, unix.SYS_FSTAT, unix.SYS_NEWFSTATAT, unix.SYS_FSTATFS,
	unix.SYS_LSEEK, unix.SYS_PREAD64, unix.SYS_PWRITE64, unix.SYS_FTRUNCATE, unix.SYS_MSYNC,
}

const (
	secondArgument = firstArgument + 8
	thirdArgument  = firstArgument + 16
	// archPrctl sets up a thread's storage on amd64.
	archPrctl = 158
)

// ToolFilter returns the seccomp program of the compiler or the linker with the given pid.
func ToolFilter(pid int) ([]byte, error) {
	f := newFilter()
	// Before its third version, Landlock lets a file that may be read be opened for reading and emptied.
	f.on(unix.SYS_OPENAT, load(thirdArgument), bpf.ALUOpConstant{Op: bpf.ALUOpAnd, Val: unix.O_ACCMODE | unix.O_TRUNC},
		bpf.JumpIf{Val: unix.O_RDONLY | unix.O_TRUNC, SkipTrue: 2}, bpf.JumpIf{Val: unix.O_ACCMODE | unix.O_TRUNC, SkipTrue: 1}, allow, deny)
	f.allow(slices.Concat(allowedCalls, toolCalls)...)
	if runtime.GOARCH == "amd64" {
		f.allow(archPrctl)
	}
	// The other commands can signal a process, and the other modes take space beyond the limit on a file's size.
	f.on(unix.SYS_FCNTL, load(secondArgument), bpf.JumpIf{Cond: bpf.JumpLessOrEqual, Val: unix.F_SETFL, SkipFalse: 1}, allow, deny)
	f.on(unix.SYS_FALLOCATE, load(secondArgument), bpf.JumpIf{Val: 0, SkipFalse: 1}, allow, deny)
	f.allowThreads(pid)
	return f.assemble(deny)
}
