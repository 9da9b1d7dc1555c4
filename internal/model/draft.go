package model

import (
	"errors"
	"strconv"
	"strings"
	"time"
)

// The limits on the drafts that the server keeps for one user.
const (
	// MaxDraftBytes is twice what the judge takes, so that code which is too long can be kept and shortened.
	MaxDraftBytes       = 128 << 10
	MaxDraftsPerSubject = 20
	MaxDraftsPerUser    = 2000
	MaxDraftBytesInAll  = 8 << 20
)

// ErrNoRoomForDraft means that a limit is reached, and no closed draft is left to make room.
var ErrNoRoomForDraft = errors.New("no room for another draft")

// A DraftSubject names what a draft is of.
type DraftSubject string

// The subjects of the scratchpad's two boxes.
const (
	ScratchpadCode  DraftSubject = "scratchpad"
	ScratchpadInput DraftSubject = "scratchpad/input"
)

// CodeSubject is the subject of code for a problem.
func CodeSubject(slug string) DraftSubject { return DraftSubject("problem/" + slug) }

// TestsSubject is the subject of the solver's own tests for a problem.
func TestsSubject(slug string) DraftSubject { return DraftSubject("tests/" + slug) }

// Tests returns the slug in a TestsSubject.
func (s DraftSubject) Tests() (slug string, ok bool) {
	return strings.CutPrefix(string(s), "tests/")
}

// AnswerSubject is the subject of an answer to a written question.
func AnswerSubject(partID int64) DraftSubject {
	return DraftSubject("answer/" + strconv.FormatInt(partID, 10))
}

// Problem returns the slug in a CodeSubject.
func (s DraftSubject) Problem() (slug string, ok bool) {
	return strings.CutPrefix(string(s), "problem/")
}

// Part returns the ID in an AnswerSubject.
func (s DraftSubject) Part() (id int64, ok bool) {
	id, err := strconv.ParseInt(strings.TrimPrefix(string(s), "answer/"), 10, 64)
	return id, err == nil && s == AnswerSubject(id)
}

// A Draft is one version of some typed text. Only the page that began it changes its text, so
// no page can overwrite another's. Any page may close it.
type Draft struct {
	ID      string
	Subject DraftSubject
	Text    string
	// Base names the submission or answer that was the latest when the draft was begun.
	Base string
	// Revision grows with each change of Text. Closed is the last revision that was sent, continued
	// elsewhere or turned down, so a draft that is typed in again opens again.
	Revision, Closed int
	SavedAt          time.Time
}

// IsOpen reports whether the draft is still somebody's work in hand.
func (d Draft) IsOpen() bool { return d.Closed < d.Revision }
