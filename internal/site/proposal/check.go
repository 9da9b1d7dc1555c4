package proposal

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/grading/check"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

const (
	// checkTime bounds a check, with its wait for other authors' checks.
	checkTime   = 110 * time.Second
	maxFindings = 50
)

// Blocked reports whether a finding keeps a proposal from review.
func Blocked(p model.Proposal) bool {
	return slices.ContainsFunc(p.Findings, func(f model.Finding) bool { return f.Blocking })
}

func cleanSlug(slug string) (string, error) {
	if strings.TrimSpace(slug) == "" || strings.ContainsAny(slug, `/\`) {
		return "", fault.New(fault.Invalid, "Give the problem a slug of letters, digits and hyphens, such as count-sixes.")
	}
	slug, err := spec.Slug(slug)
	if err != nil {
		return "", fault.Newf(fault.Invalid, "That slug will not do: %v.", err)
	}
	return slug, nil
}

// check returns what `judge check` finds, and the problem if it loads.
func (s *Service) check(ctx context.Context, userID int64, p model.Proposal, files []spec.File) (*spec.Problem, []model.Finding) {
	problem, err := parse(p, files)
	if err != nil {
		return nil, blockedBy(err)
	}
	return problem, s.checkLoaded(ctx, userID, problem, len(files) > 0)
}

// checkLoaded checks a problem that has loaded. If it came with files, it must have every image that it shows.
func (s *Service) checkLoaded(ctx context.Context, authorID int64, problem *spec.Problem, hasFiles bool) []model.Finding {
	faults := s.proposalFaults(problem)
	if hasFiles {
		faults = append(faults, problem.Warnings...)
	}
	if len(faults) > 0 {
		return blockedBy(faults)
	}
	found, err := s.runCheck(ctx, authorID, problem)
	if err != nil {
		s.log.Warn("a proposal's check did not finish", "proposal", problem.Slug, "author", problem.Author, "error", err)
		return blockedBy(err)
	}
	findings := make([]model.Finding, len(found))
	for i, f := range found {
		findings[i] = model.Finding{Position: f.Position, Message: f.Message, Blocking: f.Severity == check.Error}
	}
	return blockingFirst(findings)
}

// proposalFaults are what a file may have and a proposal may not.
func (s *Service) proposalFaults(problem *spec.Problem) (faults spec.Faults) {
	if s.slugTaken(problem.Slug, problem.ProposalID) {
		faults = append(faults, spec.Fault{Message: "another problem has the slug " + problem.Slug})
	}
	if problem.Reference.Native != "" {
		faults = append(faults, problem.Fault("reference", "write the reference in Go: a named one would run outside the jail"))
	}
	return faults
}

// slugTaken reports whether a problem is served under the slug that is not this proposal's own.
func (s *Service) slugTaken(slug string, proposalID int64) bool {
	served, ok := s.catalog.Get(slug)
	return ok && (proposalID == 0 || served.ProposalID != proposalID)
}

func (s *Service) runCheck(ctx context.Context, authorID int64, problem *spec.Problem) (findings []check.Finding, err error) {
	ctx, cancel := context.WithTimeout(ctx, checkTime)
	defer cancel()
	select {
	case s.checking <- struct{}{}:
		defer func() { <-s.checking }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	err = s.queue.Do(ctx, queue.User(authorID), func(ctx context.Context) error {
		report, err := s.checker.CheckProblem(ctx, problem)
		findings = report.Findings
		return err
	})
	return findings, err
}

func blockedBy(err error) (findings []model.Finding) {
	faults, ok := errors.AsType[spec.Faults](err)
	if !ok {
		faults = spec.Faults{{Message: "the check did not finish. " + whyUnfinished(err)}}
	}
	for _, f := range faults {
		findings = append(findings, model.Finding{Position: f.Position, Message: f.Message, Blocking: true})
	}
	return blockingFirst(findings)
}

func whyUnfinished(err error) string {
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		return refusal.Message
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return "It ran for " + checkTime.String() + ": try again, or with smaller cases."
	}
	return "Your text is saved; try again."
}

// blockingFirst keeps a bounded number of findings, the blocking ones first.
func blockingFirst(findings []model.Finding) []model.Finding {
	var blocking, advice []model.Finding
	for _, f := range findings {
		if f.Blocking {
			blocking = append(blocking, f)
		} else {
			advice = append(advice, f)
		}
	}
	return slices.Concat(blocking, advice)[:min(len(findings), maxFindings)]
}
