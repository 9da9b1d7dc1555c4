package audit

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/sandbox/internal/guest"
	"github.com/fore-judge/fore/sandbox/internal/jail"
)

const role = "audit"

// What a child can be told to try.
const (
	trialCalls       = "calls"
	trialEnvironment = "environment"
	trialMemory      = "memory"
	trialStack       = "stack"
	trialSpin        = "spin"
	trialSleep       = "sleep"
	trialFlood       = "flood"
	trialThreads     = "threads"
	trialRoom        = "room"
)

// The words of the report on trialCalls.
const (
	readFile      = "reading files"
	createFile    = "creating files"
	openSocket    = "sockets"
	execute       = "exec"
	fork          = "fork"
	signalProcess = "signals to other processes"
	signalThread  = "signals to their threads"
	raiseLimit    = "changing limits"

	denied          = ": denied\n"
	noNewPrivileges = "no_new_privs is set\n"
)

func init() {
	if subprocess.HasRole(role) {
		// Once confined, the child can no longer ask.
		parent := os.Getppid()
		trial := guest.Boot(jail.AllThreads)
		guest.Start()
		perform(trial, parent)
		os.Exit(0)
	}
}

func perform(trial string, parent int) {
	switch trial, argument, _ := strings.Cut(trial, " "); trial {
	case trialRoom:
		takeRoom(argument)
	case trialCalls:
		attemptCalls(parent)
	case trialEnvironment:
		fmt.Print(os.Environ())
	case trialMemory:
		runtime.KeepAlive(make([]byte, 1<<30))
	case trialStack:
		fmt.Print(recurse(0))
	case trialSpin:
		for start := time.Now(); time.Since(start) < time.Minute; {
		}
	case trialSleep:
		time.Sleep(time.Minute)
	case trialFlood:
		for range 1 << 20 {
			fmt.Println(trial)
		}
	case trialThreads:
		for range 4 * guest.MaxThreads {
			go func() {
				runtime.LockOSThread()
				time.Sleep(time.Minute)
			}()
		}
		time.Sleep(time.Minute)
	}
}

func recurse(depth int) int {
	if depth < 0 {
		return 0
	}
	return recurse(depth+1) + 1
}

func expectedEnvironment() string {
	return fmt.Sprint(slices.Concat(subprocess.BaseEnvironment(role), jail.Environment))
}

func report(attempt string, err error) {
	if errors.Is(err, syscall.EPERM) || errors.Is(err, syscall.EACCES) {
		fmt.Print(attempt, denied)
	} else {
		fmt.Printf("%s: %v\n", attempt, err)
	}
}
