package solving

import (
	"context"

	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Trace records one call of some code, in the client's turn. Anyone may trace a visible test or typed
// arguments. A hidden case must be in the result of one of the caller's own submissions to the problem.
// It fails with Invalid if there is no such test or it cannot be traced, and with model.ErrNotFound
// for a submission that is not the caller's.
func (s *Service) Trace(ctx context.Context, client string, userID int64, problem *spec.Problem, code string, target model.TraceTarget) (_ model.Trace, err error) {
	request := grade.Request{Problem: problem, Code: code, Mode: grade.Run, Seed: target.Seed, Trace: &kind.TraceTarget{Test: target.Test}}
	if target.Args != "" {
		request.Trace.Typed.Args = target.Args
		request.Trace.Typed.Answer, err = s.MayAskAnswers(ctx, userID, problem)
	} else {
		err = s.addRevealed(ctx, userID, target, &request)
	}
	if err != nil {
		return model.Trace{}, err
	}
	return s.queue.Trace(ctx, client, request)
}

// addRevealed tells the grader of the hidden test, if any, that the caller was shown at the target's index.
func (s *Service) addRevealed(ctx context.Context, userID int64, target model.TraceTarget, request *grade.Request) error {
	submission, err := s.tracedSubmission(ctx, userID, request.Problem.Slug, target.Submission)
	tests := submission.Result.Tests
	if err != nil || target.Test < 0 || target.Test >= len(tests) || !tests[target.Test].Hidden {
		return err
	}
	request.Trace.Revealed, request.Trace.RevealedBy = &tests[target.Test], submission.Result.Seed
	request.Earlier, err = s.store.EarlierFailures(ctx, submission)
	return err
}

// tracedSubmission is the latest if id is 0, and then the zero Submission if there is none.
func (s *Service) tracedSubmission(ctx context.Context, userID int64, slug string, id int64) (model.Submission, error) {
	if id != 0 {
		submission, err := s.Submission(ctx, userID, id)
		if err == nil && submission.Problem != slug {
			return model.Submission{}, model.ErrNotFound
		}
		return submission, err
	}
	if userID == 0 {
		return model.Submission{}, nil
	}
	latest, err := s.history(ctx, userID, slug, 0, 1)
	if err != nil || len(latest) == 0 {
		return model.Submission{}, err
	}
	return latest[0], nil
}
