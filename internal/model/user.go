package model

import (
	"time"
)

// User is an account.
type User struct {
	ID              int64
	Name            string
	Moderator       bool
	Suspended       bool
	SharesSolutions bool
	CreatedAt       time.Time
}

// Token describes an API token. Its secret is not kept.
type Token struct {
	ID        int64
	Label     string
	CreatedAt time.Time
}

// FollowCounts sums up a user's follows, as one viewer sees them.
type FollowCounts struct {
	Followers, Following int
	ViewerFollows        bool
}
