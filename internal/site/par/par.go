// Package par knows each problem's par. For a file that gives none, it is worked out when first asked for.
package par

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// listBudget is how long a list may spend on pars that are not known yet.
const listBudget = time.Second

// Service gives pars to anyone who has the problem, and refuses nothing. A par of 0 stands for none.
type Service struct {
	grader *grade.Grader
	log    *slog.Logger

	mu sync.Mutex
	// known holds the pars that were worked out, by slug.
	known map[string]workedOut
}

// workedOut is a par, with a digest of the text and files that it holds for.
type workedOut struct {
	digest string
	par    int
}

// New returns the service, having worked nothing out.
func New(grader *grade.Grader, log *slog.Logger) *Service {
	return &Service{grader: grader, log: log, known: map[string]workedOut{}}
}

// Of returns a problem's par. No page fails for want of one, so a failure is logged and gives 0.
func (s *Service) Of(ctx context.Context, p *spec.Problem) int {
	if par, ok := s.ready(p); ok {
		return par
	}
	par, err := s.grader.Par(ctx, p)
	if err != nil {
		if ctx.Err() == nil {
			s.log.Error("cannot work out a par", "problem", p.Slug, "error", err)
		}
		return 0
	}
	found := workedOut{digestOf(p), par}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.known[p.Slug] = found
	return par
}

// ForList returns Of for one long list. Once its time is spent it gives only the pars that are
// ready, and later lists work out the rest.
func (s *Service) ForList(ctx context.Context) func(*spec.Problem) int {
	deadline := time.Now().Add(listBudget)
	return func(p *spec.Problem) int {
		if time.Now().Before(deadline) {
			return s.Of(ctx, p)
		}
		return s.Known(p)
	}
}

// Known is Of without the wait. It gives 0 for a par that has yet to be worked out.
func (s *Service) Known(p *spec.Problem) int {
	par, _ := s.ready(p)
	return par
}

func (s *Service) ready(p *spec.Problem) (par int, ok bool) {
	if p.Par > 0 {
		return p.Par, true
	}
	digest := digestOf(p)
	s.mu.Lock()
	defer s.mu.Unlock()
	if known := s.known[p.Slug]; known.digest == digest {
		return known.par, true
	}
	return 0, false
}

func digestOf(p *spec.Problem) string {
	return spec.DigestOf(spec.File{Name: p.FilesDigest, Data: []byte(p.Text)})
}
