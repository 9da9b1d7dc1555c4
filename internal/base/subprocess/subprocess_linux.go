package subprocess

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const descriptorFolder = "/proc/self/fd"

// Each thread has its own priority, and a child's group holds just its threads.
const allThreads = syscall.PRIO_PGRP

// The link stays good when the binary is replaced or removed on disk.
func selfPath() (string, error) { return "/proc/self/exe", nil }

func attributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// Positions in /proc/PID/stat, counted from the field after the command name.
const (
	statUserTicks   = 11
	statSystemTicks = 12
	statThreads     = 17
	statVirtual     = 20
	statResident    = 21
	tick            = 10 * time.Millisecond
)

// Ended reports whether a child has ended, and leaves it to be waited for. It costs far less than Measure.
func Ended(pid int) bool {
	var info unix.Siginfo
	return unix.Waitid(unix.P_PID, pid, &info, unix.WEXITED|unix.WNOHANG|unix.WNOWAIT, nil) != nil || info.Signo != 0
}

// Measure reads a running process's usage.
func Measure(pid int) (Usage, error) {
	stat, err := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/stat")
	if err != nil {
		return Usage{}, err
	}
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	if len(fields) <= statResident {
		return Usage{}, fmt.Errorf("process %d has a short stat file", pid)
	}
	number := func(position int) int {
		n, _ := strconv.Atoi(fields[position])
		return n
	}
	return Usage{
		CPU:      time.Duration(number(statUserTicks)+number(statSystemTicks)) * tick,
		Threads:  number(statThreads),
		Virtual:  number(statVirtual),
		Resident: number(statResident) * os.Getpagesize(),
	}, nil
}

// timeQueued is how long the process's threads have waited for a processor.
// Go moves work from thread to thread, so their waits add up.
func timeQueued(pid int) (total time.Duration) {
	folder := "/proc/" + strconv.Itoa(pid) + "/task/"
	threads, _ := os.ReadDir(folder)
	for _, thread := range threads {
		stat, _ := os.ReadFile(folder + thread.Name() + "/schedstat")
		if fields := strings.Fields(string(stat)); len(fields) > 1 {
			waited, _ := strconv.ParseInt(fields[1], 10, 64)
			total += time.Duration(waited)
		}
	}
	return total
}

// Cap has the kernel hold a running process to the ceilings.
func Cap(pid int, ceilings Ceilings) error {
	limits := map[int]int{unix.RLIMIT_CORE: 0, unix.RLIMIT_FSIZE: ceilings.FileSize}
	if ceilings.MoreMemory > 0 {
		// The Go runtime reserves far more than it uses, so only growth can be capped.
		usage, err := Measure(pid)
		if err != nil {
			return err
		}
		limits[unix.RLIMIT_AS] = usage.Virtual + ceilings.MoreMemory
	}
	if ceilings.CPU > 0 {
		limits[unix.RLIMIT_CPU] = int(ceilings.CPU/time.Second) + 1
	}
	for resource, limit := range limits {
		var inherited unix.Rlimit
		if err := unix.Prlimit(pid, resource, nil, &inherited); err != nil {
			return fmt.Errorf("reading resource limit %d: %w", resource, err)
		}
		lowest := min(uint64(limit), inherited.Max)
		if err := unix.Prlimit(pid, resource, &unix.Rlimit{Cur: lowest, Max: lowest}, nil); err != nil {
			return fmt.Errorf("setting resource limit %d: %w", resource, err)
		}
	}
	return nil
}
