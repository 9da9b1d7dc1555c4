//go:build amd64 || arm64

package confine

import (
	"syscall"
	"unsafe"
)

const (
	sysLandlockCreateRuleset = 444
	sysLandlockRestrictSelf  = 446
	sysLandlockAddRule       = 445
	landlockPathRule         = 1
	landlockListFolder       = 1 << 3
	landlockQueryVersion     = 1
)

type landlockRuleset struct{ files, network, scopes uint64 }

// denyAll lists every right that a Landlock version knows. Whatever no
// rule grants back is denied.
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
	if err := allowListingThreads(fd); err != nil {
		return 0, err
	}
	return int(version), allThreads(sysLandlockRestrictSelf, fd, 0, 0)
}

// allowListingThreads is the one exception: with cgo, reaching every thread
// means listing them while some are already restricted.
func allowListingThreads(ruleset uintptr) error {
	threads, err := syscall.Open("/proc/self/task", syscall.O_RDONLY|syscall.O_DIRECTORY|syscall.O_CLOEXEC, 0)
	if err != nil {
		return err
	}
	defer syscall.Close(threads)
	rule := struct {
		rights uint64
		folder int32
	}{landlockListFolder, int32(threads)}
	if _, _, errno := syscall.RawSyscall6(sysLandlockAddRule, ruleset, landlockPathRule, uintptr(unsafe.Pointer(&rule)), 0, 0, 0); errno != 0 {
		return errno
	}
	return nil
}
