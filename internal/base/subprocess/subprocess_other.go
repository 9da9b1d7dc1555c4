//go:build !linux

package subprocess

import (
	"errors"
	"os"
	"syscall"
	"time"
)

const descriptorFolder = "/dev/fd"

const allThreads = syscall.PRIO_PROCESS

func selfPath() (string, error) { return os.Executable() }

func attributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{} }

// Ended is false: it is asked only to spare a failure that the next use of the child reports.
func Ended(int) bool { return false }

// Measure fails: another process's usage is read from Linux's /proc.
func Measure(int) (Usage, error) { return Usage{}, errors.ErrUnsupported }

func timeQueued(int) time.Duration { return 0 }

// Cap fails: only Linux can limit another process.
func Cap(int, Ceilings) error { return errors.ErrUnsupported }
