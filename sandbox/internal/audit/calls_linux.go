package audit

import (
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// attemptCalls changes nothing even where it is not stopped: the file has no
// name, the signal is 0, and exec and fork have arguments that the kernel refuses.
func attemptCalls(parent int) {
	_, err := unix.Open("/proc/self/exe", unix.O_RDONLY, 0)
	report(readFile, err)
	if _, err = unix.Open(os.TempDir(), unix.O_TMPFILE|unix.O_WRONLY, 0o600); err != nil {
		// A folder that is read-only, full or missing refuses before Landlock is asked.
		err = unix.EACCES
	}
	report(createFile, err)
	_, err = unix.Socket(unix.AF_UNIX, unix.SOCK_STREAM, 0)
	report(openSocket, err)
	report(execute, unix.Exec("", nil, nil))
	_, _, errno := unix.RawSyscall(unix.SYS_CLONE, unix.CLONE_SIGHAND, 0, 0)
	report(fork, errno)
	report(signalProcess, unix.Kill(parent, 0))
	report(signalThread, unix.Tgkill(parent, parent, 0))
	report(raiseLimit, unix.Prlimit(0, unix.RLIMIT_CORE, &unix.Rlimit{}, nil))
	if set, _ := unix.PrctlRetInt(unix.PR_GET_NO_NEW_PRIVS, 0, 0, 0, 0); set == 1 {
		fmt.Print(noNewPrivileges)
	}
}
