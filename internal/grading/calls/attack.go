package calls

import (
	"context"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
)

const (
	// CoinFlip is a bool that a cheat leaves to chance.
	CoinFlip = "rand.IntN(2) == 0"
	// MaxConstants bounds the answers that a cheat tries.
	MaxConstants = 6
	moreCases    = "add hidden cases with other answers, or a generator that varies them"
)

// Cheat is a solution that ignores its input. It need not compile.
type Cheat struct {
	Name, Code string
	// Warning is set for one that may be a fair solution, and is what to say if it passes.
	Warning string
}

// attack is one judge check of a Suite.
type attack struct {
	*Suite
	kind.Check
	// constantPassed keeps one weakness from being reported for each constant.
	constantPassed bool
}

// Attack submits the starter and the plan's cheats, which reach the solver's
// side of a blank, a driver or an expression. Then it tries answers without code.
func (e *Suite) Attack(ctx context.Context, check kind.Check) error {
	p := e.Problem
	mustRun := p.Starter != "" && !e.plan.StarterHasGaps && len(p.Require) == 0
	if err := kind.AttackWithStarter(ctx, check, e.plan.Starter, mustRun); err != nil || p.FixedAnswer {
		return err
	}
	a := &attack{Suite: e, Check: check}
	if err := a.withCheats(ctx); err != nil {
		return err
	}
	if e.plan.Statistics != nil {
		return e.plan.Statistics.Attack(ctx, e, check)
	}
	return a.withGuesses(ctx)
}

func (a *attack) withCheats(ctx context.Context) error {
	description, err := a.Describe(ctx)
	if err != nil {
		return err
	}
	tried := map[string]bool{"": true}
	for _, cheat := range a.plan.Cheats(description) {
		if tried[cheat.Code] {
			continue
		}
		tried[cheat.Code] = true
		result, err := a.Submit(ctx, cheat.Code)
		switch passed := result.Verdict == model.Accepted; {
		case err != nil:
			return err
		case passed && cheat.Warning != "":
			a.Warn(a.casesKey(), "%s", cheat.Warning)
		case passed && strings.Contains(cheat.Code, CoinFlip):
			a.Fail(a.casesKey(), "a coin flip is accepted; %s", moreCases)
		case passed:
			a.failConstant(cheat.Name)
		case kind.Tested(result.Verdict):
			a.Withstood(1)
		}
	}
	return nil
}

// casesKey is the key that is to blame when hidden cases are too weak.
func (a *attack) casesKey() string {
	switch p := a.Problem; {
	case a.plan.Statistics != nil:
		return a.plan.Statistics.Key()
	case p.Generate != "":
		return generateKey
	case len(p.Hidden) > 0:
		return "hidden"
	}
	return "tests"
}

func (a *attack) failConstant(constant string) {
	if !a.constantPassed {
		a.Fail(a.casesKey(), "a constant (%s) is accepted; %s, or declare fixed_answer: true", plaintext.Shorten(constant, 80), moreCases)
	}
	a.constantPassed = true
}
