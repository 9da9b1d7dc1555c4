package apiv1

import "time"

// Credentials sign up or log in.
type Credentials struct {
	Name     string `json:"name"`
	Password string `json:"password"`
	// Label names the new token in the settings.
	Label string `json:"label,omitempty"`
}

// Login is a new API token and the name of its owner.
type Login struct {
	Token string `json:"token"`
	User  string `json:"user"`
}

// Me is the caller's own account.
type Me struct {
	Name            string    `json:"name"`
	Moderator       bool      `json:"moderator"`
	SharesSolutions bool      `json:"shares_solutions"`
	CreatedAt       time.Time `json:"created_at"`
	Standing        Standing  `json:"standing"`
	Notices         []Notice  `json:"notices"`
}

// Notice says that an accepted submission no longer passes.
type Notice struct {
	Submission int64  `json:"submission"`
	Problem    string `json:"problem"`
	Message    string `json:"message"`
}

// PasswordChange replaces a password.
type PasswordChange struct {
	Current string `json:"current"`
	New     string `json:"new"`
}

// Confirmation proves that the account's owner is asking.
type Confirmation struct {
	Password string `json:"password"`
}

// Token describes an API token.
type Token struct {
	ID        int64     `json:"id"`
	Label     string    `json:"label"`
	CreatedAt time.Time `json:"created_at"`
}

// Tokens lists the caller's API tokens.
type Tokens struct {
	Tokens []Token `json:"tokens"`
}

// Mail is a user's e-mail addresses, either of which may be empty, and whether they want mail about their inbox.
type Mail struct {
	Address           string `json:"address"`
	UnverifiedAddress string `json:"unverified_address"`
	InboxMail         bool   `json:"inbox_mail"`

	Unsent []UnsentMail `json:"unsent"`
}

// UnsentMail is a mail that is waiting or was given up. It has no text, which is written only when it is sent.
type UnsentMail struct {
	Kind      string    `json:"kind"`
	Address   string    `json:"address"`
	State     string    `json:"state"`
	CreatedAt time.Time `json:"created_at"`
}

// Identity is who a user is at an OpenID Connect provider.
type Identity struct {
	Issuer   string    `json:"issuer"`
	Subject  string    `json:"subject"`
	Address  string    `json:"address"`
	LinkedAt time.Time `json:"linked_at"`
}
