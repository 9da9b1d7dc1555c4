// Package openid asks an OpenID Connect provider who someone is, by the authorization code flow with PKCE.
package openid

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"
)

const (
	defaultTimeout = 10 * time.Second
	// discoveryLifetime is short, so that few people are sent to a provider that has gone down.
	discoveryLifetime = time.Minute
)

// The ways in which a provider lets us down. Every error of a Client wraps one.
var (
	ErrUnavailable = errors.New("the provider failed or did not answer")
	ErrRefused     = errors.New("the provider refused")
	ErrUntrusted   = errors.New("the provider's answer did not pass its checks")
)

// Config is a site's registration with a provider.
type Config struct {
	Issuer, ClientID string
	// ClientSecret is empty for a public client.
	ClientSecret string
	// Timeout bounds Begin and Finish. It is 10 seconds if 0.
	Timeout time.Duration
}

// A Client is safe for concurrent use. It first calls the provider when someone signs in.
type Client struct {
	config      Config
	redirectURL string
	http        *http.Client
	known       atomic.Pointer[discovery]
}

type discovery struct {
	provider *oidc.Provider
	oauth    *oauth2.Config
	at       time.Time
}

// New returns a client whose provider sends people back to redirectURL.
func New(config Config, redirectURL string) *Client {
	config.Timeout = cmp.Or(config.Timeout, defaultTimeout)
	return &Client{config: config, redirectURL: redirectURL, http: &http.Client{Timeout: config.Timeout}}
}

// Secrets tie a provider's answer to one attempt to sign in.
type Secrets struct{ Nonce, Verifier string }

// NewSecrets returns the secrets for a new attempt.
func NewSecrets() Secrets { return Secrets{rand.Text(), oauth2.GenerateVerifier()} }

// Begin returns the address to send a browser to. With afresh, the provider is asked not to rely on an earlier login.
func (c *Client) Begin(ctx context.Context, state string, secrets Secrets, afresh bool) (string, error) {
	ctx, cancel := c.bounded(ctx)
	defer cancel()
	found, err := c.discover(ctx)
	if err != nil {
		return "", err
	}
	options := []oauth2.AuthCodeOption{oidc.Nonce(secrets.Nonce), oauth2.S256ChallengeOption(secrets.Verifier)}
	if afresh {
		options = append(options, oauth2.SetAuthURLParam("max_age", "0"))
	}
	return found.oauth.AuthCodeURL(state, options...), nil
}

// Finish exchanges the code that the browser brought back for the person whom the provider vouches for.
func (c *Client) Finish(ctx context.Context, code string, secrets Secrets) (Person, error) {
	ctx, cancel := c.bounded(ctx)
	defer cancel()
	found, err := c.discover(ctx)
	if err != nil {
		return Person{}, err
	}
	token, err := found.oauth.Exchange(ctx, code, oauth2.VerifierOption(secrets.Verifier))
	if refusal, ok := errors.AsType[*oauth2.RetrieveError](err); ok && refusal.Response.StatusCode < http.StatusInternalServerError {
		// The description is left out, since a provider may quote the client secret in it.
		return Person{}, fmt.Errorf("%w: %s %s", ErrRefused, refusal.Response.Status, refusal.ErrorCode)
	} else if err != nil {
		return Person{}, fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	signed, _ := token.Extra("id_token").(string) // a missing one fails the check
	id, err := found.provider.Verifier(&oidc.Config{ClientID: c.config.ClientID}).Verify(ctx, signed)
	switch {
	case err != nil && ctx.Err() != nil:
		return Person{}, fmt.Errorf("%w: %w", ErrUnavailable, err)
	case err != nil:
		return Person{}, fmt.Errorf("%w: %w", ErrUntrusted, err)
	case id.Nonce != secrets.Nonce || id.Subject == "":
		return Person{}, fmt.Errorf("%w: it has the wrong nonce, or no subject", ErrUntrusted)
	}
	return describe(ctx, found.provider, id, token), nil
}

func (c *Client) bounded(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(oidc.ClientContext(ctx, c.http), c.config.Timeout)
}

func (c *Client) discover(ctx context.Context) (*discovery, error) {
	if known := c.known.Load(); known != nil && time.Since(known.at) < discoveryLifetime {
		return known, nil
	}
	provider, err := oidc.NewProvider(ctx, c.config.Issuer)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	found := &discovery{provider: provider, at: time.Now(), oauth: &oauth2.Config{
		ClientID: c.config.ClientID, ClientSecret: c.config.ClientSecret, RedirectURL: c.redirectURL,
		Endpoint: provider.Endpoint(), Scopes: []string{oidc.ScopeOpenID, "email", "profile"},
	}}
	c.known.Store(found)
	return found, nil
}
