//go:build amd64 || arm64

package confine

import (
	"errors"
	"syscall"
)

const (
	landlockExecute  = 1 << 0
	landlockWrite    = 1 << 1
	landlockRead     = 1 << 2
	landlockTruncate = 1 << 14
	openPathOnly     = 0x200000
)

// Ruleset returns a file that holds Landlock rules for Thread. They deny all
// but the given use of the given paths. It is -1 if the kernel has no Landlock.
func Ruleset(paths Paths) (fd int, err error) {
	version := LandlockVersion()
	if version == 0 {
		return -1, nil
	}
	if fd, err = newRuleset(version); err != nil {
		return -1, failure("Landlock", err)
	}
	allow := func(paths []string, rights uint64) {
		for _, path := range paths {
			if cause := allowPath(fd, path, rights&denyAll(version).files); cause != nil {
				err = errors.New("allowing " + path + ": " + cause.Error())
			}
		}
	}
	allow(paths.Read, landlockRead)
	allow(paths.Run, landlockRead|landlockExecute)
	allow(paths.Write, landlockRead|landlockWrite|landlockTruncate)
	if err != nil {
		syscall.Close(fd)
		return -1, err
	}
	return fd, nil
}

// Thread confines the calling thread, and any program that it goes on to execute.
func Thread(filter []byte, ruleset int) error {
	if _, _, errno := syscall.RawSyscall6(syscall.SYS_PRCTL, prSetNoNewPrivs, 1, 0, 0, 0, 0); errno != 0 {
		return failure("no_new_privs", errno)
	}
	if LandlockVersion() > 0 {
		if _, _, errno := syscall.RawSyscall(sysLandlockRestrictSelf, uintptr(ruleset), 0, 0); errno != 0 {
			return failure("Landlock", errno)
		}
		syscall.Close(ruleset)
	}
	if err := applySeccomp(filter, 0); err != nil {
		return failure("seccomp", err)
	}
	return nil
}
