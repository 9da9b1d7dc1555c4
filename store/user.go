package store

import "time"

// User is an account.
type User struct {
	ID              int64
	Name            string
	Moderator       bool
	Suspended       bool
	SharesSolutions bool
	CreatedAt       time.Time
}
