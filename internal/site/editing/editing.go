// Package editing answers the editor's questions about code that is being typed:
// completion, hover, signatures and golf scores.
package editing

import (
	"context"
	"errors"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/lang/assist"
	"github.com/fore-judge/fore/internal/lang/golf"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/access"
)

// Service is safe for concurrent use.
type Service struct {
	access   *access.Rules
	analyzer *analysis.Pool
}

// New returns the service.
func New(rules *access.Rules, analyzer *analysis.Pool) *Service { return &Service{rules, analyzer} }

// Question is about a place in some code. Offset counts bytes, and Problem is a slug, or empty for a whole program.
type Question struct {
	Topic   assist.Topic
	Code    string
	Offset  int
	Problem string
}

// Ask answers anyone who may see the problem, and fails with NotFound for others. It fails with TooLarge,
// with Invalid for a bad offset or code that is too complex, and with Unavailable when the judge is busy.
func (s *Service) Ask(ctx context.Context, user *model.User, asker analysis.Asker, q Question) (assist.Answer, error) {
	if err := q.check(); err != nil {
		return assist.Answer{}, err
	}
	question := assist.Question{Topic: q.Topic, Code: q.Code, Offset: q.Offset}
	if q.Problem != "" {
		problem, err := s.access.Problem(ctx, user, q.Problem)
		if err != nil {
			return assist.Answer{}, err
		}
		question.Setting = settingOf(problem)
	}
	answer, err := s.analyzer.Assist(ctx, asker, question)
	if answer.Refusal != "" {
		return assist.Answer{}, fault.Newf(fault.Invalid, "The code cannot be read: %s.", answer.Refusal)
	}
	return answer, explainBusy(err)
}

// Score returns code's golf scores, or why it does not parse, to anyone. It fails with Unavailable when the judge is busy.
func (s *Service) Score(ctx context.Context, asker analysis.Asker, code string) (golf.Score, []snippet.Diagnostic, error) {
	score, diagnostics, err := s.analyzer.ScoreFor(ctx, asker, code)
	return score, diagnostics, explainBusy(err)
}

func explainBusy(err error) error {
	if errors.Is(err, analysis.ErrBusy) {
		return fault.Busy(time.Second)
	}
	return err
}

// check leaves the code as it is, since cleaning it would move the offset.
func (q Question) check() error {
	switch {
	case len(q.Code) > snippet.MaxBytes:
		return fault.Newf(fault.TooLarge, "The code is larger than %d KiB.", snippet.MaxBytes>>10)
	case q.Offset < 0 || q.Offset > len(q.Code):
		return fault.Newf(fault.Invalid, "The offset is %d, but must be from 0 to %d, the length of the code in bytes.", q.Offset, len(q.Code))
	case q.Offset < len(q.Code) && !utf8.RuneStart(q.Code[q.Offset]):
		return fault.Newf(fault.Invalid, "The offset %d is in the middle of a character. It counts bytes of UTF-8.", q.Offset)
	}
	return nil
}

// settingOf takes only what the problem's page shows.
func settingOf(p *spec.Problem) assist.Setting {
	setting := assist.Setting{Provided: p.Provided, Forbid: p.Forbid, Blank: p.Blank, WritesTests: p.Page.AnswerIsTests}
	if setting.WritesTests {
		setting.Subject = p.Signature
	}
	if p.Blank {
		setting.Driver = p.Driver
		for _, test := range p.Tests {
			if strings.Contains(test.Expr, "__") {
				setting.Tests = append(setting.Tests, test.Expr)
			}
		}
	}
	return setting
}
