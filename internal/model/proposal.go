package model

import (
	"time"

	"github.com/fore-judge/fore/internal/problem/spec"
)

// ProposalStatus is how far a proposal has come.
type ProposalStatus string

// An author moves a proposal to Draft or Pending; a moderator from Pending to Returned or Approved.
// The status is that of the latest revision. An earlier one may be live meanwhile.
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
	// Published is zero until a revision has been approved.
	Published Publication
	// ShowsPublished says that Slug, Title, YAML and Files are Published's, and may not be the latest.
	ShowsPublished bool
}

// Publication is the revision of a proposal that was last approved.
type Publication struct {
	Revision          int
	Slug, Title, YAML string
	Files             []ListedFile
	// Live is false once a moderator has taken it down.
	Live bool
	// Since is when the first revision was approved.
	Since time.Time
}

// WasPublished reports whether any revision has been approved.
func (p Proposal) WasPublished() bool { return p.Published.Revision != 0 }

// Revised reports whether it shows a revision that has been saved since one was approved.
func (p Proposal) Revised() bool {
	return p.WasPublished() && !p.ShowsPublished && p.Revision != p.Published.Revision
}

// AsPublished returns a proposal that WasPublished, without what has been saved since. It keeps the
// latest Revision, which decisions name.
func (p Proposal) AsPublished() Proposal {
	if p.Revised() {
		p.Findings = nil
	}
	b := p.Published
	p.Slug, p.Title, p.YAML, p.Files, p.ShowsPublished = b.Slug, b.Title, b.YAML, b.Files, true
	if p.Status = ProposalReturned; b.Live {
		p.Status = ProposalApproved
	}
	return p
}
