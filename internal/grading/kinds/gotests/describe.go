package gotests

import (
	"context"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/grading/testrun"
	"github.com/fore-judge/fore/internal/model"
)

// Describe implements kind.Suite.
func (s *suite) Describe(ctx context.Context) (kind.Description, error) {
	rows, err := s.listing(ctx)
	d := kind.Description{Starter: s.problem.Starter}
	for _, row := range testrun.Fit(rows) {
		d.Examples = append(d.Examples, kind.Example{Call: row.Call, Want: row.Want})
	}
	return d, err
}

// listing gives the visible tests as rows that have not run. Subtests are among
// them if the interpreter gets the reference through the tests in a moment.
func (s *suite) listing(ctx context.Context) ([]model.Test, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.listed != nil {
		return s.listed, nil
	}
	rows, err := s.referenceRows(ctx)
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		s.listed = append(s.listed, model.Test{Call: row.Call, Want: row.Want, NotRun: true})
	}
	for _, test := range s.tests {
		if rows == nil && !s.isHidden(test) {
			s.listed = append(s.listed, model.Test{Call: test.Name, NotRun: true})
		}
	}
	return s.listed, nil
}

func (s *suite) referenceRows(ctx context.Context) ([]model.Test, error) {
	if s.problem.Reference.Source == "" {
		return nil, nil
	}
	reference, err := s.reference(ctx, false)
	if err != nil {
		return nil, err
	}
	defer reference.Close()
	run, err := reference.run(ctx, kind.Attempt{Engine: model.Interp, Brief: true}, 0, 0)
	if run.Verdict() != model.Accepted {
		return nil, err
	}
	return run.Rows(), err
}

func (s *suite) reference(ctx context.Context, hidden bool) (*solution, error) {
	submission := &kind.Submission{Code: s.problem.Reference.Source, Hidden: hidden, Interpret: true}
	prepared, err := s.prepare(ctx, submission, false)
	if err != nil {
		return nil, err
	}
	return s.newSolution(submission, prepared), nil
}
