// Package webtest runs the real site inside a test, with SQLite, the queue and
// the jail behind it, and gives clients that use it as people and scripts do.
package webtest

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/site/account"
	"github.com/fore-judge/fore/internal/site/lookup"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/store"
	"github.com/fore-judge/fore/web"
)

const (
	// Slug names the one problem that a site has by default, and Solution solves it.
	Slug     = "count-sixes"
	Solution = "func CountSixes(dice []int) int {\n\ttotal := 0\n\tfor i := range dice {\n\t\tif dice[i] == 6 {\n\t\t\ttotal++\n\t\t}\n\t}\n\treturn total\n}\n"
	// Password is that of every account that User and Moderator make.
	Password = "correct-horse"

	// patience is generous, so that a loaded machine fails no test.
	patience = 3 * time.Minute
)

// An Option adjusts a site. It may set any field but Store and Queue.
type Option func(*web.Config)

// BuiltInProblems serves the real catalog in place of the one problem.
func BuiltInProblems(config *web.Config) {
	problems, err := catalog.Open(context.Background(), kinds.Format(), catalog.Options{})
	if err != nil {
		panic(err)
	}
	config.Catalog = problems
}

// Site is a running site.
type Site struct {
	web.Config
	Server *web.Server
	URL    string
	// Close stops the site before the test ends.
	Close func()

	t        testing.TB
	options  []Option
	runner   queue.Runner
	database string
	// millis is the clock. It moves only when read or advanced, so limits do not depend on the machine's speed.
	millis atomic.Int64
}

// New starts an empty site that runs until the test ends.
func New(t testing.TB, options ...Option) *Site {
	t.Helper()
	return NewWithRunner(t, func(local queue.Runner) queue.Runner { return local }, options...)
}

// NewWithRunner is New with solvers' code sent to the runner that wrap makes of this machine's.
func NewWithRunner(t testing.TB, wrap func(local queue.Runner) queue.Runner, options ...Option) *Site {
	t.Helper()
	s := &Site{t: t, options: options, runner: wrap(sharedEngine()), database: filepath.Join(t.TempDir(), "judge.db")}
	s.millis.Store(time.Now().UnixMilli())
	s.start()
	return s
}

// Copy starts another site from a backup of this one, as a restart would. Its options follow this one's.
func (s *Site) Copy(t testing.TB, options ...Option) *Site {
	t.Helper()
	twin := &Site{t: t, options: slices.Concat(s.options, options), runner: s.runner, database: filepath.Join(t.TempDir(), "judge.db")}
	twin.millis.Store(s.millis.Load())
	twin.check(store.Backup(t.Context(), s.database, twin.database))
	twin.start()
	return twin
}

// Advance moves the site's clock on.
func (s *Site) Advance(d time.Duration) { s.millis.Add(d.Milliseconds()) }

func (s *Site) start() {
	s.t.Helper()
	problem, err := kinds.Format().Parse(Slug+".yaml", []byte(proposal.Example))
	s.check(err)
	s.Config = web.Config{
		Catalog: catalog.Of(problem), Frontend: sharedEngine().analyzer, Grader: sharedEngine().Grader,
		Log: slog.New(slog.NewTextHandler(s.t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn})),
	}
	for _, option := range s.options {
		option(&s.Config)
	}
	now := func() time.Time { return time.UnixMilli(s.millis.Add(1)) }
	s.Store, err = store.Open(s.t.Context(), s.database, store.Options{NoSync: true, Now: now})
	s.check(err)
	s.startQueue()
	listener := httptest.NewUnstartedServer(nil)
	s.URL = "http://" + listener.Listener.Addr().String()
	if s.PublicURL == nil && (s.SignIn.Provider.Issuer != "" || s.Mail.Server.Addr != "") {
		s.PublicURL = s.address()
	}
	s.Server, err = web.New(s.Config)
	s.check(err)

	listener.Config.Handler = s.Server
	listener.Start()
	s.Close = sync.OnceFunc(func() {
		atOnce, cancel := context.WithCancel(context.Background())
		cancel()
		s.Queue.Close(atOnce)
		listener.Close()
		s.check(s.Store.Close())
	})
	s.t.Cleanup(s.Close)
}

func (s *Site) startQueue() {
	ctx := s.t.Context()
	s.check(proposal.Restore(ctx, s.Store, s.Catalog, s.Log))
	var err error
	s.Queue, err = queue.New(ctx, queue.Config{Store: s.Store, Runner: s.runner, Lookup: lookup.New(s.Store, s.Catalog).Find, Log: s.Log})
	s.check(err)
	s.check(s.Queue.Track(ctx, s.Catalog.All()))
	s.Catalog.OnChange(func(catalog.Change) {
		if err := s.Queue.Track(ctx, s.Catalog.All()); err != nil {
			s.t.Error(err)
		}
	})
	s.check(s.Queue.Start(ctx))
}

func (s *Site) address() *url.URL {
	address, err := url.Parse(s.URL)
	s.check(err)
	return address
}

func (s *Site) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// User creates an account and returns its client, logged in.
func (s *Site) User(name string) *Client { return s.account(name, false) }

// Moderator is User for a moderator.
func (s *Site) Moderator(name string) *Client { return s.account(name, true) }

func (s *Site) account(name string, moderator bool) *Client {
	s.t.Helper()
	ctx, accounts, c := s.t.Context(), account.New(s.Store), s.Guest()
	var err error
	c.User, err = accounts.Create(ctx, name, Password, moderator)
	s.check(err)
	token, err := accounts.IssueToken(ctx, c.ID, "tests")
	s.check(err)
	session, err := accounts.StartSession(ctx, c.ID)
	s.check(err)
	c.Token = token.Secret
	c.http.Jar.SetCookies(s.address(), []*http.Cookie{{Name: "fore_session", Value: session}})
	return c
}
