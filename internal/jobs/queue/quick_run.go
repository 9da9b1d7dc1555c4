package queue

import (
	"context"
	"encoding/json"
	"time"

	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// QuickRun is RunWith, but does not wait for the compiler to check the interpreter's
// rejection. Such a result is Checking, and names the check for AwaitCheck.
func (q *Queue) QuickRun(ctx context.Context, client string, userID int64, p *spec.Problem, code string, own model.OwnTests) (model.Result, error) {
	c := q.checks.begin(q.background, client, userID, code)
	request := grade.Request{Problem: p, Code: code, Mode: grade.Run, OwnTests: own, Quick: true}
	result, err := q.try(ctx, client, interactive, request)
	if err != nil || !result.Checking {
		q.checks.finish(c, model.CheckDropped, nil)
		return result, err
	}
	result.Check = q.checks.publish(c)
	go q.checkRun(c, client, request.CheckOf(result))
	return result, nil
}

func (q *Queue) checkRun(c *check, client string, request grade.Request) {
	result, err := q.try(c.ctx, client, checking, request)
	if err == nil && result.Verdict != model.JudgeError {
		if text, err := json.Marshal(result); err == nil {
			q.checks.finish(c, model.CheckDone, text)
			return
		}
	}
	q.checks.finish(c, model.CheckFailed, nil)
}

// AwaitCheck returns the check of a quick Run once it has ended, or as it stands after limit. userID is 0 for a
// guest. It fails with model.ErrNotFound for another user's, and for one that has been forgotten, as after a restart.
func (q *Queue) AwaitCheck(ctx context.Context, userID int64, id string, limit time.Duration) (found model.Check, err error) {
	c := q.checks.find(id, userID)
	if c == nil {
		return found, model.ErrNotFound
	}
	pause(ctx, limit, c.ctx.Done())
	if q.background.Err() != nil {
		q.checks.finish(c, model.CheckFailed, nil)
	}
	var result []byte
	if found.Status, result = q.checks.read(c); result != nil {
		err = json.Unmarshal(result, &found.Result)
	}
	return found, err
}
