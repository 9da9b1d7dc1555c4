package model

import (
	"errors"

	"github.com/fore-judge/fore/internal/problem/spec"
)

// MaxUploadedBytes bounds the files of one user's open proposals and private problems together.
const MaxUploadedBytes = 512 << 20

// ErrTooMuchUploaded means that a change would take a user past MaxUploadedBytes.
var ErrTooMuchUploaded = errors.New("too much is uploaded")

// ListedFile is a file beside an uploaded problem's YAML, without its content.
type ListedFile struct {
	Name string `json:"name"`
	Size int    `json:"size"`
}

// UploadedFile is a file of a proposal, or else of a private problem.
type UploadedFile struct {
	spec.File
	ID, ProposalID int64
	PrivateSlug    string
	// Published says that only the approved revision has it, since the author has replaced or removed it.
	Published bool
}
