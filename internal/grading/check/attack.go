package check

import (
	"context"

	"github.com/fore-judge/fore/internal/model"
)

// attack has the problem's kind try the cheats that suit it.
func (t *problemCheck) attack(ctx context.Context) error {
	return t.grader.Attack(ctx, t.problem, attackRecord{t})
}

// attackRecord is a problemCheck as a kind.Check.
type attackRecord struct{ check *problemCheck }

func (a attackRecord) Seed() model.Seed                     { return a.check.Seed }
func (a attackRecord) Withstood(attacks int)                { a.check.report.Tally.Attacks += attacks }
func (a attackRecord) Fail(key, format string, args ...any) { a.check.fail(key, format, args...) }
func (a attackRecord) Warn(key, format string, args ...any) { a.check.warn(key, format, args...) }

// Submit lets the interpreter settle most wrong code, and the compiler the rest.
func (a attackRecord) Submit(ctx context.Context, code string) (model.Result, error) {
	result, err := a.check.submit(ctx, code, quick)
	if err == nil && !isSettled(result.Verdict) {
		return a.check.submit(ctx, code, final)
	}
	return result, err
}
