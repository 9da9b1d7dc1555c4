package analysis

import (
	"fmt"
	"os"
	"strconv"
	"syscall"
	"testing"
)

func TestEveryThreadOfAnEditorsWorkerYields(t *testing.T) {
	pool := New()
	defer pool.Close()
	wantAnswered(t, pool, Asker{})
	threads, err := os.ReadDir(fmt.Sprintf("/proc/%d/task", pool.editors.pool.idle[0].cmd.Process.Pid))
	if err != nil || len(threads) == 0 {
		t.Fatal(threads, err)
	}
	for _, thread := range threads {
		id, _ := strconv.Atoi(thread.Name())
		// The system call gives 20 less the niceness.
		if priority, err := syscall.Getpriority(syscall.PRIO_PROCESS, id); err != nil || 20-priority < 10 {
			t.Errorf("thread %d has niceness %d (%v)", id, 20-priority, err)
		}
	}
}
