package model

import (
	"strings"
	"time"
)

// VerifiedAddress is an e-mail address that a user has shown to be theirs.
type VerifiedAddress struct {
	Address    string
	VerifiedAt time.Time
}

// AddressKey is equal for e-mail addresses that differ only in surrounding space or in the case of
// ASCII letters. Other letters are left alone: folding them would make different mailboxes equal.
func AddressKey(address string) string {
	return strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' {
			return r + 'a' - 'A'
		}
		return r
	}, strings.TrimSpace(address))
}
