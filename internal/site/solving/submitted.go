package solving

import (
	"context"
	"unicode"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// recentSubmissions is how many of a user's submissions Submitted looks through.
const recentSubmissions = 10

// Submitted returns the caller's recent submission whose verdict holds for some code: one of the same
// text, or one that passed or gave a wrong answer and of which this is what gofmt makes. Other verdicts
// may name a line. With none it fails with model.ErrNotFound.
func (s *Service) Submitted(ctx context.Context, userID int64, problem *spec.Problem, code string) (model.Submission, error) {
	code, err := CleanCode(code)
	if err != nil || userID == 0 {
		return model.Submission{}, model.ErrNotFound
	}
	recent, err := s.history(ctx, userID, problem.Slug, 0, recentSubmissions)
	if err != nil {
		return model.Submission{}, err
	}
	for _, submission := range recent {
		verdict := submission.Result.Verdict
		if !submission.Judged() || verdict == model.JudgeError || submission.Version != problem.Version {
			continue
		}
		anyLayout := verdict == model.Accepted || verdict == model.WrongAnswer
		if submission.Code == code || anyLayout && s.formatsTo(ctx, submission.Code, code) {
			return submission, nil
		}
	}
	return model.Submission{}, model.ErrNotFound
}

// formatsTo reports whether gofmt turns code into laidOut. If the judge is too busy to say, it does not.
func (s *Service) formatsTo(ctx context.Context, code, laidOut string) bool {
	if letterSum(code) != letterSum(laidOut) {
		return false
	}
	formatted, diagnostics, err := s.Format(ctx, code)
	return err == nil && len(diagnostics) == 0 && model.SameText(formatted, laidOut)
}

// letterSum is left alone by gofmt, and changed by most edits, which then cost no analysis.
func letterSum(code string) (sum int) {
	for _, r := range code {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			sum += int(unicode.ToLower(r))
		}
	}
	return sum
}
