package app_test

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/model"
)

func TestARunGoesBeforeMoreEndlessLoopsThanThereAreSlots(t *testing.T) {
	const loops = 6
	w := newWorkshop(t)
	p, err := w.Problem(t.Context(), "double")
	w.ok(err)
	looping, stop := context.WithCancel(t.Context())
	var loopers sync.WaitGroup
	defer loopers.Wait()
	defer stop()
	for i := range int64(loops) {
		loopers.Go(func() {
			result, err := w.Queue.Run(looping, queue.User(100+i), p, "func Double(n int) int { for {} }")
			if looping.Err() == nil {
				t.Errorf("a loop was answered first: %s, %v", result.Verdict, err)
				stop()
			}
		})
	}
	for ; looping.Err() == nil; time.Sleep(10 * time.Millisecond) {
		if _, metrics := w.get(w.MetricsURL); strings.Contains(metrics, fmt.Sprintln("judge_queue_long", loops)) {
			break
		}
	}
	if result, err := w.Queue.Run(t.Context(), queue.User(w.userID), p, squareCode); err != nil || result.Verdict != model.Accepted {
		t.Errorf("got %+v, %v", result, err)
	}
}
