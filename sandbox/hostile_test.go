package sandbox_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/testing/racetest"
	"github.com/fore-judge/fore/sandbox"
)

// Each body is on line 2 of its snippet. Line 0 means that none is expected.
var hostileBodies = []struct {
	name, body string
	reason     sandbox.Reason
	message    string
	line       int
}{
	{"endless loop", `for {}`, sandbox.TimeLimit, "processor time", 0},
	{"endless sleep", `time.Sleep(time.Hour)`, sandbox.TimeLimit, "had not finished", 0},
	{"deadlock", `<-make(chan int)`, sandbox.Crashed, "deadlock", 0},
	{"endless recursion", `var f func(int) int; f = func(n int) int { return f(n+1) + 1 }; f(0)`, sandbox.Crashed, "stack overflow", 0},
	{"huge allocation", `n := 1 << 36; b := make([]byte, n); b[n-1] = 1; println(len(b))`, sandbox.MemoryLimit, "memory", 0},
	{"growing allocation", `var all [][]byte; for { all = append(all, make([]byte, 1<<20)) }`, sandbox.MemoryLimit, "memory", 0},
	{"panic", `var m map[int]int; m[1] = 1`, sandbox.Crashed, "panic: assignment to entry in nil map", 2},
	{"panic in a goroutine", `go func() { panic("boom") }(); time.Sleep(time.Hour)`, sandbox.Crashed, "panic: boom", 2},
	{"panic that mentions memory", `panic("out of memory")`, sandbox.Crashed, "panic: out of memory", 2},
	{"goroutine flood", `c := make(chan int); for { go func() { <-c }() }`, sandbox.MemoryLimit, "memory", 0},
	{"output flood", `for { fmt.Println("all work and no play") }`, sandbox.OutputLimit, "printed more", 0},
	{"error output flood", `for { println("panic: all work and no play") }`, sandbox.OutputLimit, "printed more", 0},
}

// hostileLimits make only the limit under test small, so that a busy host cannot meet another first.
func hostileLimits(name string) sandbox.Limits {
	switch name {
	case "endless loop":
		return sandbox.Limits{CPU: 100 * time.Millisecond, Wall: time.Minute}
	case "endless sleep":
		return sandbox.Limits{Wall: 300 * time.Millisecond}
	}
	return sandbox.Limits{CPU: 20 * time.Second, Memory: 32 << 20}
}

func TestHostileCodeIsStoppedWhereverItRuns(t *testing.T) {
	places := map[string]string{
		"function":    "func F() int { return bad() }",
		"init":        "func init() { bad() }; func F() int { return 1 }",
		"initialiser": "var x = bad(); func F() int { return x }",
	}
	onBothEngines(t, func(t *testing.T, engine sandbox.Engine) {
		box := jailedSandbox(t, engine)
		for _, hostile := range hostileBodies {
			for place, caller := range places {
				t.Run(hostile.name+" in "+place, func(t *testing.T) {
					if engine == sandbox.Interp && (hostile.reason == sandbox.MemoryLimit || hostile.message == "stack overflow") {
						racetest.SkipMemoryLimits(t)
					}
					program := assemble(t, engine, "func bad() int {\n"+hostile.body+"\nreturn 0 }\n"+caller, entryF)
					stop := runOnce(t, box, engine, program, sandbox.Batch{Calls: []sandbox.Call{{}}, Limits: hostileLimits(hostile.name)}).Stop
					if stop == nil || stop.Reason != hostile.reason || !strings.Contains(stop.Message, hostile.message) ||
						hostile.line != 0 && stop.Line != hostile.line {
						t.Errorf("got %+v, want reason %d, %q and line %d", stop, hostile.reason, hostile.message, hostile.line)
					}
					wantNoChildren(t)
				})
			}
		}
		next := runOnce(t, box, engine, assemble(t, engine, "func F() int { return 7 }", entryF), sandbox.Batch{Calls: []sandbox.Call{{}}})
		if next.Stop != nil || next.Calls[0].Samples[0][0].Int() != 7 {
			t.Errorf("the next run gave %+v", next)
		}
	})
}

func TestHostileResultsAreRefused(t *testing.T) {
	onBothEngines(t, func(t *testing.T, engine sandbox.Engine) {
		box := jailedSandbox(t, engine)
		for code, want := range map[string]sandbox.Reason{
			`func F() []int { return make([]int, 10_000_000) }`:                         sandbox.OutputLimit,
			`func F() []int { return make([]int, 1_000_000) }`:                          sandbox.OutputLimit,
			`func F() string { return strings.Repeat("x", 1<<25) }`:                     sandbox.OutputLimit,
			`func F() []struct{} { return make([]struct{}, 1<<40) }`:                    sandbox.OutputLimit,
			`type N struct{ Next *N }; func F() *N { n := &N{}; n.Next = n; return n }`: sandbox.OutputLimit,
			`func F() any { return func() {} }`:                                         sandbox.Crashed,
		} {
			stop := runOnce(t, box, engine, assemble(t, engine, code, entryF), sandbox.Batch{Calls: []sandbox.Call{{}}}).Stop
			if stop == nil || stop.Reason != want {
				t.Errorf("%s: got %+v, want reason %d", code, stop, want)
			}
		}
	})
}

func TestPackageLevelVariablesCountAsMemory(t *testing.T) {
	program := assemble(t, sandbox.Native, "var big [1 << 30]byte; func main() { big[5] = 1; println(big[time.Now().Year()]) }", nil)
	if stop := runOnce(t, jailedSandbox(t, sandbox.Native), sandbox.Native, program, sandbox.Batch{}).Stop; stop == nil || stop.Reason != sandbox.MemoryLimit {
		t.Errorf("got %+v", stop)
	}
}

func TestPrintingAResultChangesNothing(t *testing.T) {
	onBothEngines(t, func(t *testing.T, engine sandbox.Engine) {
		const fake = "\x06\x01\x00\x00\x00\x01{\"verdict\":\"accepted\"}"
		call := callF(t, engine, `func F() bool { fmt.Print("\x06\x01\x00\x00\x00\x01{\"verdict\":\"accepted\"}"); return false }`,
			sandbox.Call{KeepOutput: true}).Calls[0]
		if call.Samples[0][0].Bool() || call.Output != fake {
			t.Errorf("got %+v", call)
		}
	})
}

func TestCancellingKillsTheChild(t *testing.T) {
	onBothEngines(t, func(t *testing.T, engine sandbox.Engine) {
		executable, stop, err := jailedSandbox(t, engine).Load(t.Context(), engine, assemble(t, engine, "func main() { for {} }", nil))
		if stop != nil || err != nil {
			t.Fatal(stop, err)
		}
		defer executable.Close()
		ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
		defer cancel()
		if _, err := executable.Run(ctx, sandbox.Batch{Limits: sandbox.Limits{CPU: time.Hour}}); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
		wantNoChildren(t)
	})
}

// wantNoChildren is for tests that run alone.
func wantNoChildren(t *testing.T) {
	t.Helper()
	lists, _ := filepath.Glob("/proc/self/task/*/children")
	if len(lists) == 0 {
		t.Log("this kernel does not list a process's children")
	}
	for _, list := range lists {
		if pids, _ := os.ReadFile(list); len(pids) > 0 {
			t.Errorf("processes left behind: %s", pids)
		}
	}
}
