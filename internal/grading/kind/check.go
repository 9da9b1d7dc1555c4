package kind

import (
	"context"
	"fmt"
	"strings"

	"github.com/fore-judge/fore/internal/model"
)

// Check is judge check at work on one problem, as an attack sees it.
type Check interface {
	// Seed decides the hidden cases.
	Seed() model.Seed
	// Submit grades code that ought to fail, and returns the verdict that would stand.
	Submit(ctx context.Context, code string) (model.Result, error)
	// Withstood counts attacks that failed as they should.
	Withstood(attacks int)
	// Fail and Warn report a weakness at a key of the problem's file.
	Fail(key, format string, args ...any)
	Warn(key, format string, args ...any)
}

// Tested reports whether code with this verdict was put to the tests.
func Tested(v model.Verdict) bool {
	return v != model.CompileError && v != model.Forbidden && v != model.Unsupported
}

// AttackWithStarter makes sure that the starter is not accepted as it stands.
// With mustRun, it also warns of one that does not compile.
func AttackWithStarter(ctx context.Context, check Check, starter string, mustRun bool) error {
	if starter == "" {
		return nil
	}
	result, err := check.Submit(ctx, starter)
	switch {
	case err != nil:
		return err
	case result.Verdict == model.Accepted:
		check.Fail("starter", "the starter is accepted as it stands")
		return nil
	case mustRun && !Tested(result.Verdict):
		check.Warn("starter", "gets %s before the solver has typed anything: %s", result.Verdict, Evidence(result))
	}
	check.Withstood(1)
	return nil
}

// Evidence says in one line why code was rejected.
func Evidence(r model.Result) string {
	if len(r.Diagnostics) > 0 {
		return oneLine(r.Diagnostics[0].Message)
	}
	for _, test := range r.Tests {
		switch {
		case test.Passed || test.NotRun:
		case test.Got == "" || test.Chart != nil:
			return oneLine(test.Call + ": " + test.Message)
		default:
			return oneLine(strings.TrimSpace(fmt.Sprintf("%s gives %s, want %s. %s", test.Call, test.Got, test.Want, test.Message)))
		}
	}
	return oneLine(r.Message)
}

func oneLine(text string) string { return strings.ReplaceAll(strings.TrimSpace(text), "\n", "; ") }
