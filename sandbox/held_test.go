package sandbox_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/sandbox"
)

// runAmongNewJobs runs a program on one core, which new jobs take until it has been held for holdFor.
func runAmongNewJobs(t *testing.T, engine sandbox.Engine, code string, limits sandbox.Limits, holdFor time.Duration) (_ sandbox.Outcome, held time.Duration) {
	t.Helper()
	executable, stop, err := jailedSandbox(t, engine).Load(t.Context(), engine, assemble(t, engine, code, nil))
	if executable == nil {
		t.Fatal(stop, err)
	}
	defer executable.Close()
	cores := subprocess.NewCores(1)
	ctx, end := cores.Begin(t.Context())
	defer end()
	began, clock := time.Now(), subprocess.Clock(ctx)
	timeHeld := func() time.Duration { return time.Since(began) - clock() }
	crowding, disperse := context.WithCancel(t.Context())
	defer disperse()
	go func() {
		endLast := func() {}
		for ; crowding.Err() == nil && timeHeld() < holdFor; time.Sleep(2 * time.Millisecond) {
			_, end := cores.Begin(crowding)
			endLast()
			endLast = end
		}
		endLast()
	}()
	outcome, err := executable.Run(ctx, sandbox.Batch{Limits: limits})
	if err != nil {
		t.Fatal(err)
	}
	return outcome, timeHeld()
}

func TestAPausedProgramIsNotLate(t *testing.T) {
	onBothEngines(t, func(t *testing.T, engine sandbox.Engine) {
		turns := map[sandbox.Engine]int{sandbox.Interp: 3_000_000, sandbox.Native: 200_000_000}[engine]
		code := fmt.Sprintf(`package main
import "fmt"
func main() {
	done := make(chan int)
	go func() { n := 0; for i := range %d { n = n*3 + i }; done <- n }()
	<-done
	fmt.Print("done")
}`, turns)
		limits := sandbox.Limits{CPU: time.Minute, Wall: 2 * time.Second}
		// An overdue job gets a share of the core, and may end before it has been held for all of this.
		outcome, held := runAmongNewJobs(t, engine, code, limits, limits.Wall)
		if outcome.Stop != nil || outcome.Stdout != "done" {
			t.Errorf("it printed %q, and stopped with %+v", outcome.Stdout, outcome.Stop)
		}
		if held < time.Second/2 {
			t.Errorf("it was held for only %v", held)
		}
	})
}

func TestAProgramThatReadsTheClockIsNotPaused(t *testing.T) {
	const code = `package main
import "time"
func main() { time.Sleep(200 * time.Millisecond) }`
	outcome, held := runAmongNewJobs(t, sandbox.Interp, code, sandbox.Limits{}, time.Minute)
	if outcome.Stop != nil || held > time.Second/2 {
		t.Errorf("it was held for %v, and stopped with %+v", held, outcome.Stop)
	}
}
