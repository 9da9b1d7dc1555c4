// Package site is what the areas of the web site share: the services behind
// it, who is calling, what they may see and do, and how to answer them.
//
// A handler refuses by returning an error of package fault, or
// model.ErrNotFound; HandleError turns that into a page or JSON.
package handlerkit

import (
	"log/slog"
	"net/netip"
	"net/url"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/grading/check"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/site/access"
	"github.com/fore-judge/fore/internal/site/account"
	"github.com/fore-judge/fore/internal/site/community"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/store"
)

// Config is what a site is built from.
type Config struct {
	Store   *store.Store
	Catalog *catalog.Catalog
	Queue   *queue.Queue
	// Frontend scores and formats code.
	Frontend *analysis.Pool
	// Grader describes problems and checks proposals. Solvers' code goes through Queue.
	Grader *grade.Grader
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
type Kit struct {
	Config
	Accounts  *account.Service
	Access    *access.Rules
	Community *community.Service
	Proposals *proposal.Service
	Limits    Limits

	// editing holds a token while code is being scored or formatted.
	editing chan struct{}
}

// New builds a site.
func New(config Config) *Kit {
	if config.Log == nil {
		config.Log = slog.Default()
	}
	accounts := account.New(config.Store)
	rules := access.New(config.Store, config.Catalog, config.Queue)
	return &Kit{
		Config:    config,
		Accounts:  accounts,
		Access:    rules,
		Community: community.New(config.Store, config.Catalog, accounts, rules, config.Log),
		Proposals: proposal.New(config.Store, config.Catalog, config.Queue, check.New(config.Grader), config.Log),
		Limits:    newLimits(config.RunsPerMinute),
		editing:   make(chan struct{}, 1),
	}
}
