package apiv1

import (
	"time"

	"github.com/fore-judge/fore/internal/model"
)

// Challenge is a case that a user has added to a problem.
type Challenge struct {
	ID      int64  `json:"id"`
	Problem string `json:"problem"`
	// Challenger is empty if their account is deleted or suspended.
	Challenger string    `json:"challenger"`
	AddedAt    time.Time `json:"added_at"`
	// Input is nil if the caller may not read it.
	Input    *string `json:"input"`
	Toppled  int     `json:"toppled"`
	SetAside string  `json:"set_aside,omitempty"`

	TakenBackAt time.Time `json:"taken_back_at,omitzero"`
	Reason      string    `json:"reason,omitempty"`
	// Moderator is told to moderators alone.
	Moderator string `json:"moderator,omitempty"`
}

// Challenges is a page of challenges.
type Challenges struct {
	Challenges []Challenge `json:"challenges"`
	Paging
}

// ChallengeTerms says what input a solution can be challenged with, or why it cannot be.
type ChallengeTerms struct {
	Closed  string   `json:"closed,omitempty"`
	Rules   []string `json:"rules"`
	Example string   `json:"example"`
	Stdin   bool     `json:"stdin"`
}

// NewChallenge challenges a solution.
type NewChallenge struct {
	Input *string `json:"input"`
}

// ChallengeOutcome is what came of a valid input.
type ChallengeOutcome struct {
	Succeeded bool          `json:"succeeded"`
	Message   string        `json:"message"`
	Challenge *Challenge    `json:"challenge,omitempty"`
	Failure   *model.Result `json:"failure,omitempty"`
}

// TakeBack ends a challenge's case.
type TakeBack struct {
	Reason string `json:"reason"`
}
