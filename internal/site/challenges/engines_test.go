package challenges_test

import (
	"context"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/jobs/remote"
	"github.com/fore-judge/fore/internal/testing/natstest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

// behindNATS has a worker run all code on this machine's engines.
func behindNATS(t *testing.T) func(queue.Runner) queue.Runner {
	return func(local queue.Runner) queue.Runner {
		if local.Capacity().Compiler != queue.CompilerReady {
			t.Skip("there is no Go toolchain")
		}
		config := remote.Config{URL: natstest.Start(t).URL(), Version: "v1", Log: slog.New(slog.DiscardHandler)}
		dispatcher, err := remote.Dispatch(t.Context(), config)
		webtest.Want(t, "connecting", err, "")
		t.Cleanup(dispatcher.Close)
		ctx, stop := context.WithCancel(context.Background())
		done := make(chan error)
		go func() { done <- remote.Work(ctx, config, local) }()
		t.Cleanup(func() { stop(); <-done })
		for deadline := time.Now().Add(time.Minute); dispatcher.Capacity().Cores == 0 && time.Now().Before(deadline); {
			time.Sleep(10 * time.Millisecond)
		}
		return dispatcher
	}
}

func TestOnAWorkerCasesFollowTheProblemsFile(t *testing.T) {
	t.Parallel()
	f := over(t, webtest.NewWithRunner(t, behindNATS(t), editable))
	ann, target := f.solver(webtest.GapWrong)
	bo, right := f.solver(webtest.GapRight)
	f.AwaitJudging()
	id := f.challenge(bo, target, "Best([]int{-50})")
	f.rejectedBy(0, right)
	f.told(ann, "It fails on Best([]int{-50}): got 0, want -50.")
	again := f.submit(ann, webtest.GapWrong)
	if again.Result.Challenge != id {
		t.Fatalf("a Submit must meet the case at once: %+v", again.Result)
	}

	f.edit(slug, "-100, 100", "-10, 100")
	f.rejectedBy(0, target, again.ID, right)
	if all, err := f.Challenges.List(t.Context(), bo, f.problem()); err != nil || !strings.Contains(all[0].Aside, "not valid") {
		t.Errorf("the case is not set aside: %+v, %v", all, err)
	}

	f.edit(slug, "return slices.Max(scores)", "return max(0, slices.Max(scores))")
	f.rejectedBy(0, target, again.ID)
	f.rejectedBy(id, right)
}
