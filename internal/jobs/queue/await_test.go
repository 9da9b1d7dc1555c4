package queue

import (
	"context"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/model"
)

func TestAListWaitsForWhatWasJustAccepted(t *testing.T) {
	r := newRig(t, CompilerReady)
	accepted := r.submit(verdict(model.Accepted, model.Interp))
	confirmation := r.next(grade.Confirm)
	r.expectNoWaitFor("another-problem")

	time.AfterFunc(50*time.Millisecond, func() { confirmation.reply <- verdict(model.Accepted, model.Native) })
	r.ok(r.AwaitListings(t.Context(), "dice", longEnough))
	if solution, err := r.db.Solution(t.Context(), 1, accepted.ID); err != nil || !solution.Listed {
		t.Errorf("after the wait: %+v, %v", solution, err)
	}
}

func TestAListDoesNotWaitBehindABacklog(t *testing.T) {
	r := newRig(t, CompilerReady)
	for i := range shortBacklog + 1 {
		record := verdict(model.Accepted, model.Interp)
		record.Result.Score.Golf -= i
		r.submit(record)
		if i == 0 {
			r.next(grade.Confirm) // This one holds the background's slot for good.
		}
	}
	r.expectNoWaitFor("dice")
}

func (r *rig) expectNoWaitFor(slug string) {
	r.t.Helper()
	ctx, cancel := context.WithTimeout(r.t.Context(), longEnough)
	defer cancel()
	r.ok(r.AwaitListings(ctx, slug, time.Hour))
}
