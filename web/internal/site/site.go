// Package site is what the areas of the web site share: the services behind
// it, who is calling, what they may see and do, and how to answer them.
//
// A handler refuses by returning an error of package fault, or
// store.ErrNotFound; HandleError turns that into a page or JSON.
package site

import (
	"log/slog"
	"net/netip"
	"net/url"

	"github.com/fore-judge/fore/internal/account"
	"github.com/fore-judge/fore/store"
)

// Config is what a site is built from.
type Config struct {
	Store *store.Store
	// Log is slog.Default() if nil.
	Log *slog.Logger

	// RunsPerMinute limits each client's runs and submissions; 0 turns the limit off.
	RunsPerMinute int
	// TrustedProxies are the peers whose X-Forwarded-For and X-Forwarded-Proto are believed.
	TrustedProxies []netip.Prefix
	// PublicURL is the site's address in feeds and links to pass on. If nil, each request's host is used.
	PublicURL *url.URL
}

// Site is handed to every area's Register function.
type Site struct {
	Config
	Accounts *account.Service
	Limits   Limits
}

// New builds a site.
func New(config Config) *Site {
	if config.Log == nil {
		config.Log = slog.Default()
	}
	return &Site{
		Config:   config,
		Accounts: account.New(config.Store),
		Limits:   newLimits(config.RunsPerMinute),
	}
}
