package model

import "time"

// MailKind is what a mail is about.
type MailKind string

// The kinds of mail.
const (
	VerifyMail MailKind = "verify"
	ResetMail  MailKind = "reset"
	// ChangedMail tells an address that it is no longer the account's.
	ChangedMail MailKind = "changed"
	InboxMail   MailKind = "inbox"
)

// MailState is how the latest mail of a kind has fared.
type MailState string

// The states of a mail.
const (
	// MailSent also stands for no mail at all.
	MailSent    MailState = ""
	MailWaiting MailState = "waiting"
	// MailDelayed has failed, and will be tried again. MailRefused and MailExpired will not.
	MailDelayed MailState = "delayed"
	MailRefused MailState = "refused"
	MailExpired MailState = "expired"
)

// A Mail is one that is owed to a user.
type Mail struct {
	ID, UserID int64
	Kind       MailKind
	Address    string
	State      MailState
	CreatedAt  time.Time
}

// MailSettings are a user's addresses, either of which may be empty, and how mail to them fares.
type MailSettings struct {
	Verified, Unverified string
	WantsInbox           bool
	VerifyMail           MailState
	InboxMail            MailState
}
