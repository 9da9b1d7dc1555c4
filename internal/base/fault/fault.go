// Package fault defines the one kind of error whose message may be shown to a
// user. Every other error is the judge's own, and is logged instead.
package fault

import (
	"errors"
	"fmt"
	"time"
)

// Code says what kind of thing went wrong. It appears in the API's errors.
type Code string

// The codes, which package web maps to HTTP statuses.
const (
	Invalid          Code = "invalid"
	Unauthorized     Code = "unauthorized"
	Forbidden        Code = "forbidden"
	NotFound         Code = "not_found"
	MethodNotAllowed Code = "method_not_allowed"
	Conflict         Code = "conflict"
	TooLarge         Code = "too_large"
	RateLimited      Code = "rate_limited"
	Unavailable      Code = "unavailable"
	Internal         Code = "internal"
)

// Error is a refusal with a message that is safe to show.
type Error struct {
	Code    Code
	Message string
	// RetryAfter, if positive, is how long to wait before trying again.
	RetryAfter time.Duration
}

func (e *Error) Error() string { return e.Message }

// New returns an error with the given code and message.
func New(code Code, message string) error {
	return &Error{Code: code, Message: message}
}

// Newf is New with a formatted message.
func Newf(code Code, format string, args ...any) error {
	return New(code, fmt.Sprintf(format, args...))
}

// Busy refuses work that found no process free.
func Busy(retryAfter time.Duration) error {
	return &Error{Code: Unavailable, Message: "The judge is busy. Try again in a moment.", RetryAfter: retryAfter}
}

// Is reports whether err is, or wraps, an Error with the given code.
func Is(err error, code Code) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.Code == code
}
