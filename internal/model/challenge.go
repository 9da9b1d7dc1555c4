package model

import (
	"errors"
	"time"
)

// The limits on a problem's cases from challenges, not counting those that were taken back.
const (
	MaxChallenges     = 32
	MaxChallengesEach = 8
)

// A Challenge is a case that a user has added to a problem, as one viewer sees it.
type Challenge struct {
	ID      int64
	Problem string
	// Challenger is empty if their account is deleted or suspended.
	Challenger string
	AddedAt    time.Time
	// Input is a call, or with Stdin a program's input. InputHidden says that the viewer may not read it.
	Input              string
	Stdin, InputHidden bool
	// Toppled counts the submissions that it now rejects.
	Toppled int
	// Own says that the viewer made it, and Failed that their code fails it.
	Own, Failed bool
	// Aside says why it does not fit the problem as that now is.
	Aside string
	// TakenBackAt is zero unless Moderator took it back for Reason.
	TakenBackAt       time.Time
	Moderator, Reason string
}

// TakenBack reports whether a moderator has taken the case back.
func (c Challenge) TakenBack() bool { return !c.TakenBackAt.IsZero() }

// The rules about challenges that the store checks inside a transaction. The service words them for users.
var (
	ErrAlreadyCase       = errors.New("the input is a case already")
	ErrTakenBack         = errors.New("the case was taken back")
	ErrTooManyChallenges = errors.New("the problem has its most cases from challenges")
	ErrTooManyOwn        = errors.New("the challenger has their most cases on the problem")
	ErrChallengeOutdated = errors.New("the problem or the solution changed during the challenge")
)
