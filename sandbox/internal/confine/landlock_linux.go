//go:build amd64 || arm64

package confine

import (
	"syscall"
	"unsafe"
)

const (
	sysLandlockCreateRuleset = 444
	sysLandlockRestrictSelf  = 446
	landlockQueryVersion     = 1
)

type landlockRuleset struct{ files, network, scopes uint64 }

// denyAll lists every right that a Landlock version knows. With no rule to
// grant one back, all of them are denied.
func denyAll(version int) landlockRuleset {
	fileRights := [...]int{1: 13, 2: 14, 3: 15, 4: 15, 5: 16}
	ruleset := landlockRuleset{files: 1<<fileRights[min(version, len(fileRights)-1)] - 1}
	if version >= 4 {
		ruleset.network = 0b11 // TCP bind and connect
	}
	if version >= 6 {
		ruleset.scopes = 0b11 // abstract sockets and signals
	}
	return ruleset
}

func applyLandlock(allThreads AllThreads) (int, error) {
	version, _, errno := syscall.RawSyscall(sysLandlockCreateRuleset, 0, 0, landlockQueryVersion)
	if errno != 0 {
		return 0, nil //nolint:nilerr // Not in this kernel; seccomp denies the same.
	}
	ruleset := denyAll(int(version))
	fd, _, errno := syscall.RawSyscall(sysLandlockCreateRuleset, uintptr(unsafe.Pointer(&ruleset)), unsafe.Sizeof(ruleset), 0)
	if errno != 0 {
		return 0, errno
	}
	defer syscall.Close(int(fd))
	return int(version), allThreads(sysLandlockRestrictSelf, fd, 0, 0)
}
