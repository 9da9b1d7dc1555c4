//go:build !linux || !(amd64 || arm64)

package jail

import (
	"errors"
	"fmt"
	"runtime"
)

func filterFor(int, Confinement) ([]byte, error) {
	return nil, fmt.Errorf("the jail needs Linux on amd64 or arm64, and this is %s on %s", runtime.GOOS, runtime.GOARCH)
}

// AllThreads is never called where there is no jail.
func AllThreads(_, _, _, _ uintptr) error { return errors.ErrUnsupported }

// ToolFilter fails, since there is no seccomp.
func ToolFilter(pid int) ([]byte, error) { return filterFor(pid, Jailed) }
