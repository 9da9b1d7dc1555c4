package app_test

import (
	"context"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/app"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/jobs/remote"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/testing/apptest"
	"github.com/fore-judge/fore/internal/testing/natstest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestQuickRejectionsAreCheckedOnAWorker(t *testing.T) {
	w := newWorkshop(t)
	apptest.Stop(w.Server)
	w.config.NATS = remote.Config{URL: natstest.Start(t).URL(), Version: "test", Log: w.config.Log}
	w.start()
	engine, err := app.OpenEngine(w.config.Engine, w.config.Log)
	w.ok(err)
	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- remote.Work(ctx, w.config.NATS, engine) }()
	defer func() { stop(); w.ok(<-stopped); engine.Close() }()
	for deadline := time.Now().Add(longEnough); !w.Queue.Ready() && time.Now().Before(deadline); {
		time.Sleep(10 * time.Millisecond)
	}
	p, err := w.Problem(ctx, "double")
	w.ok(err)
	const code = "func Double(n int) int { return 2 * n * oneIfCompiled() }" + webtest.OneIfCompiled

	run, err := w.Queue.QuickRun(ctx, queue.Guest("here"), 0, p, code, model.OwnTests{Args: "Double(5)"})
	if w.ok(err); !run.Checking || run.OwnTests[0].Got != "0" {
		t.Fatalf("run = %+v", run)
	}
	check, err := w.Queue.AwaitCheck(ctx, 0, run.Check, longEnough)
	if w.ok(err); check.Result == nil || check.Result.Verdict != model.Accepted || check.Result.OwnTests[0].Got != "10" {
		t.Errorf("check = %s, %+v", check.Status, check.Result)
	}

	outcome, err := w.Queue.QuickSubmit(ctx, w.userID, p, code)
	if w.ok(err); !outcome.Result.Checking {
		t.Fatalf("outcome = %+v", outcome)
	}
	w.untilOverall(easyAndBest)
}
