package handlerkit

import (
	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// admitCode returns code as it is judged and stored, if it is within the limits of size and rate.
func (k *Kit) admitCode(c echo.Context, limit Limit, code string) (string, error) {
	code = plaintext.Tidy(code)
	if len(code) > snippet.MaxBytes {
		return "", fault.Newf(fault.TooLarge, "The code is larger than %d KiB.", snippet.MaxBytes>>10)
	}
	return code, k.Take(c, limit)
}

// Live runs the visible tests provisionally, as the caller types.
func (k *Kit) Live(c echo.Context, problem *spec.Problem, code string) (model.Result, error) {
	code, err := k.admitCode(c, k.Limits.Live, code)
	if err != nil {
		return model.Result{}, err
	}
	return k.Queue.Live(c.Request().Context(), k.Client(c), problem, code)
}

// Run runs the visible tests.
func (k *Kit) Run(c echo.Context, problem *spec.Problem, code string) (model.Result, error) {
	code, err := k.admitCode(c, k.Limits.Run, code)
	if err != nil {
		return model.Result{}, err
	}
	return k.Queue.Run(c.Request().Context(), k.Client(c), problem, code)
}

// Submit records the caller's code and judges it on all tests. It refuses a guest with ErrLogIn.
func (k *Kit) Submit(c echo.Context, problem *spec.Problem, code string) (model.Outcome, error) {
	if User(c) == nil {
		return model.Outcome{}, ErrLogIn
	}
	code, err := k.admitCode(c, k.Limits.Run, code)
	if err != nil {
		return model.Outcome{}, err
	}
	return k.Queue.Submit(c.Request().Context(), UserID(c), problem, code)
}

// Eval runs a whole program.
func (k *Kit) Eval(c echo.Context, code string) (model.Execution, error) {
	code, err := k.admitCode(c, k.Limits.Run, code)
	if err != nil {
		return model.Execution{}, err
	}
	return k.Queue.Eval(c.Request().Context(), k.Client(c), code)
}
