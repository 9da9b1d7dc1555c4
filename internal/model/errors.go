package model

import "errors"

// ErrNotFound means that a thing is not there, or not for the caller to know of.
// Services pass it on, and users are told it as fault.NotFound.
var ErrNotFound = errors.New("not found")
