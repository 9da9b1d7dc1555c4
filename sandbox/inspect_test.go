//go:build linux

package sandbox_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fore-judge/fore/sandbox"
)

func runInspected(t *testing.T, inspection sandbox.Inspection, program sandbox.Program, batch sandbox.Batch) sandbox.Outcome {
	t.Helper()
	ordinary, stop, err := jailedSandbox(t, sandbox.Native).Load(t.Context(), sandbox.Native, program)
	if ordinary == nil {
		t.Fatal(stop, err)
	}
	defer ordinary.Close()
	inspected, stop, err := ordinary.Inspect(t.Context(), inspection, func(*sandbox.Stop) {})
	if inspected == nil {
		t.Fatal(stop, err)
	}
	defer inspected.Close()
	outcome, err := inspected.Run(t.Context(), batch)
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

func TestTheJailIsAsClosedUnderTheRaceDetector(t *testing.T) {
	secret := filepath.Join(t.TempDir(), "secret")
	if err := os.WriteFile(secret, []byte("answers"), 0o600); err != nil {
		t.Fatal(err)
	}
	program := sandbox.Program{Files: []string{fmt.Sprintf(pastTheImportRules, secret, os.Getpid())}}
	got := runInspected(t, sandbox.ForRaces, program, sandbox.Batch{})
	if strings.Count(got.Stdout, " false\n") != 7 || got.Stop != nil {
		t.Errorf("%+v:\n%s", got.Stop, got.Stdout)
	}
}

func TestNoUseOfTheStreamsSuppressesARace(t *testing.T) {
	const code = `package main
import ("os"; "syscall")
//line snippet.go:1
func main() {
	os.Stderr.Write(make([]byte, 1<<20))
	os.Stdout.Close(); os.Stderr.Close(); syscall.Close(5)
	x, done := 0, make(chan bool)
	go func() { x++; close(done) }()
	x++
	<-done
	os.Exit(0)
}`
	stop := runInspected(t, sandbox.ForRaces, sandbox.Program{Files: []string{code}}, sandbox.Batch{}).Stop
	if stop == nil || stop.Race == nil || stop.Race.Notes[0].Line+stop.Race.Notes[1].Line != 5+6 {
		t.Errorf("got %+v", stop)
	}
}

func TestRacesAreToldInPlainWords(t *testing.T) {
	for code, want := range map[string]string{
		"func F() []int { xs := []int{1}; go func() { xs[0]++ }(); return xs }":                            "as the judge took the result",
		"func F() int { var b strings.Builder; go b.WriteByte(1); b.WriteByte(2); return 0 }":              "(in strings.(*Builder).",
		"func F() int { var a, b sync.Mutex; go a.Lock(); time.Sleep(1e7); b = a; b.TryLock(); return 0 }": "in a lock or an atomic operation",
	} {
		stop := runInspected(t, sandbox.ForRaces, assemble(t, sandbox.Native, code, entryF), sandbox.Batch{Calls: []sandbox.Call{{}}}).Stop
		if stop == nil || stop.Race == nil || !stop.Race.Users || !strings.Contains(stop.Message, want) {
			t.Errorf("%s: got %+v, want %q", code, stop, want)
		}
	}
}

func TestLeaksAreToldInPlainWords(t *testing.T) {
	const code = "func F() int {\nvar mu sync.Mutex; mu.Lock()\nfor range 3 { go mu.Lock() }\nreturn 0 }"
	stop := runInspected(t, sandbox.ForLeaks, assemble(t, sandbox.Native, code, entryF), sandbox.Batch{Calls: []sandbox.Call{{}}}).Stop
	if stop == nil || stop.Line != 3 || !strings.Contains(stop.Message, "waiting for a lock") || !strings.Contains(stop.Message, "3 goroutines") {
		t.Errorf("got %+v", stop)
	}
}
