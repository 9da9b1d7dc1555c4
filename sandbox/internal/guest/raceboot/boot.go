//go:build race && linux

// Package raceboot takes the place of package boot in a snippet that is built
// with the race detector. Such a program has cgo, so Go cannot reach all of its
// threads, and it reports to a pipe that the snippet has no way to write or close.
package raceboot

/*
#include <errno.h>
#include <sched.h>
#include <signal.h>
#include <sys/syscall.h>
#include <unistd.h>

// The detector is linked in later than this package is built.
extern void __sanitizer_set_report_fd(void *) __attribute__((weak));

static void report_to(long fd) { __sanitizer_set_report_fd((void *)fd); }

static long request[4];
static int answer;

static void obey(int signal) {
	int saved = errno;
	long result = syscall(request[0], request[1], request[2], request[3], 0L, 0L);
	__atomic_store_n(&answer, result < 0 ? errno : 0, __ATOMIC_SEQ_CST);
	errno = saved;
}

// on_thread has a thread make a system call, and returns its errno. It borrows
// SIGPROF, which Go unblocks on every thread and a snippet has no use for.
static int on_thread(long thread, long trap, long a1, long a2, long a3) {
	struct sigaction borrowed = {.sa_handler = obey, .sa_flags = SA_ONSTACK | SA_RESTART}, usual;
	sigfillset(&borrowed.sa_mask);
	request[0] = trap, request[1] = a1, request[2] = a2, request[3] = a3;
	__atomic_store_n(&answer, -1, __ATOMIC_SEQ_CST);
	if (sigaction(SIGPROF, &borrowed, &usual) < 0 || syscall(SYS_tgkill, getpid(), thread, SIGPROF) < 0)
		return errno;
	while (__atomic_load_n(&answer, __ATOMIC_SEQ_CST) < 0)
		sched_yield();
	sigaction(SIGPROF, &usual, 0);
	return answer;
}
*/
import "C"

import (
	"os"
	"strconv"
	"syscall"

	"github.com/fore-judge/fore/sandbox/internal/guest"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

func init() {
	C.report_to(wire.RaceFD)
	guest.Boot(allThreads)
	guest.Start()
}

// allThreads lists the threads until it finds no new one, since a thread that it
// has yet to reach may start another.
func allThreads(trap, a1, a2, a3 uintptr) error {
	reached := map[int]bool{}
	for before := -1; before < len(reached); {
		before = len(reached)
		threads, err := os.ReadDir("/proc/self/task")
		if err != nil {
			return err
		}
		for _, entry := range threads {
			thread, err := strconv.Atoi(entry.Name())
			if err != nil {
				return err
			}
			if reached[thread] {
				continue
			}
			if errno := C.on_thread(C.long(thread), C.long(trap), C.long(a1), C.long(a2), C.long(a3)); errno != 0 {
				return syscall.Errno(errno)
			}
			reached[thread] = true
		}
	}
	return nil
}
