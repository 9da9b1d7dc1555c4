package faulttest

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	// This tells go test that a change to the judge makes its cached result stale.
	_ "github.com/fore-judge/fore/internal/app"
)

var kills = flag.Int("kills", 3, "how often each test strikes")

// longEnough is for things that must happen, on however slow a machine. It
// allows for preparing the native engine with an empty build cache.
const longEnough = 5 * time.Minute

// binary is the path of the judge, as built by TestMain.
var binary string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "faulttest")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(dir)
	binary = filepath.Join(dir, "judge")
	build := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", binary, "github.com/fore-judge/fore/cmd/judge")
	if out, err := build.CombinedOutput(); err != nil {
		panic(fmt.Sprintf("build the judge: %v\n%s", err, out))
	}
	m.Run()
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func until(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(longEnough); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("never happened: %s", what)
		}
	}
}

// A process is a running judge in a session of its own, which its descendants inherit.
type process struct {
	t      *testing.T
	cmd    *exec.Cmd
	exited chan struct{}

	mu     sync.Mutex
	output bytes.Buffer
}

// launch starts the judge in an empty folder. env is added to the test's own.
func launch(t *testing.T, env []string, args ...string) *process {
	t.Helper()
	p := &process{t: t, cmd: exec.Command(binary, args...), exited: make(chan struct{})}
	p.cmd.Dir, p.cmd.Env, p.cmd.Stdout, p.cmd.Stderr = t.TempDir(), append(os.Environ(), env...), p, p
	p.cmd.SysProcAttr, p.cmd.WaitDelay = &syscall.SysProcAttr{Setsid: true, Pdeathsig: syscall.SIGKILL}, time.Second
	if err := p.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		_ = p.cmd.Wait() // ProcessState tells how it ended.
		close(p.exited)
	}()
	t.Cleanup(func() {
		_ = p.cmd.Process.Kill() // It may have ended.
		<-p.exited
		for line := range strings.Lines(p.printed()) {
			if t.Failed() && !strings.Contains(line, "level=INFO") {
				t.Log(args[0], "said:", strings.TrimSpace(line))
			}
		}
	})
	return p
}

func (p *process) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.Write(data)
}

func (p *process) printed() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.String()
}

// await returns the groups of the first match in what the process prints.
func (p *process) await(pattern string) (groups []string) {
	p.t.Helper()
	re := regexp.MustCompile(pattern)
	until(p.t, "the judge prints "+pattern, func() bool {
		select {
		case <-p.exited:
			if !re.MatchString(p.printed()) {
				p.t.Fatalf("the judge ended without printing %s", pattern)
			}
		default:
		}
		groups = re.FindStringSubmatch(p.printed())
		return groups != nil
	})
	return groups
}

// orphanGrace is how long the kernel may take to end the children of a dead judge.
const orphanGrace = 20 * time.Second

// end signals the process, checks that nothing outlives it, and returns its exit status.
func (p *process) end(signal syscall.Signal) int {
	p.t.Helper()
	if err := p.cmd.Process.Signal(signal); err != nil {
		p.t.Fatal(err)
	}
	<-p.exited
	for deadline := time.Now().Add(orphanGrace); len(p.family()) > 0; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.t.Fatalf("these outlived the judge: %v", p.family())
		}
	}
	return p.cmd.ProcessState.ExitCode()
}

// family lists the living processes of the judge's session.
func (p *process) family() (living []string) {
	stats, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, path := range stats {
		stat, _ := os.ReadFile(path) // It may have ended.
		name := bytes.LastIndexByte(stat, ')') + 1
		fields := strings.Fields(string(stat[name:]))
		if len(fields) > 3 && fields[0] != "Z" && fields[3] == strconv.Itoa(p.cmd.Process.Pid) {
			living = append(living, string(stat[:name]))
		}
	}
	return living
}
