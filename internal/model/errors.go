package model

import (
	"errors"
)

// ErrNotFound means that a thing is not there, or not for the caller to know of.
// Services pass it on, and users are told it as fault.NotFound.
var ErrNotFound = errors.New("not found")

// ErrSlugTaken means that another proposal is live under the slug.
var ErrSlugTaken = errors.New("the slug is taken")

// The rules about solutions that the store checks inside a transaction. Services word them for users.
var (
	ErrLocked      = errors.New("the problem's solutions are not unlocked")
	ErrOwnSolution = errors.New("the solution is the voter's own")
)
