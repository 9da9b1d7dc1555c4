// Package handlerkit is what the handlers of every area share: the services, who is calling, rate
// limits, and ways to read a request and to answer it.
//
// A handler reads the request, calls a service and renders the result. It is given no store. It
// refuses by returning an error of package fault, or model.ErrNotFound; HandleError turns that
// into a page or JSON.
package handlerkit

import (
	"cmp"
	"log/slog"
	"net/netip"
	"net/url"
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/sync/singleflight"

	"github.com/fore-judge/fore/internal/base/ratelimit"
	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/site"
	"github.com/fore-judge/fore/internal/site/limits"
	"github.com/fore-judge/fore/internal/site/mail"
	"github.com/fore-judge/fore/internal/site/signin"
	"github.com/fore-judge/fore/store"
)

// Config is what a site is built from.
type Config struct {
	Store   *store.Store
	Catalog *catalog.Catalog
	Queue   *queue.Queue
	// Frontend is the pool of analysis processes. It keeps its released name.
	Frontend *analysis.Pool
	// Grader describes problems and checks proposals. Solvers' code goes through Queue.
	Grader *grade.Grader
	// Services, if nil, are built from the other fields.
	Services *site.Services
	// Log is slog.Default() if nil.
	Log *slog.Logger

	// RunsPerMinute limits each client's runs and submissions; 0 turns the limit off.
	RunsPerMinute int
	// Limits sets the other rate limits.
	Limits limits.Settings
	// TrustedProxies are the peers whose X-Forwarded-For and X-Forwarded-Proto are believed.
	TrustedProxies []netip.Prefix
	// PublicURL is the site's address in feeds and links to pass on. If nil, each request's host is used.
	PublicURL *url.URL
	// SignIn and Mail are for building Services, and need PublicURL.
	SignIn signin.Config
	Mail   mail.Config
}

// Kit is handed to every area's Register function.
type Kit struct {
	*site.Services
	Catalog *catalog.Catalog
	Queue   *queue.Queue
	Grader  *grade.Grader
	Log     *slog.Logger
	Limits  Limits
	// Now is the site's clock.
	Now func() time.Time

	proxies   proxies
	publicURL *url.URL
	// uploaders says by method and route who may send a large body.
	uploaders map[string]func(echo.Context) error
	// loginRoutes are those that ChangesLogin has marked.
	loginRoutes map[string]bool
	// mailRoutes are those that TakesPostsFromMail has marked.
	mailRoutes map[string]bool
	// hashing checks one password at a time for each network, so that a room keeps nobody else waiting.
	hashing ratelimit.Turns
	// sending are the forms that are being answered.
	sending singleflight.Group
	answers lastAnswers
}

// New builds a kit.
func New(config Config) *Kit {
	config.Log = cmp.Or(config.Log, slog.Default())
	if config.Services == nil {
		config.Services = site.New(site.Parts{
			Store: config.Store, Catalog: config.Catalog, Queue: config.Queue,
			Analyzer: config.Frontend, Grader: config.Grader, Log: config.Log,
			SignIn: config.SignIn, Mail: config.Mail, PublicURL: config.PublicURL,
		})
	}
	return &Kit{
		Services: config.Services, Catalog: config.Catalog, Queue: config.Queue, Grader: config.Grader, Log: config.Log,
		Limits: newLimits(config.Limits, config.RunsPerMinute), Now: config.Store.Now,
		proxies: newProxies(config.TrustedProxies), publicURL: config.PublicURL,
		uploaders: map[string]func(echo.Context) error{}, loginRoutes: map[string]bool{}, mailRoutes: map[string]bool{},
	}
}
