package store

import (
	"context"

	"github.com/fore-judge/fore/internal/model/classroom"
)

// Crowd is the former name of Sample.
//
// Deprecated: It is only for benchmarks.
type Crowd = Sample

// CrowdName is the former name of SampleUserName.
//
// Deprecated: It is only for benchmarks.
func CrowdName(n int) string { return SampleUserName(n) }

// Stumble is an item of CommonFailures.
//
// Deprecated: The result of CommonFailures needs no name.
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
