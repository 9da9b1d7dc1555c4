package model

import "time"

// A ProviderIdentity is who someone is at an OpenID Connect provider. Only Issuer and Subject say so.
type ProviderIdentity struct {
	Issuer, Subject string
	// Address is the e-mail address that the provider has verified, or empty.
	Address  string
	LinkedAt time.Time
}

// A Newcomer has signed in through the provider, and has no account yet.
type Newcomer struct {
	ProviderIdentity
	// Name is the provider's suggestion.
	Name string
}
