package subprocess

import (
	"context"
	"errors"
	"math"
	"sync/atomic"
	"time"
)

// An Allowance is the time that all the processes of one job may take together. Each has a Budget
// of its own too, and is charged when it ends. Waiting for a processor is never charged.
type Allowance struct {
	// Building is for checking, lowering, compiling and linking. Total is for that and for running.
	Building, Total time.Duration
}

// The causes with which the context of a job ends when it has used up its Allowance.
var (
	ErrBuildingSpent = errors.New("the job has used up its time for building")
	ErrTotalSpent    = errors.New("the job has used up its time")
)

type account struct {
	allowed         Allowance
	building, total atomic.Int64
	stop            context.CancelCauseFunc
}

type accountKey struct{}

// WithAllowance returns a context that ends once more than the allowance has been charged to it.
func WithAllowance(ctx context.Context, allowed Allowance) (context.Context, context.CancelFunc) {
	ctx, stop := context.WithCancelCause(ctx)
	return context.WithValue(ctx, accountKey{}, &account{allowed: allowed, stop: stop}), func() { stop(nil) }
}

// WithoutAllowance returns a context to which nothing is charged, for work that has a bound of its own.
func WithoutAllowance(ctx context.Context) context.Context {
	return context.WithValue(ctx, accountKey{}, nil)
}

// ChargeBuilding counts time spent on building toward the context's allowance, if it has one.
func ChargeBuilding(ctx context.Context, spent time.Duration) {
	if a, ok := ctx.Value(accountKey{}).(*account); ok && time.Duration(a.building.Add(int64(spent))) > a.allowed.Building {
		a.stop(ErrBuildingSpent)
	}
	Charge(ctx, spent)
}

// Charge counts time spent on running.
func Charge(ctx context.Context, spent time.Duration) {
	if a, ok := ctx.Value(accountKey{}).(*account); ok && time.Duration(a.total.Add(int64(spent))) > a.allowed.Total {
		a.stop(ErrTotalSpent)
	}
}

// Left returns what remains of the context's allowance, which is endless if it has none.
func Left(ctx context.Context) Allowance {
	a, ok := ctx.Value(accountKey{}).(*account)
	if !ok {
		return Allowance{math.MaxInt64, math.MaxInt64}
	}
	return Allowance{a.allowed.Building - time.Duration(a.building.Load()), a.allowed.Total - time.Duration(a.total.Load())}
}
