package faulttest

import (
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model"

	"golang.org/x/sys/unix"

	"github.com/fore-judge/fore/internal/testing/natstest"
)

// noToolchain is the environment of a host with no go command.
var noToolchain = []string{"PATH=/nonexistent"}

// strikes calls strike a number of times, each at some moment under load.
func strikes(l *load, times int, strike func()) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := 0; i < times && !l.site.t.Failed(); i++ {
		l.advance(1 + random.IntN(users))
		time.Sleep(time.Duration(random.IntN(100)) * time.Millisecond)
		strike()
	}
	l.advance(1)
}

func TestWorkersKilledAndNATSRestarted(t *testing.T) {
	t.Parallel()
	s, nats := newSite(t), natstest.Start(t)
	env := []string{"JUDGE_NATS=" + nats.URL(), "JUDGE_NATS_HEARTBEAT=300ms"}
	employ := func() *process { return launch(t, env, "worker", "--cores", "2", "--allow-unjailed") }
	// The server needs no toolchain of its own.
	s.serve(append(env, noToolchain...))
	if s.healthy() {
		t.Error("healthy with no worker")
	}
	s.awaitReadiness(http.StatusServiceUnavailable, "No worker is connected")
	worker := employ()
	worker.await("native engine is ready")
	until(t, "the server is healthy", s.healthy)
	s.awaitReadiness(http.StatusOK, "1 worker connected.")

	l := s.startLoad()
	strikes(l, *kills, func() {
		worker.end(syscall.SIGKILL)
		worker = employ()
		// Each user has then had the answer that was cut off, so no job meets three dying workers.
		l.advanceAll()
		nats.Restart()
	})
	acknowledged := l.stop()
	l.auditDrafts()
	s.drain()
	s.audit(acknowledged)
	if status := worker.end(syscall.SIGTERM); status != 0 {
		t.Errorf("the worker stopped with status %d", status)
	}
}

func TestFullDisk(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	server := s.serve(noToolchain)
	server.await("interpreter alone.*no go command")
	// To SQLite a limit on file size is a full disk, and any user can set one.
	limitFiles := func(size uint64) {
		var limit unix.Rlimit
		pid := server.cmd.Process.Pid
		if err := unix.Prlimit(pid, unix.RLIMIT_FSIZE, nil, &limit); err != nil {
			t.Fatal(err)
		}
		if err := unix.Prlimit(pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: min(size, limit.Max), Max: limit.Max}, nil); err != nil {
			t.Fatal(err)
		}
	}
	limitFiles(uint64(must(os.Stat(s.database+"-wal"))(t).Size()) + 500<<10)

	var acknowledged []string
	var r reply
	for code := rightCode; len(acknowledged) < 1000; code += "\n" {
		if r = s.post(t.Context(), 0, "submit", code); r.status != http.StatusOK && !strings.Contains(r.Error.Message, "saved as") {
			break
		}
		acknowledged = append(acknowledged, code)
	}
	if len(acknowledged) == 0 || r.status != http.StatusServiceUnavailable || !strings.Contains(r.Error.Message, "disk is full") {
		t.Fatalf("after %d submissions came %+v", len(acknowledged), r)
	}
	if r := s.post(t.Context(), 0, "run", rightCode); r.Verdict != model.Accepted {
		t.Errorf("a run needs no disk, but got %+v", r)
	}
	s.awaitReadiness(http.StatusServiceUnavailable, "The disk is full")
	if !s.healthy() {
		t.Error("a full disk fails the check of liveness")
	}

	limitFiles(unix.RLIM_INFINITY)
	s.awaitReadiness(http.StatusOK, "There is no usable Go toolchain")
	if r := s.post(t.Context(), 1, "submit", rightCode+" // with space again"); r.Verdict != model.Accepted {
		t.Errorf("with space again: %+v", r)
	}
	server.end(syscall.SIGKILL)
	s.serve(noToolchain)
	s.drain()
	s.audit(acknowledged)
}

func TestBackupUnderLoadRestores(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	server := s.serve(noToolchain)
	l := s.startLoad()
	l.advance(2 * users)
	before, backup := l.soFar(), filepath.Join(t.TempDir(), "backup.db")
	s.run("backup", backup)
	l.advance(1)
	l.stop()
	server.end(syscall.SIGKILL)

	s.database = backup
	s.serve(noToolchain)
	if r := s.post(t.Context(), 0, "submit", rightCode); r.Verdict != model.Accepted {
		t.Errorf("an old token on the restored site: %+v", r)
	}
	s.drain()
	s.audit(before)
}

func TestShutdownFinishesWhatWasStored(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	server := s.serve(noToolchain, "--shutdown-timeout", longEnough.String())
	second := launch(t, noToolchain, "serve", "--addr", "127.0.0.1:0", "--db", s.database)
	second.await("another judge serve is using it")

	l := s.startLoad()
	l.advance(2 * users)
	if status := server.end(syscall.SIGTERM); status != 0 {
		t.Errorf("the server stopped with status %d", status)
	}
	s.audit(l.stop())
}
