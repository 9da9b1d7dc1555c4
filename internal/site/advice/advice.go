// Package advice gives solvers notes on their code, once they have solved the problem. Nothing is stored.
package advice

import (
	"context"
	"crypto/sha256"
	"fmt"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/access"
	"github.com/fore-judge/fore/internal/site/solving"
	"github.com/fore-judge/fore/store"
)

// maxWait bounds a request with its wait for a process, since advice skips the queue.
const maxWait = 15 * time.Second

// Service gives advice. Any method that takes code fails with TooLarge if it is.
type Service struct {
	store  *store.Store
	grader *grade.Grader
}

// New returns the service over a site's data.
func New(db *store.Store, grader *grade.Grader) *Service { return &Service{store: db, grader: grader} }

// Advice is the notes on one text.
type Advice struct {
	// Code is that text as it is judged, and Stamp tells it from any other.
	Code, Stamp string
	Notes       []analysis.Note
}

// On advises a user who has had an acceptance for the problem. The code need not be the accepted one, so
// that fixes can follow one another. It fails with Unauthorized, Forbidden, Invalid if the problem would refuse
// the code, or Unavailable when the judge is busy.
func (s *Service) On(ctx context.Context, user *model.User, problem *spec.Problem, code string) (Advice, error) {
	if user == nil {
		return Advice{}, access.ErrLogIn
	}
	if progress, err := s.store.Progress(ctx, user.ID, problem.Slug); err != nil {
		return Advice{}, err
	} else if progress == model.Unsolved {
		return Advice{}, fault.New(fault.Forbidden, "Advice comes once you have solved the problem.")
	}
	code, err := solving.CleanCode(code)
	if err != nil {
		return Advice{}, err
	}
	bounded, cancel := context.WithTimeout(ctx, maxWait)
	defer cancel()
	notes, diagnostics, err := s.grader.Advise(bounded, problem, code)
	if err != nil && bounded.Err() != nil && ctx.Err() == nil {
		err = fault.Busy(time.Second)
	} else if len(diagnostics) > 0 {
		// The message itself could quote a hidden test.
		err = fault.New(fault.Invalid, "There is no advice on code that the problem would refuse. Run it to see why.")
	}
	return Advice{Code: code, Stamp: stampOf(code), Notes: notes}, err
}

// Apply returns the note of a check, with its fix. stamp is that of the Advice in which it was offered. It
// fails as On does, and with Conflict for any other code, or if there is no such fix.
func (s *Service) Apply(ctx context.Context, user *model.User, problem *spec.Problem, code, stamp, check string) (analysis.Note, error) {
	if err := unchanged(code, stamp, "The code has changed since this advice was given, so it was not applied."); err != nil {
		return analysis.Note{}, err
	}
	advice, err := s.On(ctx, user, problem, code)
	if err != nil {
		return analysis.Note{}, err
	}
	for _, note := range advice.Notes {
		if note.Check == check && note.Fix != nil {
			return note, nil
		}
	}
	return analysis.Note{}, fault.New(fault.Conflict, "That fix is no longer offered. The problem may have changed.")
}

// CheckUndo fails with Conflict unless code is still as a fix left it, with this stamp.
func CheckUndo(code, stamp string) error {
	return unchanged(code, stamp, "The code has changed since the fix, so Undo would lose your edits. Restore opens what you submitted.")
}

func unchanged(code, stamp, message string) error {
	code, err := solving.CleanCode(code)
	if err == nil && stampOf(code) != stamp {
		return fault.New(fault.Conflict, message)
	}
	return err
}

func stampOf(code string) string { return fmt.Sprintf("%.16x", sha256.Sum256([]byte(code))) }
