package apiv1

import (
	"time"

	"github.com/fore-judge/fore/internal/model"
)

// Draft creates or revises a proposal.
type Draft struct {
	Slug string  `json:"slug"`
	YAML *string `json:"yaml"`
	// Send asks for review, which it gets if no finding blocks it.
	Send bool `json:"send"`
	// Withdraw takes it out of the review queue, in which it would otherwise stay.
	Withdraw bool `json:"withdraw,omitempty"`
	// Revision, if given, is the one that was edited. The draft is refused if another has been saved since.
	Revision int `json:"revision,omitempty"`
}

// Proposals is a page of proposals.
type Proposals struct {
	Proposals []Proposal `json:"proposals"`
	Paging
}

// Proposal is a problem that a user wrote.
type Proposal struct {
	ID        int64              `json:"id"`
	Author    string             `json:"author"`
	Slug      string             `json:"slug"`
	Title     string             `json:"title"`
	YAML      string             `json:"yaml"`
	Files     []model.ListedFile `json:"files"`
	Revision  int                `json:"revision"`
	Status    string             `json:"status"`
	Findings  []Finding          `json:"findings"`
	Reason    string             `json:"reason"`
	UpdatedAt time.Time          `json:"updated_at"`
	Published *Publication       `json:"published,omitempty"`
}

// Publication is the revision of a proposal that was last approved.
type Publication struct {
	Revision int                `json:"revision"`
	Live     bool               `json:"live"`
	Slug     string             `json:"slug"`
	Title    string             `json:"title"`
	YAML     string             `json:"yaml"`
	Files    []model.ListedFile `json:"files"`
	// Diff leads from its YAML to the proposal's.
	Diff string `json:"diff"`
}

// UploadedFile is, in an account's export, a file of a proposal or else of a private problem.
type UploadedFile struct {
	Proposal int64  `json:"proposal,omitempty"`
	Problem  string `json:"problem,omitempty"`
	Name     string `json:"name"`
	Data     []byte `json:"data"`
	// Published says that only the approved revision of the proposal has it.
	Published bool `json:"published,omitempty"`
}

// Finding is one thing that checking a proposal turned up.
type Finding struct {
	Line     int    `json:"line,omitempty"`
	Key      string `json:"key,omitempty"`
	Message  string `json:"message"`
	Blocking bool   `json:"blocking"`
}

// Decision approves or returns the revision of a proposal that a moderator read.
type Decision struct {
	Revision *int   `json:"revision"`
	Reason   string `json:"reason,omitempty"`
	// Live says whether a problem that is returned stays live.
	Live *bool `json:"live,omitempty"`
}

// ResetLink sets a user's password once.
type ResetLink struct {
	URL string `json:"url"`
}

// Disagreements is a page of disagreements, newest first.
type Disagreements struct {
	Disagreements []Disagreement `json:"disagreements"`
	Paging
}

// Disagreement is code on which the engines gave different verdicts.
type Disagreement struct {
	model.Disagreement
	Problem string     `json:"problem"`
	Code    string     `json:"code"`
	Seed    model.Seed `json:"seed"`
	SeenAt  time.Time  `json:"seen_at"`
}
