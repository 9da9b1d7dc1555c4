package challenges

import (
	"context"
	"errors"
	"slices"
	"unicode/utf8"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/base/words"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/access"
)

// Terms are what a challenger needs to know.
type Terms struct {
	// Closed says why the user cannot challenge the solution at present. If it is set, nothing else is.
	Closed string
	// Rules are the conditions in Go that an input must meet.
	Rules []string
	// Example is an input, and Stdin says that inputs are a program's.
	Example string
	Stdin   bool
}

// Terms returns those for a solution, to a user who may read it. It refuses nothing.
func (s *Service) Terms(ctx context.Context, user *model.User, problem *spec.Problem, solution model.Solution) (Terms, error) {
	description, err := s.admit(ctx, user, problem, solution)
	if refusal, refused := errors.AsType[*fault.Error](err); refused {
		return Terms{Closed: refusal.Message}, nil
	}
	return Terms{Rules: description.Rules, Example: exampleInput(description), Stdin: description.Streams != nil}, err
}

// maxExample keeps a long test from filling the page.
const maxExample = 600

func exampleInput(d kind.Description) string {
	for _, e := range d.Examples {
		if e.Expr != "" {
			continue
		}
		text := value.FormatCall(d.Callable.Name, d.Callable.Signature, e.Args)
		if d.Streams != nil {
			text = e.Args[0].Text
		}
		if len(text) <= maxExample {
			return text
		}
	}
	return ""
}

// admit refuses whatever can be refused without an input.
func (s *Service) admit(ctx context.Context, user *model.User, problem *spec.Problem, solution model.Solution) (d kind.Description, err error) {
	switch progress, err := s.store.Progress(ctx, user.ID, problem.Slug); {
	case err != nil:
		return d, err
	case classroom.IsPrivate(problem.Slug):
		return d, fault.New(fault.Forbidden, "A class's own problems cannot be challenged.")
	case user.Suspended:
		return d, fault.New(fault.Forbidden, "A suspended account cannot challenge.")
	case solution.UserID == user.ID:
		return d, fault.New(fault.Forbidden, "You cannot challenge your own solution.")
	case progress != model.Unlocked:
		return d, fault.New(fault.Forbidden, "Solve this problem yourself to challenge others' solutions.")
	}
	d, err = s.grader.Describe(ctx, problem)
	if _, authors := errors.AsType[spec.Faults](err); authors {
		return d, fault.New(fault.Unavailable, "This problem has a fault of its own, so it cannot be challenged at the moment.")
	} else if err != nil {
		return d, err
	} else if why := d.WhyUnchallengeable(); why != "" {
		return d, fault.New(fault.Conflict, "This problem cannot be challenged. "+why)
	} else if err := s.store.CheckChallenge(ctx, user.ID, problem.Slug, ""); err != nil {
		return d, explain(err)
	}
	return d, s.queue.TakesChallenges()
}

// Outcome is what came of a challenge that was decided.
type Outcome struct {
	// Message says so in a sentence or two.
	Message string
	// Challenge is the new case, and Failure how the solution fails it. Both are nil if it got the input right.
	Challenge *model.Challenge
	Failure   *model.Result
}

// Challenge puts an input to another's solution, for a user who has solved its problem and may read it. If the
// solution fails, the input becomes a case. It fails with Unauthorized, Forbidden or NotFound for anyone else;
// with Invalid, TooLarge or Conflict for an input that cannot be a case; and as the queue does.
func (s *Service) Challenge(ctx context.Context, user *model.User, solutionID int64, input string) (Outcome, error) {
	if err := access.RequireUser(user); err != nil {
		return Outcome{}, err
	}
	problem, solution, err := s.target(ctx, user, solutionID)
	if err == nil {
		_, err = s.admit(ctx, user, problem, solution)
	}
	switch {
	case err != nil:
		return Outcome{}, err
	case len(input) > model.MaxArgsBytes:
		return Outcome{}, fault.Newf(fault.TooLarge, "The input is too large: it may have %s.", words.Bytes(model.MaxArgsBytes))
	case !utf8.ValidString(input):
		return Outcome{}, fault.New(fault.Invalid, "The input cannot be read. It is not UTF-8 text.")
	}
	report, err := s.queue.Challenge(ctx, user.ID, problem, solution.Code, input)
	switch {
	case err != nil:
		return Outcome{}, err
	case report.Trial.Refusal != nil:
		return Outcome{}, report.Trial.Refusal
	case report.Trial.Failure == nil:
		err := s.store.CheckChallenge(ctx, user.ID, problem.Slug, report.Trial.Digest)
		return Outcome{Message: "The input is valid, but the solution got it right."}, explain(err)
	}
	// The work is done, so it counts even if the challenger has left.
	ctx = context.WithoutCancel(ctx)
	id, err := s.store.AddChallenge(ctx, user.ID, solution.ID, report)
	if err != nil {
		return Outcome{}, explain(err)
	}
	s.queue.Wake()
	s.log.Info("a challenge added a case", "challenge", id, "problem", problem.Slug, "solution", solution.ID, "challenger", user.Name)
	added, err := s.store.Challenge(ctx, user.ID, id)
	return Outcome{Message: success(solution.User, *report.Trial.Failure), Challenge: &added, Failure: report.Trial.Failure}, err
}

// target finds a solution that the user may read, or says that another challenge has got to it first.
func (s *Service) target(ctx context.Context, user *model.User, id int64) (*spec.Problem, model.Solution, error) {
	solution, err := s.store.Solution(ctx, user.ID, id)
	toppled := false
	if errors.Is(err, model.ErrNotFound) {
		if sub, lookup := s.store.Submission(ctx, id); lookup == nil && sub.Overturned && sub.Result.Challenge != 0 {
			solution.Problem, toppled, err = sub.Problem, true, nil
		}
	}
	if err != nil {
		return nil, solution, access.Explain(err)
	}
	problem, err := s.access.Problem(ctx, user, solution.Problem)
	if err == nil {
		err = s.access.MayReadSolutions(ctx, user, problem, 0)
	}
	if err == nil && toppled {
		err = fault.New(fault.Conflict, "A challenge has already toppled that solution.")
	}
	return problem, solution, err
}

// maxQuoted bounds each answer in the message.
const maxQuoted = 60

func success(author string, failure model.Result) string {
	how := map[model.Verdict]string{
		model.WrongAnswer: "gives a wrong answer", model.RuntimeError: "crashes", model.TimeLimit: "runs out of time",
		model.MemoryLimit: "runs out of memory", model.OutputLimit: "prints or returns too much",
	}[failure.Verdict]
	if i := slices.IndexFunc(failure.Tests, func(t model.Test) bool { return t.Got != "" && t.Got != t.Want }); i >= 0 {
		how += " (got " + plaintext.Shorten(failure.Tests[i].Got, maxQuoted) + ", want " + plaintext.Shorten(failure.Tests[i].Want, maxQuoted) + ")"
	}
	return "Your challenge stands: " + author + "'s solution " + how + ". The input is now a hidden case, and every solution will meet it."
}

func explain(err error) error {
	switch {
	case errors.Is(err, model.ErrAlreadyCase):
		return fault.New(fault.Conflict, "That input is already a case, from an earlier challenge.")
	case errors.Is(err, model.ErrTakenBack):
		return fault.New(fault.Conflict, "A moderator has taken that input back, so it cannot be a case again.")
	case errors.Is(err, model.ErrTooManyChallenges):
		return fault.Newf(fault.Conflict, "This problem has %d cases from challenges, and can take no more.", model.MaxChallenges)
	case errors.Is(err, model.ErrTooManyOwn):
		return fault.Newf(fault.Conflict, "You have added %d cases to this problem, which is the most for one player.", model.MaxChallengesEach)
	case errors.Is(err, model.ErrChallengeOutdated):
		return fault.New(fault.Conflict, "The problem or the solution changed while your input was being tried, so nothing was added. Try again.")
	}
	return err
}
