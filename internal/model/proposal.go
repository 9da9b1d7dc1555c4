package model

import (
	"time"

	"github.com/fore-judge/fore/internal/problem/spec"
)

// ProposalStatus is how far a proposal has come.
type ProposalStatus string

// An author moves a proposal to Draft or Pending; a moderator from Pending to Returned or Approved.
const (
	ProposalDraft    ProposalStatus = "draft"
	ProposalPending  ProposalStatus = "pending"
	ProposalReturned ProposalStatus = "returned"
	ProposalApproved ProposalStatus = "approved"
)

// Finding is one thing that checking a proposal turned up.
type Finding struct {
	spec.Position
	Message string `json:"message"`
	// Blocking is false for mere advice.
	Blocking bool `json:"blocking"`
}

// Proposal is a problem that a user has written.
type Proposal struct {
	ID int64
	// AuthorID and Author are zero once the account is deleted.
	AuthorID int64
	Author   string
	Slug     string
	Title    string
	YAML     string
	// Files lie beside the YAML. Saving a proposal does not read this list.
	Files    []ListedFile
	Revision int
	Status   ProposalStatus
	Findings []Finding
	// Reason is why it was last returned.
	Reason    string
	UpdatedAt time.Time
}
