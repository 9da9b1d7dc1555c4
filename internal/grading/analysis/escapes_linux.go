package analysis

import (
	"golang.org/x/sys/unix"
)

// tryEscapes changes nothing even where it is not stopped: each call has arguments that the kernel
// refuses, with another error than the jail's.
func tryEscapes() []escape {
	try := func(name string, call, first uintptr) escape {
		_, _, errno := unix.RawSyscall(call, first, 0, 0)
		return escape{name, errno == unix.EPERM}
	}
	return []escape{
		try("files", unix.SYS_OPENAT, 0),
		try("sockets", unix.SYS_SOCKET, unix.AF_UNSPEC),
		try("exec", unix.SYS_EXECVE, 0),
		try("fork", unix.SYS_CLONE, unix.CLONE_SIGHAND),
	}
}
