//go:build !linux

package audit

import "errors"

func attemptCalls(int) { report("system calls", errors.ErrUnsupported) }
