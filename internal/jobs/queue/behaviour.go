package queue

import (
	"context"
	"time"

	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

const (
	// commonSeeds is how many sets of cases are tried on code whose bug is seldom met.
	commonSeeds = 4
	// briefCPU is what the interpreter gets before the compiler takes over.
	briefCPU = 500 * time.Millisecond
)

// Behaviour runs wrong code on cases that are the same for all code, at low priority, and returns
// what it did on the first set that it fails. It is zero if it fails none, or if the problem's kind
// has no such cases. Steady says that a second run did the same. Nothing is recorded.
func (q *Queue) Behaviour(ctx context.Context, client string, p *spec.Problem, code string) (b model.Behaviour, steady bool, err error) {
	err = q.inTurn(ctx, client, shrinking, func(ctx context.Context) error {
		request := grade.Request{Problem: p, Code: code, Mode: grade.Submit, Engine: model.Interp, CPU: briefCPU, Behaviour: true}
		for seed := range model.Seed(commonSeeds) {
			request.Seed = &seed
			first, err := q.runner.Grade(ctx, request)
			if err == nil && request.Engine == model.Interp && !tellsOfTheCode(first.Result.Verdict) {
				request.Engine, request.CPU = model.Native, 0
				first, err = q.runner.Grade(ctx, request)
			}
			if err == nil && first.Result.Verdict == model.Accepted {
				continue
			} else if err != nil || first.Behaviour == nil {
				return err
			}
			second, err := q.runner.Grade(ctx, request)
			b, steady = *first.Behaviour, second.Behaviour != nil && *second.Behaviour == *first.Behaviour
			b.Digest += seed.String()
			return err
		}
		return nil
	})
	return b, steady, err
}

// tellsOfTheCode reports whether the interpreter's verdict owes nothing to its own speed or gaps.
func tellsOfTheCode(v model.Verdict) bool {
	return v == model.Accepted || v == model.WrongAnswer || v == model.RuntimeError
}
