package apiv1

import (
	"time"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// ClassProblems lists a class's private problems.
type ClassProblems struct {
	Problems []ClassProblem `json:"problems"`
}

// ClassProblem is a private problem in its class's list.
type ClassProblem struct {
	Name     string    `json:"name"`
	Slug     string    `json:"slug"`
	Title    string    `json:"title"`
	SavedAt  time.Time `json:"saved_at"`
	Assigned bool      `json:"assigned"`
	// Revision is new whenever it is saved. Digest is new only if its text or files differ.
	Revision string `json:"revision"`
	Digest   string `json:"digest"`
}

// ClassProblemSource is a private problem as its teacher wrote it.
type ClassProblemSource struct {
	Name     string             `json:"name"`
	Revision string             `json:"revision"`
	YAML     string             `json:"yaml"`
	Files    []model.ListedFile `json:"files"`
}

// ProblemText saves a private problem, and keeps its files.
type ProblemText struct {
	YAML *string `json:"yaml"`
}

// SavedProblem says what came of sending a private problem, or in a dry run what would.
type SavedProblem struct {
	Name   string                  `json:"name"`
	Slug   string                  `json:"slug"`
	Change classroom.ProblemChange `json:"change"`
	// Rejudges says that its tests differ from those that were stored.
	Rejudges bool      `json:"rejudges"`
	Findings []Finding `json:"findings"`
}

// RefusedProblem is the Failure of a private problem, with what its check found.
type RefusedProblem struct {
	Failure
	Findings []Finding `json:"findings"`
}
