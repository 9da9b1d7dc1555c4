package apiv1

import (
	"time"

	"github.com/fore-judge/fore/internal/model"
)

// TextDrafts lists the caller's drafts of one subject, newest first.
type TextDrafts struct {
	Drafts []TextDraft `json:"drafts"`
}

// TextDraft is one version of some code or of a written answer.
type TextDraft struct {
	ID       string    `json:"id"`
	Subject  string    `json:"subject"`
	Text     string    `json:"text"`
	Base     string    `json:"base"`
	Revision int       `json:"revision"`
	Closed   int       `json:"closed"`
	SavedAt  time.Time `json:"saved_at"`
}

// TextDraftChange adds a draft or brings it up to date.
type TextDraftChange struct {
	Subject  string  `json:"subject"`
	Text     *string `json:"text"`
	Base     string  `json:"base"`
	Revision int     `json:"revision"`
	Closed   int     `json:"closed"`
}

// UnsentForm is a form that waits for its sender's next login.
type UnsentForm struct {
	Action string              `json:"action"`
	Fields map[string][]string `json:"fields"`
	Files  []model.FormFile    `json:"files"`
	KeptAt time.Time           `json:"kept_at"`
}
