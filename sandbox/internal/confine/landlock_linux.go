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

// LandlockVersion is the kernel's, or 0 if it has none.
func LandlockVersion() int {
	version, _, errno := syscall.RawSyscall(sysLandlockCreateRuleset, 0, 0, landlockQueryVersion)
	if errno != 0 {
		return 0
	}
	return int(version)
}

func applyLandlock(allThreads AllThreads) (int, error) {
	version := LandlockVersion()
	if version == 0 {
		return 0, nil // seccomp denies the same.
	}
	fd, err := newRuleset(version)
	if err != nil {
		return 0, err
	}
	defer syscall.Close(fd)
	// The one exception: with cgo, reaching every thread means listing them while some are already restricted.
	if err := allowPath(fd, "/proc/self/task", landlockListFolder); err != nil {
		return 0, err
	}
	return version, allThreads(sysLandlockRestrictSelf, uintptr(fd), 0, 0)
}

func newRuleset(version int) (int, error) {
	ruleset := denyAll(version)
	fd, _, errno := syscall.RawSyscall(sysLandlockCreateRuleset, uintptr(unsafe.Pointer(&ruleset)), unsafe.Sizeof(ruleset), 0)
	if errno != 0 {
		return -1, errno
	}
	return int(fd), nil
}

func allowPath(ruleset int, path string, rights uint64) error {
	file, err := syscall.Open(path, openPathOnly|syscall.O_CLOEXEC, 0)
	if err != nil {
		return err
	}
	defer syscall.Close(file)
	rule := struct {
		rights uint64
		file   int32
	}{rights, int32(file)}
	if _, _, errno := syscall.RawSyscall6(sysLandlockAddRule, uintptr(ruleset), landlockPathRule, uintptr(unsafe.Pointer(&rule)), 0, 0, 0); errno != 0 {
		return errno
	}
	return nil
}
