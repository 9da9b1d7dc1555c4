package model

import "time"

// A Disagreement is code on which the two engines gave different verdicts.
type StoredDisagreement struct {
	Disagreement
	ID int64
	// UserID is 0 for a run, which is not tied to an account.
	UserID  int64
	Problem string
	Code    string
	Seed    Seed
	SeenAt  time.Time
}
