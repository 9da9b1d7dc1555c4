package openid

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"
)

// A Person is someone whom a provider vouches for.
type Person struct {
	// Subject is the provider's lasting name for them. Nothing else identifies them.
	Subject string
	// Address is empty unless the provider says that it has verified it.
	Address string
	// Username is what they like to be called, if the provider says.
	Username string
}

type claims struct {
	Email string `json:"email"`
	// Some providers put the boolean in quotes.
	Verified json.RawMessage `json:"email_verified"`
	Username string          `json:"preferred_username"`
}

// describe does without any claim that it cannot get or read, since signing in needs only the subject.
func describe(ctx context.Context, provider *oidc.Provider, id *oidc.IDToken, token *oauth2.Token) Person {
	var c claims
	_ = id.Claims(&c)
	if c.Email == "" {
		// The standard lets a provider keep these claims out of the ID token.
		if info, err := provider.UserInfo(ctx, oauth2.StaticTokenSource(token)); err == nil && info.Subject == id.Subject {
			c = claims{Username: c.Username}
			_ = info.Claims(&c)
		}
	}
	person := Person{Subject: id.Subject}
	person.Username, _, _ = strings.Cut(cmp.Or(c.Username, c.Email), "@")
	if strings.Trim(string(c.Verified), `"`) == "true" {
		person.Address = c.Email
	}
	return person
}
