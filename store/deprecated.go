package store

import (
	"context"
	"fmt"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// CrowdName returns the name of the made-up user whose ID is n, counting from 1.
//
// Deprecated: It is only for benchmarks.
func CrowdName(n int) string { return model.SampleUserName(n) }

// A Stumble is one way in which a class's submissions to a part have failed.
//
// Deprecated: It is the element type of what CommonFailures returns, and goes with Stumbles.
type Stumble = classroom.CommonFailure

// Stumbles is the former name of CommonFailures.
//
// Deprecated: Use CommonFailures.
func (s *Store) Stumbles(ctx context.Context, assignmentID int64, perPart int) ([]Stumble, error) {
	return s.CommonFailures(ctx, assignmentID, perPart)
}

// ShelveJob is the former name of SetJobAside.
//
// Deprecated: Use SetJobAside.
func (s *Store) ShelveJob(ctx context.Context, sub Submission, version string) error {
	return s.SetJobAside(ctx, sub, version)
}

// A Crowd describes the made-up users and submissions that Populate adds.
//
// Deprecated: It is only for benchmarks.
type Crowd = model.Sample

// PrivateProblem returns a class's own problem.
//
// Deprecated: The store does not read problems. Use PrivateProblemSource.
func (s *Store) PrivateProblem(ctx context.Context, slug string) (*spec.Problem, error) {
	text, files, err := s.PrivateProblemSource(ctx, slug)
	if err != nil {
		return nil, err
	}
	return parsePrivateProblem(slug, text, files)
}

// PrivateProblemFor returns a class's own problem if the viewer may see it. Otherwise it is not found.
//
// Deprecated: The store does not read problems. Use PrivateProblemRevisionFor and PrivateProblemSource.
func (s *Store) PrivateProblemFor(ctx context.Context, viewerID int64, slug string) (*spec.Problem, error) {
	if _, err := s.PrivateProblemRevisionFor(ctx, viewerID, slug); err != nil {
		return nil, err
	}
	return s.PrivateProblem(ctx, slug)
}

func parsePrivateProblem(slug, text string, files []spec.File) (*spec.Problem, error) {
	p, err := spec.Format{}.ParseIn(spec.FolderOf(files), classroom.PrivateName(slug)+".yaml", []byte(text))
	if err != nil {
		return nil, failed(fmt.Errorf("stored problem %s: %w", slug, err))
	}
	p.Slug, p.Track, p.Untrusted = slug, "", true
	return p, nil
}

// ParseBoard reads a board's name. No name means the overall board.
//
// Deprecated: The site no longer uses it.
func ParseBoard(name string) (Board, error) { return model.ParseBoard(name) }

// ParseSolutionOrder reads an order's name. No name means by golf.
//
// Deprecated: The site no longer uses it.
func ParseSolutionOrder(name string) (SolutionOrder, error) { return model.ParseSolutionOrder(name) }

// HistogramScore returns the entry of a histogram under which a score counts.
//
// Deprecated: The site no longer uses it.
func HistogramScore(score int64) int64 { return model.HistogramScore(score) }
