package subprocess

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"
)

func TestAHeldProcessIsStoppedAndItsWallClockToo(t *testing.T) {
	c := NewCores(1)
	ctx, end := c.Begin(t.Context())
	defer end()
	turn, err := AwaitTurn(ctx, Heavy)
	if err != nil {
		t.Fatal(err)
	}
	defer turn.End()
	cmd := exec.Command("sleep", "60")
	if err := Start(cmd); err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = cmd.Process.Kill(), cmd.Wait() }()
	turn.Attach(cmd.Process)
	awaitState := func(state string) {
		t.Helper()
		for deadline := time.Now().Add(time.Minute); ; time.Sleep(time.Millisecond) {
			stat, _ := os.ReadFile("/proc/" + strconv.Itoa(cmd.Process.Pid) + "/stat")
			if strings.Contains(string(stat), ") "+state+" ") {
				return
			} else if time.Now().After(deadline) {
				t.Fatalf("never in state %s: %s", state, stat)
			}
		}
	}
	// The other job stays new, and this one does not become overdue.
	c.change(func() { c.jobs = append(c.jobs, &job{cores: c, ran: -time.Hour}); jobOf(ctx).waited = -time.Hour })
	awaitState("T")
	budget := Budget{Wall: 5 * time.Millisecond}
	watching, cancel := context.WithTimeout(ctx, 2*maxDelay*budget.Wall)
	defer cancel()
	if err := Watch(watching, cmd.Process.Pid, budget); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("while it was held: %v", err)
	}
	c.change(func() { c.jobs = c.jobs[:1] })
	awaitState("S")
	if err := Watch(ctx, cmd.Process.Pid, budget); !errors.Is(err, ErrWall) {
		t.Errorf("while it slept: %v", err)
	}
}
