package site

import (
	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/store"
)

// admitCode returns code as it is judged and stored, if it is within the limits of size and rate.
func (s *Site) admitCode(c echo.Context, limit Limit, code string) (string, error) {
	code = plaintext.Tidy(code)
	if len(code) > snippet.MaxBytes {
		return "", fault.Newf(fault.TooLarge, "The code is larger than %d KiB.", snippet.MaxBytes>>10)
	}
	return code, s.Take(c, limit)
}

// Live runs the visible tests provisionally, as the caller types.
func (s *Site) Live(c echo.Context, problem *spec.Problem, code string) (model.Result, error) {
	code, err := s.admitCode(c, s.Limits.Live, code)
	if err != nil {
		return model.Result{}, err
	}
	return s.Queue.Live(c.Request().Context(), s.Client(c), problem, code)
}

// Run runs the visible tests.
func (s *Site) Run(c echo.Context, problem *spec.Problem, code string) (model.Result, error) {
	code, err := s.admitCode(c, s.Limits.Run, code)
	if err != nil {
		return model.Result{}, err
	}
	return s.Queue.Run(c.Request().Context(), s.Client(c), problem, code)
}

// Submit records the caller's code and judges it on all tests. It refuses a guest with ErrLogIn.
func (s *Site) Submit(c echo.Context, problem *spec.Problem, code string) (store.Outcome, error) {
	if User(c) == nil {
		return store.Outcome{}, ErrLogIn
	}
	code, err := s.admitCode(c, s.Limits.Run, code)
	if err != nil {
		return store.Outcome{}, err
	}
	return s.Queue.Submit(c.Request().Context(), UserID(c), problem, code)
}

// Eval runs a whole program.
func (s *Site) Eval(c echo.Context, code string) (model.Execution, error) {
	code, err := s.admitCode(c, s.Limits.Run, code)
	if err != nil {
		return model.Execution{}, err
	}
	return s.Queue.Eval(c.Request().Context(), s.Client(c), code)
}
