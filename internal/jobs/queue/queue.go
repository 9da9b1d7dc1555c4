// Package queue is the one way by which the site runs code.
//
// It shares the judge's cores fairly between the people who are waiting,
// refuses work that it has no room for, and records submissions. In what time
// is left it works through the jobs that the store says are owed: submissions
// cut off by a crash, confirmations by the compiler, and rejudging.
package queue

import (
	"context"
	"log/slog"
	"strconv"
	"sync"

	"github.com/fore-judge/fore/internal/model"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/singleflight"

	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/store"
)

// A Runner grades code, here or on other machines. A fault in one job is a
// JudgeError verdict; an error means that the job could not be run at all.
type Runner interface {
	Grade(context.Context, grade.Request) (model.Report, error)
	Eval(context.Context, grade.EvalRequest) (model.Execution, error)
	// Capacity is called often, and must not block.
	Capacity() Capacity
}

// Capacity is what a Runner can do at the moment.
type Capacity struct {
	// Cores is 0 while nothing can be run.
	Cores    int      `json:"cores"`
	Compiler Compiler `json:"compiler"`
}

// Compiler is the state of the native engine.
type Compiler int

// The states of the native engine, from worst to best.
const (
	NoCompiler Compiler = iota
	// CompilerAway has worked, and is expected back.
	CompilerAway
	CompilerPreparing
	CompilerReady
)

// awaited reports whether work for the compiler should be kept until it is ready.
func (c Compiler) awaited() bool { return c == CompilerAway || c == CompilerPreparing }

// A Lookup finds a problem, public or private, by the slug that its
// submissions are stored under. It returns model.ErrNotFound if it is gone.
type Lookup func(ctx context.Context, slug string) (*spec.Problem, error)

// Config is what a Queue is built from.
type Config struct {
	Store  *store.Store
	Runner Runner
	Lookup Lookup
	// Log is slog.Default() if nil.
	Log *slog.Logger
	// Metrics may be nil.
	Metrics prometheus.Registerer
	// Size is how many jobs may wait. It is DefaultSize if 0.
	Size int
}

// DefaultSize is how many jobs may wait, unless configured.
const DefaultSize = 256

// User returns the client name of an account. Clients get equal shares of the judge.
func User(id int64) string { return "user:" + strconv.FormatInt(id, 10) }

// Guest returns the client name of a visitor at an address.
func Guest(address string) string { return "guest:" + address }

// GuestBrowser returns the client name of one browser at an address. Without a browser it is Guest.
func GuestBrowser(address, browser string) string {
	if browser == "" {
		return Guest(address)
	}
	return Guest(address) + browserSeparator + browser[:min(len(browser), maxBrowserBytes)]
}

// A Queue runs code for the site. It is safe for concurrent use.
type Queue struct {
	store       *store.Store
	runner      Runner
	lookup      Lookup
	log         *slog.Logger
	metrics     *metrics
	scheduler   *scheduler
	stepsSecret string

	// requests lasts until Close gives up on callers who still wait; background ends as soon as it is called.
	requests, background         context.Context
	stopRequests, stopBackground context.CancelFunc
	backgroundLoops              sync.WaitGroup

	claims claims
	// underWay has the stored jobs that are running, by their submissions.
	underWay   singleflight.Group
	checks     *checks
	writeTrial writeTrial
	// changed fires when a job is added or ends.
	changed signal
}

// New returns a queue that serves requests. Start begins its background work.
func New(ctx context.Context, config Config) (*Queue, error) {
	secret, err := config.Store.StepsSecret(ctx)
	if err != nil {
		return nil, err
	}
	if config.Log == nil {
		config.Log = slog.Default()
	}
	if config.Size <= 0 {
		config.Size = DefaultSize
	}
	q := &Queue{store: config.Store, runner: config.Runner, lookup: config.Lookup, log: config.Log, stepsSecret: secret}
	q.checks = newChecks()
	q.claims.held = map[int64]int{}
	q.scheduler = newScheduler(config.Size, func() int { return q.runner.Capacity().Cores })
	q.metrics = newMetrics(config.Metrics, q)
	q.requests, q.stopRequests = context.WithCancel(context.WithoutCancel(ctx))
	q.background, q.stopBackground = context.WithCancel(q.requests)
	return q, nil
}

// Start takes up what an earlier server left unfinished, and works in the background until Close.
func (q *Queue) Start(ctx context.Context) error {
	if err := q.store.RecoverJobs(ctx); err != nil {
		return err
	}
	q.backgroundLoops.Go(func() { q.drain(urgent, store.Judging, store.Unlocking) })
	q.backgroundLoops.Go(func() { q.drain(routine, store.Confirming, store.Rejudging) })
	q.backgroundLoops.Go(func() { q.drain(routine, store.Challenged, store.Challenged) })
	q.backgroundLoops.Go(q.announceCompiler)
	return nil
}

// Ready reports whether code can be run now.
func (q *Queue) Ready() bool { return q.background.Err() == nil && q.runner.Capacity().Cores > 0 }

// Close refuses new work and lets admitted work finish until ctx ends. A
// submission that it cuts off is judged after the next Start.
func (q *Queue) Close(ctx context.Context) {
	q.stopBackground()
	idle := q.scheduler.close()
	select {
	case <-idle:
	case <-ctx.Done():
	}
	q.stopRequests()
	<-idle
	q.backgroundLoops.Wait()
}
