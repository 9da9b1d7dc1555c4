// Package app wires the parts of the judge into running programs: the site,
// and the core without HTTP that maintenance commands use.
package app

import (
	"context"
	"errors"
	"log/slog"
	"net/netip"
	"net/url"
	"slices"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/jobs/remote"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/limits"
	"github.com/fore-judge/fore/internal/site/lookup"
	"github.com/fore-judge/fore/internal/site/mail"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/internal/site/signin"
	"github.com/fore-judge/fore/store"
)

// Config holds the settings of judge serve. docs/operating.md describes them.
type Config struct {
	Addr string
	// MetricsAddr is empty for no metrics.
	MetricsAddr string
	Database    string
	Store       store.Options
	// Problems is a folder of problems beside the built-in ones, or empty.
	Problems string

	RunsPerMinute  int
	Limits         limits.Settings
	TrustedProxies []netip.Prefix
	PublicURL      *url.URL
	// SignIn and Mail lead back to PublicURL, or without one to the address that is listened on.
	SignIn signin.Config
	Mail   mail.Config

	Engine    EngineConfig
	QueueSize int
	// NATS, if it has a URL, sends solvers' code to workers.
	NATS remote.Config

	// Log is slog.Default() if nil.
	Log *slog.Logger
}

// A Core is the judge without its site or its background work.
type Core struct {
	Store   *store.Store
	Catalog *catalog.Catalog
	Queue   *queue.Queue

	engine  *Engine
	log     *slog.Logger
	metrics *prometheus.Registry
	// closers run last to first.
	closers []func()
}

// OpenCore opens the database, the engines and the problems. It can be used beside a running server.
func OpenCore(ctx context.Context, config Config) (*Core, error) {
	c := newCore(config)
	if err := c.open(ctx, config); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

func newCore(config Config) *Core {
	c := &Core{log: config.Log, metrics: prometheus.NewRegistry()}
	if c.log == nil {
		c.log = slog.Default()
	}
	return c
}

func (c *Core) open(ctx context.Context, config Config) (err error) {
	if c.engine, err = openEngine(config.Engine, c.log, config.NATS.URL == ""); err != nil {
		return err
	}
	c.onClose(c.engine.Close)
	c.Catalog, err = catalog.Open(ctx, kinds.Format(), catalog.Options{Dir: config.Problems, Verify: c.engine.grader.Verify, Log: c.log})
	if err != nil {
		return err
	}
	if c.Store, err = store.Open(ctx, config.Database, config.Store); err != nil {
		return err
	}
	c.onClose(func() {
		if err := c.Store.Close(); err != nil {
			c.log.Error("cannot close the database", "error", err)
		}
	})
	if err := proposal.Restore(ctx, c.Store, c.Catalog, c.log); err != nil {
		return err
	}
	return c.openQueue(ctx, config)
}

func (c *Core) openQueue(ctx context.Context, config Config) (err error) {
	var runner queue.Runner = c.engine
	if config.NATS.URL != "" {
		config.NATS.Log = c.log
		dispatcher, err := remote.Dispatch(ctx, config.NATS)
		if err != nil {
			return err
		}
		c.onClose(dispatcher.Close)
		runner = dispatcher
	}
	c.Queue, err = queue.New(ctx, queue.Config{
		Store: c.Store, Runner: runner, Lookup: c.Problem, Log: c.log, Metrics: c.metrics, Size: config.QueueSize,
	})
	if err != nil {
		return err
	}
	c.onClose(func() {
		now, cancel := context.WithDeadline(context.Background(), time.Time{})
		defer cancel()
		c.Queue.Close(now)
	})
	return nil
}

// Problem finds a problem, public or private, or returns model.ErrNotFound.
func (c *Core) Problem(ctx context.Context, slug string) (*spec.Problem, error) {
	return lookup.New(c.Store, c.Catalog).Find(ctx, slug)
}

// PrivateProblems returns the classes' own problems. One that this version cannot read is logged and left out.
func (c *Core) PrivateProblems(ctx context.Context) (problems []*spec.Problem, err error) {
	slugs, err := c.Store.UnrankedProblems(ctx)
	for _, slug := range slugs {
		if !classroom.IsPrivate(slug) {
			continue
		}
		if p, err := c.Problem(ctx, slug); err == nil {
			problems = append(problems, p)
		} else if !errors.Is(err, model.ErrNotFound) {
			c.log.Error("cannot read a private problem", "problem", slug, "error", err)
		}
	}
	return problems, err
}

func (c *Core) onClose(closer func()) { c.closers = append(c.closers, closer) }

// Close cuts off any work under way and releases everything.
func (c *Core) Close() {
	for _, closer := range slices.Backward(c.closers) {
		closer()
	}
	c.closers = nil
}
